//! What more than one game draws.

pub mod heraldry;
