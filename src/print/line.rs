//! A sentence that holds users' names, some in bold. Nothing in it is ever read as markup.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Typst shows it with `spoken`, and `Display` gives it as plain text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(Vec<Span>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Span {
    text: String,
    bold: bool,
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes on in bold.
    pub fn name(self, name: impl fmt::Display) -> Self {
        self.span(name.to_string(), true)
    }

    pub fn words(self, words: impl fmt::Display) -> Self {
        self.span(words.to_string(), false)
    }

    pub fn then(self, other: Self) -> Self {
        other.0.into_iter().fold(self, |line, Span { text, bold }| line.span(text, bold))
    }

    /// The `lines` as one, with `between` each two.
    pub fn joined(lines: impl IntoIterator<Item = Self>, between: &str) -> Self {
        lines.into_iter().reduce(|all, next| all.words(between).then(next)).unwrap_or_default()
    }

    fn span(mut self, text: String, bold: bool) -> Self {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.bold == bold => last.text += &text,
            _ => self.0.push(Span { text, bold }),
        }
        self
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
