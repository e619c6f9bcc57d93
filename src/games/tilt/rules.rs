//! `data/tilt.toml`, checked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::input::Table;
use crate::rules::{About, Note};
use crate::tournament::SeasonWords;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Rules {
    pub about: About,
    pub joust: Joust,
    pub attributes: Attributes,
    /// Who declares first.
    pub order: Note,
    pub round: Round,
    pub strike: Strike,
    pub favour: Favour,
    pub unseating: Unseating,
    pub heavy_blow: HeavyBlow,
    pub tournament: Tournament,
    #[serde(skip_serializing)]
    pub season: SeasonWords,
    #[serde(default, skip_serializing)]
    pub endings: Table<String>,
    pub rulings: Table<Note>,
}

#[derive(Serialize, Deserialize)]
pub struct Joust {
    /// The number of its sides.
    pub die: u64,
    pub tilts: u64,
    pub rounds: u64,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Attributes {
    pub start: u64,
    pub most: u64,
    pub text: String,
    pub balance: Note,
    pub aim: Note,
    pub force: Note,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub dice: u32,
    /// The least roll that gives a point.
    pub point: u64,
    pub steps: Table<Note>,
}

#[derive(Serialize, Deserialize)]
pub struct Strike {
    pub lowers: u64,
    /// The least to which Aim or Force is lowered.
    pub floor: u64,
    pub hit: u64,
    pub broken: u64,
    pub text: String,
    pub outcomes: Outcomes,
    pub steps: Table<Note>,
}

/// What each result of a strike is called.
#[derive(Serialize, Deserialize)]
pub struct Outcomes {
    pub miss: String,
    pub hit: String,
    pub broken: String,
    pub unseated: String,
}

#[derive(Serialize, Deserialize)]
pub struct Favour {
    pub most: u64,
    pub title: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Unseating {
    /// Whether it is played without being asked for.
    pub always: bool,
    pub points: u64,
    pub title: String,
    pub text: String,
}

/// What a double may earn when unseating is played.
#[derive(Serialize, Deserialize)]
pub struct HeavyBlow {
    pub most: u64,
    /// What it takes from the foe's Balance.
    pub lowers: u64,
    pub title: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Tournament {
    pub rounds: usize,
    pub win: u64,
    pub drawn: u64,
    pub bye: u64,
    pub league: String,
    pub ties: String,
    pub knockout: String,
}

impl Rules {
    /// Every value at which an attribute can be tested.
    pub fn values(&self) -> RangeInclusive<u64> {
        self.strike.floor..=self.attributes.most
    }

    /// Every value of Balance, which only a heavy blow lowers.
    pub fn balances(&self) -> RangeInclusive<u64> {
        self.attributes.start..=self.attributes.most
    }
}
