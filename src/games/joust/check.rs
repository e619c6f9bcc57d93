//! Refuses rules that could not be played, solved or printed.

use std::ops::RangeInclusive;

use super::rules::{Aim, Effect, Ploy, Rules, SIDES};
use crate::limits;
use crate::rules::{Checker, DataFile, RuleFile, data_file};
use crate::words::clipped;

const ROLL: RangeInclusive<u8> = 1..=SIDES;
const ROLL_OR_NONE: RangeInclusive<u8> = 0..=SIDES;
const STAT: RangeInclusive<i32> = 1..=10;
const MODIFIER: RangeInclusive<i32> = -9..=9;
/// Orders and advantages are rolled on one die, of which a D20 is the largest.
const ORDERS: RangeInclusive<usize> = 1..=20;
const ADVANTAGES: RangeInclusive<usize> = 0..=19;
const PLOYS: RangeInclusive<usize> = 1..=12;
const NAME: usize = limits::NAME.most;
const SHORT_NAME: usize = 24;

impl RuleFile for Rules {
    const FILE: DataFile = data_file!("joust.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        self.check_profiles(checker);
        self.check_tables(checker);
        self.check_entries(checker);
        for (id, ploy) in &self.ploys {
            check_ploy(checker, &format!("ploys.{id}"), ploy);
        }
        for (path, effect) in self.effects() {
            self.check_effect(checker, &path, effect);
        }
        checker.require(
            self.staple_ploys().next().is_some(),
            "ploys",
            "a knight could be left with no ploy to pick",
            "keep one ploy that is not `once`, and is in nobody's `never`",
        );
    }
}

impl Rules {
    fn check_profiles(&self, checker: &mut Checker<'_>) {
        let (knight, pig) = (&self.knight, &self.pig);
        checker.within("joust.passes", self.joust.passes, 1..=limits::PASSES.most);
        checker.within("joust.apart", self.joust.apart, 1.0..=120.0);
        for (who, stats) in
            [("knight", [knight.ws, knight.s, knight.t]), ("pig", [pig.ws, pig.s, pig.t])]
        {
            for (key, stat) in ["ws", "s", "t"].into_iter().zip(stats) {
                checker.within(&format!("{who}.{key}"), stat, STAT);
            }
        }
        checker.within("knight.save", knight.save, ROLL_OR_NONE);
        checker.within("sudden-death.save", self.sudden_death.save, ROLL_OR_NONE);
        checker.within("spear.strength", self.spear.strength, MODIFIER);
    }

    fn check_tables(&self, checker: &mut Checker<'_>) {
        let hit = &self.hit;
        checker.within("hit.higher", hit.higher, ROLL);
        checker.within("hit.level", hit.level, ROLL);
        checker.within("hit.outclassed", hit.outclassed, ROLL);
        checker.within("hit.outclassed-times", hit.outclassed_times, STAT);
        checker.within("hit.always-hits", hit.always_hits, ROLL);
        checker.within("hit.always-misses", hit.always_misses, 0..=hit.always_hits.max(1) - 1);
        checker.within("wound.from", self.wound.from, MODIFIER);
        check_count(checker, "wound.rolls", self.wound.rolls.len(), 1..=12);
        for (place, &roll) in self.wound.rolls.iter().enumerate() {
            checker.within(&format!("wound.rolls.{place}"), roll, ROLL);
        }
        checker.within("save.worse-above-strength", self.save.worse_above_strength, STAT);
        checker.within("save.always-fails", self.save.always_fails, 0..=SIDES - 1);
        checker.within("standings.win", self.standings.win, 0..=99);
        checker.within("standings.bye", self.standings.bye, 0..=99);
        checker.within("solo.most-cost", self.solo.most_cost, 0.0..=100.0);
        let faces: usize = self.solo.faces.iter().copied().map(usize::from).sum();
        checker.require(
            faces == usize::from(SIDES),
            "solo.faces",
            format_args!("`solo.faces` shares out {faces} faces of a D{SIDES}"),
            format_args!("make them add up to {SIDES}"),
        );
    }

    fn check_entries(&self, checker: &mut Checker<'_>) {
        check_count(checker, "orders", self.orders.len(), ORDERS);
        check_count(checker, "ploys", self.ploys.len(), PLOYS);
        check_count(checker, "advantages", self.advantages.len(), ADVANTAGES);
        let orders =
            self.orders.iter().map(|(id, it)| ("orders", id, [it.name.as_str(), it.short()]));
        let ploys = self.ploys.iter().map(|(id, it)| ("ploys", id, [it.name.as_str(), it.short()]));
        let advantages = self
            .advantages
            .iter()
            .map(|(id, it)| ("advantages", id, [it.name.as_str(), it.short()]));
        for (table, id, [name, short]) in orders.chain(ploys).chain(advantages) {
            let path = format!("{table}.{id}");
            checker.require(
                !id.as_str().is_empty() && !id.as_str().contains(['+', '=']),
                &path,
                format_args!("`{id}` could not be typed in a knight like cabbage+strength"),
                "give it an id without + or =",
            );
            check_length(checker, &format!("{path}.name"), name, NAME);
            check_length(checker, &format!("{path}.short"), short, SHORT_NAME);
        }
        check_length(checker, "draw.shame", &self.draw.shame, SHORT_NAME);
        for (id, order) in &self.orders {
            if let Some(helmet) = &order.helmet {
                check_length(checker, &format!("orders.{id}.helmet"), helmet, NAME);
            }
        }
    }

