//! The exact worth of every position in a joust, worked backwards from its end.
//!
//! Each pass is a matrix game whose entries are the worths of the positions that it leads to.
//! Sudden Death can lead back to the same position, whose worth is then a fixed point.

use std::cell::OnceCell;

use super::course::{Side, Spent, Step};
use super::duel::Duel;
use super::matrix::{Matrix, Solution};
use super::solo::Solo;

/// A joust between passes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// Passes still to ride; none in Sudden Death.
    pub left: usize,
    /// The first knight's spears, less the second's.
    pub lead: i32,
    pub spent: Spent,
}

pub struct Solver<'a> {
    pub duel: &'a Duel<'a>,
    /// The table that the second knight rolls on, unless he too plays his best.
    solo: Option<&'a Solo>,
    passes: usize,
    /// The most spears that one pass can bring.
    best_score: i32,
    worths: Vec<OnceCell<f64>>,
}

impl<'a> Solver<'a> {
    pub fn new(duel: &'a Duel<'a>, passes: usize, solo: Option<&'a Solo>) -> Self {
        let best_score = duel.rules.best_score().into();
        let mut solver = Self { duel, solo, passes, best_score, worths: Vec::new() };
        solver.worths = vec![OnceCell::new(); (passes + 1) * solver.leads() * duel.states()];
        solver
    }

    pub fn start(&self) -> Position {
        Position { left: self.passes, lead: 0, spent: 0 }
    }

    /// The position after a pass. All leads too great to be caught are one position.
    pub fn after(&self, at: Position, step: Step) -> Position {
        let Some(left) = at.left.checked_sub(1) else {
            return Position { spent: step.spent, ..at };
        };
        let safe = self.safe_lead(left);
        Position { left, lead: (at.lead + step.gain).clamp(-safe, safe), spent: step.spent }
    }

    /// The first knight's chance to win the joust.
    pub fn win(&self) -> f64 {
        self.worth(self.start())
    }

    /// The first knight's chance to win from a position.
    fn worth(&self, at: Position) -> f64 {
        if at.left == 0 && at.lead != 0 {
            return f64::from(at.lead > 0);
        }
        let lead = (at.lead + self.safe_lead(self.passes)).unsigned_abs() as usize;
        let place = (at.left * self.leads() + lead) * self.duel.states() + at.spent;
        *self.worths[place].get_or_init(|| match at.left {
            0 => settle(|guess| {
                let worth = |next| if next == at { guess } else { self.worth(next) };
                self.value(at, &self.matrix_by(at, worth))
            }),
            _ => self.value(at, &self.matrix(at)),
        })
    }

    /// The first knight's chance after each pair of the ploys that can be played.
    pub fn matrix(&self, at: Position) -> Matrix {
        self.matrix_by(at, |next| self.worth(next))
    }

    /// How each knight picks among the ploys that he can play.
    pub fn solve(&self, at: Position, matrix: &Matrix) -> Solution {
        match self.solo {
            Some(solo) => matrix.best_reply(solo.mix(self.duel, at)),
            None => matrix.solve(),
        }
    }

    fn value(&self, at: Position, matrix: &Matrix) -> f64 {
        if self.solo.is_some() { self.solve(at, matrix).value } else { matrix.value() }
    }

    fn matrix_by(&self, at: Position, worth: impl Fn(Position) -> f64) -> Matrix {
        let pass = self.duel.pass(at.spent, at.left == 0);
        let hasty = self.solo.map(|_| Side::Second);
        let after = |step| worth(self.after(at, step));
        let cells = pass.courses.iter().map(|course| course.worth(hasty, &after)).collect();
        Matrix { columns: pass.ploys[1].len(), cells }
    }

    fn safe_lead(&self, left: usize) -> i32 {
        left as i32 * self.best_score + 1
    }

    fn leads(&self) -> usize {
        2 * self.safe_lead(self.passes).unsigned_abs() as usize + 1
    }
}

/// The chance that `next` leaves as it is. Where house rules let a joust go on for ever there are
/// many, and it gives the one nearest a half, which counts such a joust as half a win.
///
/// `next` rises with its argument but never faster, so the answer can be bracketed. It is nearly
/// always a straight line, which the first secant solves; halving copes with the rest.
fn settle(next: impl Fn(f64) -> f64) -> f64 {
    const EVEN: f64 = 0.5;
    const NOISE: f64 = 1e-14;
    const CLOSE: f64 = 1e-11;
    let drift = next(EVEN) - EVEN;
    if drift.abs() <= NOISE {
        return EVEN;
    }
    // Distances are measured from a half, in the direction of the drift.
    let chance = |distance: f64| EVEN + distance * drift.signum();
    let probe = |distance| (distance, (next(chance(distance)) - chance(distance)) * drift.signum());
    let (mut short, mut past) = ((0.0, drift.abs()), probe(EVEN));
    let mut halve = false;
    while past.0 - short.0 > 3.0 * CLOSE {
        let share = if halve { 0.5 } else { short.1 / (short.1 - past.1.min(0.0)) };
        let guess = short.0 + share * (past.0 - short.0);
        for distance in [guess - CLOSE, guess + CLOSE] {
            if short.0 < distance && distance < past.0 {
                let point = probe(distance);
                *(if point.1 > NOISE { &mut short } else { &mut past }) = point;
            }
        }
        halve = !halve;
    }
    chance(short.0.midpoint(past.0))
}

#[cfg(test)]
mod tests {
    use super::settle;

    #[test]
    fn settles_on_the_fixed_point_nearest_a_half() {
        let close = |found: f64, wanted: f64| assert!((found - wanted).abs() < 1e-9, "{found}");
        close(settle(|v| 0.1 + 0.6 * v), 0.25);
        close(settle(|v| 0.001 + 0.999 * v), 1.0);
        close(settle(|v| (0.4 + 0.5 * v).max(v)), 0.8);
        close(settle(|v| 0.18 + v * v / 2.0), 0.2);
        close(settle(|v| v), 0.5);
    }
}
