//! A tournament's results, in every format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::book::Tournament;
use super::json::TournamentView;
use super::pages;
use super::tell::Teller;
use crate::dice::Seed;
use crate::fault::Result;
use crate::job::Pieces;
use crate::print::{Part, Printable, Room};
use crate::rules::RuleSet;
use crate::tournament::{Paperwork, Sport};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    Standings { tournament: Tournament, paperwork: Paperwork, pieces: Pieces },
    Bulletin { tournament: Tournament },
}

impl Printout {
    fn tournament(&self) -> &Tournament {
        let (Self::Standings { tournament, .. } | Self::Bulletin { tournament }) = self;
        tournament
    }

    fn told<T>(
        &self,
        rule_set: &RuleSet,
        tell: impl FnOnce(&Teller<'_>, &dyn Sport) -> Result<T>,
    ) -> Result<T> {
        let state = &self.tournament().state;
        let sport = super::sport(&state.head.game, rule_set)?;
        tell(&Teller { state, lore: &sport.lore() }, &*sport)
    }
}

impl Printable for Printout {
    fn title(&self) -> String {
        let title = self.tournament().state.head.title.as_ref();
        title.map_or_else(|| "Tournament".to_owned(), ToString::to_string)
    }

    fn file_stem(&self) -> &'static str {
        match self {
            Self::Standings { .. } => "tournament",
            Self::Bulletin { .. } => "tournament-bulletin",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        None
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        self.told(rule_set, |teller, sport| match self {
            Self::Standings { tournament, pieces, .. } => {
                Ok(serde_json::to_value(TournamentView::new(tournament, teller, sport, pieces))?)
            }
            Self::Bulletin { .. } => Ok(teller.bulletin().json()),
        })
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        self.told(rule_set, |teller, _| match self {
            Self::Standings { .. } => Ok(teller.text()),
            Self::Bulletin { .. } => Ok(teller.bulletin().text()),
        })
    }

    fn parts(&self, rule_set: &RuleSet, _: &Room) -> Result<Vec<Part>> {
        self.told(rule_set, |teller, sport| match self {
            Self::Standings { paperwork, pieces, .. } => {
                pages::parts(teller, sport, paperwork, pieces)
            }
            Self::Bulletin { .. } => {
                Ok(vec![teller.bulletin().part(teller.lore.layouts, &teller.lore.about)?])
            }
        })
    }
}
