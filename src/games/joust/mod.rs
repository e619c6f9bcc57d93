//! Pig Jousting: its reference, knights and tournaments, and exact odds.

mod check;
mod combat;
mod json;
mod knight;
mod names;
mod odds;
mod pages;
mod printout;
mod roster;
mod rules;
mod text;
mod wording;

pub use knight::Honours;
pub use names::Names;
pub use odds::Odds;
pub use pages::reference;
pub use printout::Printout;
pub use roster::{Entry, Muster, Paperwork, Roster};
pub use rules::Rules;

use crate::print::{Layouts, layouts};

pub const LAYOUTS: Layouts = Layouts {
    game: "joust",
    files: layouts![
        "tournament/names.typ",
        "tournament/league.typ",
        "tournament/bracket.typ",
        "tournament/sheets.typ",
        "joust/layout/art.typ",
        "joust/layout/cards.typ",
        "joust/layout/reference.typ",
        "joust/layout/tournament.typ",
        "joust/layout/odds.typ",
    ],
};
