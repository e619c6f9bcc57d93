//! Every result that the pit prints.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::campaign::Roster;
use super::{Arena, Fight, Rules, json, pages, text};
use crate::bulletin::Bulletin;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::Id;
use crate::job::Pieces;
use crate::print::{Part, Printable, Room};
use crate::rules::RuleSet;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    /// The kinds whose charts are printed.
    Charts(Vec<Id>),
    Arena(Arena),
    Fight(Fight),
    Roster(Roster),
    /// Any of those, and paper figures to play it with.
    WithFigures {
        result: Box<Self>,
        pieces: Pieces,
    },
    Bulletin(Bulletin),
}

impl Printout {
    /// The charts of the kinds named, or of all if none is.
    pub fn charts(rules: &Rules, named: &[Id]) -> Result<Self, Fault> {
        named.iter().try_for_each(|kind| rules.kind(kind).map(drop))?;
        Ok(Self::Charts(if named.is_empty() {
            rules.kinds.keys().cloned().collect()
        } else {
            named.to_vec()
        }))
    }
}

impl Printable for Printout {
    fn title(&self) -> String {
        let title = match self {
            Self::Charts(_) => "Pit Fighter hex charts",
            Self::Arena(_) => "Pit Fighter arena",
            Self::Fight(_) => "Pit Fighter: a one-off fight",
            Self::Roster(_) => "Pit Fighter campaign roster",
            Self::WithFigures { result, .. } => return result.title(),
            Self::Bulletin(_) => "Pit Fighter campaign bulletin",
        };
        title.to_owned()
    }

    fn file_stem(&self) -> &'static str {
        match self {
            Self::Charts(_) => "pit-charts",
            Self::Arena(_) => "pit-arena",
            Self::Fight(_) => "pit-fight",
            Self::Roster(_) => "pit-roster",
            Self::WithFigures { result, .. } => result.file_stem(),
            Self::Bulletin(_) => "pit-bulletin",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Fight(fight) => Some(&fight.seed),
            Self::WithFigures { result, .. } => result.seed(),
            Self::Charts(_) | Self::Arena(_) | Self::Roster(_) | Self::Bulletin(_) => None,
        }
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        json::write(self, &rule_set.load()?)
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        Ok(text::write(self, &rule_set.load()?)?)
    }

    fn parts(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
        pages::tonight(self, rule_set, room)
    }
}
