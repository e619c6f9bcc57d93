//! The terrain that a scenario names.

use super::lay::Draft;
use super::{Building, Goal};
use crate::art::geometry::{Plot, Point, snap};
use crate::art::terrain::{Look, Way};
use crate::games::retinue::battle::rules::{Feature, Kind};

const TRIES: u8 = 24;
/// Between a building and anything else, so that a figure can always pass.
const ALLEY: f64 = 1.25;

impl Draft<'_> {
    /// Fails if any finds no room.
    pub(super) fn lay_features(&mut self) -> Option<()> {
        let mut features = Vec::from_iter(&self.scenario.terrain);
        features.sort_by_key(|(_, feature)| feature.kind);
        for (id, feature) in features {
            let (at, thing) = self.lay_feature(feature)?;
            if let Some(name) = feature.goal.clone() {
                let reach =
                    if thing.is_some() { 1.0 } else { self.battles.play.hold * self.frame.scale };
                if !feature.kind.is_area() {
                    self.taken.claim_line(&[at; 2], reach);
                }
                self.field.goals.push(Goal { id: id.clone(), name, at: at.snapped(0.25), thing });
            }
        }
        self.field.goals.sort_by_key(|goal| self.scenario.terrain.get_index_of(&goal.id));
        let river = self.field.river.iter();
        let is_dry = |at: Point| {
            river.clone().all(|it| {
                at.distance_to(&it.line) > it.width / 2.0 + 0.5
                    || it.crossings.iter().any(|way| way.plot.at.distance(at) < 1.0)
            })
        };
        self.field.goals.iter().all(|goal| is_dry(goal.at)).then_some(())
    }

    /// Gives where a figure would stand to reach it, and its middle if it is a solid thing.
    fn lay_feature(&mut self, feature: &Feature) -> Option<(Point, Option<Point>)> {
        let at = self.frame.place(feature.at.unwrap_or_default());
        let at = self.table().grown(-1.0).clamp(at);
        let look = match feature.kind {
            Kind::Church => Look::Church,
            Kind::Inn => Look::Inn,
            Kind::Tower => Look::Tower,
            Kind::Barn => Look::Barn,
            Kind::Hovel => Look::Hovel,
            Kind::Wagon => {
                let (at, along) = self.roadside(at)?;
                let plot = Plot::facing(at, self.model(self.battles.sizes.wagon), along.right());
                self.field.ground.wagons.push(Plot { at: at.snapped(0.25), ..plot });
                return Some((at, Some(at.snapped(0.25))));
            }
            _ => return Some((self.lay_ground(feature, at)?, None)),
        };
        let plot = (0..TRIES).find_map(|tried| {
            let at = self.shaken(at, (0.8 + f64::from(tried) * 0.12) * self.frame.scale);
            self.build(look, at)
        })?;
        Some((plot.spot(0.0, plot.depth / 2.0 + 0.75), Some(plot.at)))
    }

    fn lay_ground(&mut self, feature: &Feature, at: Point) -> Option<Point> {
        match feature.kind {
            Kind::River => self.run_river(&feature.through),
            Kind::Road => self.lay_road(&feature.through)?,
            Kind::Ford => return self.cross_river(Way::Ford, at),
            Kind::Bridge => return self.cross_river(Way::Bridge, at),
            Kind::Waymark => return Some(self.roadside(at)?.0),
            Kind::Hedge | Kind::Stakes => self.lay_barrier(feature),
            Kind::Hill | Kind::Marsh | Kind::Wood => return self.lay_area(feature, at),
            _ => {}
        }
        Some(at)
    }

    /// A building at `at` that faces the nearest road, if there is room.
    pub(super) fn build(&mut self, look: Look, at: Point) -> Option<Plot> {
        let front = self.roadside(at).map_or(self.table().centre(), |(road, _)| road) - at;
        let plot = Plot::facing(at, self.model(self.battles.sizes.of(look)), front);
        let doorstep = plot.spot(0.0, plot.depth / 2.0 + ALLEY);
        let has_room = self.is_open(&plot.ring(), ALLEY) && self.table().holds(doorstep);
        (has_room && self.slopes.is_free(&plot.ring(), 0.0)).then_some(())?;
        self.claim_cover(&plot.ring(), true);
        self.field.buildings.push(Building { look, plot });
        Some(plot)
    }

    /// It shrinks until it fits. A hill may lie under anything but water.
    fn lay_area(&mut self, feature: &Feature, at: Point) -> Option<Point> {
        let [along, across] = self.frame.inches(feature.size?);
        let plot = (0..TRIES).find_map(|tried| {
            let by = self.dice.uniform(0.95, 1.05) - f64::from(tried) * 0.02;
            let size = (snap(along * by, 0.5).max(2.0), snap(across * by, 0.5).max(2.0));
            let lean = self.dice.uniform(-1.0, 1.0) * (2.0 / along).min(0.2);
            let front = Point::heading(self.frame.along().right().angle() + lean);
            let plot = Plot::facing(self.shaken(at, self.frame.scale), size, front);
            let fits = match &self.field.river {
                _ if feature.kind != Kind::Hill => self.is_free(&plot.oval(), 0.5),
                Some(river) => !river.line.iter().any(|at| at.is_inside(&plot.oval())),
                None => true,
            };
            fits.then_some(plot)
        })?;
        match feature.kind {
            Kind::Hill => {
                self.slopes.claim_ring(&plot.oval(), 0.0);
                self.field.ground.hills.push(plot);
            }
            Kind::Marsh => {
                self.taken.claim_ring(&plot.oval(), 0.3);
                self.field.ground.marshes.push(plot);
            }
            _ => self.plant_wood(plot),
        }
        Some(plot.at)
    }

    pub(super) fn plant_wood(&mut self, plot: Plot) {
        self.claim_cover(&plot.oval(), true);
        self.field.woods.push(plot);
    }

    /// In lengths, with gaps between them and where anything is in the way.
    fn lay_barrier(&mut self, feature: &Feature) {
        let line = self.curve(&feature.through);
        let longest = (11.0 * self.frame.scale) as usize;
        let is_open = |at: &Point| self.is_open(&[*at; 2], 0.7);
        let mut lengths = Vec::new();
        for run in line.split(|at| !is_open(at)).filter(|run| run.len() >= 3) {
            let count = run.len().div_ceil(longest + 2);
            let each = (run.len() + 2) / count;
            let starts = (0..count).map(|index| index * each);
            lengths.extend(starts.map(|first| run[first..first + each - 2].to_vec()));
        }
        for length in lengths.into_iter().filter(|length| length.len() >= 2) {
            self.claim_cover(&length, false);
            let Self { field, .. } = self;
            let kept = if feature.kind == Kind::Hedge {
                &mut field.hedges
            } else {
                &mut field.ground.stakes
            };
            kept.push(length);
        }
    }
}
