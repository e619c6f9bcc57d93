//! Why an input was refused: where, the cause, and the remedy.

use std::fmt;

use serde::Serialize;

/// A value, or every fault that stands in its way.
pub type Result<T, E = Faults> = std::result::Result<T, E>;

/// One thing that is wrong.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct Fault {
    pub place: Option<Box<Place>>,
    pub cause: String,
    pub remedy: Option<String>,
}

/// A line of a typed file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The start of the line, for quoting.
    pub text: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), remedy: None }
    }

    /// Says what to do about it.
    pub fn remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }

    /// Says where it is, unless that is known already.
    pub fn at(self, place: Place) -> Self {
        Self { place: self.place.or_else(|| Some(Box::new(place))), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) if place.text.is_empty() => {
                write!(f, "{}:{}: {}", place.file, place.line, self.cause)?
            }
            Some(place) => {
                write!(f, "{}:{}: {}\n  | {}", place.file, place.line, self.cause, place.text)?
            }
            None => f.write_str(&self.cause)?,
        }
        self.remedy.iter().try_for_each(|remedy| write!(f, "\n  fix: {remedy}"))
    }
}

/// One fault or more, reported together.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Succeeds if there are no faults.
    pub fn unless_empty(faults: Vec<Fault>) -> Result<()> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl From<askama::Error> for Faults {
    fn from(error: askama::Error) -> Self {
        Fault::new(format!("a page could not be assembled: {error}")).into()
    }
}

impl From<serde_json::Error> for Faults {
    fn from(error: serde_json::Error) -> Self {
        Fault::new(format!("the result could not be written as JSON: {error}")).into()
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|fault| writeln!(f, "error: {fault}"))
    }
}
