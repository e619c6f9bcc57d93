//! Pig Wars Late Medieval Variant: building, judging and printing retinues.

mod allotment;
mod banner;
mod build;
mod check;
mod draft;
mod dress;
mod force;
mod json;
mod judge;
mod limits;
mod lists;
mod lookup;
mod names;
mod outfit;
mod packing;
mod pages;
mod phrases;
mod printout;
mod profile;
mod rosters;
mod rules;
pub mod saved;
mod sharing;
mod stock;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;

pub use self::build::{Order, Seat, Source, list_index};
pub use self::force::Retinue;
pub use self::judge::{Verdict, judge};
pub use self::names::Names;
pub use self::pages::check_printable;
pub use self::pages::reference;
pub use self::printout::Printout;
pub use self::rosters::Rosters;
pub use self::rules::Rules;
pub use self::stock::Stock;
use crate::print::{Layouts, layouts};

pub const LAYOUTS: Layouts = Layouts {
    game: "retinue",
    files: layouts![
        "retinue/layout/heraldry.typ",
        "retinue/layout/gunnery.typ",
        "retinue/layout/roster.typ",
        "retinue/layout/reference.typ",
    ],
};
