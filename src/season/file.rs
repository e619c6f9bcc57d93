//! The tournament file, format 1. What a key means here must never change.

use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fault::Fault;
use crate::input::{Id, Name, Node, Value, serde_as_text};
use crate::tournament::{Knight, OrderPoints, Points, Terms};
use crate::words::clipped;

pub const FORMAT: u32 = 1;
pub const LOG: &str = "log";
pub const PREFACE: &str = "\
# A tournament, kept by `playaid tournament`. Each [[log]] is one thing that happened, and the
# standings are worked out from them. Add comments anywhere: they are kept.
";

/// A tournament: how it began, then all that has happened, in order.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Chronicle {
    #[serde(flatten)]
    pub head: Head,
    #[serde(default)]
    pub log: Vec<Event>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Head {
    pub format: u32,
    pub title: Option<Name>,
    /// joust or tilt
    pub game: Id,
    pub system: System,
    /// With none, it goes on until no round is left, or it is finished.
    #[schemars(range(min = 1, max = 255))]
    pub rounds: Option<usize>,
    /// From which playaid rolls and draws lots, unless a command is given another.
    pub seed: Seed,
    #[serde(default)]
    pub terms: Terms,
    pub points: Points,
    pub order_points: Option<OrderPoints>,
    /// Those who began it, as they were then.
    pub knights: Vec<Knight>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "TournamentSystem")]
pub enum System {
    /// Each round pairs knights with like points, and nobody drops out
    #[default]
    Swiss,
    /// Every round is drawn at the start
    League,
    /// Losers drop out
    Knockout,
}

impl System {
    pub fn title(self) -> &'static str {
        match self {
            Self::Swiss => "Swiss",
            Self::League => "League",
            Self::Knockout => "Knockout",
        }
    }
}

/// A round's bouts. One knight alone has a bye.
pub type Named = Vec<Vec<Name>>;

macro_rules! events {
    ($($(#[doc = $about:tt])* $kind:ident($keys:ty),)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(tag = "event", rename_all = "kebab-case")]
        pub enum Event { $($(#[doc = $about])* $kind($keys),)* }

        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum Kind { $($kind,)* }

        impl Event {
            /// Serde's own reading of a tag would lose each fault's line.
            fn read(mut entry: Node) -> Result<Self, Fault> {
                let missing: Fault = serde::de::Error::missing_field("event");
                let kind = entry.take("event").ok_or_else(|| missing.at(entry.place()))?;
                Ok(match kind.read()? { $(Kind::$kind => Self::$kind(entry.read()?),)* })
            }
        }
    };
}

events! {
    /// The next round is paired, or this one is paired again.
    Pairing(Pairing),
    /// A bout of this round was ridden.
    Result(Told),
    /// A result takes the place of an earlier one.
    Correction(Told),
    /// A knight's result in this round is taken away.
    Unplayed(Who),
    Join(Joining),
    /// A knight leaves, and forfeits any bout that he has yet to ride.
    Leave(Who),
    /// A knight misses a round. If it is paired already, his foe is left with a bye.
    Miss(Absence),
    /// He will not miss it after all.
    Back(Absence),
    /// Two knights change places in this round.
    Swap(Swap),
    Rename(Renaming),
    /// The host ends the tournament.
    Finish(Finish),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pairing {
    pub round: usize,
    /// In a round that was paired before, they replace its byes and unplayed bouts.
    #[serde(default)]
    pub bouts: Named,
    /// A league's later rounds, if they are drawn anew.
    #[serde(default)]
    pub fixtures: Vec<Named>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Told {
    pub round: usize,
    pub winner: Option<Name>,
    pub loser: Option<Name>,
    /// Both knights, in place of a winner and a loser.
    #[serde(default)]
    pub drawn: Vec<Name>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit: bool,
    /// The winner's first, like 2-1.
    pub score: Option<Score>,
    pub ending: Option<Id>,
    /// What the winner gained.
    pub advantage: Option<Id>,
    /// Each die that playaid rolled for it; none if it was entered.
    #[serde(default)]
    pub rolled: Vec<u32>,
    /// Whether the die gave him his choice, and playaid chose for him.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub his_choice: bool,
    /// Who spent a re-roll that lasts the whole tournament.
    #[serde(default)]
    pub reroll: Vec<Name>,
    pub note: Option<Name>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Who {
    pub knight: Name,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Joining {
    #[serde(default)]
    pub knights: Vec<Knight>,
    /// Those who had left, and come back.
    #[serde(default)]
    pub returning: Vec<Name>,
    /// They replace this round's byes and unplayed bouts.
    #[serde(default)]
    pub bouts: Named,
    /// A league's later rounds.
    #[serde(default)]
    pub fixtures: Vec<Named>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Absence {
    pub knight: Name,
    pub round: usize,
    /// They replace this round's byes and unplayed bouts.
    #[serde(default)]
    pub bouts: Named,
    /// A league's later rounds.
    #[serde(default)]
    pub fixtures: Vec<Named>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Swap {
    pub knights: [Name; 2],
    /// A league's later rounds.
    #[serde(default)]
    pub fixtures: Vec<Named>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Renaming {
    pub knight: Name,
    pub name: Name,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finish {}

/// Two knights' scores in a bout, written like `2-1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score(pub [u16; 2]);

impl FromStr for Score {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number| number < 1000);
        let halves = typed.split_once(['-', '–', '—', '−', ':']);
        halves.and_then(|(a, b)| Some(Self([number(a)?, number(b)?]))).ok_or_else(|| {
            Fault::new(format!("`{}` is not a score", clipped(typed)))
                .remedy("write it like 2-1, with the winner's first")
        })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}

serde_as_text!(Score);

impl Chronicle {
    pub fn read(tree: &Node) -> Result<Self, Fault> {
        let mut tree = tree.clone();
        let entries = match tree.take(LOG) {
            Some(Node { value: Value::List(entries), .. }) => entries,
            lone => lone.into_iter().collect(),
        };
        let head = tree.read()?;
        Ok(Self { head, log: entries.into_iter().map(Event::read).collect::<Result<_, _>>()? })
    }
}

pub fn schema(generator: &mut SchemaGenerator) -> Schema {
    Chronicle::json_schema(generator)
}
