//! Puts the games together. No other module knows them all.

mod games;
mod printout;
mod record;
mod reference;

pub use games::{VOLUMES, shelve};
pub use printout::Printout;
pub use record::Record;
pub use reference::Reference;
