//! Refuses house rules that make no sense.

use std::ops::RangeInclusive;

use super::rules::{Attributes, Rules};
use crate::limits;
use crate::rules::{Checker, DataFile, RuleFile, data_file};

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
            ("heavy-blow.most", self.heavy_blow.most, 1..=3),
            ("heavy-blow.lowers", self.heavy_blow.lowers, 0..=10),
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

impl Rules {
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
