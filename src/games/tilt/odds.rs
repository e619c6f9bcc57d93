//! The exact chances of a round and of a strike.

use std::fmt;

use serde::Serialize;

use super::Rules;

/// An exact number, written out as `{"exact": "1/3", "value": 0.333…}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    over: u64,
    under: u64,
}

impl Fraction {
    fn new(over: u64, under: u64) -> Self {
        let (mut common, mut rest) = (under, over);
        while rest > 0 {
            (common, rest) = (rest, common % rest);
        }
        Self { over: over / common, under: under / common }
    }

    pub fn value(self) -> f64 {
        self.over as f64 / self.under as f64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.under {
            1 => f.pad(&self.over.to_string()),
            under => f.pad(&format!("{}/{under}", self.over)),
        }
    }
}

impl Serialize for Fraction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Chance {
            exact: String,
            value: f64,
        }
        Chance { exact: self.to_string(), value: self.value() }.serialize(serializer)
    }
}

/// One round's dice, with no favour spent.
#[derive(Serialize)]
pub struct RoundOdds {
    /// The chance of no points, of 1, and so on.
    pub points: Vec<Fraction>,
    pub double: Fraction,
}

/// A strike at one Aim and Force, after any lowering.
#[derive(Serialize)]
pub struct StrikeOdds {
    pub aim: u64,
    pub force: u64,
    pub miss: Fraction,
    /// A hit that leaves the lance whole.
    pub hit: Fraction,
    pub broken: Fraction,
    /// The mean score without unseating.
    pub points: Fraction,
    /// How `broken` divides against each Balance, when unseating is played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unseating: Vec<UnseatingOdds>,
}

#[derive(Serialize)]
pub struct UnseatingOdds {
    /// The foe's.
    pub balance: u64,
    /// A broken lance that leaves him in the saddle.
    pub broken: Fraction,
    pub unseated: Fraction,
    pub points: Fraction,
}

/// A test of one attribute.
#[derive(Serialize)]
pub struct TestOdds {
    pub value: u64,
    pub pass: Fraction,
}

pub fn tests(rules: &Rules) -> Vec<TestOdds> {
    let die = rules.joust.die;
    let test = |value| TestOdds { value, pass: Fraction::new(value, die) };
    rules.values().map(test).collect()
}

pub fn round(rules: &Rules) -> RoundOdds {
    let (die, dice) = (rules.joust.die, rules.round.dice);
    let (low, rolls) = (rules.round.point - 1, die.pow(dice));
    let points = |high: u32| {
        let orders = (0..high).fold(1, |ways, i| ways * (dice - i) / (i + 1));
        Fraction::new(u64::from(orders) * (die - low).pow(high) * low.pow(dice - high), rolls)
    };
    let all_differ: u64 = (0..dice).map(|seen| die.saturating_sub(seen.into())).product();
    RoundOdds {
        points: (0..=dice).map(points).collect(),
        double: Fraction::new(rolls - all_differ, rolls),
    }
}

/// Every strike, by Aim and then by Force.
pub fn strikes(rules: &Rules, unseating: bool) -> Vec<StrikeOdds> {
    let by_force = |aim| rules.values().map(move |force| strike(rules, aim, force, unseating));
    rules.values().flat_map(by_force).collect()
}

fn strike(rules: &Rules, aim: u64, force: u64, unseating: bool) -> StrikeOdds {
    let (die, worth) = (rules.joust.die, &rules.strike);
    let (hits, breaks) = (aim * (die - force), aim * force);
    let of_two = |ways| Fraction::new(ways, die.pow(2));
    let of_three = |ways| Fraction::new(ways, die.pow(3));
    let against = |balance| {
        let (stays, falls) = (breaks * balance, breaks * (die - balance));
        let points = hits * die * worth.hit + stays * worth.broken + falls * rules.unseating.points;
        UnseatingOdds {
            balance,
            broken: of_three(stays),
            unseated: of_three(falls),
            points: of_three(points),
        }
    };
    StrikeOdds {
        aim,
        force,
        miss: Fraction::new(die - aim, die),
        hit: of_two(hits),
        broken: of_two(breaks),
        points: of_two(hits * worth.hit + breaks * worth.broken),
        unseating: rules.balances().filter(|_| unseating).map(against).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    const HOUSE: &str = "joust.die = 8\nattributes.most = 8\nround.dice = 4\nround.point = 6
        strike.floor = 0\nstrike.hit = 2\nstrike.broken = 5\nunseating.points = 11";

    fn both() -> [Rules; 2] {
        [RuleSet::default(), RuleSet::with::<Rules>(HOUSE)].map(|rule_set| rule_set.load().unwrap())
    }

    /// The mean of `score` over every roll of so many dice.
    fn mean(die: u64, dice: u32, score: impl Fn(&[u64]) -> u64) -> Fraction {
        let roll = |n: u64| (0..dice).map(|i| n / die.pow(i) % die + 1).collect::<Vec<_>>();
        Fraction::new((0..die.pow(dice)).map(|n| score(&roll(n))).sum(), die.pow(dice))
    }

    #[test]
    fn the_known_figures_come_out() {
        let [rules, _] = both();
        let round = round(&rules);
        let points: Vec<String> = round.points.iter().map(Fraction::to_string).collect();
        assert_eq!(points, ["1/8", "3/8", "3/8", "1/8"]);
        assert_eq!(round.double.to_string(), "4/9");
        let strike = strike(&rules, 4, 3, false);
        assert_eq!([strike.miss, strike.hit, strike.broken], [Fraction::new(1, 3); 3]);
    }

    #[test]
    fn a_round_agrees_with_every_roll() {
        for rules in both() {
            let (die, dice, odds) = (rules.joust.die, rules.round.dice, round(&rules));
            for (points, &chance) in odds.points.iter().enumerate() {
                let high = |roll: &[u64]| roll.iter().filter(|&&d| d >= rules.round.point).count();
                assert_eq!(chance, mean(die, dice, |roll| (high(roll) == points).into()));
            }
            let has_pair = |roll: &[u64]| (1..roll.len()).any(|i| roll[..i].contains(&roll[i]));
            assert_eq!(odds.double, mean(die, dice, |roll| has_pair(roll).into()));
        }
    }

    #[test]
    fn every_strike_agrees_with_every_roll() {
        for rules in both() {
            let die = rules.joust.die;
            let worth = [0, rules.strike.hit, rules.strike.broken, rules.unseating.points];
            for odds in strikes(&rules, true) {
                let outcome = |roll: &[u64], balance| {
                    let passes = [roll[0] <= odds.aim, roll[1] <= odds.force, roll[2] > balance];
                    passes.iter().take_while(|&&passed| passed).count()
                };
                let chance = |n, balance| mean(die, 3, |roll| (outcome(roll, balance) == n).into());
                let points = |balance| mean(die, 3, |roll| worth[outcome(roll, balance)]);
                assert_eq!([odds.miss, odds.hit, odds.broken], [0, 1, 2].map(|n| chance(n, die)));
                assert_eq!(odds.points, points(die));
                assert_eq!(odds.unseating.len(), rules.balances().count());
                for foe in &odds.unseating {
                    assert_eq!([foe.broken, foe.unseated], [2, 3].map(|n| chance(n, foe.balance)));
                    assert_eq!(foe.points, points(foe.balance));
                }
            }
        }
    }
}
