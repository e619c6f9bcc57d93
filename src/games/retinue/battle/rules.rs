//! The types of `data/retinue-battles.toml`.

use serde::Deserialize;

use crate::art::terrain::Look;
use crate::fault::Fault;
use crate::input::{Id, Name, Size, Table, unknown};
use crate::rules::Note;

/// Along and across the table, in hundredths.
pub type Place = [f64; 2];

#[derive(Deserialize)]
pub struct Battles {
    pub table: Tables,
    pub room: Room,
    pub play: Play,
    pub wording: Wording,
    pub foes: Table<Vec<Id>>,
    pub names: PlaceNames,
    /// The rule for each kind of terrain.
    pub ground: Table<Note>,
    pub sizes: Sizes,
    /// For either side, in every scenario.
    pub scores: Table<Score>,
    pub scenarios: Table<Scenario>,
}

#[derive(Deserialize)]
pub struct Tables {
    pub usual: Size,
    pub least: Size,
}

/// Square inches of a zone.
#[derive(Deserialize)]
pub struct Room {
    pub figure: f64,
    pub rider: f64,
    pub gun: f64,
    pub ease: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Play {
    pub pace: f64,
    pub hold: f64,
    pub breaks_at: u8,
    pub win: u8,
    pub decisive: u8,
    pub outmatched: u8,
    pub most_handicap: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Wording {
    pub ours: String,
    pub begin: String,
    pub hold: String,
    pub end: String,
    pub result: String,
    pub outmatched: String,
    pub even_cover: String,
    /// After a side's name.
    pub more_cover: String,
    pub zones: String,
    pub reach: String,
}

#[derive(Deserialize)]
pub struct PlaceNames {
    pub places: Vec<Name>,
    pub rivers: Vec<Name>,
}

#[derive(Deserialize)]
pub struct Sizes {
    pub river: f64,
    pub road: f64,
    pub wagon: Size,
    hovel: Size,
    barn: Size,
    inn: Size,
    tower: Size,
    church: Size,
}

#[derive(Deserialize)]
pub struct Score {
    pub text: String,
    pub points: u8,
    pub times: Option<u8>,
    pub quarters: Option<Whose>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whose {
    Own,
    Foe,
}

#[derive(Deserialize)]
pub struct Scenario {
    pub name: Name,
    pub title: Name,
    pub places: Vec<Name>,
    pub story: String,
    /// Beyond those of the longer march.
    pub turns: u8,
    /// Whether its buildings or wagons may be set alight.
    #[serde(default)]
    pub burns: bool,
    pub favours: Option<Id>,
    /// Two.
    pub sides: Table<Side>,
    #[serde(default)]
    pub rules: Table<Note>,
    pub terrain: Table<Feature>,
}

#[derive(Deserialize)]
pub struct Side {
    pub name: Name,
    pub zone: [Place; 2],
    /// Ids of terrain, the chief first.
    pub goals: Vec<Id>,
    pub objective: String,
    #[serde(default)]
    pub scores: Table<Score>,
}

/// A piece of terrain that a scenario needs.
#[derive(Deserialize)]
pub struct Feature {
    pub kind: Kind,
    pub at: Option<Place>,
    pub size: Option<[f64; 2]>,
    #[serde(default)]
    pub through: Vec<Place>,
    pub goal: Option<Name>,
}

/// In the order in which they are laid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    River,
    Ford,
    Bridge,
    Road,
    Wagon,
    Waymark,
    Spot,
    Hill,
    Church,
    Inn,
    Tower,
    Barn,
    Hovel,
    Stakes,
    Hedge,
    Marsh,
    Wood,
}

impl Kind {
    pub fn is_line(self) -> bool {
        matches!(self, Self::River | Self::Road | Self::Stakes | Self::Hedge)
    }

    pub fn is_area(self) -> bool {
        matches!(self, Self::Hill | Self::Marsh | Self::Wood)
    }
}

impl Sizes {
    pub fn of(&self, look: Look) -> Size {
        match look {
            Look::Hovel => self.hovel,
            Look::Barn => self.barn,
            Look::Inn => self.inn,
            Look::Tower => self.tower,
            Look::Church => self.church,
        }
    }
}

impl Battles {
    /// The scenario that goes by this id or name, and its id.
    pub fn scenario(&self, word: &Id) -> Result<(&Id, &Scenario), Fault> {
        let by_name = || self.scenarios.iter().find(|(_, it)| Id::new(it.name.as_str()) == *word);
        let found = self.scenarios.get_key_value(word).or_else(by_name);
        found.ok_or_else(|| unknown("scenario", word.as_str(), self.scenarios.keys()))
    }
}

impl Scenario {
    /// The check of the data has made sure that there are two.
    pub fn side(&self, index: usize) -> &Side {
        &self.sides[index]
    }

    /// The side that has more cover, if one does.
    pub fn favoured(&self) -> Option<usize> {
        self.sides.get_index_of(self.favours.as_ref()?)
    }
}
