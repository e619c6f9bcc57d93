//! The open country: crops, woods, hedgerows and lone trees. Each takes what ground is left.

use std::f64::consts::TAU;

use super::Draft;
use crate::art::geometry::{Bounds, Plot, Point, length, point, with_directions};
use crate::art::terrain::Fence;
use crate::games::village::scenery::pieces;

const TRIES: usize = 50;

impl Draft<'_> {
    /// One piece for each `square_inches` of table, within what a club can be asked to find.
    fn quota(&self, square_inches: f64, most: usize) -> usize {
        ((self.table.area() / square_inches).round() as usize).clamp(1, most)
    }

    fn anywhere_in(&mut self, Bounds { low, high }: Bounds) -> Point {
        point(self.dice.uniform(low.x, high.x), self.dice.uniform(low.y, high.y))
    }

    pub(super) fn sow_fields(&mut self) -> Vec<Plot> {
        let mut verges = self.verges(1);
        verges.retain(|verge| !self.core.holds(verge.at));
        let mut fields = Vec::new();
        for _ in 0..self.quota(1100.0, 8).min(pieces(self.shelf.fields)) {
            let found = (0..TRIES).find_map(|tried| {
                let sizes = [(12.0, 7.0), (10.0, 6.0), (7.0, 9.0), (8.0, 6.0), (6.0, 5.0)];
                let size = sizes[tried * sizes.len() / TRIES];
                let verge = self.dice.pick(&verges)?;
                let at = verge.at + verge.out * (size.1 / 2.0 + 1.2);
                let plot = Plot::facing(at, size, verge.out * -1.0);
                self.is_open(&plot.ring(), 0.6).then_some(plot)
            });
            found.iter().for_each(|plot| self.ground.claim_ring(&plot.ring(), 0.4));
            fields.extend(found);
        }
        fields
    }

    /// A wood may run off the edge of the table, as the country does not stop there.
    pub(super) fn plant_woods(&mut self) -> Vec<Plot> {
        const TRIES: usize = 160;
        let mut woods = Vec::new();
        for _ in 0..self.quota(750.0, 12).min(pieces(self.shelf.woods)) {
            let found = (0..TRIES).find_map(|tried| {
                let sizes = [(16.0, 10.0), (14.0, 8.0), (11.0, 8.0), (10.0, 6.0), (7.0, 5.0)];
                let at = self.anywhere_in(self.table.grown(-2.0));
                let front = Point::heading(self.dice.uniform(0.0, TAU));
                let plot = Plot::facing(at, sizes[tried * sizes.len() / TRIES], front);
                (!self.core.holds(at) && self.ground.is_free(&plot.oval(), 0.7)).then_some(plot)
            });
            found.iter().for_each(|plot| self.ground.claim_ring(&plot.oval(), 1.0));
            woods.extend(found);
        }
        woods
    }

    /// Hedges along one side of a lane, which enclose nothing.
    pub(super) fn lay_hedges(&mut self) -> Vec<Vec<Point>> {
        let (mut hedges, mut left) = (Vec::new(), self.fence_left(Fence::Hedge));
        for _ in 0..self.quota(1100.0, 8) {
            let found = (0..TRIES).find_map(|_| {
                let (side, steps) = (self.side(), 4 + self.dice.below(3));
                let lane = self.dice.pick(&self.lanes)?;
                let marks = with_directions(&lane.line).skip(self.dice.below(lane.line.len()));
                let out = side * (lane.width / 2.0 + 0.65);
                let beside = |(at, along): (Point, Point)| (at + along.right() * out).snapped(0.01);
                let line: Vec<Point> = marks.take(steps).map(beside).collect();
                let rural = line.len() == steps && !line.iter().any(|at| self.core.holds(*at));
                (rural && length(&line) <= left && self.is_open(&line, 0.5)).then_some(line)
            });
            found.iter().for_each(|line| self.ground.claim_line(line, 0.6));
            left -= found.as_deref().map_or(0.0, length);
            hedges.extend(found);
        }
        hedges
    }

    pub(super) fn plant_trees(&mut self) -> Vec<Point> {
        let mut trees = Vec::new();
        for index in 0..self.quota(320.0, 30).min(pieces(self.shelf.trees)) {
            let region = if index % 2 == 0 { self.core.grown(3.0) } else { self.table };
            let found = (0..TRIES).find_map(|_| {
                let at = self.anywhere_in(region).snapped(0.5);
                (self.table.grown(-2.0).holds(at) && self.is_open(&[at; 2], 1.4)).then_some(at)
            });
            found.iter().for_each(|&at| self.ground.claim_line(&[at; 2], 1.0));
            trees.extend(found);
        }
        trees
    }
}
