//! What the commands and a plan's section do.

use std::path::{Path, PathBuf};

use super::build::Source;
use super::judge::judge;
use super::muster::{Muster, legal, read};
use super::options::{
    BattleOptions, BuildOptions, CheckOptions, ListsOptions, RecruitOptions, RosterOptions, Section,
};
use super::seating::seats;
use super::{Printout, Rules};
use crate::fault::{Concerning, Fault, Result, Term};
use crate::games::Play;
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
        let files = read(&self.files, job)?;
        self.files.iter().for_each(|path| job.label.add_file(path));
        let rules: Rules = job.rule_set.load()?;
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
        rosters_of(&self.files, false, &BuildOptions { own, units, ..BuildOptions::default() }, job)
    }
}

impl Run for RecruitOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let options = BuildOptions { save: self.save.clone(), ..BuildOptions::default() };
        let rosters = rosters_of(&self.files, true, &options, job)?;
        if self.save.is_none() {
            let fault = Fault::new("the recruits are written in no file")
                .remedy("to keep them for another battle, name a new file to save")
                .naming("a new file to save", "save");
            job.note_with(Level::Remark, fault);
        }
        Ok(rosters)
    }
}

/// The rosters of saved retinues.
fn rosters_of(
    paths: &[PathBuf],
    recruit: bool,
    options: &BuildOptions,
    job: &mut Job<'_>,
) -> Result<Product<Printout>> {
    let files = read(paths, job)?;
    paths.iter().for_each(|path| job.label.add_file(path));
    let rules: Rules = job.rule_set.load()?;
    let saved = legal(&files, recruit, &rules, job)?;
    let seats = saved.into_iter().map(|retinue| Source::Saved(retinue).into()).collect();
    let pieces = job.pieces(Piece::FIGURES)?;
    let muster = Muster { seats, recruit, pieces, folder: Path::new("") };
    Ok(Product::pages(Printout::Rosters(muster.fill(options, &rules, job)?)))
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
        let mut seats =
            seats(night.players, legal(&files, recruit, &rules, night.job)?, &self.build)?;
        let is_battle = self.plan.battle.unwrap_or_else(|| self.field.is_given());
        if is_battle {
            self.field.even_up(&mut seats, night.job);
        }
        let pieces = night.job.pieces(if is_battle { Piece::EVERY } else { Piece::FIGURES })?;
        let muster = Muster { seats, recruit, pieces, folder: night.folder };
        if is_battle {
            return Ok(vec![self.field.fight(muster, &self.build, &rules, night.job)?]);
        }
        Ok(vec![Printout::Rosters(muster.fill(&self.build, &rules, night.job)?)])
    }
}
