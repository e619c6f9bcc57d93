//! What the command and a plan's section do.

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
    /// The `usual` knights ride unless the options give others.
    fn roll(&self, usual: Vec<Option<Name>>, job: &mut Job<'_>) -> Result<Printout> {
        job.doubt_names(&self.name, "name");
        let names = match (self.knights, &self.name[..]) {
            (None, []) => usual,
            (None, names) => named(names),
            (Some(count), []) => vec![None; count],
            (Some(_), _) => {
                let fault = Fault::new("the knights are both counted and named").about("knights");
                return Err(fault.remedy("give `knights` or `name`, not both").into());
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
        Ok(Product::pages(self.roll(vec![None; PAIR], job)?.with_reference()))
    }
}

impl Play for Section {
    type Printout = Printout;

    fn sample(_: &RuleSet) -> Result<Self> {
        Ok(Self { tilt: TiltOptions::default() })
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        Ok(vec![self.tilt.roll(named(night.players), night.job)?])
    }
}
