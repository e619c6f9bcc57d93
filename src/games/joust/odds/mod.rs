//! Exact odds: the joust solved as a game of simultaneous choices.

mod course;
mod duel;
mod matrix;
mod report;
mod solo;
mod solver;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use report::{Opponent, Report};

use super::knight::{Honours, Profile};
use super::rules::{Order, Rules};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::rules::RuleSet;
use duel::Duel;
use solo::Solo;
use solver::Solver;

/// A question about the odds. No dice are rolled, so the rules alone give its answer.
#[derive(Debug, Serialize, Deserialize)]
pub struct Odds {
    /// Without them, it asks about every Order against every other.
    pub knights: Option<[Honours; 2]>,
    pub passes: usize,
}

impl Odds {
    pub fn new(
        knights: Option<[Honours; 2]>,
        passes: Option<usize>,
        rule_set: &RuleSet,
    ) -> Result<Self> {
        let passes = passes.unwrap_or(rule_set.load::<Rules>()?.joust.passes);
        Ok(Self { knights, passes: limits::PASSES.check(passes)? })
    }

    /// The two knights named, or else two with no gift.
    pub fn profiles(&self, rules: &Rules) -> Result<[Profile; 2], Fault> {
        Ok(match &self.knights {
            Some([first, second]) => [first.profile(rules)?, second.profile(rules)?],
            None => [Profile::plain(rules), Profile::plain(rules)],
        })
    }

    pub fn solve(&self, rules: &Rules) -> Result<Report, Fault> {
        let passes = limits::PASSES.check(self.passes)?;
        let profiles = self.profiles(rules)?;
        let duel = Duel::new(rules, profiles.each_ref())?;
        refuse_if_vast(duel.effort(passes))?;
        let best = Solver::new(&duel, passes, None);
        let solo = Solo::new(&best);
        let report = Report::new(&best, &solo, 1.0 - Solver::new(&duel, passes, Some(&solo)).win());
        if self.knights.is_some() {
            return Ok(report);
        }
        let gifted = |order: &Order| Profile::plain(rules).with(&order.gift);
        let orders: Vec<Profile> = rules.orders.values().map(gifted).collect();
        Ok(report.with_orders(rules, &chances(rules, &orders, passes, &solo)?))
    }
}

/// The first knight's chance in each pair, when both play their best.
pub fn first_wins(rules: &Rules, pairs: &[[Profile; 2]], passes: usize) -> Result<Vec<f64>, Fault> {
    let passes = limits::PASSES.check(passes)?;
    let efforts = pairs.iter().map(|pair| Ok(Duel::new(rules, pair.each_ref())?.effort(passes)));
    refuse_if_vast(efforts.sum::<Result<u64, Fault>>()?)?;
    let solve = |pair: &[Profile; 2]| {
        Ok(Solver::new(&Duel::new(rules, pair.each_ref())?, passes, None).win())
    };
    pairs.par_iter().map(solve).collect()
}

/// Keeps house rules from asking for minutes or gigabytes.
fn refuse_if_vast(effort: u64) -> Result<(), Fault> {
    /// Some twenty times what the built-in rules' whole table takes at the most passes.
    const MOST_EFFORT: u64 = 500_000_000;
    if effort > MOST_EFFORT {
        return Err(Fault::new("under these house rules, there are too many positions to solve")
            .remedy("ask for fewer passes or for two knights, or use fewer ploys and re-rolls"));
    }
    Ok(())
}

/// The chances of one knight among several.
struct Chances {
    /// Against each of them, when both play their best.
    best: Vec<f64>,
    /// As the solo opponent, against best play by his twin.
    solo: f64,
}

fn chances(
    rules: &Rules,
    knights: &[Profile],
    passes: usize,
    solo: &Solo,
) -> Result<Vec<Chances>, Fault> {
    let duel = |row: usize, column: usize| Duel::new(rules, [&knights[row], &knights[column]]);
    let pairs = (0..knights.len()).flat_map(|row| (0..=row).map(move |column| (row, column)));
    let efforts = pairs.map(|(row, column)| Ok(duel(row, column)?.effort(passes)));
    refuse_if_vast(efforts.sum::<Result<u64, Fault>>()?)?;
    // Half the table mirrors the rest, and twins are even, which leaves the diagonal for the solo.
    let solve = |row: usize, column: usize| {
        Ok(Solver::new(&duel(row, column)?, passes, (row == column).then_some(solo)).win())
    };
    let row = |row| (0..=row).into_par_iter().map(|column| solve(row, column)).collect();
    let half: Vec<Vec<f64>> =
        (0..knights.len()).into_par_iter().map(row).collect::<Result<_, Fault>>()?;
    let chance = |row: usize, column: usize| match row.cmp(&column) {
        std::cmp::Ordering::Less => 1.0 - half[column][row],
        std::cmp::Ordering::Equal => 0.5,
        std::cmp::Ordering::Greater => half[row][column],
    };
    let chances = (0..knights.len()).map(|row| Chances {
        best: (0..knights.len()).map(|column| chance(row, column)).collect(),
        solo: 1.0 - half[row][row],
    });
    Ok(chances.collect())
}
