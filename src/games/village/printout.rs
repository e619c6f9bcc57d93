//! A raid: a map, the loot dealt on to it, and who is to see them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::breaches::Breach;
use super::loot::{self, Haul, Percent, Scale, hauls};
use super::map::Map;
use super::own::Collection;
use super::raiders::{self, Raider};
use super::rules::Rules;
use super::table::Extent;
use super::{fair, herds, json, layout, pages, text};
use crate::art::models::Supplies;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, Size, Table};
use crate::job::Pieces;
use crate::limits;
use crate::print::{Dpi, Part, Printable, Room, VirtualTable};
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
    /// The bare map, as a picture to scale: for a virtual tabletop
    Map,
    /// A round picture of each raider and each kind of inhabitant: for a virtual tabletop
    Tokens,
}

/// What a referee asks for.
#[derive(Default)]
pub struct Request {
    pub players: Vec<Name>,
    pub table: Option<Size>,
    pub fair: bool,
    pub even: bool,
    pub gold: Percent,
    pub defenders: Percent,
    pub own: Collection,
    pub pieces: Pieces,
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
    /// The club's own scenery, which is left out of the pieces.
    #[serde(default, skip_serializing_if = "Supplies::is_empty")]
    pub(super) supplies: Supplies,
    /// For each start, its paper raiders, if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) bands: Vec<Vec<Raider>>,
    /// Where a map that was read from a file breaks the scenario.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) breaches: Vec<Breach>,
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
    /// Whether the starts and yards were slid too.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub even: bool,
    /// Whether the tiles are not as they were dealt.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub by_hand: bool,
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
        let stock = self.own.stock(rules);
        let mut map = layout::village(&stock, &self.players, table, &map_seed)?;
        if self.even {
            layout::even_all(&mut map, &stock);
        }
        let herds = herds::roll(rules, map.starts.len(), &mut map_seed.dice("village/herds"));
        layout::put_out(herds, &mut map, &rules.table, &mut map_seed.dice("village/pasture"));
        let scale = Scale { gold: self.gold, defenders: self.defenders };
        let mut tiles = loot::deal(rules, map.spots().len(), &mut loot_seed.dice("village/tiles"));
        let (fair, even) = (self.fair || self.even, self.even);
        if fair {
            let deal = fair::Deal { map: &map, rules, scale, is_even: even };
            tiles = deal.rearranged(&tiles, &Vec::from_iter(0..tiles.len()), &loot_seed)?;
        }
        let owned = self.own.inhabitants;
        let secrets = Secrets { map_seed, loot_seed, fair, even, by_hand: false, tiles, owned };
        Ok(Printout::new(seed.clone(), map, scale, secrets, self.pieces, rules))
    }
}

/// The secrets, with what each area holds.
pub struct Key<'a> {
    pub secrets: &'a Secrets,
    pub hauls: Vec<Haul<'a>>,
    /// Whether the inhabitants that the club lacks are printed.
    pub on_paper: bool,
}

impl Printout {
    /// Every page of a raid.
    pub(super) fn new(
        seed: Seed,
        map: Map,
        scale: Scale,
        secrets: Secrets,
        pieces: Pieces,
        rules: &Rules,
    ) -> Self {
        let (supplies, bands, breaches) = Default::default();
        let secrets = Some(secrets);
        let raid =
            Self { seed, only: None, map, scale, pieces, supplies, bands, breaches, secrets };
        if raid.pieces.figures().is_some() { raid.with_raiders(rules) } else { raid }
    }

    fn with_raiders(self, rules: &Rules) -> Self {
        let Some(Secrets { map_seed, .. }) = &self.secrets else { return self };
        let bands = self.map.starts.iter().map(|it| raiders::roll(rules, &it.name, map_seed));
        Self { bands: bands.collect(), ..self }
    }

    /// Only these pages, and the secrets only if they are on them.
    pub(super) fn only(self, only: Option<Only>, rules: &Rules) -> Self {
        let raid = if only == Some(Only::Tokens) { self.with_raiders(rules) } else { self };
        let secrets = raid.secrets.filter(|_| matches!(only, None | Some(Only::Referee)));
        Self { only, secrets, ..raid }
    }

    /// A sentence for each breach of the scenario. Only the referee's copy tells of the tiles.
    pub(super) fn breach_words(&self, rules: &Rules) -> Vec<String> {
        let tiles = self.secrets.iter().flat_map(|it| loot::overdrawn(&it.tiles, rules));
        self.breaches
            .iter()
            .map(|it| it.words.clone())
            .chain(tiles.map(|(_, words)| words))
            .collect()
    }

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
            Some(Only::Map) => "village-map",
            Some(Only::Tokens) => "village-tokens",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        Some(&self.seed)
    }

    fn hides_seed(&self) -> bool {
        self.secrets.is_none()
    }

    fn usual_dpi(&self) -> Option<Dpi> {
        match self.only {
            Some(Only::Map) => Some(Dpi::TABLE),
            Some(Only::Tokens) => Some(Dpi::TOKEN),
            _ => None,
        }
    }

    fn virtual_table(&self, rule_set: &RuleSet) -> Result<Option<VirtualTable>> {
        pages::virtual_table(&self.map, &rule_set.load()?).map(Some)
    }

    fn json(&self, rule_set: &RuleSet) -> Result<serde_json::Value> {
        json::write(self, &rule_set.load()?)
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        text::write(self, &rule_set.load()?)
    }

    fn parts(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
        pages::tonight(self, &rule_set.load()?, &rule_set.load()?, room)
    }
}
