//! Pillage the Village: a mapped raid, with loot dealt from a bag of tiles.

mod breaches;
mod check;
mod commands;
mod design;
mod fair;
mod herds;
mod json;
mod layout;
mod loot;
mod map;
mod options;
mod own;
mod pages;
mod printout;
mod raiders;
mod rules;
mod scenery;
mod setup;
mod stock;
mod table;
mod text;

#[cfg(test)]
mod tests;

use schemars::{JsonSchema, Schema, SchemaGenerator};

pub use design::{Edited, Editing};
use loot::Percent;
use own::Collection;
pub use printout::Printout;
use printout::{Only, Request};
use rules::Rules;

use super::{Game, starter};
use crate::fault::Result;
use crate::job::Piece;
use crate::print::{Layouts, Part, layouts};
use crate::rules::{AnyRuleFile, RuleSet};

const LAYOUTS: Layouts = Layouts {
    game: "village",
    files: layouts![
        "art/terrain.typ",
        "art/figures.typ",
        "art/labels.typ",
        "art/heraldry.typ",
        "art/paints.typ",
        "art/livery.typ",
        "village/layout/marks.typ",
        "village/layout/map.typ",
        "village/layout/reference.typ",
        "village/layout/band.typ",
        "village/layout/set-up.typ",
        "village/layout/referee.typ",
        "village/layout/pieces.typ",
        "village/layout/picture.typ",
    ],
};

pub struct Village;

impl Game for Village {
    type Printout = Printout;
    type Command = commands::Command;
    type Section = options::Section;

    const LAYOUTS: Layouts = LAYOUTS;
    const RULE_FILES: &[AnyRuleFile] = &[AnyRuleFile::of::<Rules>()];
    const STARTER: &str = starter!("village");
    const HAS_SECRETS: bool = true;
    const PIECES: &[Piece] = Piece::EVERY;

    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::reference(rule_set)
    }

    fn file_schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        vec![
            ("own", own::Owned::json_schema(generator)),
            ("village", design::VillageFile::json_schema(generator)),
        ]
    }
}
