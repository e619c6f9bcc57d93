//! What the command and a plan's section do.

use std::path::{Path, PathBuf};

use super::options::{PlanOptions, Section, TiltOptions};
use super::printout::Printout;
use super::roster::{PAIR, Request};
use crate::fault::{Fault, Result};
use crate::games::Play;
use crate::input::Name;
use crate::job::{Job, Night, Piece, Product, Run};
use crate::rules::RuleSet;
use crate::tournament::{Contest, Paperwork, Showing};

pub type Command = TiltOptions;

impl TiltOptions {
    /// The `usual` knights ride unless the options give others. Paths are taken from `folder`.
    fn roll(&self, usual: Vec<Option<Name>>, folder: &Path, job: &mut Job<'_>) -> Result<Printout> {
        let given = job.names(folder, &self.names_file, &self.name, "name")?;
        let names = match (self.knights, &given[..]) {
            (None, []) => usual,
            (None, names) => named(names),
            (Some(count), []) => vec![None; count],
            (Some(_), _) => {
                let fault = Fault::new("the knights are both counted and named").about("knights");
                return Err(fault.remedy("give `knights` or their names, not both").into());
            }
        };
        let contest = Contest::asked(self.rounds, self.knockout)?;
        let request = Request { names, unseating: self.unseating, contest };
        let pieces = job.pieces(Piece::FIGURES)?;
        Ok(Printout { pieces, ..Printout::roll(request, &job.rule_set.load()?, &job.seed)? })
    }
}

fn named(names: &[Name]) -> Vec<Option<Name>> {
    names.iter().cloned().map(Some).collect()
}

impl Run for TiltOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Ok(Product::pages(self.roll(vec![None; PAIR], Path::new(""), job)?.with_reference()))
    }
}

impl Play for Section {
    type Printout = Printout;

    fn sample(_: &RuleSet) -> Result<Self> {
        Ok(Self::default())
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.plan.tournament.iter().chain(&self.tilt.names_file).collect()
    }

    fn tournament(&self) -> Result<Option<Showing<'_>>, Fault> {
        let (tilt, PlanOptions { hands, no_cards, no_slips, .. }) = (&self.tilt, self.plan.clone());
        let Some(file) = &self.plan.tournament else {
            let keys = [("hands", hands.is_some()), ("no-cards", no_cards), ("no-slips", no_slips)];
            return Showing::none(&keys);
        };
        let paperwork = Paperwork { hands: hands.unwrap_or(true), no_cards, no_slips };
        let showing = Showing { game: super::LAYOUTS.game, file, paperwork };
        showing
            .refuse_keys(&[
                ("name", !tilt.name.is_empty()),
                ("names-file", tilt.names_file.is_some()),
                ("knights", tilt.knights.is_some()),
                ("rounds", tilt.rounds.is_some()),
                ("knockout", tilt.knockout),
                ("unseating", tilt.unseating),
            ])
            .map(Some)
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        if self.plan.tournament.is_some() {
            return Ok(Vec::new());
        }
        Ok(vec![self.tilt.roll(named(night.players), night.folder, night.job)?])
    }
}