    fn check_effect(&self, checker: &mut Checker<'_>, path: &str, effect: &Effect) {
        let Effect { ws, s, t, initiative, .. } = *effect;
        for (key, change) in [("ws", ws), ("s", s), ("t", t), ("initiative", initiative)] {
            checker.within(&format!("{path}.{key}"), change, MODIFIER);
        }
        checker.within(&format!("{path}.save"), effect.save, ROLL_OR_NONE);
        checker.within(&format!("{path}.ward"), effect.ward, ROLL_OR_NONE);
        checker.within(&format!("{path}.rerolls"), effect.rerolls, 0..=4);
        check_count(checker, &format!("{path}.first-attacks"), effect.first_attacks.len(), 0..=4);
        let first_failed = effect.reroll_first_failed.len();
        check_count(checker, &format!("{path}.reroll-first-failed"), first_failed, 0..=4);
        for ploy in &effect.never {
            checker.known(&format!("{path}.never"), ploy, &self.ploys, "ploy");
        }
        for ploy in effect.counts_as.iter().flat_map(|(from, to)| [from, to]) {
            checker.known(&format!("{path}.counts-as"), ploy, &self.ploys, "ploy");
        }
    }
}

fn check_ploy(checker: &mut Checker<'_>, path: &str, ploy: &Ploy) {
    checker.within(&format!("{path}.number"), ploy.number, 1..=20);
    for (key, change) in [("hit", ploy.hit), ("strength", ploy.strength), ("foe-hit", ploy.foe_hit)]
    {
        checker.within(&format!("{path}.{key}"), change, MODIFIER);
    }
    checker.within(&format!("{path}.rebound"), ploy.rebound, 0..=*STAT.end());
    if ploy.aim == Aim::Crest {
        checker.within(&format!("{path}.knock-off"), ploy.knock_off, ROLL);
        checker.within(&format!("{path}.spears"), ploy.spears, 1..=5);
    }
}

fn check_length(checker: &mut Checker<'_>, path: &str, text: &str, most: usize) {
    checker.require(
        (1..=most).contains(&text.chars().count()),
        path,
        format_args!("`{path}` would be `{}`, which does not suit a card", clipped(text)),
        format_args!("set it to a text of 1 to {most} characters"),
    );
}

fn check_count(checker: &mut Checker<'_>, path: &str, count: usize, range: RangeInclusive<usize>) {
    checker.require(
        range.contains(&count),
        path,
        format_args!("`{path}` cannot have {count} entries"),
        format_args!("give it from {} to {}", range.start(), range.end()),
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn senseless_rules_are_refused_on_their_line() {
        for (house, cause) in [
            ("[knight]\nt = 0", "`knight.t` cannot be 0"),
            ("[hit]\nalways-misses = 6", "`hit.always-misses` cannot be 6"),
            ("[wound]\nrolls = []", "`wound.rolls` cannot have 0 entries"),
            ("[solo]\nfaces = [4, 4]", "shares out 8 faces"),
            ("[ploys.crest]\nspears = 200", "`ploys.crest.spears` cannot be 200"),
            ("[orders.chicken]\ngift.never = ['swype']", "unknown ploy `swype`"),
            ("[orders.chicken]\ngift.ws = 2000000000", "cannot be 2000000000"),
            ("[orders]\n'a+b' = { name = 'Sum' }", "could not be typed"),
            ("[orders]\nswede.name = 'The Worshipful Order of the Swede'", "`orders.swede.short`"),
            ("[choices]\nward = 'brakes'", "did you mean `breaks`?"),
        ] {
            let faults = RuleSet::with::<Rules>(house).load::<Rules>().unwrap_err().to_string();
            assert!(faults.contains("house.toml:2: ") && faults.contains(cause), "{faults}");
        }
    }

    #[test]
    fn every_knight_must_keep_a_ploy() {
        let house = "orders.chicken.gift.never = ['shield', 'helm', 'pig']";
        let faults = RuleSet::with::<Rules>(house).load::<Rules>().unwrap_err();
        assert!(faults.to_string().contains("no ploy to pick"));
    }
}
