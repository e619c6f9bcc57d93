//! From options and files to rosters: the steps that several commands share.

use std::path::{Path, PathBuf};

use super::build::{Request, Seat, Source, list_index};
use super::builder::{Sketch, finished};
use super::force::Retinue;
use super::judge::judge;
use super::options::{BuildOptions, FileOptions};
use super::stock::Stock;
use super::{Names, Rosters, Rules, saved};
use crate::fault::{Concerning, Fault, Faults, Result, Term};
use crate::input::{Id, TextFile};
use crate::job::{Job, Level, Pieces, Writing};
use crate::limits;
use crate::print::too_much;

/// The retinues that a run is to have.
pub struct Muster<'a> {
    pub seats: Vec<Seat>,
    pub recruit: bool,
    pub pieces: Pieces,
    /// Where paths are taken from.
    pub folder: &'a Path,
}

impl Muster<'_> {
    /// Fills the seats as `options` say, and saves the result if they ask.
    pub fn fill(self, options: &BuildOptions, rules: &Rules, job: &mut Job<'_>) -> Result<Rosters> {
        let Self { seats, recruit, pieces, folder } = self;
        if job.format.is_none_or(|format| !format.is_data()) {
            let checked = limits::ROSTERS.check(seats.len());
            checked.map_err(|fault| too_much(fault, "print them in batches"))?;
        }
        options
            .lists
            .iter()
            .try_for_each(|id| list_index(rules, &Id::new(id)).map(drop))
            .about("lists")?;
        let stock = owned(options.own.as_ref().map(|path| folder.join(path)), rules, job)?;
        let BuildOptions { figures, matched, on_foot, units: in_units, .. } = *options;
        let request =
            Request { seats, figures, matched, on_foot, in_units, recruit, stock, pieces };
        let names = Names::load(&job.rule_set, rules)?;
        let mut rosters = request.roll(rules, &names, &job.seed)?;
        if let Some(spread) = rosters.spread(rules)?.filter(|s| !s.is_within(rules.rating.close)) {
            let (weakest, strongest) = (spread.weakest, spread.strongest);
            let words =
                format!("the closest match found has strengths from {weakest} to {strongest}");
            job.note(Level::Remark, words);
        }
        // A file has one leader, so it is written before the division.
        if let Some(path) = &options.save {
            let paths = numbered(&folder.join(path), rosters.retinues.len());
            for (retinue, path) in rosters.retinues.iter().zip(paths) {
                job.files.write(&path, saved::write(retinue)?, Writing::OverUnedited);
            }
        }
        if in_units {
            rosters.divide(rules, &names, &job.seed)?;
        }
        if rosters.owned.is_some() && rosters.paper_sets(rules)?.iter().all(|set| set.pieces() == 0)
        {
            job.note(
                Level::Remark,
                "there is a model for every figure, so no paper ones are printed",
            );
        }
        Ok(rosters)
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

pub fn read(paths: &[PathBuf], job: &mut Job<'_>) -> Result<Vec<TextFile>, Fault> {
    limits::RETINUES.check(paths.len().max(1))?;
    job.files.need_typed(paths)?;
    paths.iter().map(|path| job.files.typed(path)).collect()
}

/// The retinue in each file, or all the breaches of the first that has any. Unless they are to
/// `recruit`, each must have somebody left.
pub fn legal(
    files: &[TextFile],
    recruit: bool,
    rules: &Rules,
    job: &mut Job<'_>,
) -> Result<Vec<Retinue>> {
    let mut retinues = Vec::new();
    for file in files {
        let (verdict, retinue) = judge(file, rules)?;
        let retinue = retinue.ok_or_else(|| Faults(verdict.faults()))?;
        if recruit {
            job.note(Level::Remark, format!("{} {}", file.name, retinue.recruiting()));
        } else if retinue.size(rules) == 0 {
            return Err(Fault::new(format!("{} has nobody left to lead it", file.name))
                .remedy("bring it back up to strength with recruits")
                .mention("recruits", Term::Command("retinue recruit".to_owned()))
                .into());
        }
        retinues.push(retinue);
    }
    Ok(retinues)
}

/// The retinue in each file, legal or not.
pub fn drafts(files: &[TextFile], rules: &Rules) -> Result<Vec<Retinue>> {
    let draft = |file: &TextFile| {
        let retinue = match judge(file, rules)?.1 {
            Some(legal) => legal,
            None => Retinue { draft: true, ..Sketch::read(file, rules)?.retinue() },
        };
        if retinue.size(rules) == 0 {
            let fault = Fault::new(format!("{} has nobody to put on a roster", file.name));
            return Err(fault.remedy("give it some men").into());
        }
        Ok(retinue)
    };
    files.iter().map(draft).collect()
}

impl FileOptions {
    /// The retinues in `files`. Any that is finished and names no size of its own reaches `figures`.
    pub fn retinues(
        &self,
        mut files: Vec<TextFile>,
        figures: Option<usize>,
        rules: &Rules,
        job: &mut Job<'_>,
    ) -> Result<Vec<Retinue>> {
        if self.finish {
            files = finished(files, (None, figures), rules, job)?;
        }
        legal(&files, self.recruit, rules, job)
    }
}

/// A seat for nobody in particular.
impl From<Source> for Seat {
    fn from(source: Source) -> Self {
        Self { player: None, source }
    }
}
