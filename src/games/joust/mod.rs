//! Pig Jousting: its reference, knights and tournaments, and exact odds.

mod check;
mod combat;
mod commands;
mod json;
mod knight;
mod names;
mod odds;
mod options;
mod pages;
mod printout;
mod roster;
mod rules;
mod text;
mod wording;

use knight::Honours;
use names::Names;
use odds::Odds;
pub use printout::Printout;
use roster::Roster;
use rules::Rules;

use super::{Game, starter};
use crate::fault::Result;
use crate::print::{Layouts, Part, layouts};
use crate::rules::{AnyRuleFile, RuleSet};

const LAYOUTS: Layouts = Layouts {
    game: "joust",
    files: layouts![
        "tournament/names.typ",
        "tournament/league.typ",
        "tournament/bracket.typ",
        "tournament/sheets.typ",
        "joust/layout/art.typ",
        "joust/layout/cards.typ",
        "joust/layout/reference.typ",
        "joust/layout/tournament.typ",
        "joust/layout/odds.typ",
        "joust/layout/picture.typ",
    ],
};

pub struct Joust;

impl Game for Joust {
    type Printout = Printout;
    type Command = commands::Command;
    type Section = options::Section;

    const LAYOUTS: Layouts = LAYOUTS;
    const RULE_FILES: &[AnyRuleFile] = &[AnyRuleFile::of::<Rules>(), AnyRuleFile::of::<Names>()];
    const STARTER: &str = starter!("joust");

    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::reference(rule_set)
    }
}
