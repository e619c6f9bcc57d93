//! A sample of each thing on a map, for its legend.

use super::{Battleground, Canvas, Crossing, Fence, Green, House, Look, Scene, Way};
use crate::art::geometry::{Plot, Point, point};
use crate::art::pen::{Layers, Path};

/// Each sample lies about this plot, in a view of 8 by 5 inches.
const PLOT: Plot = Plot { at: point(4.0, 2.4), width: 7.0, depth: 4.0, turn: 0 };

#[derive(Clone, Copy)]
pub enum Sample {
    House(Look),
    Doors,
    Ladder,
    Lane,
    Stream,
    Crossing(Way),
    Green,
    Wood,
    Crops,
    Fence(Fence),
    Hill,
    Marsh,
    Stakes,
    Wagon,
}

impl Scene<'_> {
    /// Each kind of scenery that it has, with its name.
    pub fn scenery(&self) -> impl Iterator<Item = (&'static str, Sample)> {
        let crossed = |way| self.crossings().any(|crossing| crossing.kind == way);
        let fenced = |fence| self.yards.iter().any(|yard| yard.fence == fence);
        let kinds = [
            ("Doors", Sample::Doors, !self.houses.is_empty()),
            ("Ladder", Sample::Ladder, self.houses.iter().any(|it| it.ladders().next().is_some())),
            ("Lane", Sample::Lane, !self.lanes.is_empty()),
            ("Stream", Sample::Stream, self.stream.is_some()),
            ("Bridge", Sample::Crossing(Way::Bridge), crossed(Way::Bridge)),
            ("Ford", Sample::Crossing(Way::Ford), crossed(Way::Ford)),
            ("Green and well", Sample::Green, self.green.is_some()),
            ("Wood", Sample::Wood, !self.woods.is_empty()),
            ("Crops", Sample::Crops, !self.fields.is_empty()),
            ("Hedge", Sample::Fence(Fence::Hedge), fenced(Fence::Hedge) || !self.hedges.is_empty()),
            ("Wall", Sample::Fence(Fence::Wall), fenced(Fence::Wall)),
        ];
        kinds.into_iter().filter_map(|(name, sample, present)| present.then_some((name, sample)))
    }
}

impl Battleground {
    /// Each kind of thing that it has, with its name.
    pub fn scenery(&self) -> impl Iterator<Item = (&'static str, Sample)> {
        let kinds = [
            ("Hill", Sample::Hill, self.hills.len()),
            ("Marsh", Sample::Marsh, self.marshes.len()),
            ("Stakes", Sample::Stakes, self.stakes.len()),
            ("Wagon", Sample::Wagon, self.wagons.len()),
        ];
        kinds
            .into_iter()
            .filter_map(|(name, sample, pieces)| (pieces > 0).then_some((name, sample)))
    }
}

fn bare(rooms: &[Point]) -> House<'_> {
    House { look: Look::Hovel, plot: PLOT, rooms, makeshift: false }
}

impl Canvas {
    /// Draws `sample` alone.
    pub fn sample(&mut self, sample: Sample) -> Layers {
        let across = [(-1.0, 3.2), (2.5, 1.9), (5.5, 3.1), (9.0, 1.8)].map(|(x, y)| point(x, y));
        match sample {
            Sample::House(look) => {
                let (width, depth) = match look {
                    Look::Church | Look::Inn => (6.5, 3.6),
                    Look::Barn => (5.0, 3.4),
                    Look::Tower => (3.5, 3.5),
                    Look::Hovel => (4.2, 3.2),
                };
                let plot = Plot { width, depth, ..PLOT };
                self.house(&House { look, plot, rooms: &[], makeshift: false });
            }
            Sample::Doors => self.floor_plan(&bare(&[point(2.25, 2.4), point(5.75, 2.4)])),
            Sample::Ladder => self.floor_plan(&bare(&[PLOT.at; 2])),
            Sample::Lane => self.lane(&across, 2.0),
            Sample::Stream => {
                self.water(&across, 2.5);
                [2.0, 6.0].into_iter().for_each(|x| self.ripple(point(x, 2.5), point(1.0, 0.0)));
            }
            Sample::Crossing(kind) => {
                self.water(&[point(-1.0, 2.4), point(9.0, 2.4)], 2.3);
                self.crossing(&Crossing { kind, plot: Plot { width: 2.8, depth: 3.6, ..PLOT } });
            }
            Sample::Green => self.green(&Green { outline: PLOT.oval(), well: PLOT.at }),
            Sample::Wood => self.wood(&Plot { depth: 3.2, width: 6.2, ..PLOT }),
            Sample::Crops => self.field(&PLOT),
            Sample::Hill => self.hill(&Plot { depth: 4.6, width: 7.6, ..PLOT }),
            Sample::Marsh => self.marsh(&Plot { depth: 4.6, width: 7.6, ..PLOT }),
            Sample::Stakes => self.stakes(&[point(1.0, 2.8), point(7.0, 2.2)]),
            Sample::Wagon => self.wagon(&Plot { width: 6.4, depth: 3.6, ..PLOT }),
            Sample::Fence(fence) => {
                let line = Path::smooth(&[point(0.7, 3.0), point(4.0, 1.6), point(7.3, 2.8)]);
                self.layers.add(if fence == Fence::Hedge { "hedge" } else { "wall" }, line);
            }
        }
        self.take()
    }
}
