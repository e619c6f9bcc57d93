//! What goes in and out of the door.

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use serde_json::Value;

use super::Command;
use super::forms::Catalogue;
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::retinue;
use crate::games::village::{Edited, Editing};
use crate::input::{BytesSchema, Id, Name, TextFile};
use crate::job::{Changed, Format, Given, Note, Question, Reply, Settings, Want};
use crate::print::{Paper, Reader, SpareFont};

/// Stands for a result that the engine keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ResultId(pub(super) u32);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Runs a command, and lays nothing out. Gives `done`, `wants` or `question`.
    Run(Box<Task>),
    /// Lists a result's parts, and lays nothing out. Gives `outline`.
    Parts { result: ResultId },
    /// Lays out one part, which settles its number of pages. Gives `outline`.
    LayOut { result: ResultId, part: usize },
    /// Draws one page as `svg` or `png`, and lays out its part alone. Both count from 0. Gives
    /// `picture`.
    Page { result: ResultId, part: usize, page: usize, format: Format },
    /// The whole result. Gives `export`.
    Export { result: ResultId, format: Format },
    /// Fonts for every result to fall back on, in place of any lent before. Gives `lent`.
    Lend { fonts: Vec<SpareFont> },
    /// The names in a file that lists them. Gives `names`.
    Names {
        name: String,
        #[schemars(with = "BytesSchema")]
        bytes: ByteBuf,
    },
    /// The games, and their rules under these house rules. Gives `catalogue`.
    Describe {
        #[serde(default)]
        house: Vec<TextFile>,
    },
    /// A TOML file as JSON, spelt as its schema has it. Gives `values`.
    Read {
        file: TextFile,
        /// The kind of file, like `plan`. House rules have none.
        #[serde(rename = "as", default)]
        kind: Option<Id>,
    },
    /// The file, changed as little as it takes to read as `values`. Gives `text`.
    Write {
        file: TextFile,
        #[serde(rename = "as", default)]
        kind: Option<Id>,
        values: Value,
    },
    /// Changes a village's file, or only looks at it. Gives `village`.
    EditVillage(Box<Editing>),
    /// Changes a retinue's file, or only looks at it. Gives `retinue`.
    EditRetinue(Box<retinue::Editing>),
    /// A seed that can be said aloud. Gives `seed`.
    FreshSeed { entropy: [u8; 32] },
}

/// A command, and all that it may read.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Task {
    pub command: Command,
    /// These win over a plan's, or a reprinted PDF's.
    #[serde(default)]
    pub settings: Settings,
    /// The paper, if nothing else names one.
    #[serde(default)]
    pub usual_paper: Option<Paper>,
    /// What the result will be wanted as, if that is known.
    #[serde(default)]
    pub format: Option<Format>,
    /// By the paths that `wants` gives.
    #[serde(default)]
    pub files: BTreeMap<PathBuf, Given>,
    /// To the questions so far, in order.
    #[serde(default)]
    pub replies: Vec<Reply>,
    /// Random bytes, from which a seed is made if none is given.
    pub entropy: [u8; 32],
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Response {
    Done(Done),
    /// Run the task again, with these among its files.
    Wants {
        wants: Vec<Want>,
    },
    /// Run the task again, with a reply to this.
    Question(Question),
    Outline {
        parts: Vec<PartOutline>,
    },
    Picture {
        #[schemars(with = "BytesSchema")]
        bytes: ByteBuf,
        /// The result's parts, now that this one is laid out.
        parts: Vec<PartOutline>,
    },
    Export(Export),
    Lent,
    Names {
        names: Vec<Name>,
    },
    Catalogue(Catalogue),
    Values {
        values: Value,
    },
    Text {
        text: String,
    },
    Village(Box<Edited>),
    Retinue(Box<retinue::Edited>),
    Seed {
        seed: Seed,
    },
    /// Any request may give this. Nothing was changed.
    Refused {
        faults: Vec<Fault>,
        notes: Vec<Note>,
    },
}

impl Response {
    /// For what could not be read as a request, as a name that is too long cannot.
    pub fn unreadable(complaint: &str) -> Self {
        Self::Refused { faults: vec![serde::de::Error::custom(complaint)], notes: Vec::new() }
    }
}

/// A command that has run.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Done {
    pub result: Option<Summary>,
    /// What was done, by a command that has no result.
    pub report: String,
    pub files: Vec<Changed>,
    pub notes: Vec<Note>,
    /// Why the command fails although it has a result, as a check does that finds breaches.
    pub failures: Vec<Fault>,
}

/// A result, which the engine keeps.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Summary {
    pub id: ResultId,
    pub title: String,
    /// A name for its file, with no ending. It holds no secret.
    pub file_stem: String,
    /// The format that suits it.
    pub usual_format: Format,
    /// The seed, if dice were rolled. It is for the host alone.
    pub seed: Option<Seed>,
    pub seed_is_fresh: bool,
    pub paper: Paper,
}

/// A run of pages with one line in the contents.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct PartOutline {
    /// The id of its game.
    pub game: &'static str,
    pub chapter: String,
    pub title: String,
    pub reader: Reader,
    /// Whether its pages are cut up.
    pub cut: bool,
    /// The number of its first page: a guess until all the parts before it are laid out.
    pub start: usize,
    /// A guess until it is laid out.
    pub pages: usize,
    pub is_laid_out: bool,
    /// Its characters that no font has, once it is laid out.
    pub missing: String,
    /// The same for two parts if their pages look the same.
    pub fingerprint: String,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Export {
    /// One, or for pictures one for each page.
    #[schemars(with = "Vec<BytesSchema>")]
    pub files: Vec<ByteBuf>,
    /// A word for each file's name, if the pictures have names and not numbers.
    pub names: Vec<String>,
    /// How many pages, if they were laid out.
    pub pages: Option<usize>,
    /// The characters on them that no font has, which a note also names.
    pub missing: String,
    pub notes: Vec<Note>,
}
