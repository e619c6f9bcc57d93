//! Lanes: a winding street, and branches from it until the village is served.

use std::f64::consts::TAU;

use super::Draft;
use crate::art::geometry::{Point, length, meetings, point, snap, with_directions};
use crate::art::terrain::Lane;

const STEP: f64 = 2.0;
/// Ground this near a lane has a frontage on it.
const SERVED: f64 = 7.0;
/// A branch keeps this far from other lanes, unless it joins one.
const APART: f64 = 7.5;
const CANDIDATES: usize = 12;
/// Branches after these are narrower, and stop at the last house.
const THROUGH_LANES: usize = 3;

/// A place beside a lane.
#[derive(Clone, Copy)]
pub struct Verge {
    pub at: Point,
    /// Straight away from the lane.
    pub out: Point,
}

/// How a lane's heading swings along it.
pub struct Sway([(f64, f64, f64); 2]);

impl Sway {
    fn at(&self, run: f64) -> f64 {
        self.0.iter().map(|(swing, span, phase)| swing * libm::sin(phase + TAU * run / span)).sum()
    }

    /// The endless steps of a lane that leaves `from` on `heading`, forwards (1) or back (−1).
    pub fn walk(&self, from: Point, heading: f64, way: f64) -> impl Iterator<Item = Point> {
        (0..).scan(from, move |at, step| {
            let (here, run) = (*at, (f64::from(step) + 0.5) * STEP * way);
            let settling = self.at(0.0) * libm::exp(-run.abs() / 12.0);
            *at = here + Point::heading(heading + self.at(run) - settling) * (STEP * way);
            Some(here)
        })
    }
}

