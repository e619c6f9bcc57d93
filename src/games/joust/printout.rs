//! The game's results, in every format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::roster::Knight;
use super::{Odds, Roster, Rules, pages};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::look_up;
use crate::print::{Part, Printable, Room};
use crate::rules::RuleSet;
use crate::tournament::{Entrant, Programme};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    Roster(Roster),
    Odds(Odds),
}

impl Printable for Printout {
    fn title(&self) -> String {
        match self {
            Self::Roster(_) => "Pig Jousting: the knights",
            Self::Odds(_) => "Pig Jousting: the odds",
        }
        .to_owned()
    }

    fn file_stem(&self) -> &'static str {
        match self {
            Self::Roster(_) => "joust-roster",
            Self::Odds(_) => "joust-odds",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Roster(roster) => Some(&roster.seed),
            Self::Odds(_) => None,
        }
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        match self {
            Self::Roster(roster) => roster.json(),
            Self::Odds(odds) => odds.json(&rule_set.load()?),
        }
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        let rules = rule_set.load()?;
        match self {
            Self::Roster(roster) => roster.text(&rules),
            Self::Odds(odds) => odds.text(&rules),
        }
    }

    fn parts(&self, rule_set: &RuleSet, _: &Room) -> Result<Vec<Part>> {
        match self {
            Self::Roster(roster) => pages::tournament(&rule_set.load()?, roster),
            Self::Odds(odds) => Ok(vec![pages::odds(&rule_set.load()?, odds)?]),
        }
    }
}

impl Odds {
    /// What the two knights are called, if any were named.
    pub(super) fn names(&self, rules: &Rules) -> Result<Option<[String; 2]>, Fault> {
        let both = self.knights.as_ref().map(|[a, b]| Ok([a.describe(rules)?, b.describe(rules)?]));
        both.transpose()
    }
}

impl Roster {
    pub(super) fn programme(&self, rules: &Rules) -> Result<Option<Programme>> {
        let entrant = |knight: &Knight| {
            look_up(&rules.orders, &knight.honours.order, "Order")?;
            let group = Some(knight.honours.order.to_string());
            Ok(Entrant { name: knight.name.to_string(), group })
        };
        let entrants = self.knights.iter().map(entrant).collect::<Result<Vec<_>, Fault>>()?;
        self.draw.as_ref().map(|draw| draw.programme(entrants)).transpose()
    }
}
