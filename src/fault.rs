//! Why an input was refused: where, the cause, and the remedy.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

/// A value, or every fault that stands in its way.
pub type Result<T, E = Faults> = std::result::Result<T, E>;

/// One thing that is wrong.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
pub struct Fault {
    pub place: Option<Box<Place>>,
    /// The key of the option that it is about.
    pub option: Option<&'static str>,
    pub cause: String,
    pub remedy: Option<String>,
    pub mentions: Box<[Mention]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lack: Option<Lack>,
}

/// What a plan lacks. The fault speaks of the plan's text, so a form says it in its own words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Lack {
    Game,
    Players,
    /// Anything to print for one of its games.
    Pages,
}

/// A line of a typed file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The way to the value, like `troops.2.armour`. Empty if the file could not be parsed.
    pub key: String,
    /// The start of the line, for quoting.
    pub text: String,
}

/// Words of a remedy that a front may put in its own terms, as a flag or the name of a field.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Mention {
    pub words: String,
    pub term: Term,
}

/// What a remedy refers to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    /// An option, by its key.
    Option(&'static str),
    /// An option's key, and a value for it.
    Setting(&'static str, String),
    /// A command, like `retinue lists`, and what it is given.
    Command(String),
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self {
            place: None,
            option: None,
            cause,
            remedy: None,
            mentions: Box::default(),
            lack: None,
        }
    }

    /// Says what to do about it.
    pub fn remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), mentions: Box::default(), ..self }
    }

    /// Says where it is, unless that is known already.
    pub fn at(self, place: Place) -> Self {
        Self { place: self.place.or_else(|| Some(Box::new(place))), ..self }
    }

    /// Says which option it is about, unless that or its place is known already.
    pub fn about(self, option: &'static str) -> Self {
        Self { option: self.option.or(self.place.is_none().then_some(option)), ..self }
    }

    pub fn lacking(self, lack: Lack) -> Self {
        Self { lack: Some(lack), ..self }
    }

    /// Says what `words` of the remedy stand for. With no remedy, they are words of the cause.
    pub fn mention(mut self, words: impl Into<String>, term: Term) -> Self {
        let mention = Mention { words: words.into(), term };
        self.mentions = self.mentions.into_iter().chain([mention]).collect();
        self
    }

    /// Says that `words` of the remedy name an option.
    pub fn naming(self, words: &str, option: &'static str) -> Self {
        self.mention(words, Term::Option(option))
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

    pub fn map(self, change: impl FnMut(Fault) -> Fault) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }
}

/// Says which option a failure is about.
pub trait Concerning {
    fn about(self, option: &'static str) -> Self;
}

impl<T> Concerning for Result<T, Fault> {
    fn about(self, option: &'static str) -> Self {
        self.map_err(|fault| fault.about(option))
    }
}

impl<T> Concerning for Result<T> {
    fn about(self, option: &'static str) -> Self {
        self.map_err(|faults| faults.map(|fault| fault.about(option)))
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
