//! Where a result is written, and what it may not replace.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::read::failure;
use super::shared::Output;
use super::write::folder_of;
use super::{kind, terminal};
use crate::fault::Fault;
use crate::job::Format;
use crate::words::series;

const DEFAULT_FOLDER: &str = "output";

/// A file to write a result to, or to name its pictures after.
pub struct Destination {
    path: PathBuf,
    format: Format,
    /// Whether its folder is to be made if there is none.
    makes_folder: bool,
}

/// The files that a job read or saves, which its result must not replace.
pub struct Guarded(pub Vec<PathBuf>);

impl Guarded {
    fn has(&self, path: &Path) -> bool {
        let is_same = |own: &PathBuf| match (own.is_file(), path.is_file()) {
            (true, true) => same_file::is_same_file(own, path).unwrap_or(false),
            _ => !path.exists() && path::absolute(own).ok() == path::absolute(path).ok(),
        };
        self.0.iter().any(is_same)
    }

    pub fn refuse(&self, path: &Path) -> Result<(), Fault> {
        if !self.has(path) {
            return Ok(());
        }
        Err(Fault::new(format!(
            "{} is an input of this command, and would be lost",
            path.display()
        ))
        .remedy("write to another file"))
    }
}

fn names_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

impl Output {
    /// The format that was named, or that the file's ending names.
    pub fn asked_format(&self) -> Result<Option<Format>, Fault> {
        match (self.format, &self.output) {
            (None, Some(path)) if !names_folder(path) => kind::by_ending(path),
            (format, _) => Ok(format),
        }
    }

    /// None for standard output. Refuses a hopeless one before any layout.
    pub fn destination(
        &self,
        stem: &str,
        format: Format,
        guarded: &Guarded,
    ) -> Result<Option<Destination>, Fault> {
        let name = format!("{stem}.{}", format.extension());
        let (path, makes_folder) = match &self.output {
            Some(path) if path.as_os_str() == "-" => return Ok(None),
            Some(folder) if names_folder(folder) => (folder.join(name), true),
            Some(path) => (path.clone(), false),
            None if format.is_data() => return Ok(None),
            None => {
                let folder = Path::new(DEFAULT_FOLDER);
                let prefix = if guarded.has(&folder.join(&name)) { "reprint-" } else { "" };
                (folder.join(format!("{prefix}{name}")), true)
            }
        };
        if !makes_folder && !folder_of(&path).is_dir() {
            return Err(Fault::new(format!("there is no folder {}", folder_of(&path).display()))
                .remedy("make it first, or write somewhere else"));
        }
        guarded.refuse(&path)?;
        self.asked_format()?;
        if !format.is_picture() {
            kind::refuse_other(&path, format)?;
        }
        Ok(Some(Destination { path, format, makes_folder }))
    }
}

impl Destination {
    /// The path itself for one file; for more, `name-01.png` and so on, or their `names`. Their folder is made.
    pub fn paths(
        &self,
        files: usize,
        names: &[String],
        guarded: &Guarded,
    ) -> Result<Vec<PathBuf>, Fault> {
        let (stem, ending) = (self.stem(), self.format.extension());
        let digits = files.to_string().len().max(2);
        let numbered = |n: usize| {
            let name = names.get(n - 1).cloned().unwrap_or_else(|| format!("{n:0digits$}"));
            self.path.with_file_name(format!("{stem}-{name}.{ending}"))
        };
        let paths: Vec<PathBuf> =
            if files == 1 { vec![self.path.clone()] } else { (1..=files).map(numbered).collect() };
        for path in &paths {
            guarded.refuse(path)?;
            kind::refuse_other(path, self.format)?;
        }
        if self.makes_folder {
            let folder = folder_of(&self.path);
            fs::create_dir_all(folder).map_err(|error| failure("create", folder, &error))?;
        }
        Ok(paths)
    }

    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().display().to_string()
    }

    /// Names the pictures of an earlier job that now look like pages of this one.
    pub fn warn_of_leftovers(&self, written: &[PathBuf]) {
        let (stem, ending) = (self.stem(), format!(".{}", self.format.extension()));
        let is_page = |name: &String| {
            let number = name.strip_prefix(&stem).and_then(|rest| rest.strip_suffix(&ending));
            let is_number = |n: &str| n.len() > 1 && n.bytes().all(|byte| byte.is_ascii_digit());
            number.is_some_and(|n| n.is_empty() || n.strip_prefix('-').is_some_and(is_number))
        };
        let entries = fs::read_dir(folder_of(&self.path)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().display().to_string());
        let paths = names.filter(is_page).map(|name| self.path.with_file_name(name));
        let mut left: Vec<PathBuf> = paths.filter(|path| !written.contains(path)).collect();
        left.sort();
        if self.format.is_picture() && !left.is_empty() {
            terminal::say(format!(
                "warning: an earlier job left {} among these pictures\n  \
                 fix: delete or move what is left before you share them: it may hold the referee's secrets",
                series(left.iter().map(|path| path.display()), "and")
            ));
        }
    }
}
