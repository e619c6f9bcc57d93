//! What the commands and a plan's section do.

use std::path::{Path, PathBuf};

use super::build::Source;
use super::builder::finished;
use super::force::Retinue;
use super::form::Forms;
use super::judge::judge;
use super::muster::{Muster, drafts, legal, read};
use super::options::{
    BattleOptions, BuildOptions, CheckOptions, FinishOptions, FormOptions, ListsOptions,
    RecruitOptions, RosterOptions, Section,
};
use super::seating::seats;
use super::{Printout, Rules};
use crate::fault::{Concerning, Fault, Result, Term};
use crate::games::Play;
use crate::input::TextFile;
use crate::job::{Format, Job, Level, Night, Piece, Product, Run};
use crate::options::commands;
use crate::rules::RuleSet;
use crate::words::count;

commands! {
    /// Pig Wars Late Medieval Variant: build, check and print retinues, and give them battles
    pub enum Command -> Printout {
        Lists(ListsOptions),
        Build(BuildOptions),
        Check(CheckOptions),
        Roster(RosterOptions),
        Finish(FinishOptions),
        Form(FormOptions),
        Recruit(RecruitOptions),
        Battle(BattleOptions),
    }
}

impl Run for ListsOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add(self.figures);
        Ok(Product::Printout(Printout::Lists { figures: self.figures }, Format::Text))
    }
}

impl Run for BuildOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let opponents = if self.matched && self.count.is_none() { 2 } else { 1 };
        let turns = 0..self.wanted()?.max(opponents);
        let seats = turns.map(|turn| self.source(turn).into()).collect();
        let pieces = job.pieces(Piece::FIGURES)?;
        let muster = Muster { seats, recruit: false, pieces, folder: Path::new("") };
        Ok(Product::pages(Printout::Rosters(muster.fill(self, &job.rule_set.load()?, job)?)))
    }
}

impl Run for CheckOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let (files, rules) = opened(&self.files, job)?;
        let verdicts = files.iter().map(|file| Ok(judge(file, &rules)?.0));
        let verdicts = verdicts.collect::<Result<Vec<_>>>()?;
        let breaches: usize = verdicts.iter().map(|verdict| verdict.breaches.len()).sum();
        if breaches > 0 {
            let cause = format!("the check failed with {}", count(breaches, "breach", "breaches"));
            job.failures.push(Fault::new(cause));
        }
        Ok(Product::Printout(Printout::Check(verdicts), Format::Text))
    }
}

impl Run for RosterOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        if self.own.is_some() && job.pieces(Piece::FIGURES)?.is_none() {
            let fault = Fault::new("a roster needs the owned models only to print those lacking");
            let figures = Term::Setting("pieces", Piece::Figures.to_string());
            let fault = fault.remedy("add paper figures").mention("paper figures", figures);
            return Err(fault.about("own").into());
        }
        let Self { own, units, .. } = self.clone();
        let (files, rules) = opened(&self.files, job)?;
        let saved =
            if self.draft { drafts(&files, &rules)? } else { legal(&files, false, &rules, job)? };
        rosters_of(
            saved,
            false,
            &BuildOptions { own, units, ..BuildOptions::default() },
            &rules,
            job,
        )
    }
}

impl Run for FinishOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let (files, rules) = opened(&self.files, job)?;
        let files = finished(files, (self.figures, None), &rules, job)?;
        let options = BuildOptions { save: self.save.clone(), ..BuildOptions::default() };
        rosters_of(legal(&files, false, &rules, job)?, false, &options, &rules, job)
    }
}

impl Run for FormOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add(&self.lists);
        job.label.add(self.figures);
        let copies = self.count.unwrap_or(1).saturating_mul(self.lists.len().max(1));
        let forms = Forms::new(&self.lists, copies, self.figures, &job.rule_set.load()?)?;
        Ok(Product::pages(Printout::Forms(forms)))
    }
}

impl Run for RecruitOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let options = BuildOptions { save: self.save.clone(), ..BuildOptions::default() };
        let (files, rules) = opened(&self.files, job)?;
        let rosters = rosters_of(legal(&files, true, &rules, job)?, true, &options, &rules, job)?;
        if self.save.is_none() {
            let fault = Fault::new("the recruits are written in no file")
                .remedy("to keep them for another battle, give a new file to save")
                .naming("a new file to save", "save");
            job.note_with(Level::Remark, fault);
        }
        Ok(rosters)
    }
}

/// The files at `paths`, which name the result, and the rules.
fn opened(paths: &[PathBuf], job: &mut Job<'_>) -> Result<(Vec<TextFile>, Rules)> {
    let files = read(paths, job)?;
    paths.iter().for_each(|path| job.label.add_file(path));
    Ok((files, job.rule_set.load()?))
}

/// The rosters of saved retinues.
fn rosters_of(
    saved: Vec<Retinue>,
    recruit: bool,
    options: &BuildOptions,
    rules: &Rules,
    job: &mut Job<'_>,
) -> Result<Product<Printout>> {
    let seats = saved.into_iter().map(|retinue| Source::Saved(retinue).into()).collect();
    let pieces = job.pieces(Piece::FIGURES)?;
    let muster = Muster { seats, recruit, pieces, folder: Path::new("") };
    Ok(Product::pages(Printout::Rosters(muster.fill(options, rules, job)?)))
}

impl Play for Section {
    type Printout = Printout;

    /// One matched pair, to spare paper.
    const SAMPLE_PLAYERS: usize = 2;

    fn sample(rule_set: &RuleSet) -> Result<Self> {
        let rules: Rules = rule_set.load()?;
        // House rules may have removed them.
        let lists = rules.build.sample.iter().filter(|id| rules.lists.contains_key(*id));
        let lists = lists.map(ToString::to_string).collect();
        let build = BuildOptions { lists, matched: true, ..BuildOptions::default() };
        Ok(Self { build, ..Self::default() })
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.build.own.iter().chain(&self.saved.files).collect()
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        let rules: Rules = night.job.rule_set.load()?;
        let paths: Vec<PathBuf> = self.saved.files.iter().map(|path| night.path(path)).collect();
        let (files, recruit) = (read(&paths, night.job).about("files")?, self.saved.recruit);
        let BuildOptions { lists, figures, .. } = &self.build;
        let saved = self.saved.retinues(files, *figures, &rules, night.job)?;
        let mut seats = seats(night.players, saved, &self.build)?;
        let is_battle = self.plan.battle.unwrap_or_else(|| self.field.is_given());
        if is_battle {
            self.field.even_up(&mut seats, night.job);
        }
        let pieces = night.job.pieces(if is_battle { Piece::EVERY } else { Piece::FIGURES })?;
        let muster = Muster { seats, recruit, pieces, folder: night.folder };
        let mut printouts = vec![if is_battle {
            self.field.fight(muster, &self.build, &rules, night.job)?
        } else {
            Printout::Rosters(muster.fill(&self.build, &rules, night.job)?)
        }];
        if let Some(copies) = self.plan.forms {
            printouts.push(Printout::Forms(Forms::new(lists, copies, *figures, &rules)?));
        }
        Ok(printouts)
    }
}
