//! What more than one game draws.

pub mod figures;
pub mod geometry;
pub mod ground;
pub mod heraldry;
pub mod models;
pub mod pen;
pub mod people;
pub mod table;
pub mod tabletop;
pub mod terrain;
pub mod tiling;
