//! Pillage the Village: a mapped raid, with loot dealt from a bag of tiles.

mod art;
mod check;
mod fair;
mod geometry;
mod layout;
mod loot;
mod map;
mod own;
mod pages;
mod raid;
mod rules;
mod setup;
mod stock;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use loot::Percent;
pub use own::Collection;
pub use pages::reference;
pub use raid::{Only, Printout, Request};
pub use rules::Rules;

use crate::print::{Layouts, layouts};

pub const LAYOUTS: Layouts = Layouts {
    game: "village",
    files: layouts![
        "village/layout/marks.typ",
        "village/layout/map.typ",
        "village/layout/reference.typ",
        "village/layout/band.typ",
        "village/layout/referee.typ",
        "village/layout/pieces.typ",
    ],
};
