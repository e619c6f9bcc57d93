//! Zero-sum games in which two players choose at the same time.

use crate::simplex::{Optimum, Pivoting, greatest_sum};

/// The row player's payoffs, row by row. It has at least one row and one column.
#[derive(Debug, Clone)]
pub struct Matrix {
    pub columns: usize,
    pub cells: Vec<f64>,
}

/// The value of a game, and a best mix for each player.
#[derive(Debug, Clone)]
pub struct Solution {
    pub value: f64,
    pub mixes: [Vec<f64>; 2],
}

/// Differences smaller than this are rounding.
const NOISE: f64 = 1e-14;

impl Matrix {
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.cells.chunks(self.columns)
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = f64> {
        self.rows().map(move |row| row[column])
    }

    pub fn value(&self) -> f64 {
        self.saddle().map_or_else(|| self.simplex().value, |(_, _, value)| value)
    }

    pub fn solve(&self) -> Solution {
        match self.saddle() {
            Some((row, column, value)) => Solution {
                value,
                mixes: [pure(row, self.rows().count()), pure(column, self.columns)],
            },
            None => self.simplex(),
        }
    }

    /// The row player's best reply to a known mix of columns, and what it is worth.
    pub fn best_reply(&self, mix: Vec<f64>) -> Solution {
        let (row, value) = first_greatest(self.rows().map(|row| dot(row.iter().copied(), &mix)));
        Solution { value, mixes: [pure(row, self.rows().count()), mix] }
    }

    /// A row and a column from which neither player gains by moving, and their payoff.
    fn saddle(&self) -> Option<(usize, usize, f64)> {
        let least = |row: &[f64]| row.iter().copied().fold(f64::INFINITY, f64::min);
        let most = |column| self.column(column).fold(f64::NEG_INFINITY, f64::max);
        let (row, floor) = first_greatest(self.rows().map(least));
        let (column, ceiling) = first_greatest((0..self.columns).map(|column| -most(column)));
        (-ceiling - floor <= NOISE).then_some((row, column, floor))
    }

    /// With payoffs scaled into 1 to 2, the column player maximises the sum of weights `y` with
    /// `A y ≤ 1`. That sum is one over the value, and the dual weights are the row player's.
    fn simplex(&self) -> Solution {
        let low = self.cells.iter().copied().fold(f64::INFINITY, f64::min);
        let span = self.cells.iter().copied().fold(low, f64::max) - low;
        let limit = |row: &[f64]| {
            row.iter().map(|payoff| 1.0 + (payoff - low) / span).chain([1.0]).collect()
        };
        let Optimum { total, amounts, prices } =
            greatest_sum(self.rows().map(limit).collect(), self.columns, Pivoting::Steepest);
        let mix = |weights: Vec<f64>| weights.into_iter().map(|w| (w / total).max(0.0)).collect();
        Solution { value: low + (1.0 / total - 1.0) * span, mixes: [prices, amounts].map(mix) }
    }
}

pub fn dot(payoffs: impl Iterator<Item = f64>, mix: &[f64]) -> f64 {
    payoffs.zip(mix).map(|(payoff, share)| payoff * share).sum()
}

fn pure(choice: usize, choices: usize) -> Vec<f64> {
    (0..choices).map(|place| f64::from(place == choice)).collect()
}

fn first_greatest(values: impl Iterator<Item = f64>) -> (usize, f64) {
    let keep_greater = |best: (usize, f64), next: (usize, f64)| match next.1 > best.1 {
        true => next,
        false => best,
    };
    values.enumerate().fold((0, f64::NEG_INFINITY), keep_greater)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    #[test]
    fn a_lopsided_matching_game_has_its_textbook_answer() {
        let solution = Matrix { columns: 2, cells: vec![2.0, -3.0, -3.0, 4.0] }.solve();
        assert!((solution.value + 1.0 / 12.0).abs() < 1e-12);
        assert!(solution.mixes.iter().all(|mix| (mix[0] - 7.0 / 12.0).abs() < 1e-12));
    }

    /// Coarse payoffs make ties, and the faint noise on them makes near ties.
    #[test]
    fn no_reply_beats_either_mix() {
        let mut dice = "matrices".parse::<Seed>().unwrap().dice("test");
        for trial in 0..3_000 {
            let (height, columns) = (1 + dice.below(8), 1 + dice.below(8));
            let noise = [0.0, 1e-12, 1e-9, 1e-8, 1e-7, 0.25][trial % 6];
            let cell = |_| dice.below(4) as f64 / 4.0 + dice.uniform(0.0, noise);
            let game = Matrix { columns, cells: (0..height * columns).map(cell).collect() };
            let Solution { value, mixes: [mine, his] } = game.solve();
            for mix in [&mine, &his] {
                assert!((mix.iter().sum::<f64>() - 1.0).abs() < 1e-7, "{game:?}");
            }
            assert!(game.rows().all(|r| dot(r.iter().copied(), &his) < value + 1e-7), "{game:?}");
            assert!((0..columns).all(|c| dot(game.column(c), &mine) > value - 1e-7), "{game:?}");
        }
    }
}
