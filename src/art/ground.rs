//! The ground that is already taken.

use crate::art::geometry::{Bounds, Point, within};

/// A long line is claimed in runs of this many segments, so that most are passed over at a glance.
const RUN: usize = 3;

/// A line or ring, and all within `reach` of it.
struct Claim {
    line: Vec<Point>,
    is_ring: bool,
    reach: f64,
    bounds: Bounds,
}

#[derive(Default)]
pub struct Ground(Vec<Claim>);

impl Ground {
    pub fn claim_ring(&mut self, ring: &[Point], reach: f64) {
        self.claim(ring, true, reach);
    }

    pub fn claim_line(&mut self, line: &[Point], reach: f64) {
        for first in (0..line.len().saturating_sub(1)).step_by(RUN) {
            self.claim(&line[first..line.len().min(first + RUN + 1)], false, reach);
        }
    }

    fn claim(&mut self, line: &[Point], is_ring: bool, reach: f64) {
        let bounds = Bounds::of(line).grown(reach);
        self.0.push(Claim { line: line.to_vec(), is_ring, reach, bounds });
    }

    /// Whether a line or ring, and all within `reach` of it, is unclaimed.
    pub fn is_free(&self, line: &[Point], reach: f64) -> bool {
        let bounds = Bounds::of(line).grown(reach);
        let is_ring = line.first() == line.last();
        !self.0.iter().rev().any(|claim| {
            claim.bounds.overlaps(&bounds)
                && (claim.is_ring && line[0].is_inside(&claim.line)
                    || is_ring && claim.line[0].is_inside(line)
                    || within(claim.reach + reach, &claim.line, line))
        })
    }
}
