//! A campaign: a ledger of stables and fights, from which the present state is worked out.
//!
//! The rules are consulted once, when a fight is judged. Replaying a ledger never needs them, so
//! neither house rules nor a later release can change what happened.

mod amend;
mod ask;
mod book;
mod changes;
mod commands;
mod correction;
mod doubts;
mod judge;
mod ledger;
mod notation;
pub mod options;
mod outcome;
mod referee;
mod report;
mod roster;
mod skills;
mod state;
#[cfg(test)]
mod tests;

pub use commands::open;
pub use ledger::Ledger;
pub use notation::FighterId;
pub use roster::{Logged, Roster};
pub use state::{Fighter, School, State};