impl Draft<'_> {
    pub(super) fn sway(&mut self) -> Sway {
        let by = 0.6 + 0.4 * self.ease;
        Sway([(0.25, 0.5, 45.0, 80.0), (0.08, 0.2, 20.0, 30.0)].map(|(a, b, short, long)| {
            let swing = self.dice.uniform(a, b) * by;
            (swing, self.dice.uniform(short, long), self.dice.uniform(0.0, TAU))
        }))
    }

    /// Follows `steps` from a point on the table to its edge.
    pub(super) fn to_the_edge(&self, steps: impl Iterator<Item = Point>) -> Vec<Point> {
        let mut line: Vec<Point> = Vec::new();
        for at in steps {
            match line.last() {
                Some(&last) if !self.table.grown(-0.1).holds(at) => {
                    let exit = self.table.exit(last, (at - last).unit());
                    line.push(self.table.clamp(exit.snapped(0.01)));
                    break;
                }
                _ => line.push(at.snapped(0.01)),
            }
        }
        line
    }

    /// Whether a lane leaves the table cleanly, and does not creep along its edge.
    pub(super) fn leaves_cleanly(&self, line: &[Point]) -> bool {
        let inland = self.table.grown(-2.5);
        let ends = [line.first(), line.last()];
        let exits = ends.iter().flatten().filter(|end| !inland.holds(***end)).count();
        line.iter().filter(|at| !inland.holds(**at)).count() <= 3 * exits
    }

    /// Lays a lane, and its way over any water.
    pub(super) fn lay_lane(&mut self, line: Vec<Point>, width: f64) -> Option<()> {
        for meeting in self.lane_crossings(&line)? {
            self.carry_lane(meeting, width);
        }
        self.ground.claim_line(&line, width / 2.0 - 0.2);
        self.lanes.push(Lane { width, line });
        Some(())
    }

    pub(super) fn narrow_lane(&self) -> f64 {
        snap(self.rules.lane_width * 0.75, 0.25)
    }

    /// Adds the branch that serves most new ground for its length, again and again.
    pub(super) fn branch_lanes(&mut self) {
        let mut unserved = self.core_samples();
        let enough = unserved.len() / 7;
        let serves = |line: &[Point], at: &Point| line.iter().any(|on| on.distance(*at) < SERVED);
        unserved.retain(|at| !self.lanes.iter().any(|lane| serves(&lane.line, at)));
        let (mut laid, mut misses) = (0, 0);
        while (laid == 0 || unserved.len() > enough) && misses < 3 {
            let through = laid < THROUGH_LANES;
            let candidates: Vec<_> = (0..CANDIDATES).filter_map(|_| self.branch(through)).collect();
            let scored = candidates.into_iter().map(|line| {
                let inside = line.iter().filter(|at| self.middle.holds(**at)).count();
                let served = unserved.iter().filter(|at| serves(&line, at)).count();
                (served as f64 / (inside + 4) as f64, line)
            });
            let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, line)) = best.filter(|(score, _)| laid == 0 || *score > 0.5) else {
                misses += 1;
                continue;
            };
            unserved.retain(|at| !serves(&line, at));
            let width = if laid == 0 { self.rules.lane_width } else { self.narrow_lane() };
            self.lay_lane(line, width);
            laid += 1;
        }
    }

    fn core_samples(&self) -> Vec<Point> {
        const APART: f64 = 3.0;
        let inner = self.core.grown(-1.5);
        let steps = |span: f64| (0..=(span / APART) as u32).map(|step| f64::from(step) * APART);
        let row = |y| steps(inner.size().x).map(move |x| inner.low + point(x, y));
        steps(inner.size().y).flat_map(row).collect()
    }

    /// A lane from a random point of another, if it has a clear run.
    fn branch(&mut self, through: bool) -> Option<Vec<Point>> {
        let forks = self.lanes.iter().flat_map(|lane| with_directions(&lane.line));
        let forks: Vec<_> = forks.filter(|(at, _)| self.core.holds(*at)).collect();
        let &(fork, along) = self.dice.pick(&forks)?;
        let heading = (along.right() * self.side()).angle() + self.either_way(0.45);
        let sway = self.sway();
        let mut line = self.to_the_edge(sway.walk(fork, heading, 1.0));
        let village = self.core.grown(1.0);
        if let Some(last) = line.iter().position(|at| !village.holds(*at)).filter(|_| !through) {
            line.truncate(last + 1);
        }
        let joined = self.join(&mut line);
        let open = line.get(4..line.len().saturating_sub(if joined { 4 } else { 0 }))?;
        let is_apart =
            |at: &Point| self.lanes.iter().all(|l| at.distance_to(&l.line) > APART - 1.0);
        let clear = !open.is_empty()
            && length(&line) > APART
            && self.leaves_cleanly(&line)
            && self.spares_the_heart(&line)
            && open.iter().all(is_apart)
            && self.lane_crossings(&line).is_some();
        clear.then_some(line)
    }

    /// Ends `line` at the first lane that it meets, if it meets any.
    fn join(&self, line: &mut Vec<Point>) -> bool {
        let beyond = line.get(1..).unwrap_or_default();
        let met = self.lanes.iter().flat_map(|lane| meetings(beyond, &lane.line));
        let Some(first) = met.min_by_key(|meeting| meeting.segment) else { return false };
        line.truncate(first.segment + 2);
        line.push(first.at.snapped(0.01));
        true
    }

    /// Places along both sides of every lane, `per_step` to each of its steps.
    pub(super) fn verges(&self, per_step: u8) -> Vec<Verge> {
        let mut verges = Vec::new();
        for lane in &self.lanes {
            let marks: Vec<_> = with_directions(&lane.line).collect();
            for (pair, part) in marks.windows(2).flat_map(|p| (0..per_step).map(move |n| (p, n))) {
                let share = f64::from(part) / f64::from(per_step);
                let at = pair[0].0.towards(pair[1].0, share);
                let right = pair[0].1.towards(pair[1].1, share).unit().right();
                let verge = |out| Verge { at: at + out * (lane.width / 2.0), out };
                verges.extend([right, right * -1.0].map(verge));
            }
        }
        verges
    }
}
