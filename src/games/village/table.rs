//! How large a table a village needs, and how many rooms a table holds.

use super::rules::Rules;
use super::stock::Stock;
pub use crate::art::table::{Extent, LONGEST_SIDE};
use crate::fault::Fault;
use crate::words::count;

/// How far inside the table's edge a start must be.
pub const START_INSET: f64 = 1.0;
/// With lanes and odd corners, a village takes this many times the ground of its buildings and
/// the gaps between them.
const SPRAWL: f64 = 2.25;
/// A table must have space for this many rooms beyond the fewest allowed, so that every seed fits.
const SPARE_ROOMS: usize = 3;

/// The square inches that a village of `rooms` takes.
pub fn space(stock: &Stock<'_>, rooms: usize) -> f64 {
    rooms as f64 * stock.space_per_room(rooms.max(1)) * SPRAWL
}

/// What a number of players need of a table. None of it depends on the seed.
pub struct Needs {
    pub least_rooms: usize,
    most_rooms: usize,
    pub yards: usize,
    /// The square inches that a room takes, with its share of the lanes.
    room_space: f64,
    middle_share: f64,
    shortest_side: f64,
}

impl Needs {
    pub fn new(rules: &Rules, stock: &Stock<'_>, players: usize) -> Result<Self, Fault> {
        let table = &rules.table;
        let (least_rooms, bag) = (players * usize::from(table.least_rooms), rules.bag_size());
        if bag <= least_rooms {
            let players = count(players, "player needs", "players need");
            let cause = format!("{players} {} tiles, and the bag holds {bag}", least_rooms + 1);
            return Err(Fault::new(cause).remedy("put more tiles in the bag"));
        }
        let yards = 1 + (players as f64 * table.yards_per_player).ceil() as usize;
        let yards = yards.min(table.most_yards.into()).min(bag - least_rooms);
        let most_rooms = (players * usize::from(table.most_rooms)).min(bag - yards);
        let middle_share = table.middle_share();
        let margin = table.least_march + table.march_within + START_INSET;
        Ok(Self {
            least_rooms,
            most_rooms: most_rooms.min(stock.rooms_owned().unwrap_or(bag)).max(least_rooms),
            yards,
            room_space: stock.space_per_room(least_rooms) * SPRAWL,
            middle_share,
            shortest_side: (2.0 * margin / (1.0 - middle_share)).ceil(),
        })
    }

    /// The square inches that a village of `rooms` takes.
    pub fn space(&self, rooms: usize) -> f64 {
        rooms as f64 * self.room_space
    }

    /// The rooms to build on `table`, or none if it is too small.
    pub fn rooms(&self, table: Extent) -> Option<usize> {
        let capacity = (table.bounds().scaled(self.middle_share).area() / self.room_space) as usize;
        let fits = table.width.min(table.depth) >= self.shortest_side
            && capacity >= self.least_rooms + SPARE_ROOMS;
        fits.then(|| capacity.min(self.most_rooms))
    }

    /// The smallest table in whole inches, as near the shape of `table` as may be, with space.
    pub fn smallest_like(&self, table: Extent) -> Option<Extent> {
        let (width, depth) = (table.width.max(0.1), table.depth.max(0.1));
        let too_narrow = width.min(depth) < self.shortest_side;
        let side = |inches: f64| (inches - 1e-6).ceil().max(self.shortest_side).min(LONGEST_SIDE);
        let longer = width.max(depth);
        let first = longer.ceil() as usize + usize::from(!too_narrow && longer.fract() == 0.0);
        let scaled = (first..=LONGEST_SIDE as usize).map(|inches| {
            let by = inches as f64 / longer;
            Extent { width: side(width * by), depth: side(depth * by) }
        });
        let widened = (0..=LONGEST_SIDE as usize).map(|inches| {
            let stretch = |own: f64| side((own * LONGEST_SIDE / longer).max(inches as f64));
            Extent { width: stretch(width), depth: stretch(depth) }
        });
        scaled.chain(widened).find(|table| self.rooms(*table).is_some())
    }
}
