//! Cards, rosters, maps and hex charts for five medieval miniatures games.
//!
//! Other programs use playaid through its command line and JSON. The only Rust item on offer is
//! [`main`].

mod cli;
mod dice;
mod fault;
mod games;
mod input;
mod limits;
mod night;
mod print;
mod rules;
mod tournament;
mod words;

pub use cli::main;
