//! `data/tilt.toml`, checked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::input::Table;
use crate::limits;
use crate::rules::{About, Checker, DataFile, Note, RuleFile, data_file};

#[derive(Serialize, Deserialize)]
pub struct Rules {
    pub about: About,
    pub joust: Joust,
    pub attributes: Attributes,
    pub round: Round,
    pub strike: Strike,
    pub favour: Favour,
    pub unseating: Unseating,
    pub tournament: Tournament,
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
    pub steps: Table<Note>,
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

#[derive(Serialize, Deserialize)]
pub struct Tournament {
    pub rounds: usize,
    pub win: u64,
    pub drawn: u64,
    pub bye: u64,
    pub league: String,
    pub knockout: String,
}

impl Rules {
    /// Every value at which an attribute can be tested.
    pub fn values(&self) -> RangeInclusive<u64> {
        self.strike.floor..=self.attributes.most
    }

    /// Every value of Balance, which nothing lowers.
    pub fn balances(&self) -> RangeInclusive<u64> {
        self.attributes.start..=self.attributes.most
    }

    /// Most wording may be any length, but these have a fixed place on a counter or in a heading.
    fn check_captions(&self, checker: &mut Checker<'_>) {
        let mut fits = |path: &str, caption: &str, most: usize| {
            let cause = format_args!("`{path}` is too long for its place on the page");
            let remedy = format_args!("keep it to {most} characters");
            checker.require(caption.chars().count() <= most, path, cause, remedy);
        };
        let Attributes { balance, aim, force, .. } = &self.attributes;
        for (id, attribute) in [("balance", balance), ("aim", aim), ("force", force)] {
            fits(&format!("attributes.{id}.title"), &attribute.title, 14);
            fits(&format!("attributes.{id}.text"), &attribute.text, 160);
        }
        fits("tournament.league", &self.tournament.league, 160);
        fits("tournament.knockout", &self.tournament.knockout, 160);
    }
}

impl RuleFile for Rules {
    const FILE: DataFile = data_file!("tilt.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        const POINTS: RangeInclusive<u64> = 0..=99;
        let Self { joust, attributes, round, strike, tournament, .. } = self;
        let die = joust.die.clamp(2, 20);
        let most = attributes.most.clamp(1, 10);
        for (path, value, range) in [
            ("joust.die", joust.die, 2..=20),
            ("joust.tilts", joust.tilts, 1..=12),
            ("joust.rounds", joust.rounds, 1..=12),
            ("attributes.most", attributes.most, 1..=die.min(10)),
            ("attributes.start", attributes.start, 0..=most),
            ("round.dice", round.dice.into(), 1..=6),
            ("round.point", round.point, 1..=die),
            ("strike.lowers", strike.lowers, 0..=10),
            ("strike.floor", strike.floor, 0..=attributes.start),
            ("strike.hit", strike.hit, POINTS),
            ("strike.broken", strike.broken, POINTS),
            ("favour.most", self.favour.most, 1..=3),
            ("unseating.points", self.unseating.points, POINTS),
            ("tournament.win", tournament.win, POINTS),
            ("tournament.drawn", tournament.drawn, POINTS),
            ("tournament.bye", tournament.bye, POINTS),
        ] {
            checker.within(path, value, range);
        }
        checker.within("tournament.rounds", tournament.rounds, 1..=limits::KNIGHTS.most - 1);
        self.check_captions(checker);
    }
}
