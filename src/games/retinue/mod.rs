//! Pig Wars Late Medieval Variant: building, judging and printing retinues.

mod allotment;
mod battle;
mod build;
mod builder;
mod called;
mod check;
mod commands;
mod draft;
mod dress;
mod force;
mod form;
mod json;
mod judge;
mod limits;
mod lists;
mod lookup;
mod muster;
mod names;
mod options;
mod outfit;
mod packing;
mod pages;
mod paper;
mod phrases;
mod printout;
mod profile;
mod rosters;
mod rules;
mod saved;
mod seating;
mod sharing;
mod stock;
mod survivors;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod units;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use self::battle::{Battle, Battles};
pub use self::builder::{Edited, Editing};
use self::judge::Verdict;
use self::names::Names;
pub use self::printout::Printout;
use self::rosters::Rosters;
use self::rules::Rules;

use super::{Game, starter};
use crate::fault::Result;
use crate::job::Piece;
use crate::print::{Layouts, Part, layouts};
use crate::rules::{AnyRuleFile, RuleSet};

const LAYOUTS: Layouts = Layouts {
    game: "retinue",
    files: layouts![
        "art/heraldry.typ",
        "retinue/layout/gunnery.typ",
        "retinue/layout/roster.typ",
        "retinue/layout/reference.typ",
        "retinue/layout/picture.typ",
    ],
};

pub struct Retinue;

impl Game for Retinue {
    type Printout = Printout;
    type Command = commands::Command;
    type Section = options::Section;

    const LAYOUTS: Layouts = LAYOUTS;
    const RULE_FILES: &[AnyRuleFile] =
        &[AnyRuleFile::of::<Rules>(), AnyRuleFile::of::<Names>(), AnyRuleFile::of::<Battles>()];
    const PIECES: &[Piece] = Piece::EVERY;
    const STARTER: &str = starter!("retinue");

    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::reference(rule_set)
    }

    fn file_schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        vec![
            ("retinue", judge::Header::json_schema(generator)),
            ("own", stock::Owned::json_schema(generator)),
        ]
    }
}
