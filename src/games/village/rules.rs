//! The types of `data/village.toml`.

use serde::{Deserialize, Serialize};

use crate::art::figures::{Portrait, Shape};
use crate::art::people;
use crate::art::terrain::Look;
use crate::dice::DiceExpression;
use crate::input::{Id, Name, Size, Table};
use crate::rules::{About, Note};
use crate::words::count;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Rules {
    pub about: About,
    pub band: Band,
    pub morale: Morale,
    pub armour: Table<Armour>,
    pub groups: Table<Group>,
    pub weapons: Table<Weapon>,
    pub kit: Table<Kit>,
    pub in_view: InView,
    pub inhabitants: Table<Inhabitant>,
    pub tiles: Table<Tile>,
    pub table: TableRules,
    pub buildings: Table<Kind>,
    pub names: Names,
    pub setup: Table<Rule>,
    pub play: Table<Rule>,
    pub changes: Table<Rule>,
    pub wording: Wording,
    pub rulings: Table<Note>,
}

/// Rules that are put in a few words, where they are needed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Wording {
    pub band_turn: String,
    pub inhabitants_turn: String,
    pub turn_cards: String,
    pub marches: String,
    pub straight: String,
    pub fair: String,
    pub even: String,
    pub by_hand: String,
    pub unscaled: String,
    pub scaled: String,
    pub paper_kit: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Band {
    pub leader_wounds: u8,
    pub re_rolls: u8,
    pub morale_parts: u8,
    pub death_cost: u8,
}

/// Grades of morale.
#[derive(Serialize, Deserialize)]
pub struct Morale {
    pub raiders: u8,
    pub untrained: u8,
    pub average: u8,
}

/// A class of armour.
#[derive(Deserialize)]
pub struct Armour {
    pub name: Name,
    pub wears: String,
    pub margin: u8,
    /// The class on a side that a shield covers.
    pub shielded: Id,
    /// The section and label of its move in the rulebook's figures.
    pub rate: Option<(Id, String)>,
    #[serde(default)]
    pub drawn: people::Armour,
}

/// Raiders who are armed alike.
#[derive(Deserialize)]
pub struct Group {
    pub name: Name,
    pub count: u8,
    #[serde(default)]
    pub armour: Vec<Id>,
    pub wears: String,
    /// What its paper figures are dealt from.
    #[serde(default)]
    pub kit: Vec<Id>,
    /// Whether its paper figures are drawn as leaders.
    #[serde(default)]
    pub leads: bool,
}

/// What a paper raider may be armed with.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Kit {
    pub name: Name,
    /// The weapon that it counts as in melee.
    pub melee: Id,
    pub drawn: Vec<people::Weapon>,
    /// Whether his shield must go on his back.
    #[serde(default)]
    pub slings_shield: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Weapon {
    pub name: Name,
    pub melee: i8,
}

#[derive(Deserialize)]
pub struct InView {
    /// What the animals of one herd are worth together.
    pub worth: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Inhabitant {
    pub name: Name,
    pub plural: Name,
    pub worth: DiceExpression,
    pub catch: u8,
    #[serde(default)]
    pub danger: u8,
    /// The most of its kind among one herd's animals.
    #[serde(default)]
    pub herd: u8,
    /// How many of its kind stand with each herd.
    #[serde(default)]
    pub herders: u8,
    #[serde(default)]
    pub look: Shape,
    /// Its paper figure, if that does not follow from its look.
    pub portrait: Option<Portrait>,
    pub text: Option<String>,
    #[serde(default)]
    pub stand_ins: Vec<Id>,
}

impl Inhabitant {
    pub fn defends(&self) -> bool {
        self.danger > 0
    }

    /// "4 pigs".
    pub fn counted(&self, number: u32) -> String {
        count(number, self.name.as_str(), self.plural.as_str())
    }
}

#[derive(Deserialize)]
pub struct Tile {
    pub value: u8,
    pub count: u8,
    #[serde(default)]
    pub gold: u16,
    #[serde(default)]
    pub holds: Table<u8>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct TableRules {
    pub sizes: Vec<Size>,
    pub middle: u8,
    pub least_rooms: u8,
    pub most_rooms: u8,
    pub yards_per_player: f64,
    pub most_yards: u8,
    pub gap: f64,
    pub lane_width: f64,
    pub stream_width: f64,
    pub stream_chance: u8,
    pub least_march: f64,
    pub march_within: f64,
    pub muster: f64,
}

impl TableRules {
    /// The part of each side within which buildings stand.
    pub fn middle_share(&self) -> f64 {
        f64::from(self.middle) / 100.0
    }
}

/// A kind of building.
#[derive(Deserialize)]
pub struct Kind {
    pub name: Name,
    pub site: Site,
    pub look: Look,
    pub chance: u8,
    pub models: Vec<Footprint>,
}

/// Where in the village a kind of building stands, in the order in which they are placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Site {
    Centre,
    Street,
    Outskirts,
    Anywhere,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Footprint {
    pub size: Size,
    pub rooms: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Names {
    pub stems: Vec<Name>,
    pub endings: Vec<Name>,
    pub wet_endings: Vec<Name>,
    pub streams: Vec<Name>,
}

/// A paragraph of rules, with any numbers that only its wording quotes.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Rule {
    pub title: String,
    pub text: String,
    /// Whether band sheets repeat it.
    #[serde(default)]
    pub reminder: bool,
    flight: Option<DiceExpression>,
    charge: Option<i8>,
    standing: Option<i8>,
    against_foot: Option<i8>,
}

impl Rules {
    pub fn band_size(&self) -> usize {
        self.groups.values().map(|group| usize::from(group.count)).sum()
    }

    /// The numbers of dead at which a band tests its morale.
    pub fn morale_tests(&self) -> Vec<usize> {
        let parts = usize::from(self.band.morale_parts);
        let mut tests: Vec<_> =
            (1..parts).map(|part| (self.band_size() * part).div_ceil(parts)).collect();
        tests.dedup();
        tests
    }

    pub fn bag_size(&self) -> usize {
        self.tiles.values().map(|tile| usize::from(tile.count)).sum()
    }
}
