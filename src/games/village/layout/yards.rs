//! Walled and hedged yards, behind the houses and along the lanes.

use super::Draft;
use crate::art::geometry::{Plot, Point};
use crate::art::terrain::{Fence, Land, Yard};

const SIZES: [(f64, f64); 5] = [(8.0, 5.0), (7.0, 5.0), (6.0, 5.0), (7.0, 4.0), (6.0, 4.0)];
const SMALLEST: (f64, f64) = (4.0, 4.0);
const CLEARANCE: f64 = 0.45;

fn girth((width, depth): (f64, f64)) -> f64 {
    2.0 * (width + depth)
}

impl Draft<'_> {
    /// Brings the yards up to `count`. Each goes towards the start that has least loot near it.
    pub(super) fn fence_yards(&mut self, count: usize, starts: &[Point]) -> Option<()> {
        let mut gates = self.gates();
        let mut lands = [Land::Garden, Land::Orchard, Land::Paddock];
        self.dice.shuffle(&mut lands);
        for index in self.yards.len()..count {
            if self.yards_left(girth(SMALLEST)) < 1.0 {
                break;
            }
            let aim = self.yard_aim(starts);
            gates.sort_by(|a, b| a.0.distance(aim).total_cmp(&b.0.distance(aim)));
            let size = *self.dice.pick(&SIZES)?;
            let is_scarce = self.yards_left(girth(SIZES[0])) < (count - index) as f64;
            let size = if is_scarce { SMALLEST } else { size };
            let near = &gates[..gates.len().min(60)];
            let plot = self.fit_yard(near, size).or_else(|| self.fit_yard(&gates, SMALLEST))?;
            let fence = if self.dice.chance(0.6) { Fence::Hedge } else { Fence::Wall };
            let fence = self.fence_for(&plot, fence)?;
            self.ground.claim_ring(&plot.ring(), CLEARANCE);
            self.yards.push(Yard { kind: lands[index % lands.len()], fence, plot, at: plot.at });
        }
        Some(())
    }

    pub(super) fn yard_aim(&self, starts: &[Point]) -> Point {
        let shares = self.shares(starts).into_iter().zip(starts);
        let poorest = shares.min_by(|a, b| a.0.total_cmp(&b.0));
        self.core.grown(5.0).clamp(poorest.map_or(self.core.centre(), |(_, &start)| start))
    }

    /// Where a gate could be, with the way into its yard: by a house, or on a lane in the village.
    pub(super) fn gates(&self) -> Vec<(Point, Point)> {
        let mut gates = Vec::new();
        for plot in self.buildings.iter().skip(1).map(|building| building.plot) {
            let (along, back) = (plot.along(), plot.front() * -1.0);
            for (out, half) in [(back, plot.depth), (along, plot.width), (along * -1.0, plot.width)]
            {
                for (gap, shift) in
                    [1.3, 3.0].into_iter().flat_map(|g| [(g, 0.0), (g, 2.0), (g, -2.0)])
                {
                    gates.push((plot.at + out * (half / 2.0 + gap) + out.right() * shift, out));
                }
            }
        }
        let village = self.core.grown(4.0);
        let verges = self.verges(1).into_iter().filter(|verge| village.holds(verge.at));
        gates.extend(verges.map(|verge| (verge.at + verge.out * 0.7, verge.out)));
        gates.retain(|&(at, inward)| self.ground.is_free(&[at + inward * 2.0; 2], 1.5));
        gates
    }

    pub(super) fn fit_yard(&self, gates: &[(Point, Point)], size: (f64, f64)) -> Option<Plot> {
        let plot = |&(at, inward): &(Point, Point)| {
            Plot::facing(at + inward * (size.1 / 2.0), size, inward * -1.0)
        };
        gates.iter().map(plot).find(|plot| self.is_open(&plot.ring(), CLEARANCE))
    }

    /// Whether a piece of scenery is on the table and on free ground.
    pub(super) fn is_open(&self, line: &[Point], reach: f64) -> bool {
        let table = self.table.grown(-0.75);
        line.iter().all(|at| table.holds(*at)) && self.ground.is_free(line, reach)
    }
}
