//! What the commands and a plan's section do.

use std::path::{Path, PathBuf};

use super::build::{Request, Seat, Source, list_index};
use super::force::Retinue;
use super::judge::judge;
use super::options::{BuildOptions, CheckOptions, ListsOptions, RosterOptions, Section};
use super::pages::check_printable;
use super::seating::seats;
use super::stock::Stock;
use super::{Names, Printout, Rosters, Rules, saved};
use crate::fault::{Concerning, Fault, Faults, Result, Term};
use crate::games::Play;
use crate::input::TextFile;
use crate::job::{Format, Job, Level, Night, Piece, Product, Run, Writing};
use crate::limits;
use crate::options::commands;
use crate::rules::RuleSet;
use crate::words::count;

commands! {
    /// Pig Wars Late Medieval Variant: build, check and print retinues
    pub enum Command -> Printout {
        Lists(ListsOptions),
        Build(BuildOptions),
        Check(CheckOptions),
        Roster(RosterOptions),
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
        if job.format.is_none_or(|format| !format.is_data()) {
            // Building so many takes a while.
            check_printable(self.wanted()?)?;
        }
        let opponents = if self.matched && self.count.is_none() { 2 } else { 1 };
        let turns = 0..self.wanted()?.max(opponents);
        let seats = turns.map(|turn| Seat { player: None, source: self.source(turn) }).collect();
        self.fill(seats, &job.rule_set.load()?, Path::new(""), job).map(Product::pages)
    }
}

impl BuildOptions {
    /// Fills the seats, and saves the result if asked to. Paths are taken from `folder`.
    fn fill(
        &self,
        seats: Vec<Seat>,
        rules: &Rules,
        folder: &Path,
        job: &mut Job<'_>,
    ) -> Result<Printout> {
        self.lists.iter().try_for_each(|id| list_index(rules, id).map(drop)).about("lists")?;
        let stock = owned(self.own.as_ref().map(|path| folder.join(path)), rules, job)?;
        let pieces = job.pieces(Piece::FIGURES)?;
        let Self { figures, matched, on_foot, .. } = *self;
        let request = Request { seats, figures, matched, on_foot, stock, pieces };
        let rosters = request.roll(rules, &Names::load(&job.rule_set, rules)?, &job.seed)?;
        if let Some(spread) = rosters.spread(rules)?.filter(|s| !s.is_within(rules.rating.close)) {
            let (weakest, strongest) = (spread.weakest, spread.strongest);
            let words =
                format!("the closest match found has strengths from {weakest} to {strongest}");
            job.note(Level::Remark, words);
        }
        if let Some(path) = &self.save {
            let paths = numbered(&folder.join(path), rosters.retinues.len());
            for (retinue, path) in rosters.retinues.iter().zip(paths) {
                job.files.write(&path, saved::write(retinue)?, Writing::OverUnedited);
            }
        }
        finish(rosters, rules, job)
    }
}

/// The club's models, if the file at `path` counts any.
fn owned(path: Option<PathBuf>, rules: &Rules, job: &mut Job<'_>) -> Result<Option<Stock>> {
    let Some(path) = path else { return Ok(None) };
    let file = job.files.typed(&path).about("own")?;
    let stock = Stock::read(&file, rules)?;
    if stock.is_none() {
        job.note(Level::Remark, format!("{} has no [troops], so it sets no limit", file.name));
    }
    Ok(stock)
}

/// Says so if paper figures were asked for and none is needed.
fn finish(rosters: Rosters, rules: &Rules, job: &mut Job<'_>) -> Result<Printout> {
    if rosters.owned.is_some() && rosters.paper_sets(rules)?.iter().all(|set| set.pieces() == 0) {
        job.note(Level::Remark, "there is a model for every figure, so no paper ones are printed");
    }
    Ok(Printout::Rosters(rosters))
}

/// `path` itself for one retinue; for more, `name-1.toml` and so on.
fn numbered(path: &Path, retinues: usize) -> Vec<PathBuf> {
    if retinues == 1 {
        return vec![path.to_owned()];
    }
    let name = |number: usize| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    (1..=retinues).map(name).collect()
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
        let files = read(&self.files, job)?;
        self.files.iter().for_each(|path| job.label.add_file(path));
        let rules: Rules = job.rule_set.load()?;
        let saved = legal(&files, &rules)?.into_iter().map(Source::Saved);
        let seats = saved.map(|source| Seat { player: None, source }).collect();
        let pieces = job.pieces(Piece::FIGURES)?;
        if self.own.is_some() && pieces.is_none() {
            let fault = Fault::new("a roster needs the owned models only to print those lacking");
            let figures = Term::Setting("pieces", Piece::Figures.to_string());
            let fault = fault.remedy("add paper figures").mention("paper figures", figures);
            return Err(fault.about("own").into());
        }
        let stock = owned(self.own.clone(), &rules, job)?;
        let request = Request { seats, stock, pieces, ..Request::default() };
        let rosters = request.roll(&rules, &Names::load(&job.rule_set, &rules)?, &job.seed)?;
        finish(rosters, &rules, job).map(Product::pages)
    }
}

fn read(paths: &[PathBuf], job: &mut Job<'_>) -> Result<Vec<TextFile>, Fault> {
    limits::RETINUES.check(paths.len().max(1))?;
    job.files.need_typed(paths)?;
    paths.iter().map(|path| job.files.typed(path)).collect()
}

/// The retinue in each file, or all the breaches of the first that has any.
fn legal(files: &[TextFile], rules: &Rules) -> Result<Vec<Retinue>> {
    let retinue = |file| {
        let (verdict, retinue) = judge(file, rules)?;
        retinue.ok_or_else(|| Faults(verdict.faults()))
    };
    files.iter().map(retinue).collect()
}

impl Play for Section {
    type Printout = Printout;

    /// One matched pair, to spare paper.
    const SAMPLE_PLAYERS: usize = 2;

    fn sample(rule_set: &RuleSet) -> Result<Self> {
        let rules: Rules = rule_set.load()?;
        let mut lists = rules.build.sample;
        // House rules may have removed them.
        lists.retain(|id| rules.lists.contains_key(id));
        let build = BuildOptions { lists, matched: true, ..BuildOptions::default() };
        Ok(Self { build, ..Self::default() })
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.build.own.iter().chain(&self.plan.files).collect()
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        let rules: Rules = night.job.rule_set.load()?;
        let paths: Vec<PathBuf> = self.plan.files.iter().map(|path| night.path(path)).collect();
        let saved = legal(&read(&paths, night.job).about("files")?, &rules)?;
        let seats = seats(night.players, saved, &self.build)?;
        Ok(vec![self.build.fill(seats, &rules, night.folder, night.job)?])
    }
}
