//! Ids, which match in any letter case and with spaces or underscores for hyphens.

use std::borrow::Borrow;
use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;

use crate::fault::Fault;
use crate::words::{clipped, series};

/// Entries by id, in the order of the file.
pub type Table<T> = IndexMap<Id, T>;

/// An id in its one spelling: `Man at Arms` and `man_at_arms` are both `man-at-arms`.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(String);

impl Id {
    pub fn new(typed: &str) -> Self {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '‐'..='—');
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        Self(words.join("-").to_lowercase())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Id {
    type Err = Infallible;

    fn from_str(typed: &str) -> Result<Self, Infallible> {
        Ok(Self::new(typed))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Id {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

super::serde_as_text!(Id);

/// The entry for `id`, or a fault that suggests the nearest. `what` is like "troop type".
pub fn look_up<'t, T>(table: &'t Table<T>, id: &Id, what: &str) -> Result<&'t T, Fault> {
    table.get(id).ok_or_else(|| unknown(what, id.as_str(), table.keys()))
}

/// The fault for a word that is not among the `known` ones, with the nearest of them.
pub fn unknown(what: &str, typed: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Fault {
    const MOST_LISTED: usize = 20;
    const CLOSE_ENOUGH: f64 = 0.5;
    let typed = clipped(typed);
    let known: Vec<String> = known.into_iter().map(|word| word.as_ref().to_owned()).collect();
    let fault = Fault::new(format!("unknown {what} `{typed}`"));
    let typed = Id::new(&typed).0;
    let likeness = |word: &str| {
        let word = Id::new(word).0;
        let by_edits = strsim::normalized_damerau_levenshtein(&typed, &word);
        (by_edits + strsim::jaro_winkler(&typed, &word)) / 2.0
    };
    let Some(nearest) = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
    else {
        return fault.remedy("remove it");
    };
    fault.remedy(match likeness(nearest) {
        close if close >= CLOSE_ENOUGH || known.len() > MOST_LISTED => {
            format!("did you mean `{nearest}`?")
        }
        _ => format!("use {}", series(known.iter().map(|word| format!("`{word}`")), "or")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_agree() {
        for typed in ["Man at Arms", " man_at_arms ", "MAN–AT–ARMS", "man\u{a0}at  arms"] {
            assert_eq!(Id::new(typed).as_str(), "man-at-arms");
        }
    }

    #[test]
    fn suggests_the_nearest_or_lists_all() {
        let remedy = |typed| unknown("troop", typed, ["kern", "longbowman"]).remedy.unwrap();
        assert_eq!(remedy("longbowmen"), "did you mean `longbowman`?");
        assert_eq!(remedy("xyz"), "use `kern` or `longbowman`");
    }
}
