//! The heart of the village: the street, the church, and a churchyard or a green.

use std::f64::consts::PI;

use super::Draft;
use crate::art::geometry::{Plot, Point, point, within};
use crate::art::terrain::{Fence, Green, Land, Yard, apse};
use crate::games::village::stock::Model;

/// From the church to its yard's wall, and the width of the graves at one end.
const WALK: f64 = 1.25;
const GRAVES: f64 = 2.5;

/// The bare spot of a `yard` that lies round a `church`: at the end that has more room.
pub fn graves(church: &Plot, yard: &Plot) -> Point {
    let end = church.local(yard.at).x.signum();
    church.spot(end * (church.width + WALK + GRAVES) / 2.0, 0.0).snapped(0.01)
}

impl Draft<'_> {
    pub(super) fn lay_heart(&mut self, church: &Model, street: f64) -> Option<()> {
        let grand = self.dice.chance(self.spare * self.ease * 2.0);
        let grand = grand || self.core.area() > 1200.0 && self.ease > 0.0;
        let (walled, greened) = match self.dice.chance(0.5) {
            _ if self.ease == 0.0 => (false, false),
            walled => (walled || grand, !walled || grand),
        };
        let (walled, greened) =
            (walled && self.can_wall_in(church), greened && self.shelf.wells != Some(0));
        let front = Point::heading(street).right();
        let setback = church.size.1 / 2.0 + self.rules.lane_width / 2.0 + 0.9;
        let setback = setback + if walled { WALK } else { 0.0 };
        let nudge = point(self.either_way(1.5), self.either_way(0.7));
        let gate = self.table.centre() + nudge + front * (setback - 1.5);
        let fork = (0..8).find_map(|_| self.lay_street(gate, street))?;
        (0..4).find_map(|push| {
            let at = gate - front * (setback + f64::from(push) * 0.4);
            self.raise_church(church, Plot::facing(at, church.size, front), walled)
        })?;
        if greened {
            (0..4).find_map(|_| self.loop_green(fork, front)).or(walled.then_some(()))?;
        }
        Some(())
    }

    /// Lays the street through `gate`, and gives the number of that point on it.
    fn lay_street(&mut self, gate: Point, heading: f64) -> Option<usize> {
        let sway = self.sway();
        let mut line = self.to_the_edge(sway.walk(gate, heading, -1.0));
        line.reverse();
        let fork = line.len() - 1;
        line.extend(self.to_the_edge(sway.walk(gate, heading, 1.0)).iter().skip(1));
        self.leaves_cleanly(&line).then_some(())?;
        self.lay_lane(line, self.rules.lane_width).map(|()| fork)
    }

    /// Whether a churchyard would leave enough wall and hedge for two small yards.
    pub(super) fn can_wall_in(&self, church: &Model) -> bool {
        let girth = 2.0 * (church.size.0 + church.size.1 + 4.0 * WALK + GRAVES);
        let [hedge, wall] = [Fence::Hedge, Fence::Wall].map(|fence| self.fence_left(fence));
        hedge.max(wall) >= girth && hedge + wall >= 2.0 * girth
    }

    pub(super) fn raise_church(&mut self, church: &Model, plot: Plot, walled: bool) -> Option<()> {
        let west = -apse(&plot).signum();
        let size = (plot.width + 2.0 * WALK + GRAVES, plot.depth + 2.0 * WALK);
        let yard = Plot::facing(plot.spot(west * GRAVES / 2.0, 0.0), size, plot.front());
        (self.has_room_for(&plot) && (!walled || self.ground.is_free(&yard.ring(), 0.5)))
            .then_some(())?;
        self.raise(church, plot, 0.0);
        if walled {
            let at = graves(&plot, &yard);
            let fence = self.fence_for(&yard, Fence::Wall)?;
            self.ground.claim_ring(&yard.ring(), 0.3);
            self.yards.push(Yard { kind: Land::Churchyard, fence, plot: yard, at });
        }
        Some(())
    }

    /// Loops a lane off the street, on the side `out` from the church, round a green.
    fn loop_green(&mut self, fork: usize, out: Point) -> Option<()> {
        const BENDS: u8 = 10;
        let room = (self.spare * self.ease + self.core.area() / 4000.0).min(1.0);
        let steps = 6 + (room * 3.0) as usize;
        let first = (fork + self.dice.below(5)).checked_sub(steps / 2 + 2)?;
        let edge = self.lanes.first()?.line.get(first..=first + steps)?.to_vec();
        let (from, to) = (edge[steps], edge[0]);
        let bulge = (edge[steps / 2] - from.towards(to, 0.5)).dot(out);
        let depth = self.dice.uniform(5.5, 6.5) + room * 2.0 + bulge;
        let lean = self.either_way(0.14);
        let bend = |index| {
            let arc = Point::heading(PI * f64::from(index) / f64::from(BENDS));
            let share = 0.25 * (1.0 - arc.x) + 0.5 * f64::from(index) / f64::from(BENDS);
            (from.towards(to, share + lean * arc.y) + out * (depth * arc.y)).snapped(0.01)
        };
        let line: Vec<Point> = (0..=BENDS).map(bend).collect();
        let fits = line.iter().all(|at| self.table.grown(-4.0).holds(*at));
        (fits && self.lane_crossings(&line)?.is_empty()).then_some(())?;
        let well = edge[steps / 2].towards(line[usize::from(BENDS / 2)], 0.52).snapped(0.5);
        let outline = [&edge[..], &line[1..]].concat();
        self.lay_lane(line, self.narrow_lane())?;
        self.ground.claim_ring(&outline, 0.0);
        self.green = Some(Green { outline, well });
        Some(())
    }

    /// Whether a new lane keeps off the church, its yard and the green.
    pub(super) fn spares_the_heart(&self, lane: &[Point]) -> bool {
        let gap = self.rules.lane_width / 2.0 + 0.6;
        let church = self.buildings.iter().map(|building| &building.plot);
        let mut plots = church.chain(self.yards.iter().map(|yard| &yard.plot));
        let on_green = |green: &Green| lane.iter().skip(1).any(|at| at.is_inside(&green.outline));
        !plots.any(|plot| within(gap, lane, &plot.ring())) && !self.green.iter().any(on_green)
    }
}
