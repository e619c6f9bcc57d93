//! Names that people give to players, knights, schools and evenings.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::fault::Fault;
use crate::limits;
use crate::words::clipped;

/// One line of a user's text, within the length limit. It is printed as typed, and is never
/// read as markup or used in a path.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The form in which names are compared and key a stream of dice: lower case, single spaces.
    pub fn key(&self) -> String {
        self.0.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    }

    /// Whether it may be a list of names that was typed as one.
    pub fn may_be_several(&self) -> bool {
        self.0.contains([',', ';'])
    }

    /// Refuses a list in which two names are the same but for case and spacing.
    pub fn all_differ(names: &[Self]) -> Result<(), Fault> {
        let mut seen = std::collections::BTreeSet::new();
        match names.iter().find(|name| !seen.insert(name.key())) {
            Some(name) => Err(Fault::new(format!("the name `{name}` is given twice"))
                .remedy("tell the two apart, with an initial or a number")),
            None => Ok(()),
        }
    }
}

impl FromStr for Name {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let name: String = typed.trim().nfc().collect();
        if name.is_empty() {
            return Err(Fault::new("a name is empty").remedy("type a name, or leave it out"));
        }
        limits::NAME.check(name.chars().count())?;
        if name.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            let cause = format!("the name `{}` holds a line break or control code", clipped(&name));
            return Err(Fault::new(cause).remedy(
                "keep it to one line; in a file, put a name with a backslash in 'single quotes'",
            ));
        }
        Ok(Self(name))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

super::serde_as_text!(Name);
