//! Balance, Aim and Force: knights' sheets, exact strike chances and a tournament draw.

mod arms;
mod check;
mod json;
mod odds;
mod pages;
mod printout;
mod roster;
mod rules;
mod text;

#[cfg(test)]
mod tests;

pub use pages::reference;
pub use printout::Printout;
pub use roster::{PAIR, Request};
pub use rules::Rules;

use crate::print::{Layouts, layouts};

pub const LAYOUTS: Layouts = Layouts {
    game: "tilt",
    files: layouts![
        "tournament/names.typ",
        "tournament/league.typ",
        "tournament/bracket.typ",
        "tournament/sheets.typ",
        "tilt/layout/pictures.typ",
        "tilt/layout/steps.typ",
        "tilt/layout/knight.typ",
        "tilt/layout/chances.typ",
        "tilt/layout/reference.typ",
        "tilt/layout/tournament.typ",
    ],
};
