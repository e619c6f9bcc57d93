//! `--save`: a file for each retinue, never over one that someone has changed.

use std::path::{Path, PathBuf};

use crate::cli::job::Job;
use crate::cli::{files, terminal};
use crate::fault::{Fault, Faults, Result};
use crate::games::retinue::{Retinue, saved};
use crate::words::{count, series};

/// Writes nothing unless every file may be written.
pub fn save(retinues: &[Retinue], path: &Path, job: &mut Job) -> Result<()> {
    if path.is_dir() {
        let fault = Fault::new(format!("cannot save to {}: it is a folder", path.display()));
        return Err(fault.remedy("name a file in it").into());
    }
    let paths = numbered(path, retinues.len());
    let taken: Vec<&PathBuf> = paths.iter().filter(|path| path.exists()).collect();
    let replaced = taken.len();
    Faults::unless_empty(taken.into_iter().filter_map(|path| objection(path)).collect())?;
    for (retinue, path) in retinues.iter().zip(&paths) {
        job.save(path, &saved::write(retinue)?)?;
    }
    let ends = [paths.first(), paths.iter().skip(1).next_back()];
    let written = series(ends.iter().flatten().map(|path| path.display()), "to");
    terminal::say(match replaced {
        0 => format!("Saved {written}"),
        n => format!("Saved {written}, replacing {}", count(n, "unedited file", "unedited files")),
    });
    Ok(())
}

/// Why the file at `path` may not be replaced.
fn objection(path: &Path) -> Option<Fault> {
    let unedited =
        path.is_file() && files::read_typed(path).is_ok_and(|f| saved::is_unedited(&f.text));
    let cause = format!("{} exists, and holds changes that would be lost", path.display());
    (!unedited).then(|| Fault::new(cause).remedy("save under another name, or delete it first"))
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
