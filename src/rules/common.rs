//! The sections that every game's data file has.

use serde::{Deserialize, Serialize};

/// A game's `[about]` section.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct About {
    pub title: String,
    /// One sentence that names the authors.
    pub credit: String,
    /// What a table needs besides paper.
    pub bring: Vec<String>,
}

/// A titled piece of rules text, such as a ruling. `*Stars*` make words bold.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Note {
    pub title: String,
    pub text: String,
}
