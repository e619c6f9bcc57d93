//! The game's pages. All their numbers are worked out here, and `templates/joust/` lays them out.

mod faces;
mod figures;
mod odds;
mod reference;
mod slips;
mod tournament;

pub use faces::Heraldry;
pub use figures::figures;
pub use odds::odds;
pub use reference::reference;
pub use slips::{Meeting, Rider, slips};
pub use tournament::{cards, tournament};

const CARDS_ON_A_SHEET: usize = 9;
