//! The size of a table.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::geometry::{Bounds, point, snap};
use crate::fault::Fault;
use crate::input::Size;

/// In inches. On a longer table, a hovel would be a speck on the map.
pub const LONGEST_SIDE: f64 = 192.0;

/// A table's size, in inches.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Extent {
    pub width: f64,
    pub depth: f64,
}

impl Extent {
    /// Refuses a table that is too large to map.
    pub fn new(size: Size) -> Result<Self, Fault> {
        let table = Self {
            width: snap(size.width.inches(), 0.001),
            depth: snap(size.depth.inches(), 0.001),
        };
        if table.width.max(table.depth) > LONGEST_SIDE {
            let cause =
                format!("a {table} table is too large: the limit is {LONGEST_SIDE}in a side");
            return Err(Fault::new(cause).remedy("check the unit, or play on part of the table"));
        }
        Ok(table)
    }

    pub fn bounds(self) -> Bounds {
        Bounds { low: point(0.0, 0.0), high: point(self.width, self.depth) }
    }

    /// Larger by about `inches` on its longer side, in whole inches, unless it is at the limit.
    pub fn grown(self, inches: f64) -> Option<Self> {
        let by = 1.0 + inches / self.width.max(self.depth);
        let grow = |side: f64| (side * by - 1e-6).ceil().min(LONGEST_SIDE);
        Some(Self { width: grow(self.width), depth: grow(self.depth) }).filter(|new| *new != self)
    }
}

/// As `--table` takes it.
impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.width / 12.0, self.depth / 12.0) {
            (wide, deep) if wide.fract() == 0.0 && deep.fract() == 0.0 && wide > 0.0 => {
                write!(f, "{wide}x{deep}ft")
            }
            _ => write!(f, "{}x{}in", snap(self.width, 0.1), snap(self.depth, 0.1)),
        }
    }
}
