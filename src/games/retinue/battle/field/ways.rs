//! The river, the ways over it, and the roads.

use super::lay::Draft;
use crate::art::geometry::{Plot, Point, evenly, meetings, with_directions};
use crate::art::terrain::{Crossing, Lane, Stream, Way};
use crate::games::retinue::battle::rules::Place;

/// A longer stretch of a line is given a bend.
const STRAIGHT: f64 = 11.0;

/// Cuts off every corner, three times over. The ends stay, and so does a straight run.
fn smoothed(line: &[Point], step: f64) -> Vec<Point> {
    let cut = |line: Vec<Point>, _| {
        let inner =
            line.windows(2).flat_map(|p| [0.25, 0.75].map(|share| p[0].towards(p[1], share)));
        line.first().copied().into_iter().chain(inner).chain(line.last().copied()).collect()
    };
    evenly(&(0..3).fold(line.to_vec(), cut), step).into_iter().map(|at| at.snapped(0.01)).collect()
}

/// The nearest point of `line`, and its direction there.
fn beside(at: Point, line: &[Point]) -> Option<(Point, Point)> {
    let nearer =
        |a: &(Point, Point), b: &(Point, Point)| a.0.distance(at).total_cmp(&b.0.distance(at));
    Some((at.nearest_on(line), with_directions(line).min_by(nearer)?.1))
}

impl Draft<'_> {
    /// Near each of `places`. One that is on the table's edge stays on it.
    fn course(&mut self, places: &[Place]) -> Vec<Point> {
        let mut stray = |share: f64| match share {
            1.0..=99.0 => (share + self.dice.uniform(-2.0, 2.0)).clamp(0.5, 99.5),
            _ => share,
        };
        let places: Vec<Place> = places.iter().map(|place| place.map(&mut stray)).collect();
        places.into_iter().map(|place| self.frame.place(place)).collect()
    }

    /// Swings each long stretch from side to side, by up to `swing` inches.
    fn winding(&mut self, course: &[Point], swing: f64) -> Vec<Point> {
        let mut side = if self.dice.chance(0.5) { 1.0 } else { -1.0 };
        let (mut line, inland) = (course[..1].to_vec(), self.table().grown(-1.5));
        for pair in course.windows(2) {
            let bends = (pair[0].distance(pair[1]) / (STRAIGHT * self.frame.scale)) as u32;
            for bend in 1..=bends {
                side = -side;
                let out = (pair[1] - pair[0]).unit().right() * (side * self.frame.scale.powi(2));
                let at = pair[0].towards(pair[1], f64::from(bend) / f64::from(bends + 1));
                line.push(inland.clamp(at + out * self.dice.uniform(0.2 * swing, swing)));
            }
            line.push(pair[1]);
        }
        line
    }

    /// A line that bends gently, for a hedge or stakes.
    pub(super) fn curve(&mut self, places: &[Place]) -> Vec<Point> {
        smoothed(&self.course(places), 1.0)
    }

    pub(super) fn run_river(&mut self, places: &[Place]) {
        let course = self.course(places);
        let line = smoothed(&self.winding(&course, 2.6), 1.5);
        let width = self.scaled(self.battles.sizes.river);
        self.taken.claim_line(&line, width / 2.0 + 0.3);
        self.field.river = Some(Stream { name: String::new(), width, line, crossings: Vec::new() });
    }

    pub(super) fn cross_river(&mut self, kind: Way, near: Point) -> Option<Point> {
        let width =
            self.scaled(self.battles.sizes.road + if kind == Way::Ford { 1.5 } else { 0.5 });
        let near = self.shaken(near, 1.5 * self.frame.scale);
        let river = self.field.river.as_mut()?;
        let (at, along) = beside(near, &river.line)?;
        let plot = Plot::facing(at, (width, river.width + 2.0), along.right());
        let plot = Plot { at: at.snapped(0.25), ..plot };
        river.crossings.push(Crossing { kind, plot });
        self.taken.claim_line(&[plot.at; 2], plot.depth / 2.0 + 1.5 * self.frame.scale);
        Some(plot.at)
    }

    /// A road goes squarely over the nearest crossing, or the try fails.
    pub(super) fn lay_road(&mut self, places: &[Place]) -> Option<()> {
        let mut course = self.course(places);
        let ways = self.field.river.iter().flat_map(|river| &river.crossings).map(|it| it.plot);
        let ways: Vec<Plot> = ways.collect();
        let wet = |line: &[Point], draft: &Self| {
            draft.field.river.as_ref().map(|river| meetings(line, &river.line)).unwrap_or_default()
        };
        for meeting in wet(&course, self).into_iter().rev() {
            let off = |way: &&Plot| way.at.distance(meeting.at);
            let way = ways.iter().min_by(|a, b| off(a).total_cmp(&off(b)))?;
            let over = way.front() * (way.depth * way.front().dot(meeting.along).signum());
            let ramp = [-1.0, -0.5, 0.5, 1.0].map(|step| self.table().clamp(way.at + over * step));
            course.splice(meeting.segment + 1..meeting.segment + 1, ramp);
        }
        let line = smoothed(&self.winding(&course, 1.4), 2.0);
        let is_carried = |at: Point| ways.iter().any(|way| way.at.distance(at) < 0.75);
        wet(&line, self).iter().all(|meeting| is_carried(meeting.at)).then_some(())?;
        let narrower = if self.field.roads.is_empty() { 1.0 } else { 0.8 };
        let width = self.scaled(self.battles.sizes.road * narrower);
        self.taken.claim_line(&line, width / 2.0 - 0.2);
        self.field.roads.push(Lane { width, line });
        Some(())
    }

    /// The nearest point of any road, and its direction there.
    pub(super) fn roadside(&self, at: Point) -> Option<(Point, Point)> {
        let nearest = self.field.roads.iter().filter_map(|road| beside(at, &road.line));
        nearest.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)))
    }
}
