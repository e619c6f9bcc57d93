//! What the commands that start, change or print a campaign do.

use std::path::Path;

use super::ask::Asker;
use super::book::{Campaign, Revision};
use super::options::{
    CorrectOptions, InjureOptions, JoinOptions, NewOptions, Outcome, RecordOptions, RefitOptions,
    RenameOptions, RosterOptions, UndoOptions,
};
use super::state::State;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::pit::{Printout, Rules};
use crate::job::{Job, Level, Product, Run, Writing};
use crate::limits::LEDGER_BYTES;

pub fn open(path: &Path, job: &mut Job<'_>) -> Result<Campaign, Fault> {
    Campaign::open(job.files.text(path, LEDGER_BYTES)?)
}

/// A campaign that is about to be changed.
struct Amending<'j, 'a> {
    job: &'j mut Job<'a>,
    path: &'j Path,
    rules: Rules,
    campaign: Campaign,
}

impl<'j, 'a> Amending<'j, 'a> {
    fn open(path: &'j Path, job: &'j mut Job<'a>) -> Result<Self> {
        Ok(Self { rules: job.rule_set.load()?, campaign: open(path, job)?, job, path })
    }

    fn revise(
        self,
        change: impl FnOnce(&Campaign, &Rules) -> Result<Revision, Fault>,
    ) -> Result<Product<Printout>> {
        let Revision { text, report } = change(&self.campaign, &self.rules)?;
        self.job.files.write(self.path, text, Writing::Revision);
        Ok(Product::Report(report))
    }

    fn revise_with_dice(
        self,
        change: impl FnOnce(&Campaign, &Rules, &Seed) -> Result<Revision, Fault>,
    ) -> Result<Product<Printout>> {
        let seed = self.job.seed.clone();
        if self.job.has_fresh_seed() {
            self.job.note(Level::Done, format!("(seed {seed})"));
        }
        self.revise(|campaign, rules| change(campaign, rules, &seed))
    }

    /// `outcome`, or what the user answers if it is empty.
    fn complete(
        &mut self,
        outcome: &Outcome,
        before: impl FnOnce(&Campaign) -> Result<State, Fault>,
    ) -> Result<Outcome, Fault> {
        if outcome.style.is_some() {
            return Ok(outcome.clone());
        }
        let mut asker = Asker {
            rules: &self.rules,
            state: &before(&self.campaign)?,
            skill_every: self.campaign.skill_every(),
            questions: &mut self.job.questions,
        };
        Ok(Outcome { note: outcome.note.clone(), ..asker.outcome()? })
    }
}

impl Run for NewOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let Self { file, founding, skill_every, title } = self;
        let (rules, name) = (job.rule_set.load()?, file.display().to_string());
        let Revision { text, report } =
            Campaign::found(&rules, &name, title.clone(), *skill_every, founding, &job.seed)?;
        job.doubt_names(&founding.schools, "schools");
        job.files.write(file, text, Writing::New);
        job.note(Level::Done, format!("Wrote {name}: seed {}", job.seed));
        Ok(Product::Report(report))
    }
}

impl Run for RecordOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let mut amending = Amending::open(&self.file, job)?;
        let outcome = amending.complete(&self.outcome, |campaign| Ok(campaign.state.clone()))?;
        amending.revise_with_dice(|campaign, rules, seed| campaign.record(rules, &outcome, seed))
    }
}

impl Run for UndoOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?.revise(Campaign::undo)
    }
}

impl Run for CorrectOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let mut amending = Amending::open(&self.file, job)?;
        let outcome = amending.complete(&self.outcome, |it| it.state_before(self.fight))?;
        amending.revise_with_dice(|it, rules, seed| it.correct(rules, self.fight, &outcome, seed))
    }
}

impl Run for JoinOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.doubt_names(&self.founding.schools, "schools");
        Amending::open(&self.file, job)?
            .revise_with_dice(|campaign, rules, seed| campaign.join(rules, &self.founding, seed))
    }
}

impl Run for RenameOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?
            .revise(|campaign, _| campaign.rename(&self.who, &self.name))
    }
}

impl Run for RefitOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?.revise_with_dice(|campaign, rules, seed| {
            campaign.refit(rules, self.id, self.kind.as_ref(), &self.points, seed)
        })
    }
}

impl Run for InjureOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?
            .revise(|campaign, rules| campaign.injure(rules, self.id, &self.injury, &self.loss))
    }
}

impl Run for RosterOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add_file(&self.file);
        job.label.add(&self.extent.sheets);
        job.label.add_option("from", self.extent.from);
        job.label.add_option("log", self.extent.log);
        Ok(Product::pages(Printout::Roster(open(&self.file, job)?.roster(&self.extent)?)))
    }
}
