//! Pit Fighter: hex charts, an arena, one-off fights and a campaign.

mod arena;
pub mod campaign;
mod check;
mod fight;
mod hex;
mod json;
mod pages;
mod printout;
mod profile;
mod recruit;
mod rules;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use arena::Arena;
pub use fight::{Fight, Pick, Wishes};
pub use pages::reference;
pub use printout::Printout;
pub use profile::{Change, Stat};
pub use rules::Rules;
pub use style::{Sides, Style};

use crate::print::{Layouts, layouts};

pub const LAYOUTS: Layouts = Layouts {
    game: "pit",
    files: layouts![
        "pit/layout/emblems.typ",
        "pit/layout/diagrams.typ",
        "pit/layout/chart.typ",
        "pit/layout/reference.typ",
        "pit/layout/arena.typ",
        "pit/layout/bill.typ",
        "pit/layout/roster.typ",
    ],
};
