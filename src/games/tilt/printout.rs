//! The game's result, in every format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Rules, json, pages, text};
use crate::art::heraldry::Arms;
use crate::dice::Seed;
use crate::fault::Result;
use crate::input::Name;
use crate::job::Pieces;
use crate::print::{Part, Printable, Room};
use crate::rules::RuleSet;
use crate::tournament::{Draw, Entrant, Programme};

#[derive(Serialize, Deserialize)]
pub struct Printout {
    pub(super) seed: Seed,
    pub(super) knights: Vec<Knight>,
    pub(super) unseating: bool,
    pub(super) draw: Option<Draw>,
    /// Whether the rules and the strike table are printed too.
    pub(super) reference: bool,
    #[serde(default, skip_serializing_if = "Pieces::is_none")]
    pub(super) pieces: Pieces,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Knight {
    pub(super) name: Option<Name>,
    pub(super) arms: Arms,
}

/// What the knight at `index` is called in a draw.
pub(super) fn called(name: Option<&Name>, index: usize) -> String {
    name.map_or_else(|| format!("Knight {}", index + 1), Name::to_string)
}

impl Printout {
    /// Adds the reference page, for a result that is printed on its own.
    pub fn with_reference(self) -> Self {
        Self { reference: true, ..self }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.knights.iter().enumerate().map(|(index, knight)| called(knight.name.as_ref(), index))
    }

    pub(super) fn programme(&self) -> Result<Option<Programme>> {
        let entrants = self.names().map(|name| Entrant { name, group: None }).collect();
        self.draw.as_ref().map(|draw| draw.programme(entrants)).transpose()
    }

    /// The wording of how tonight's tournament is decided.
    pub(super) fn scoring<'r>(&self, rules: &'r Rules) -> &'r str {
        match self.draw {
            Some(Draw::Knockout(_)) => &rules.tournament.knockout,
            _ => &rules.tournament.league,
        }
    }
}

impl Printable for Printout {
    fn title(&self) -> String {
        "Balance, Aim and Force".to_owned()
    }

    fn file_stem(&self) -> &'static str {
        "tilt"
    }

    fn seed(&self) -> Option<&Seed> {
        Some(&self.seed)
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        json::write(self, &rule_set.load()?)
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        text::write(self, &rule_set.load()?)
    }

    fn parts(&self, rule_set: &RuleSet, _: &Room) -> Result<Vec<Part>> {
        pages::tonight(self, &rule_set.load()?)
    }
}
