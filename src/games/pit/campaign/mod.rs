//! A campaign: a ledger of stables and fights, from which the present state is worked out.
//!
//! The rules are consulted once, when a fight is judged. Replaying a ledger never needs them, so
//! neither house rules nor a later release can change what happened.

mod amend;
mod ask;
mod book;
mod bulletin;
mod changes;
mod choices;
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
mod telling;
#[cfg(test)]
mod tests;
mod turnover;

pub use choices::Choices;
pub use commands::open;
pub use ledger::Ledger;
pub use notation::{FighterId, Letter};
pub use roster::{Entry, Roster};
pub use state::{Fighter, School};
