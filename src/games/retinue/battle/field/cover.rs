//! The tally of each side's cover: the ground in or near anything that a man can shelter behind.

use super::lay::Draft;
use crate::art::geometry::{Bounds, Point, point};

/// How near, in inches.
const SHELTER: f64 = 1.0;
/// The most by which one side's cover may pass the other's, as a share.
const SLACK: f64 = 0.08;
/// What a scenario that favours a side aims at, and the least that will do.
const FAVOUR: (f64, f64) = (1.6, 1.35);

impl Draft<'_> {
    /// Claims the ground of a line, or of all inside a ring that is `solid`, and counts its cover.
    pub(super) fn claim_cover(&mut self, line: &[Point], solid: bool) {
        if line.len() > 2 && line.first() == line.last() {
            self.taken.claim_ring(line, 0.6);
        } else {
            self.taken.claim_line(line, 0.6);
        }
        let around = Bounds::of(line).grown(SHELTER);
        let step = if around.area() > 60.0 { 1.0 } else { 0.5 };
        let steps =
            |span: f64| (0..=(span / step) as u32).map(move |n| (f64::from(n) + 0.5) * step);
        for (x, y) in
            steps(around.size().y).flat_map(|y| steps(around.size().x).map(move |x| (x, y)))
        {
            let at = around.low + point(x, y);
            if self.table().holds(at)
                && (solid && at.is_inside(line) || at.distance_to(line) <= SHELTER)
            {
                self.cover[self.field.side_of(at)] += step * step;
            }
        }
    }

    /// The side that has less than its due, and by how many square inches.
    pub(super) fn lack_of_cover(&self) -> (usize, f64) {
        let due =
            [0, 1].map(|side| if self.scenario.favoured() == Some(side) { FAVOUR.0 } else { 1.0 });
        let [first, second] = [0, 1].map(|side| self.cover[side] / due[side]);
        let poorer = usize::from(second < first);
        (poorer, (first - second).abs() * due[poorer])
    }

    pub(super) fn has_fair_cover(&self) -> bool {
        let [first, second] = self.cover;
        match self.scenario.favoured() {
            Some(side) => self.cover[side] >= self.cover[1 - side] * FAVOUR.1,
            None => first.max(second) <= first.min(second) * (1.0 + SLACK),
        }
    }
}
