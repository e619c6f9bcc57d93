//! A village's file, as it is typed.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::art::geometry::Point;
use crate::art::terrain::{Fence, Land, Way};
use crate::dice::Seed;
use crate::games::village::loot::Percent;
use crate::input::{Id, Name, Size};

pub const FORMAT: u32 = 1;

/// A village and its loot. Places are in inches from the table's left edge, then from its top.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct VillageFile {
    /// The version of the file's form
    pub format: Option<u32>,
    pub name: Option<Name>,
    /// Like 6x4ft; if left out, the first usual table that holds every piece
    pub table: Option<Size>,
    /// The seed on the referee's pages, and of all that the file leaves out
    pub seed: Option<Seed>,
    /// The seed of the herds' places and the paper raiders, if it is not `seed`
    pub map_seed: Option<Seed>,
    /// The seed of the bag, if it is not `seed`
    pub loot_seed: Option<Seed>,
    /// Whether each new deal is rearranged to even out the starts
    #[serde(default, skip_serializing_if = "Not::not")]
    pub fair: bool,
    /// Whether the starts and yards of each new map are slid too
    #[serde(default, skip_serializing_if = "Not::not")]
    pub even: bool,
    /// Whether a tile has been moved since the deal
    #[serde(default, skip_serializing_if = "Not::not")]
    pub by_hand: bool,
    /// Scales the gold
    pub gold: Option<Percent>,
    /// Scales the angry villagers and guards
    pub defenders: Option<Percent>,
    /// Lone trees
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trees: Vec<Point>,
    #[serde(default)]
    pub buildings: Vec<BuildingEntry>,
    /// Yards that go with no building
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yards: Vec<YardEntry>,
    #[serde(default)]
    pub starts: Vec<StartEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub woods: Vec<PlotEntry>,
    /// Open crops
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<PlotEntry>,
    /// Hedges that enclose nothing
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hedges: Vec<HedgeEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lanes: Vec<LaneEntry>,
    pub green: Option<GreenEntry>,
    pub stream: Option<StreamEntry>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct BuildingEntry {
    /// Like church or hovel
    pub kind: Id,
    pub name: Option<Name>,
    /// Its centre
    pub at: Point,
    /// Degrees clockwise; at 0 its door faces the bottom of the map
    #[serde(default)]
    pub turn: f64,
    /// Its front and its side, like 4x3in; the usual for its kind if left out
    pub size: Option<Size>,
    pub rooms: Option<u8>,
    /// Whether its rooms are counted from the right, and not the left, as one faces its door
    #[serde(default, skip_serializing_if = "Not::not")]
    pub mirrored: bool,
    /// One for each room, in order; any that are left out are drawn from the bag
    #[serde(default)]
    pub tiles: Vec<Id>,
    /// The rooms whose tiles stay in a new deal, counted from 1
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked_rooms: Vec<usize>,
    /// Whether the club has a model for it
    pub owned: Option<bool>,
    /// Whether it stays when the rest is rolled again
    #[serde(default, skip_serializing_if = "Not::not")]
    pub locked: bool,
    /// The yards that move and turn with it
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yards: Vec<YardEntry>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct YardEntry {
    pub kind: Land,
    pub name: Option<Name>,
    /// Its centre on the table
    pub at: Option<Point>,
    /// In place of `at`, its centre from its building's: along the front, then out of the door
    pub offset: Option<Point>,
    /// Degrees clockwise, and with `offset` from its building's; at 0 its gate faces the bottom
    #[serde(default)]
    pub turn: f64,
    /// Its front and its side, like 6x4in
    pub size: Option<Size>,
    pub fence: Option<Fence>,
    /// Drawn from the bag if left out
    pub tile: Option<Id>,
    /// Whether its tile stays in a new deal
    #[serde(default, skip_serializing_if = "Not::not")]
    pub locked_tile: bool,
    /// Of two yards equally far from the left edge, the one of higher rank is numbered later
    pub rank: Option<usize>,
    /// Whether it stays when the rest is rolled again
    #[serde(default, skip_serializing_if = "Not::not")]
    pub locked: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct StartEntry {
    /// Its player
    pub name: Name,
    pub at: Point,
    /// Who stands in plain view on its march, one entry a figure; rolled if left out
    pub herd: Option<Vec<Id>>,
    /// Whether it stays when the rest is rolled again or evened out
    #[serde(default, skip_serializing_if = "Not::not")]
    pub locked: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PlotEntry {
    /// Its centre
    pub at: Point,
    /// Degrees clockwise
    #[serde(default)]
    pub turn: f64,
    pub size: Size,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct HedgeEntry {
    pub line: Vec<Point>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct LaneEntry {
    /// In inches
    pub width: Option<f64>,
    /// Points along its middle
    pub line: Vec<Point>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct GreenEntry {
    pub well: Point,
    pub outline: Vec<Point>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct StreamEntry {
    pub name: Option<Name>,
    /// In inches
    pub width: Option<f64>,
    /// Points along its middle
    pub line: Vec<Point>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crossings: Vec<CrossingEntry>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CrossingEntry {
    pub kind: Way,
    /// Its centre
    pub at: Point,
    /// Degrees clockwise; at 0 it leads up and down the map
    #[serde(default)]
    pub turn: f64,
    /// Its width, then its length from bank to bank
    pub size: Size,
}
