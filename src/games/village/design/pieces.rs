//! Moving, adding and removing a design's buildings and yards.

use std::ops::RangeInclusive;

use super::{Close, Design, House, Slot};
use crate::art::geometry::{Plot, Point, point, snap};
use crate::art::terrain::{Fence, Land, Yard};
use crate::fault::Fault;
use crate::games::village::check::{BUILDING_SIDES, MOST_ROOMS};
use crate::games::village::layout;
use crate::games::village::map::{Building, MapPiece};
use crate::games::village::stock::{Model, Stock};
use crate::input::{Id, Name, look_up};
use crate::limits::Limit;

pub const MOST_BUILDINGS: Limit = Limit::new(1, 150, "buildings");
pub const MOST_YARDS: Limit = Limit::new(0, 60, "yards");
pub const YARD_SIDES: RangeInclusive<f64> = 2.5..=36.0;
pub const USUAL_YARD: (f64, f64) = (6.0, 4.0);
const ROOMS: Limit = Limit::new(1, MOST_ROOMS as usize, "rooms in a building");

/// Whole degrees, from 0 to 359.
pub fn degrees(turn: f64) -> i16 {
    turn.round().rem_euclid(360.0) as i16
}

impl Design {
    /// Refuses a piece that is not there, so that the others may take it that it is.
    pub(super) fn find(&self, piece: MapPiece) -> Result<MapPiece, Fault> {
        let is_there = match piece {
            MapPiece::Building(index) => index < self.buildings.len(),
            MapPiece::Yard(index) => index < self.yards.len(),
            MapPiece::Start(index) => index < self.starts.len(),
        };
        is_there.then_some(piece).ok_or_else(|| Fault::new("the village has no such piece"))
    }

    /// The nearest place on the table that a tape can find.
    pub(super) fn on_table(&self, at: Point) -> Point {
        let table = self.land.table.bounds();
        table.clamp(table.clamp(at).snapped(0.25))
    }

    /// Changes a piece's plot. A building takes its yards along, and a yard that is moved goes
    /// with whichever building it is now beside.
    pub(super) fn replot(&mut self, piece: MapPiece, change: impl Fn(Plot) -> Plot) -> MapPiece {
        match piece {
            MapPiece::Building(index) => {
                let old = self.buildings[index].building.plot;
                let (new, table) = (change(old), self.land.table.bounds());
                self.buildings[index].building.plot = new;
                for close in self.yards.iter_mut().filter(|close| close.home == Some(index)) {
                    let (offset, plot) = (old.local(close.yard.plot.at), &mut close.yard.plot);
                    plot.at = table.clamp(new.spot(offset.x, offset.y).snapped(0.01));
                    plot.turn = degrees((plot.turn + new.turn - old.turn).into());
                }
            }
            MapPiece::Yard(index) => {
                let old = self.yards[index].yard.plot;
                let new = change(old);
                self.yards[index].yard.plot = new;
                if new.at != old.at {
                    self.yards[index].home = self.home_for(&new);
                    return MapPiece::Yard(self.file_yards(index));
                }
            }
            MapPiece::Start(index) => {
                let at = &mut self.starts[index].at;
                *at = change(Plot { at: *at, width: 0.0, depth: 0.0, turn: 0 }).at;
            }
        }
        piece
    }

    pub(super) fn resize(
        &mut self,
        piece: MapPiece,
        size: [f64; 2],
        rooms: Option<usize>,
    ) -> Result<MapPiece, Fault> {
        let sides = if let MapPiece::Yard(_) = piece { YARD_SIDES } else { BUILDING_SIDES };
        let [width, depth] = size.map(|side| snap(side, 0.001));
        if !sides.contains(&width) || !sides.contains(&depth) {
            let remedy = format!("keep each side from {}in to {}in", sides.start(), sides.end());
            return Err(Fault::new(format!("this cannot be {width}x{depth}in")).remedy(remedy));
        }
        if let (MapPiece::Building(index), Some(rooms)) = (piece, rooms) {
            self.buildings[index].slots.resize(ROOMS.check(rooms)?, Slot::default());
        }
        Ok(self.replot(piece, |plot| Plot { width, depth, ..plot }))
    }

