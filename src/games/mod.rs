//! The games.

pub mod joust;
pub mod pit;
pub mod retinue;
pub mod tilt;
pub mod village;
