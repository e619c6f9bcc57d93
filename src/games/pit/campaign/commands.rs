//! What the commands that start, change or print a campaign do.

use std::path::Path;

use super::ask::Asker;
use super::book::{Campaign, Revision};
use super::correction::{Correction, Erasure};
use super::ledger::Bout;
use super::options::{
    BulletinOptions, ChoicesOptions, CorrectOptions, InjureOptions, JoinOptions, LeaveOptions,
    NewOptions, Outcome, OwnerOptions, RecordOptions, RefitOptions, RejoinOptions, RemoveOptions,
    RenameOptions, RetireOptions, RosterOptions, SwapOptions, UndoOptions,
};
use super::state::State;
use super::turnover::Successor;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::pit::{Printout, Rules};
use crate::job::{Format, Job, Level, Product, Run};

/// Reads a campaign for printing, and warns of what is doubtful in it.
pub fn open(path: &Path, rules: &Rules, job: &mut Job<'_>) -> Result<Campaign, Fault> {
    let campaign = Campaign::read(path, job)?;
    warn(job, campaign.doubts(rules)?);
    Ok(campaign)
}

fn warn(job: &mut Job<'_>, warnings: Vec<Fault>) {
    warnings.into_iter().for_each(|warning| job.note_with(Level::Warning, warning));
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
        Ok(Self { rules: job.rule_set.load()?, campaign: Campaign::read(path, job)?, job, path })
    }

    fn revise(
        self,
        change: impl FnOnce(&Campaign, &Rules) -> Result<Revision, Fault>,
    ) -> Result<Product<Printout>> {
        let Revision { revised, report, warnings } = change(&self.campaign, &self.rules)?;
        warn(self.job, [warnings, revised.doubts(&self.rules)?].concat());
        revised.save(self.path, self.job);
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

    /// Asks about the fight that is fought from `state`, and starts from the `usual` answers.
    fn ask(
        &mut self,
        state: &State,
        earlier: &Bout,
        usual: &Outcome,
    ) -> Result<(Outcome, Vec<Erasure>), Fault> {
        let judge = self.campaign.judge(&self.rules, state, earlier, &self.job.seed);
        Asker { judge: &judge, usual, questions: &mut self.job.questions }.outcome()
    }
}

impl Run for NewOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let Self { file, founding, skill_every, title } = self;
        let (rules, name) = (job.rule_set.load()?, file.display().to_string());
        let Revision { revised, report, .. } =
            Campaign::found(&rules, &name, title.clone(), *skill_every, founding, &job.seed)?;
        job.doubt_names(&founding.schools, "schools");
        revised.create(file, job);
        job.note(Level::Done, format!("Wrote {name}: seed {}", job.seed));
        Ok(Product::Report(report))
    }
}

impl Run for RecordOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let mut amending = Amending::open(&self.file, job)?;
        let mut outcome = self.outcome.clone();
        if outcome.style.is_none() {
            let state = amending.campaign.state.clone();
            (outcome, _) = amending.ask(&state, &Bout::default(), &outcome)?;
        }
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
        let (given, erasures) = if self.outcome.is_blank() && self.clear.is_empty() {
            let state = amending.campaign.state_before(self.fight)?;
            let old = amending.campaign.ledger.fights[state.fights].clone();
            amending.ask(&state, &old, &old.retold(&state)?)?
        } else {
            (self.outcome.clone(), self.clear.clone())
        };
        let correction = Correction { given: &given, erasures: &erasures };
        amending
            .revise_with_dice(|it, rules, seed| it.correct(rules, self.fight, &correction, seed))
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
        job.label.add(&self.extent.only);
        let rules = job.rule_set.load()?;
        let roster = open(&self.file, &rules, job)?.roster(&rules, &self.extent)?;
        Printout::Roster(roster).print(job)
    }
}

impl Run for RemoveOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?
            .revise(|campaign, rules| campaign.remove(rules, self.fight))
    }
}

impl Run for OwnerOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?
            .revise(|campaign, _| campaign.own(&self.school, self.name.as_ref()))
    }
}

impl Run for LeaveOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?
            .revise(|campaign, rules| campaign.leave(rules, &self.school))
    }
}

impl Run for RejoinOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        Amending::open(&self.file, job)?
            .revise(|campaign, rules| campaign.rejoin(rules, &self.school))
    }
}

impl Run for RetireOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let new = Successor { kind: None, name: self.name.as_ref() };
        Amending::open(&self.file, job)?
            .revise_with_dice(|campaign, rules, seed| campaign.retire(rules, self.id, new, seed))
    }
}

impl Run for SwapOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let new = Successor { kind: Some(&self.kind), name: self.name.as_ref() };
        Amending::open(&self.file, job)?
            .revise_with_dice(|campaign, rules, seed| campaign.retire(rules, self.id, new, seed))
    }
}

impl Run for BulletinOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add_file(&self.file);
        let rules = job.rule_set.load()?;
        let bulletin = open(&self.file, &rules, job)?.bulletin(&rules, self)?;
        Ok(Product::Printout(Printout::Bulletin(bulletin), Format::Png))
    }
}

impl Run for ChoicesOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let (rules, campaign) = (job.rule_set.load()?, Campaign::read(&self.file, job)?);
        let choices = campaign.choices(&rules, self.fight, &self.outcome, &job.seed)?;
        Ok(Product::Report(format!("{:#}\n", serde_json::to_value(choices)?)))
    }
}
