//! What the command and a plan's section do.

use std::path::{Path, PathBuf};

use super::options::{Section, TiltOptions};
use super::printout::Printout;
use super::roster::{PAIR, Request};
use crate::fault::{Fault, Result};
use crate::games::Play;
use crate::input::Name;
use crate::job::{Job, Night, Piece, Product, Run};
use crate::rules::RuleSet;
use crate::tournament::Contest;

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
        Ok(Self { tilt: TiltOptions::default() })
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.tilt.names_file.iter().collect()
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        Ok(vec![self.tilt.roll(named(night.players), night.folder, night.job)?])
    }
}
