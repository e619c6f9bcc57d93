//! The game's pages. All their numbers are worked out here, and `templates/retinue/` lays them out.

mod company;
mod figures;
mod form;
mod gunnery;
mod lists;
mod reference;
mod roster;
mod verdict;

pub use figures::figures;
pub use form::form;
pub use lists::lists;
pub use reference::reference;
pub use roster::RosterPages;
pub use verdict::verdict;