    pub(super) fn rename(&mut self, piece: MapPiece, name: Option<Name>) -> Result<(), Fault> {
        match piece {
            MapPiece::Building(index) => self.buildings[index].building.name = name,
            MapPiece::Yard(index) => self.yards[index].name = name,
            MapPiece::Start(index) => {
                self.starts[index].name = name.map_or_else(|| self.spare_name(), Ok)?
            }
        }
        Name::all_differ(&self.names())
    }

    pub(super) fn lock(&mut self, piece: MapPiece, locked: bool) {
        match piece {
            MapPiece::Building(index) => self.buildings[index].locked = locked,
            MapPiece::Yard(index) => self.yards[index].locked = locked,
            MapPiece::Start(index) => self.starts[index].locked = locked,
        }
    }

    /// A building's yards go with it, and all their tiles go back into the bag.
    pub(super) fn remove(&mut self, piece: MapPiece) -> Result<(), Fault> {
        let last = |what| {
            Fault::new(format!("a village needs at least one {what}")).remedy("add another first")
        };
        match piece {
            MapPiece::Building(_) if self.buildings.len() == 1 => return Err(last("building")),
            MapPiece::Start(_) if self.starts.len() == 1 => return Err(last("start")),
            MapPiece::Building(index) => {
                self.buildings.remove(index);
                self.yards.retain(|close| close.home != Some(index));
                let homes = self.yards.iter_mut().filter_map(|close| close.home.as_mut());
                homes.filter(|home| **home > index).for_each(|home| *home -= 1);
            }
            MapPiece::Yard(index) => drop(self.yards.remove(index)),
            MapPiece::Start(index) => drop(self.starts.remove(index)),
        }
        Ok(())
    }

    /// A plot at `at` whose front faces the nearest lane.
    fn facing_a_lane(&self, at: Point, size: (f64, f64)) -> Plot {
        let at = self.on_table(at);
        let verges = self.land.lanes.iter().map(|lane| at.nearest_on(&lane.line));
        let nearest = verges.min_by_key(|it| it.distance(at).to_bits());
        Plot { at, ..Plot::facing(at, size, nearest.map_or(point(0.0, 1.0), |it| it - at)) }
    }

    pub(super) fn add_building(
        &mut self,
        id: &Id,
        model: usize,
        at: Option<Point>,
        stock: &Stock<'_>,
    ) -> Result<MapPiece, Fault> {
        MOST_BUILDINGS.check(self.buildings.len() + 1)?;
        let kind = look_up(&stock.rules.buildings, id, "kind of building")?;
        let footprint =
            kind.models.get(model).ok_or_else(|| Fault::new("there is no such model"))?;
        let model = Model::new(id, kind, *footprint);
        let plot = match at {
            Some(at) => self.facing_a_lane(at, model.size),
            None => layout::building_plot(&self.bare_map(), &model, stock),
        };
        let rooms = vec![plot.at; model.rooms];
        let building =
            Building { kind: model.kind, name: None, owned: false, lacking: false, plot, rooms };
        self.buildings.push(House::new(building));
        Ok(MapPiece::Building(self.buildings.len() - 1))
    }

    pub(super) fn add_yard(
        &mut self,
        kind: Land,
        fence: Fence,
        at: Option<Point>,
        stock: &Stock<'_>,
    ) -> Result<MapPiece, Fault> {
        MOST_YARDS.check(self.yards.len() + 1)?;
        let plot = match at {
            Some(at) => self.facing_a_lane(at, USUAL_YARD),
            None => layout::yard_plot(&self.bare_map(), USUAL_YARD, stock),
        };
        let yard = Yard { kind, fence, plot, at: plot.at };
        self.yards.push(Close { home: self.home_for(&plot), ..Close::new(yard) });
        Ok(MapPiece::Yard(self.file_yards(self.yards.len() - 1)))
    }
}
