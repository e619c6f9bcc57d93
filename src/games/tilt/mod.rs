//! Balance, Aim and Force: knights' sheets, exact strike chances and a tournament draw.

mod check;
mod commands;
mod json;
mod odds;
mod options;
mod pages;
mod printout;
mod roster;
mod rules;
mod season;
mod text;

#[cfg(test)]
mod tests;

pub use printout::Printout;
use rules::Rules;

use super::{Game, starter};
use crate::fault::Result;
use crate::print::{Layouts, Part, layouts};
use crate::rules::{AnyRuleFile, RuleSet};
use crate::tournament::LoadSport;

/// The game's Typst files, and then any that are given.
macro_rules! layouts_with {
    ($($more:literal),*) => {
        layouts![
            "art/heraldry.typ",
            "tournament/names.typ",
            "tournament/league.typ",
            "tournament/bracket.typ",
            "tournament/sheets.typ",
            "tilt/layout/pictures.typ",
            "tilt/layout/steps.typ",
            "tilt/layout/knight.typ",
            "tilt/layout/chances.typ",
            "tilt/layout/reference.typ",
            "tilt/layout/tournament.typ",
            "tilt/layout/picture.typ",
            $($more),*
        ]
    };
}

const LAYOUTS: Layouts = Layouts { game: "tilt", files: layouts_with![] };
const SEASON_LAYOUTS: Layouts = Layouts {
    files: layouts_with![
        "tilt/layout/season.typ",
        "season/layout/standings.typ",
        "season/layout/champion.typ"
    ],
    ..LAYOUTS
};

pub struct Tilt;

impl Game for Tilt {
    type Printout = Printout;
    type Command = commands::Command;
    type Section = options::Section;

    const LAYOUTS: Layouts = LAYOUTS;
    const RULE_FILES: &[AnyRuleFile] = &[AnyRuleFile::of::<Rules>()];
    const STARTER: &str = starter!("tilt");
    const SPORT: Option<LoadSport> = Some(season::load);

    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::reference(rule_set)
    }
}
