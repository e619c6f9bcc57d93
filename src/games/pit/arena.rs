//! A pit of hexes at true size, and how it is shared among sheets of paper.

use serde::{Deserialize, Serialize};

use super::hex::Hex;
use super::rules::Rules;
use crate::art::tiling::{OVERLAP_MM, share};
use crate::fault::Fault;
use crate::input::Length;
use crate::limits::Limit;
use crate::print::Room;

pub const RADIUS: Limit = Limit::new(1, 20, "hexes in an arena's radius");
const HEX_MM: std::ops::RangeInclusive<f64> = 15.0..=100.0;
const WALL_MM: f64 = 4.0;

#[derive(Debug, Serialize, Deserialize)]
pub struct Arena {
    /// Across the flats.
    pub hex: Length,
    /// Rings of hexes about the centre one.
    pub radius: u8,
}

/// An arena cut into overlapping tiles. Lengths are in millimetres.
#[derive(Serialize)]
pub struct Tiling {
    pub hex: f64,
    pub radius: u8,
    /// Of the whole arena with its wall.
    pub size: (f64, f64),
    pub tile: (f64, f64),
    pub overlap: f64,
    pub wall: f64,
    pub flipped: bool,
    pub columns: u8,
    pub rows: u8,
    /// Those with something on them, row by row.
    pub tiles: Vec<Tile>,
}

#[derive(Serialize)]
pub struct Tile {
    pub column: u8,
    pub row: u8,
    /// Its top left corner, from the arena's centre.
    pub corner: (f64, f64),
    pub hexes: Vec<Hex>,
}

impl Arena {
    /// An arena of the size given, or of the usual size.
    pub fn new(rules: &Rules, hex: Option<Length>, radius: Option<usize>) -> Result<Self, Fault> {
        let radius = RADIUS.check(radius.unwrap_or(rules.arena.radius.into()))? as u8;
        let arena = Self { hex: hex.unwrap_or(rules.arena.hex), radius };
        arena.tiling(&Room::default()).map(|_| arena)
    }

    pub fn hexes(&self) -> usize {
        Hex::disc(self.radius).count()
    }

    /// The tiling that takes less paper.
    pub fn tiling(&self, room: &Room) -> Result<Tiling, Fault> {
        RADIUS.check(self.radius.into())?;
        if !HEX_MM.contains(&self.hex.mm()) {
            return Err(Fault::new(format!("a hex cannot be {} across", self.hex))
                .remedy(format!("keep it from {}mm to {}mm", HEX_MM.start(), HEX_MM.end())));
        }
        let [upright, sideways] = room.tiles.map(|size| self.tile(size));
        Ok(if sideways.tiles.len() < upright.tiles.len() { sideways } else { upright })
    }

    fn tile(&self, room: (f64, f64)) -> Tiling {
        let (hex, rings) = (self.hex.mm(), f64::from(self.radius));
        let reach = (hex / 3f64.sqrt() + WALL_MM * 1.2, hex / 2.0 + WALL_MM * 1.2);
        let size = (hex * rings * 3f64.sqrt() + 2.0 * reach.0, 2.0 * (hex * rings + reach.1));
        let ((columns, width), (rows, height)) = (share(size.0, room.0), share(size.1, room.1));
        let tile = |(row, column): (u8, u8)| {
            let left = f64::from(column) * (width - OVERLAP_MM) - size.0 / 2.0;
            let top = f64::from(row) * (height - OVERLAP_MM) - size.1 / 2.0;
            let shows = |cell: &Hex| {
                let (x, y) = cell.centre(hex);
                (left - reach.0..left + width + reach.0).contains(&x)
                    && (top - reach.1..top + height + reach.1).contains(&y)
            };
            Tile {
                column,
                row,
                corner: (left, top),
                hexes: Hex::disc(self.radius).filter(shows).collect(),
            }
        };
        let grid = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        Tiling {
            hex,
            radius: self.radius,
            size,
            tile: (width, height),
            overlap: OVERLAP_MM,
            wall: WALL_MM,
            flipped: room.0 > room.1,
            columns,
            rows,
            tiles: grid.map(tile).filter(|tile| !tile.hexes.is_empty()).collect(),
        }
    }
}
