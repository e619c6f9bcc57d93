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
mod season;
mod text;
mod wording;

use knight::Honours;
use names::Names;
use odds::Odds;
pub use printout::Printout;
use roster::Roster;
use rules::Rules;

use super::{Game, Wording, starter};
use crate::fault::Result;
use crate::print::{Layouts, Part, layouts};
use crate::rules::{AnyRuleFile, RuleSet};
use crate::tournament::LoadSport;

/// The game's Typst files, and then any that are given.
macro_rules! layouts_with {
    ($($more:literal),*) => {
        layouts![
            "tournament/names.typ",
            "tournament/league.typ",
            "tournament/bracket.typ",
            "tournament/sheets.typ",
            "joust/layout/art.typ",
            "joust/layout/cards.typ",
            "joust/layout/reference.typ",
            "joust/layout/slips.typ",
            "joust/layout/tournament.typ",
            "joust/layout/odds.typ",
            "joust/layout/picture.typ",
            $($more),*
        ]
    };
}

const LAYOUTS: Layouts = Layouts { game: "joust", files: layouts_with![] };
const SEASON_LAYOUTS: Layouts = Layouts {
    files: layouts_with![
        "joust/layout/season.typ",
        "season/layout/standings.typ",
        "season/layout/champion.typ"
    ],
    ..LAYOUTS
};

pub struct Joust;

impl Game for Joust {
    type Printout = Printout;
    type Command = commands::Command;
    type Section = options::Section;

    const LAYOUTS: Layouts = LAYOUTS;
    const RULE_FILES: &[AnyRuleFile] = &[AnyRuleFile::of::<Rules>(), AnyRuleFile::of::<Names>()];
    const STARTER: &str = starter!("joust");
    const SPORT: Option<LoadSport> = Some(season::load);

    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::reference(rule_set)
    }

    fn words(rule_set: &RuleSet) -> Result<Vec<Wording>> {
        let rules: Rules = rule_set.load()?;
        let orders =
            rules.orders.iter().map(|(id, it)| (format!("orders.{id}"), it.gift.wording(&rules)));
        let advantages = rules
            .advantages
            .iter()
            .map(|(id, it)| (format!("advantages.{id}"), it.effect.wording(&rules)));
        let ploys = rules.ploys.iter().map(|(id, it)| (format!("ploys.{id}"), it.wording(&rules)));
        Ok(orders.chain(advantages).chain(ploys).collect())
    }
}
