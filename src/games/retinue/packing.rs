//! Finds how many retinues of each list a stock can field, when the lists are left to us.
//!
//! A mix of lists can be fielded unless some set of troop types has too few models for it. The
//! search proposes a mix within the bottlenecks that it knows, by branch and bound, and learns
//! another from the flow whenever the mix fails.

use super::allotment::Demand;
use super::limits::Limits;
use super::stock::Stock;
use crate::fault::Fault;
use crate::input::Id;
use crate::simplex::{Pivoting, greatest_sum};

const EPSILON: f64 = 1e-7;
/// Keeps a perverse stock from hanging the program.
const MOST_STEPS: u32 = 2_000_000;

/// The copies of each of `lists` that make `wanted` retinues beside the `fixed` ones, if any do.
pub fn pack(
    stock: &Stock,
    fixed: &[Demand<'_>],
    lists: &[Limits],
    wanted: u32,
) -> Result<Option<Vec<u32>>, Fault> {
    let mut search = Search { needs: Vec::new(), mix: vec![0; lists.len()], steps: 0 };
    let mut supplies = Vec::new();
    while search.extend(0, &supplies, wanted)? == Outcome::Found {
        let mixed =
            lists.iter().zip(&search.mix).map(|(limits, &copies)| Demand { limits, copies });
        let allotment = stock.allot(&mixed.chain(fixed.iter().copied()).collect::<Vec<_>>());
        if allotment.shortfall() == 0 {
            return Ok(Some(search.mix));
        }
        let need = |limits: &Limits| i64::from(limits.need(|id| allotment.bottleneck.contains(id)));
        let owned = |troop: &Id| i64::from(stock.of(troop));
        let supply = allotment.bottleneck.iter().map(owned).sum::<i64>()
            - fixed
                .iter()
                .map(|demand| need(demand.limits) * i64::from(demand.copies))
                .sum::<i64>();
        // Models that can never make a whole retinue would otherwise keep dead branches alive.
        let unit = lists.iter().map(need).fold(0, common_divisor).max(1);
        search.needs.push(lists.iter().map(|limits| need(limits) / unit).collect());
        supplies.push(supply.div_euclid(unit));
    }
    Ok(None)
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

#[derive(PartialEq)]
enum Outcome {
    Found,
    /// Not even fractions of retinues fit.
    Hopeless,
    Exhausted,
}

struct Search {
    /// For each known bottleneck, the models of it that one retinue of each list needs.
    needs: Vec<Vec<i64>>,
    mix: Vec<u32>,
    steps: u32,
}

impl Search {
    /// Makes `left` more retinues from the lists from `first` on.
    fn extend(&mut self, first: usize, supplies: &[i64], left: u32) -> Result<Outcome, Fault> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(Fault::new("there are too many mixes of lists to try with these models")
                .remedy("name the lists to build"));
        }
        if supplies.iter().any(|&supply| supply < 0) {
            return Ok(Outcome::Hopeless);
        }
        if left == 0 {
            self.mix[first..].fill(0);
            return Ok(Outcome::Found);
        }
        let Some(start) = self.relaxed(first, supplies, left) else { return Ok(Outcome::Hopeless) };
        let (mut down, mut up) = ((0..=start).rev(), start + 1..=left);
        // The copies for which fractions fit are one unbroken run, so each way ends at its first gap.
        for way in [&mut down as &mut dyn Iterator<Item = u32>, &mut up] {
            for copies in way {
                let spend =
                    |(supply, need): (&i64, &Vec<i64>)| supply - need[first] * i64::from(copies);
                let rest: Vec<i64> = supplies.iter().zip(&self.needs).map(spend).collect();
                self.mix[first] = copies;
                match self.extend(first + 1, &rest, left - copies)? {
                    Outcome::Found => return Ok(Outcome::Found),
                    Outcome::Hopeless => break,
                    Outcome::Exhausted => {}
                }
            }
        }
        Ok(Outcome::Exhausted)
    }

    /// The whole copies of list `first` in a way to make `left` retinues that allows fractions.
    fn relaxed(&self, first: usize, supplies: &[i64], left: u32) -> Option<u32> {
        let row = |(need, &supply): (&Vec<i64>, &i64)| {
            need[first..].iter().chain([&supply]).map(|&n| n as f64).collect()
        };
        let mut rows: Vec<Vec<f64>> = self.needs.iter().zip(supplies).map(row).collect();
        rows.push([vec![1.0; self.mix.len() - first], vec![left.into()]].concat());
        let amounts = greatest_sum(rows, self.mix.len() - first, Pivoting::Lowest).amounts;
        let enough = amounts.iter().sum::<f64>() > f64::from(left) - 1e-4;
        Some((amounts.first()? + EPSILON) as u32).filter(|_| enough)
    }
}
