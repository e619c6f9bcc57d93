//! What the commands and a plan's section do.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::odds::Odds;
use super::options::{OddsOptions, RosterOptions, Section};
use super::printout::Printout;
use super::roster::{Paperwork, Request, Roster};
use crate::fault::{Concerning, Fault, Result};
use crate::games::Play;
use crate::input::{Name, unknown};
use crate::job::{Format, Job, Night, Piece, Product, Run};
use crate::options::commands;
use crate::rules::RuleSet;
use crate::tournament::{self, Contest, Showing};

commands! {
    /// Pig Jousting: knights, tournaments and odds
    pub enum Command -> Printout {
        Roster(RosterOptions),
        Odds(OddsOptions),
    }
}

impl RosterOptions {
    /// With the names of its file, which is sought from `folder`, among its own.
    fn listed(&self, folder: &Path, job: &mut Job<'_>) -> Result<Self, Fault> {
        let name = job.names(folder, &self.names_file, &self.name, "name")?;
        Ok(Self { name, ..self.clone() })
    }

    fn roll(&self, players: &[Name], usual_hands: bool, job: &mut Job<'_>) -> Result<Printout> {
        let hands = self.hands.unwrap_or(usual_hands);
        let request = Request {
            players,
            names: &self.name,
            stated: &self.knight,
            total: self.knights,
            contest: Contest::asked(self.rounds, self.knockout)?,
            passes: self.passes,
            paperwork: Paperwork { hands, slips: !self.no_slips },
        };
        let pieces = job.pieces(Piece::FIGURES)?;
        Ok(Printout::Roster(Roster { pieces, ..request.roll(&job.rule_set, &job.seed)? }))
    }

    /// A plan lists who rides, so a stated knight who is not listed is a slip of the pen.
    fn refuse_strangers(&self, players: &[Name]) -> Result<(), Fault> {
        let riders = || players.iter().chain(&self.name);
        let keys: BTreeSet<String> = riders().map(Name::key).collect();
        match self.knight.iter().find(|entry| !keys.contains(&entry.name.key())) {
            Some(entry) => Err(unknown("jouster", entry.name.as_str(), riders().map(Name::as_str))),
            None => Ok(()),
        }
    }
}

impl Run for RosterOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        self.listed(Path::new(""), job)?.roll(&[], false, job).map(Product::pages)
    }
}

impl Run for OddsOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let knights = self.knight.clone().zip(self.foe.clone()).map(Into::into);
        job.label.add(self.knight.iter().chain(&self.foe));
        job.label.add_option("passes", self.passes);
        let usual = if knights.is_some() { Format::Text } else { Format::Pdf };
        let odds = Odds::new(knights, self.passes, &job.rule_set)?;
        Ok(Product::Printout(Printout::Odds(odds), usual))
    }
}

impl Play for Section {
    type Printout = Printout;

    /// The knights' cards on one sheet, to spare paper.
    fn sample(_: &RuleSet) -> Result<Self> {
        let roster = RosterOptions { hands: Some(false), ..RosterOptions::default() };
        Ok(Self { roster, ..Self::default() })
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.plan.tournament.iter().chain(&self.roster.names_file).collect()
    }

    fn tournament(&self) -> Result<Option<Showing<'_>>, Fault> {
        let (roster, no_cards) = (&self.roster, self.plan.no_cards);
        let Some(file) = &self.plan.tournament else {
            return Showing::none(&[("no-cards", no_cards)]);
        };
        let (hands, no_slips) = (roster.hands.unwrap_or(true), roster.no_slips);
        let paperwork = tournament::Paperwork { hands, no_slips, no_cards };
        let showing = Showing { game: super::LAYOUTS.game, file, paperwork };
        showing
            .refuse_keys(&[
                ("name", !roster.name.is_empty()),
                ("names-file", roster.names_file.is_some()),
                ("knight", !roster.knight.is_empty()),
                ("knights", roster.knights.is_some()),
                ("rounds", roster.rounds.is_some()),
                ("knockout", roster.knockout),
                ("passes", roster.passes.is_some() && !self.plan.odds),
            ])
            .map(Some)
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        let mut printouts = Vec::new();
        if self.plan.tournament.is_none() {
            let roster = self.roster.listed(night.folder, night.job)?;
            roster.refuse_strangers(night.players).about("knight")?;
            printouts.push(roster.roll(night.players, true, night.job)?);
        }
        if self.plan.odds {
            let odds = Odds::new(None, self.roster.passes, &night.job.rule_set)?;
            printouts.push(Printout::Odds(odds));
        }
        Ok(printouts)
    }
}
