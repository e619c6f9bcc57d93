//! Keeping a village within the scenery that a club owns. With no limit, nothing here changes it.

use super::Draft;
use crate::art::geometry::{Plot, length};
use crate::art::terrain::{Fence, Stream, Way};
use crate::games::village::scenery::{girth, inches};

impl Draft<'_> {
    /// The inches of it that no yard has taken.
    pub(super) fn fence_left(&self, fence: Fence) -> f64 {
        let yards = self.yards.iter().filter(|yard| yard.fence == fence);
        self.shelf.fence(fence) - yards.map(|yard| girth(&yard.plot)).sum::<f64>()
    }

    /// The fence that is `wanted` round `plot`, or else the other, if there is enough of either.
    pub(super) fn fence_for(&self, plot: &Plot, wanted: Fence) -> Option<Fence> {
        [wanted, Fence::Hedge, Fence::Wall]
            .into_iter()
            .find(|&it| self.fence_left(it) >= girth(plot))
    }

    /// How many more yards of this `girth` could be fenced.
    pub(super) fn yards_left(&self, girth: f64) -> f64 {
        [Fence::Hedge, Fence::Wall].map(|it| (self.fence_left(it) / girth).floor()).iter().sum()
    }

    /// The crossing that is `wanted`, or else the other, if there is one left.
    pub(super) fn way_left(&self, stream: &Stream, wanted: Way) -> Option<Way> {
        [wanted, Way::Bridge, Way::Ford]
            .into_iter()
            .find(|&way| stream.ways(way) < self.shelf.ways(way))
    }

    /// Shortens the lanes from their furthest ends, so that what there is serves the village.
    pub(super) fn trim_lanes(&mut self) {
        let (centre, lanes) = (self.table.centre(), &mut self.lanes);
        while lanes.iter().map(|lane| length(&lane.line)).sum::<f64>() > inches(self.shelf.lane) {
            let ends = (0..lanes.len()).flat_map(|it| [(it, 0), (it, lanes[it].line.len() - 1)]);
            let far = |&(lane, end): &(usize, usize)| lanes[lane].line[end].distance(centre);
            let Some((lane, end)) = ends.max_by(|a, b| far(a).total_cmp(&far(b))) else { break };
            lanes[lane].line.remove(end);
            lanes.retain(|lane| lane.line.len() > 2);
        }
    }
}
