//! Cards, rosters, maps and hex charts for five medieval miniatures games.
//!
//! Other programs use playaid through its command line and JSON. The only Rust item on offer is
//! `main`.

mod art;
mod bulletin;
#[cfg(feature = "cli")]
mod cli;
mod dice;
#[doc(hidden)]
pub mod engine;
mod fault;
mod games;
mod input;
mod job;
mod ledger;
mod limits;
mod night;
mod options;
mod print;
mod rules;
mod season;
mod simplex;
mod tournament;
mod words;

#[cfg(feature = "cli")]
pub use cli::main;
