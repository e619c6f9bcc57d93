//! Terrain to print at true size, cut out and fold, for any [`Scene`](super::terrain::Scene).
//!
//! Lengths here are millimetres. A thing is first a net of faces, which is cut into pieces that fit
//! the paper, and those are packed on to sheets. `templates/art/models/` gives each paint its
//! colour, draws the motifs and sets the labels.

mod battleground;
mod blueprint;
mod facades;
mod floors;
mod ground;
mod mat;
mod net;
mod pack;
mod parts;
mod piece;
mod roofs;
mod scenery;
mod set;
mod sketch;
mod supplies;
mod textures;
mod walls;
mod ways;

#[cfg(test)]
mod tests;

pub use battleground::{Battlefield, Objective};
pub use blueprint::Blueprint;
pub use parts::Tabletop;
pub use supplies::{Supplies, Supply};

use super::geometry::Point;

const INCH: f64 = 25.4;

/// Where a side starts, and what is written there.
pub struct Start {
    pub at: Point,
    pub letter: char,
    pub name: String,
}
