//! The five characteristics.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::input::{Id, serde_as_text, unknown};
use crate::words::clipped;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Ws,
    S,
    T,
    I,
    W,
}

impl Stat {
    pub const ALL: [Self; 5] = [Self::Ws, Self::S, Self::T, Self::I, Self::W];

    /// Its letters, and its name in full.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Ws => ["WS", "Weapon Skill"],
            Self::S => ["S", "Strength"],
            Self::T => ["T", "Toughness"],
            Self::I => ["I", "Initiative"],
            Self::W => ["W", "Wounds"],
        }
    }
}

impl FromStr for Stat {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let is_named = |stat: &Self| stat.names().map(Id::new).contains(&Id::new(typed));
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            unknown("characteristic", typed, Self::ALL.map(|stat| stat.names()[0].to_lowercase()))
        })
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

/// A gain or loss, like `WS+1` or `I-5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub stat: Stat,
    pub by: i16,
}

impl FromStr for Change {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let plain = typed.replace(['−', '–'], "-");
        let halves = plain.find(['+', '-']).map(|sign| plain.split_at(sign));
        match halves.map(|(stat, by)| (stat, by.replace(' ', "").parse())) {
            Some((stat, Ok(by))) => Ok(Self { stat: stat.parse()?, by }),
            _ => Err(Fault::new(format!("`{}` is not a gain or a loss", clipped(typed)))
                .remedy("write it like ws+4 or i-5")),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:+}", self.stat, self.by)
    }
}

serde_as_text!(Stat);
serde_as_text!(Change);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Profile {
    pub ws: u16,
    pub s: u16,
    pub t: u16,
    pub i: u16,
    pub w: u16,
}

impl Profile {
    fn slot(&mut self, stat: Stat) -> &mut u16 {
        match stat {
            Stat::Ws => &mut self.ws,
            Stat::S => &mut self.s,
            Stat::T => &mut self.t,
            Stat::I => &mut self.i,
            Stat::W => &mut self.w,
        }
    }

    pub fn get(mut self, stat: Stat) -> u16 {
        *self.slot(stat)
    }

    /// A characteristic of which nothing is left.
    pub fn spent(self) -> Option<Stat> {
        Stat::ALL.into_iter().find(|stat| self.get(*stat) == 0)
    }

    pub fn apply(&mut self, change: Change) {
        let slot = self.slot(change.stat);
        *slot = slot.saturating_add_signed(change.by);
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Stat::ALL.map(|stat| format!("{stat} {}", self.get(stat))).join(" "))
    }
}
