//! Buildings, turned to face the lanes and gathered round the church.

use super::Draft;
use crate::art::geometry::{Plot, Point};
use crate::art::terrain::{Look, apse};
use crate::games::village::map::Building;
use crate::games::village::rules::Site;
use crate::games::village::stock::Model;

/// From a lane's edge to a house on it, and then to those that stand further back.
const SETBACKS: [f64; 4] = [0.2, 1.2, 3.0, 5.0];
/// Rooms side by side are at least this wide; more go upstairs.
const NARROWEST_ROOM: f64 = 2.75;

/// Where the middle of a front wall could stand.
struct Frontage {
    at: Point,
    /// Away from the lane.
    back: Point,
    /// 0 at the church and 1 at the edge of the village, and more for standing back.
    remoteness: f64,
    on_lane: bool,
    /// Whether a one-room house here turns its gable to the lane.
    gabled: bool,
    /// Sizes that were too large for it, as the ground only gets fuller.
    too_large: Vec<(f64, f64)>,
}

impl Draft<'_> {
    /// How far round itself a building keeps the ground clear.
    pub(super) fn clearance(&self) -> f64 {
        self.rules.gap.max(1.0) / 2.0 + 0.03
    }

    pub(super) fn has_room_for(&self, plot: &Plot) -> bool {
        let (ring, middle) = (plot.ring(), self.middle.grown(-0.02));
        ring.iter().all(|corner| middle.holds(*corner))
            && self.ground.is_free(&ring, self.clearance())
    }

    /// Puts a building up, and keeps others an `extra` distance from it.
    pub(super) fn raise(&mut self, model: &Model, plot: Plot, extra: f64) {
        self.ground.claim_ring(&plot.ring(), self.clearance() + extra);
        self.buildings.push(Building {
            kind: model.kind.clone(),
            name: model.name.clone(),
            owned: model.owned,
            lacking: model.lacking,
            rooms: room_spots(model.look, model.rooms, &plot, plot.along().x < 0.0),
            plot,
        });
    }

    pub(super) fn build_houses(&mut self, models: &[Model]) -> Option<()> {
        let mut frontages = self.frontages();
        // In a crowded village, the gaps that are left at the end would be too small for a barn.
        let crowded = self.ease < 0.9;
        let goes_outside =
            |model: &Model| model.site == Site::Outskirts || crowded && model.look == Look::Barn;
        let mut models = Vec::from_iter(models);
        models.sort_by_key(|model| (model.site, !goes_outside(model)));
        for model in models {
            let outskirts = |frontage: &&mut Frontage| {
                goes_outside(model) && frontage.on_lane && frontage.remoteness < 1.2
            };
            let plot = (frontages.iter_mut().rev().filter(outskirts))
                .find_map(|frontage| self.fit(model, frontage))
                .or_else(|| frontages.iter_mut().find_map(|frontage| self.fit(model, frontage)))?;
            let extra = self.dice.uniform(0.0, 3.5) * self.spare.min(0.6) * self.ease;
            self.raise(model, plot, extra);
        }
        Some(())
    }

    /// Every frontage in the middle of the table, the best first.
    fn frontages(&mut self) -> Vec<Frontage> {
        let (centre, half) = (self.core.centre(), self.core.size() * 0.5);
        let mut frontages = Vec::new();
        for verge in self.verges(3) {
            let gabled = self.dice.chance(0.2);
            for (row, setback) in SETBACKS.into_iter().enumerate() {
                let at = verge.at + verge.out * (setback + self.clearance());
                if self.middle.holds(at + verge.out * 1.5) {
                    let (x, y) = ((at.x - centre.x) / half.x, (at.y - centre.y) / half.y);
                    frontages.push(Frontage {
                        at,
                        back: verge.out,
                        remoteness: (x * x + y * y).sqrt() + [0.0, 0.25, 1.5, 2.0][row],
                        on_lane: row == 0,
                        gabled,
                        too_large: Vec::new(),
                    });
                }
            }
        }
        frontages.sort_by(|a, b| a.remoteness.total_cmp(&b.remoteness));
        frontages
    }

    fn fit(&self, model: &Model, frontage: &mut Frontage) -> Option<Plot> {
        let (long, short) = model.size;
        let gabled = frontage.gabled && model.rooms == 1 && model.look != Look::Church;
        let size = if gabled { (short, long) } else { (long, short) };
        if frontage.too_large.iter().any(|&(width, depth)| size.0 >= width && size.1 >= depth) {
            return None;
        }
        let at = frontage.at + frontage.back * (size.1 / 2.0);
        if !self.ground.is_free(&[frontage.at + frontage.back * 0.75; 2], 0.0) {
            frontage.too_large.push((0.0, 0.0));
            return None;
        }
        let plot = Plot::facing(at, size, frontage.back * -1.0);
        if self.has_room_for(&plot) {
            return Some(plot);
        }
        frontage.too_large.push(size);
        None
    }
}

/// The middle of each room, along the plot or, if it is `mirrored`, against it.
pub fn room_spots(look: Look, rooms: usize, plot: &Plot, mirrored: bool) -> Vec<Point> {
    let apse = if look == Look::Church { apse(plot) } else { 0.0 };
    let width = plot.width - apse.abs();
    let bays = ((width / NARROWEST_ROOM) as usize).clamp(1, rooms.max(1));
    let room = |index: usize| {
        let share = ((index * bays / rooms) as f64 + 0.5) / bays as f64 - 0.5;
        plot.spot(if mirrored { -share } else { share } * width - apse / 2.0, 0.0).snapped(0.01)
    };
    (0..rooms).map(room).collect()
}
