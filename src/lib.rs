//! Cards, rosters, maps and hex charts for five medieval miniatures games.
//!
//! Other programs use playaid through its command line and JSON. The only Rust item on offer is
//! [`main`].

mod cli;
mod dice;
mod draw;
mod fault;
mod joust;
mod limits;
mod night;
mod own;
mod pit;
mod print;
mod retinue;
mod rules;
mod tilt;
mod typed;
mod village;
mod whole;
mod words;

pub use cli::main;
