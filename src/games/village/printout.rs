//! A raid: a map, the loot dealt on to it, and who is to see them.

use serde::{Deserialize, Serialize};

use super::loot::{self, Haul, Percent, Scale};
use super::map::Map;
use super::own::Collection;
use super::raiders::{self, Raider};
use super::rules::Rules;
use super::stock::Stock;
use super::table::Extent;
use super::{fair, herds, json, layout, pages, text};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, Size, Table};
use crate::job::Pieces;
use crate::limits;
use crate::print::{Part, Printable};
use crate::rules::RuleSet;

/// Whose pages to print, if not everyone's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Only {
    /// The map, set-up plan, band sheets and counters, with nothing that leads to the loot
    Players,
    /// The key and the tiles
    Referee,
    /// The mat, with nothing that leads to the loot: for a print shop
    Mat,
}

/// What a referee asks for.
#[derive(Default)]
pub struct Request {
    pub players: Vec<Name>,
    pub table: Option<Size>,
    pub fair: bool,
    pub gold: Percent,
    pub defenders: Percent,
    pub own: Collection,
    pub pieces: Pieces,
    pub only: Option<Only>,
    pub map_seed: Option<Seed>,
    pub loot_seed: Option<Seed>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Printout {
    pub(super) seed: Seed,
    pub(super) only: Option<Only>,
    pub(super) map: Map,
    pub(super) scale: Scale,
    #[serde(default, skip_serializing_if = "Pieces::is_none")]
    pub(super) pieces: Pieces,
    /// For each start, its paper raiders, if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) bands: Vec<Vec<Raider>>,
    /// A copy for players does not hold them at all.
    pub(super) secrets: Option<Secrets>,
}

/// What only the referee may know.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Secrets {
    pub map_seed: Seed,
    pub loot_seed: Seed,
    pub fair: bool,
    /// One for each area, in order.
    pub tiles: Vec<Id>,
    /// The inhabitants that the club has models for, if it said.
    pub owned: Option<Table<u32>>,
}

impl Request {
    pub fn roll(self, rules: &Rules, seed: &Seed) -> Result<Printout> {
        limits::PLAYERS.check(self.players.len())?;
        Name::all_differ(&self.players)?;
        let table =
            self.table.map(Extent::new).transpose().map_err(|fault| fault.about("table"))?;
        let [map_seed, loot_seed] =
            [self.map_seed, self.loot_seed].map(|own| own.unwrap_or_else(|| seed.clone()));
        let stock = Stock { rules, owned: self.own.buildings.as_deref() };
        let mut map = layout::village(&stock, &self.players, table, &map_seed)?;
        let herds = herds::roll(rules, map.starts.len(), &mut map_seed.dice("village/herds"));
        layout::put_out(herds, &mut map, &rules.table, &mut map_seed.dice("village/pasture"));
        let scale = Scale { gold: self.gold, defenders: self.defenders };
        let mut tiles = loot::deal(rules, map.spots().len(), &mut loot_seed.dice("village/tiles"));
        if self.fair {
            let mut dice = loot_seed.dice("village/fair");
            let order = fair::rearrange(&map, &hauls(&tiles, rules, scale)?, &mut dice);
            tiles = order.into_iter().map(|index| tiles[index].clone()).collect();
        }
        let on_paper = map.starts.iter().filter(|_| self.pieces.figures().is_some());
        let bands = on_paper.map(|start| raiders::roll(rules, &start.name, &map_seed)).collect();
        let owned = self.own.inhabitants;
        let secrets = Secrets { map_seed, loot_seed, fair: self.fair, tiles, owned };
        let secrets = matches!(self.only, None | Some(Only::Referee)).then_some(secrets);
        Ok(Printout {
            seed: seed.clone(),
            only: self.only,
            map,
            scale,
            pieces: self.pieces,
            bands,
            secrets,
        })
    }
}

fn hauls<'r>(tiles: &[Id], rules: &'r Rules, scale: Scale) -> Result<Vec<Haul<'r>>, Fault> {
    tiles.iter().map(|id| Haul::of(id, rules, scale)).collect()
}

/// The secrets, with what each area holds.
pub struct Key<'a> {
    pub secrets: &'a Secrets,
    pub hauls: Vec<Haul<'a>>,
    /// Whether the inhabitants that the club lacks are printed.
    pub on_paper: bool,
}

impl Printout {
    pub(super) fn key<'a>(&'a self, rules: &'a Rules) -> Result<Option<Key<'a>>, Fault> {
        self.map.verify()?;
        let Some(secrets) = &self.secrets else { return Ok(None) };
        if secrets.tiles.len() != self.map.spots().len() {
            let fault = Fault::new("the stored tiles do not match the stored map");
            return Err(fault.remedy("make it again from its seed"));
        }
        let (hauls, on_paper) =
            (hauls(&secrets.tiles, rules, self.scale)?, self.pieces.figures().is_some());
        Ok(Some(Key { secrets, hauls, on_paper }))
    }

    /// Where the club's models fall short, and what could stand in.
    pub fn shortfalls(&self, rules: &Rules) -> Result<Vec<String>, Fault> {
        super::setup::shortfalls(self, self.key(rules)?.as_ref(), rules)
    }
}

impl Printable for Printout {
    fn title(&self) -> String {
        format!("The raid on {}", self.map.name)
    }

    fn file_stem(&self) -> &'static str {
        match self.only {
            None => "village",
            Some(Only::Players) => "village-players",
            Some(Only::Referee) => "village-referee",
            Some(Only::Mat) => "village-mat",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        Some(&self.seed)
    }

    fn hides_seed(&self) -> bool {
        self.secrets.is_none()
    }

    fn json(&self, rule_set: &RuleSet) -> Result<serde_json::Value> {
        json::write(self, &rule_set.load()?)
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        text::write(self, &rule_set.load()?)
    }

    fn parts(&self, rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::tonight(self, &rule_set.load()?, &rule_set.load()?)
    }
}
