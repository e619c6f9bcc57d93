//! The game's pages. All their numbers are worked out here, and `templates/retinue/` lays them out.

mod reference;
mod roster;

pub use reference::reference;
pub use roster::{RosterPages, check_printable};
