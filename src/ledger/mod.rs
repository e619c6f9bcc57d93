//! Files that remember a season: a campaign's or a tournament's.
//!
//! A ledger is who takes part and then a log of what happened, each entry a `[[section]]`. A change
//! is made to its text, so comments stay, and is read back before it is saved. The front locks the
//! file and replaces it whole: see [`Writing::Revision`].

mod draft;
mod sections;
#[cfg(test)]
mod tests;

use std::ops::Deref;
use std::path::Path;

pub use draft::Draft;

use crate::fault::{Fault, Term};
use crate::input::{TextFile, Tree};
use crate::job::{Job, Level, Writing};
use crate::limits::{LEDGER_BYTES, TYPED_FILE_BYTES};

/// What tells one kind of ledger from another.
pub struct Shape {
    /// Like "campaign".
    pub what: &'static str,
    /// The latest that this release reads.
    pub format: u32,
    /// The command that starts one.
    pub command: &'static str,
    /// The sections that every such file has.
    pub founders: &'static str,
    /// The sections that grow with the season.
    pub log: &'static str,
    pub others: &'static [&'static str],
}

/// What a ledger holds, once it is checked.
pub trait Ledger: Sized {
    const SHAPE: Shape;

    /// Reads a file that has this shape and a known format.
    fn read(tree: &Tree) -> Result<Self, Fault>;
}

/// A ledger, with the text that it was read from.
pub struct Book<L> {
    pub file: TextFile,
    contents: L,
    /// Warnings of what was put right in its text, so that it can be added to.
    mended: Vec<Fault>,
}

impl<L: Ledger> Book<L> {
    pub fn read(path: &Path, job: &mut Job<'_>) -> Result<Self, Fault> {
        let book = Self::open(job.files.text(path, LEDGER_BYTES)?)?;
        book.mended.iter().for_each(|warning| job.note_with(Level::Warning, warning.clone()));
        Ok(book)
    }

    pub fn open(mut file: TextFile) -> Result<Self, Fault> {
        let Shape { what, format, command, founders, log, others } = L::SHAPE;
        // Only its log can make a ledger so large, and parsing anything else would take much memory.
        if file.text.len() > TYPED_FILE_BYTES && sections::header(&file.text, log).is_none() {
            let (name, most) = (&file.name, TYPED_FILE_BYTES >> 20);
            let cause = format!("{name} is too large: with no {log}, the limit is {most} MB");
            return Err(Fault::new(cause).remedy("check that it is the right file"));
        }
        let tree = file.parse()?;
        tree.check_format(format)?;
        if tree.child(founders).is_none() {
            let cause = format!("{} is not a {what}: it has no [[{founders}]]", file.name);
            return Err(Fault::new(cause)
                .remedy(format!("check that it is the right file, or use a new {what}"))
                .mention(format!("a new {what}"), Term::Command(command.to_owned())));
        }
        let contents = L::read(&tree)?;
        let lists = [founders, log].into_iter().chain(others.iter().copied());
        let mended = lists.filter_map(|list| sections::mend_header(&mut file, &tree, list));
        Ok(Self { mended: mended.collect(), file, contents })
    }

    pub fn into_contents(self) -> L {
        self.contents
    }

    pub fn draft(&self) -> Draft {
        Draft::of(&self.file)
    }

    /// Replaces the file that the job read at `path`.
    pub fn save(&self, path: &Path, job: &mut Job<'_>) {
        job.files.write(path, self.file.text.as_str(), Writing::Revision);
    }

    /// Writes it where there is no file yet.
    pub fn create(&self, path: &Path, job: &mut Job<'_>) {
        job.files.write(path, self.file.text.as_str(), Writing::New);
    }
}

impl<L> Deref for Book<L> {
    type Target = L;

    fn deref(&self) -> &L {
        &self.contents
    }
}
