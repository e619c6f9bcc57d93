//! A campaign: a ledger of stables and fights, from which the present state is worked out.
//!
//! The rules are consulted once, when a fight is judged. Replaying a ledger never needs them, so
//! neither house rules nor a later release can change what happened.

mod amend;
mod book;
mod edit;
mod judge;
mod ledger;
mod notation;
mod outcome;
mod referee;
mod report;
mod roster;
mod skills;
mod state;
#[cfg(test)]
mod tests;

pub use amend::Founding;
pub use book::{Campaign, LEDGER_BYTES, Revision};
pub use notation::{Fall, FighterId, For, List};
pub use outcome::Outcome;
pub use roster::{Extent, Logged, Roster};
pub use state::{Fighter, School, State};
