//! Pit Fighter: hex charts, an arena, one-off fights and a campaign.

mod arena;
mod campaign;
mod check;
mod commands;
mod fight;
mod hex;
mod json;
mod options;
mod pages;
mod paper;
mod printout;
mod profile;
mod recruit;
mod rules;
mod start;
mod style;
#[cfg(test)]
mod tests;
mod text;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use arena::Arena;
pub use campaign::Choices;
use fight::Fight;
pub use json::RosterJson;
pub use printout::Printout;
use profile::Stat;
use rules::Rules;
use style::{Sides, Style};

use super::{Game, starter};
use crate::fault::Result;
use crate::print::{Layouts, Part, layouts};
use crate::rules::{AnyRuleFile, RuleSet};

const LAYOUTS: Layouts = Layouts {
    game: "pit",
    files: layouts![
        "art/tiles.typ",
        "pit/layout/emblems.typ",
        "pit/layout/diagrams.typ",
        "pit/layout/chart.typ",
        "pit/layout/reference.typ",
        "pit/layout/arena.typ",
        "pit/layout/bill.typ",
        "pit/layout/roster.typ",
        "pit/layout/picture.typ",
    ],
};

pub struct Pit;

impl Game for Pit {
    type Printout = Printout;
    type Command = commands::Command;
    type Section = options::Section;

    const LAYOUTS: Layouts = LAYOUTS;
    const RULE_FILES: &[AnyRuleFile] = &[AnyRuleFile::of::<Rules>()];
    const STARTER: &str = starter!("pit");

    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::reference(rule_set)
    }

    fn file_schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        vec![("campaign", campaign::Ledger::json_schema(generator))]
    }
}
