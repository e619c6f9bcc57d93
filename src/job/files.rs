//! A job's files, which come in and go out as values.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::input::TextFile;
use crate::limits;

/// What a front found at a path.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Given {
    File(
        #[serde(with = "serde_bytes")]
        #[schemars(with = "crate::input::BytesSchema")]
        Vec<u8>,
    ),
    /// The names of what is in it.
    Folder(Vec<PathBuf>),
    Unreadable {
        cause: String,
        remedy: Option<String>,
    },
}

/// What a job must be given before it can go on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Want {
    pub path: PathBuf,
    pub kind: Wanted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Wanted {
    /// One that is any larger is refused, so a front need read only one byte more.
    File {
        most_bytes: usize,
    },
    Folder,
}

/// A file that a job made or changed. The front writes it once the whole job has succeeded.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Changed {
    pub path: PathBuf,
    pub text: String,
    pub writing: Writing,
}

/// What a changed file may replace.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Writing {
    /// Nothing.
    New,
    /// Nothing, but the same text may be there already. Its folder is made if need be.
    NewOrSame,
    /// A file that was saved so before, and still has its seal.
    OverUnedited,
    /// The very text that the job was given. If that has changed, the job must be run again.
    Revision,
}

pub struct Files<'a> {
    given: &'a BTreeMap<PathBuf, Given>,
    pub wants: Vec<Want>,
    pub changed: Vec<Changed>,
}

impl<'a> Files<'a> {
    pub fn new(given: &'a BTreeMap<PathBuf, Given>) -> Self {
        Self { given, wants: Vec::new(), changed: Vec::new() }
    }

    fn find(&mut self, path: &Path, kind: Wanted) -> Result<&'a Given, Fault> {
        self.given.get(path).ok_or_else(|| {
            self.wants.push(Want { path: path.to_owned(), kind });
            Fault::new(format!("{} has not been given", path.display()))
        })
    }

    /// Asks for all these files at once, which spares running the job again for each.
    pub fn need(&mut self, paths: &[PathBuf], most_bytes: usize) -> Result<(), Fault> {
        let found: Vec<_> = paths
            .iter()
            .map(|path| self.find(path, Wanted::File { most_bytes }).map(drop))
            .collect();
        found.into_iter().collect()
    }

    /// As [`Self::need`], for files that people type.
    pub fn need_typed(&mut self, paths: &[PathBuf]) -> Result<(), Fault> {
        self.need(paths, limits::LEDGER_BYTES)
    }

    /// The bytes of a file of at most `most` bytes.
    pub fn bytes(&mut self, path: &Path, most: usize) -> Result<&'a [u8], Fault> {
        match self.find(path, Wanted::File { most_bytes: most })? {
            Given::File(bytes) if bytes.len() > most => Err(Fault::new(format!(
                "{} is too large: the limit is {} MB",
                path.display(),
                most >> 20
            ))
            .remedy("check that it is the right file")),
            Given::File(bytes) => Ok(bytes),
            other => Err(other.refusal(path)),
        }
    }

    /// The text of a file that a person typed.
    pub fn typed(&mut self, path: &Path) -> Result<TextFile, Fault> {
        self.text(path, limits::TYPED_FILE_BYTES)
    }

    /// As [`Self::typed`], for a file with a limit of its own.
    pub fn text(&mut self, path: &Path, most: usize) -> Result<TextFile, Fault> {
        TextFile::decode(path.display().to_string(), self.bytes(path, most)?)
    }

    /// The paths of what is in a folder.
    pub fn list(&mut self, folder: &Path) -> Result<Vec<PathBuf>, Fault> {
        match self.find(folder, Wanted::Folder)? {
            Given::Folder(names) => Ok(names.iter().map(|name| folder.join(name)).collect()),
            other => Err(other.refusal(folder)),
        }
    }

    pub fn write(&mut self, path: &Path, text: impl Into<String>, writing: Writing) {
        self.changed.push(Changed { path: path.to_owned(), text: text.into(), writing });
    }
}

impl Given {
    /// Why this is not what was wanted at `path`.
    fn refusal(&self, path: &Path) -> Fault {
        let path = path.display();
        match self {
            Self::File(_) => Fault::new(format!("{path} is a file")).remedy("name a folder"),
            Self::Folder(_) => Fault::new(format!("{path} is a folder")).remedy("name a file"),
            Self::Unreadable { cause, remedy } => {
                Fault { remedy: remedy.clone(), ..Fault::new(cause) }
            }
        }
    }
}

impl From<Fault> for Given {
    fn from(fault: Fault) -> Self {
        Self::Unreadable { cause: fault.cause, remedy: fault.remedy }
    }
}
