//! Skeleton.

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fault::Result;
use crate::print::{Game, Part, Printable, layouts};
use crate::rules::{About, Checker, DataFile, RuleFile, Shelf, data_file};

pub const GAME: Game = Game { id: "tilt", layouts: layouts![] };

#[derive(Deserialize)]
pub struct Rules {
    pub about: About,
}

impl RuleFile for Rules {
    const FILE: DataFile = data_file!("tilt.toml");

    fn check(&self, _: &mut Checker<'_>) {}
}

/// The pages of `playaid cards tilt`.
pub fn reference(_: &Shelf) -> Result<Vec<Part>> {
    Ok(Vec::new())
}

#[derive(Serialize, Deserialize)]
pub enum Printout {}

impl Printable for Printout {
    fn title(&self) -> String {
        match *self {}
    }

    fn file_stem(&self) -> &'static str {
        match *self {}
    }

    fn seed(&self) -> Option<&Seed> {
        match *self {}
    }

    fn json(&self, _: &Shelf) -> Result<serde_json::Value> {
        match *self {}
    }

    fn text(&self, _: &Shelf) -> Result<String> {
        match *self {}
    }

    fn parts(&self, _: &Shelf) -> Result<Vec<Part>> {
        match *self {}
    }
}
