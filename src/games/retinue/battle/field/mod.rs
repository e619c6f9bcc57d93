//! A battlefield, and how one is laid. Its serialised form is stored inside PDFs.
//!
//! The scenario's own terrain goes down first, and then the country, each piece of cover on the
//! side that has less. A field that comes out badly is laid again.

mod country;
mod cover;
mod features;
mod frame;
mod lay;
mod ways;

use serde::{Deserialize, Serialize};

pub use self::frame::Frame;
pub use self::lay::lay;
use crate::art::geometry::{Bounds, Plot, Point, point};
use crate::art::table::{Extent, LONGEST_SIDE};
use crate::art::terrain::{Battleground, House, Lane, Look, Scene, Stream, Yard};
use crate::fault::Fault;
use crate::input::{Id, Name};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub table: Extent,
    pub zones: [Zone; 2],
    /// Numbered from 1, in this order.
    pub goals: Vec<Goal>,
    pub river: Option<Stream>,
    pub roads: Vec<Lane>,
    pub buildings: Vec<Building>,
    pub yards: Vec<Yard>,
    pub crops: Vec<Plot>,
    /// Each is the oval inside its plot.
    pub woods: Vec<Plot>,
    pub hedges: Vec<Vec<Point>>,
    pub trees: Vec<Point>,
    pub ground: Battleground,
}

/// Where a side sets up.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub bounds: Bounds,
    /// The middle of the part that is near the action.
    pub middle: Point,
}

/// A place that a side must reach.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub id: Id,
    pub name: Name,
    /// Where a figure stands.
    pub at: Point,
    /// The middle of the building or wagon that it is, if it is one.
    pub thing: Option<Point>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub look: Look,
    pub plot: Plot,
}

impl Building {
    pub fn house(&self) -> House<'_> {
        let rooms = std::slice::from_ref(&self.plot.at);
        House { look: self.look, plot: self.plot, rooms, makeshift: false }
    }
}

impl Field {
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            table: self.table.bounds(),
            lanes: &self.roads,
            stream: self.river.as_ref(),
            green: None,
            houses: self.buildings.iter().map(Building::house).collect(),
            yards: &self.yards,
            fields: &self.crops,
            woods: &self.woods,
            hedges: &self.hedges,
            trees: &self.trees,
        }
    }

    /// The goal with this id, and its number.
    pub fn goal(&self, id: &Id) -> Option<(usize, &Goal)> {
        (1..).zip(&self.goals).find(|(_, goal)| goal.id == *id)
    }

    /// The side whose zone is the nearer.
    fn side_of(&self, at: Point) -> usize {
        let [first, second] = self.zones.map(|zone| zone.bounds.clamp(at).distance(at));
        usize::from(second < first)
    }

    /// Refuses a stored field that no table could hold, which would take for ever to draw.
    pub fn verify(&self) -> Result<(), Fault> {
        let sizes = Bounds { low: point(0.5, 0.5), high: point(LONGEST_SIDE, LONGEST_SIDE) };
        let Battleground { hills, marshes, stakes, wagons } = &self.ground;
        let crossings = self.river.iter().flat_map(|river| &river.crossings);
        let mut plots = (self.buildings.iter().map(|building| &building.plot))
            .chain(self.yards.iter().map(|yard| &yard.plot))
            .chain(crossings.map(|crossing| &crossing.plot))
            .chain([&self.crops, &self.woods, hills, marshes, wagons].into_iter().flatten());
        let ways =
            self.roads.iter().map(|road| &road.line).chain(self.river.iter().map(|it| &it.line));
        let mut points = ways.chain(&self.hedges).chain(stakes).flatten();
        let sound = sizes.holds(self.table.bounds().size())
            && plots.all(|plot| sizes.holds(point(plot.width, plot.depth)))
            && points.all(|&at| sizes.grown(LONGEST_SIDE).holds(at));
        sound.then_some(()).ok_or_else(|| {
            Fault::new("the stored battlefield is damaged").remedy("make it again from its seed")
        })
    }
}
