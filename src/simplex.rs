//! The simplex method, for the joust's best mixes and for packing retinues into a club's models.

/// How each step is chosen. Where several answers are equally good the two may give different
/// ones, so a caller that changes its rule changes what its seeds give.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pivoting {
    /// The steepest column, and Harris's rule for its row: for weights near 1 that nearly tie.
    Steepest,
    /// Bland's rule, which cannot cycle: for whole numbers that tie exactly.
    Lowest,
}

#[derive(Debug)]
pub struct Optimum {
    /// The sum of `amounts`.
    pub total: f64,
    pub amounts: Vec<f64>,
    /// What one more unit of each limit would add to the total.
    pub prices: Vec<f64>,
}

/// The `width` amounts, none below zero, with the greatest sum that `limits` allow. Each limit is
/// a weight for every amount, and then the most, zero or more, that the weighted sum may be.
/// Between them they must bound every amount.
pub fn greatest_sum(limits: Vec<Vec<f64>>, width: usize, pivoting: Pivoting) -> Optimum {
    let mut tableau = Tableau {
        across: (0..width).collect(),
        down: (width..width + limits.len()).collect(),
        costs: [vec![-1.0; width], vec![0.0]].concat(),
        rows: limits,
    };
    match pivoting {
        Pivoting::Steepest => tableau.climb_steepest(),
        Pivoting::Lowest => tableau.climb_lowest(),
    }
    let Tableau { rows, costs, across, down } = tableau;
    let amount = |own| down.iter().position(|&v| v == own).map_or(0.0, |row| rows[row][width]);
    let price = |own| across.iter().position(|&v| v == own).map_or(0.0, |column| costs[column]);
    Optimum {
        total: costs[width],
        amounts: (0..width).map(amount).collect(),
        prices: (width..width + rows.len()).map(price).collect(),
    }
}

/// Variables are numbered: the amounts, then a slack for each limit. Each line ends in its value.
struct Tableau {
    rows: Vec<Vec<f64>>,
    costs: Vec<f64>,
    /// The variable of each column, which is at zero.
    across: Vec<usize>,
    /// The variable of each row.
    down: Vec<usize>,
}

impl Tableau {
    fn climb_steepest(&mut self) {
        /// Far more than a small game takes. It only rules out an endless cycle among ties.
        const MOST_PIVOTS: usize = 500;
        for _ in 0..MOST_PIVOTS {
            let Some((row, column)) = self.steepest() else { break };
            self.pivot(row, column);
            // The slack can leave a value just under zero, from which a step would run backwards.
            self.rows.iter_mut().flat_map(|row| row.last_mut()).for_each(|end| *end = end.max(0.0));
        }
    }

    /// Of the rows that nearly tie in limiting the column, it takes the one with the largest
    /// entry: dividing by a tiny one would magnify rounding.
    fn steepest(&self) -> Option<(usize, usize)> {
        const NOISE: f64 = 1e-14;
        const SLACK: f64 = 1e-9;
        let (end, costs) = (self.across.len(), &self.costs);
        let column = (0..end).filter(|&column| costs[column] < -SLACK).min_by(|&a, &b| {
            costs[a].total_cmp(&costs[b]).then(self.across[a].cmp(&self.across[b]))
        })?;
        let limiting = self.rows.iter().filter(|row| row[column] > NOISE);
        let reach = limiting.map(|row| (row[end] + SLACK) / row[column]).reduce(f64::min)?;
        let entry = |row: usize| {
            let row = &self.rows[row];
            if row[end] <= reach * row[column] { row[column] } else { 0.0 }
        };
        let row = (0..self.rows.len()).min_by(|&a, &b| entry(b).total_cmp(&entry(a)))?;
        Some((row, column))
    }

    fn climb_lowest(&mut self) {
        while let Some((row, column)) = self.lowest() {
            self.pivot(row, column);
        }
    }

    fn lowest(&self) -> Option<(usize, usize)> {
        const NOISE: f64 = 1e-7;
        let end = self.across.len();
        let gaining = (0..end).filter(|&column| self.costs[column] < -NOISE);
        let column = gaining.min_by_key(|&column| self.across[column])?;
        let ratio = |row: usize| self.rows[row][end].max(0.0) / self.rows[row][column];
        let row = (0..self.rows.len())
            .filter(|&row| self.rows[row][column] > NOISE)
            .min_by(|&a, &b| ratio(a).total_cmp(&ratio(b)).then(self.down[a].cmp(&self.down[b])))?;
        Some((row, column))
    }

    /// Swaps the variables of `row` and `column`.
    fn pivot(&mut self, row: usize, column: usize) {
        let pivot = std::mem::replace(&mut self.rows[row][column], 1.0);
        let unit: Vec<f64> = self.rows[row].iter().map(|cell| cell / pivot).collect();
        for line in self.rows.iter_mut().chain([&mut self.costs]) {
            let factor = std::mem::take(&mut line[column]);
            line.iter_mut().zip(&unit).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        self.rows[row] = unit;
        std::mem::swap(&mut self.across[column], &mut self.down[row]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    const BOTH: [Pivoting; 2] = [Pivoting::Steepest, Pivoting::Lowest];

    #[test]
    fn two_limits_meet_where_they_cross() {
        for pivoting in BOTH {
            let best = greatest_sum(vec![vec![1.0, 2.0, 4.0], vec![3.0, 1.0, 6.0]], 2, pivoting);
            let found = [vec![best.total], best.amounts, best.prices].concat();
            let wanted = [2.8, 1.6, 1.2, 0.4, 0.2];
            assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-12), "{found:?}");
        }
    }

    /// Amounts within the limits, and prices that cover every amount at the same total, prove that
    /// none are better. Small whole numbers make ties and limits of zero common.
    #[test]
    fn the_prices_prove_the_amounts_best() {
        let mut dice = "limits".parse::<Seed>().unwrap().dice("test");
        for _ in 0..2_000 {
            let (height, width) = (dice.below(7), 1 + dice.below(7));
            let mut limits: Vec<Vec<f64>> =
                (0..height).map(|_| (0..=width).map(|_| dice.below(4) as f64).collect()).collect();
            limits.push(vec![1.0; width + 1]);
            for pivoting in BOTH {
                let Optimum { total, amounts, prices } =
                    greatest_sum(limits.clone(), width, pivoting);
                let used = |row: &[f64]| row.iter().zip(&amounts).map(|(a, b)| a * b).sum::<f64>();
                let paid =
                    |c: usize| limits.iter().zip(&prices).map(|(r, p)| r[c] * p).sum::<f64>();
                let proven = amounts.iter().chain(&prices).all(|&n| n > -1e-7)
                    && limits.iter().all(|row| used(row) < row[width] + 1e-7)
                    && (0..width).all(|column| paid(column) > 1.0 - 1e-7)
                    && (amounts.iter().sum::<f64>() - total).abs() < 1e-7
                    && (paid(width) - total).abs() < 1e-7;
                assert!(proven, "{pivoting:?} {limits:?}");
            }
        }
    }
}
