//! Lanes, footpaths, the stream, bridges and fords.

use super::{Canvas, Crossing, House, Scene, Stream, Way};
use crate::art::geometry::{Bounds, Plot, Point, with_directions, within};
use crate::art::pen::Path;

const LONGEST_FOOTPATH: f64 = 8.0;

impl Canvas {
    pub fn waters_and_lanes(&mut self, scene: &Scene<'_>) {
        let table = scene.table;
        for lane in scene.lanes {
            self.lane(&past_the_edge(&lane.line, table), lane.width);
        }
        if let Some(stream) = scene.stream {
            self.water(&past_the_edge(&stream.line, table), stream.width);
        }
        scene.crossings().for_each(|crossing| self.crossing(crossing));
    }

    pub fn lane(&mut self, line: &[Point], width: f64) {
        let ribbon = self.ribbon(line, width, 0.07);
        self.layers.stack("lane", ribbon);
        self.layers.add("rut", Path::smooth(line));
    }

    pub fn water(&mut self, line: &[Point], width: f64) {
        let ribbon = self.ribbon(line, width, 0.17);
        self.layers.add("water", ribbon);
    }

    /// A band with uneven sides and round ends.
    fn ribbon(&mut self, line: &[Point], width: f64, wobble: f64) -> Path {
        let marks: Vec<_> = with_directions(line).collect();
        let [(first, start), .., (last, end)] = marks[..] else { return Path::default() };
        let mut side = |half: f64| -> Vec<Point> {
            let edge = |&(at, along): &(Point, Point)| {
                at + along.right() * (half + self.hand.uniform(-wobble, wobble))
            };
            marks.iter().map(edge).collect()
        };
        let (left, mut right) = (side(-width / 2.0), side(width / 2.0));
        right.reverse();
        Path::smooth(&left)
            .bend(last + end * (width * 0.6), right[0])
            .smooth_on(&right)
            .bend(first - start * (width * 0.6), left[0])
            .closed()
    }

    /// Short strokes with the current, clear of the crossings and of the stream's name.
    pub fn ripples(&mut self, stream: &Stream) {
        let label = stream.label_spot().map(|(at, _)| at);
        for (index, (at, along)) in with_directions(&stream.line).enumerate() {
            let busy = stream.crossings.iter().any(|crossing| crossing.plot.at.distance(at) < 2.6)
                || label.is_some_and(|label| label.distance(at) < 6.0);
            if !busy {
                let side = if index % 2 == 0 { 0.17 } else { -0.17 };
                let at = self.shake(at + along.right() * (stream.width * side), 0.12);
                self.ripple(at, along);
            }
        }
    }

    pub fn ripple(&mut self, at: Point, along: Point) {
        let (run, swell) = (along * self.hand.uniform(0.45, 0.8), along.right() * 0.16);
        let wave = Path::starting(at - run).bend(at - run * 0.5 + swell, at);
        self.layers.add("ripple", wave.bend(at + run * 0.5 - swell, at + run));
    }

    pub fn crossing(&mut self, crossing: &Crossing) {
        match crossing.kind {
            Way::Bridge => self.bridge(&crossing.plot),
            Way::Ford => self.ford(&crossing.plot),
        }
    }

    fn bridge(&mut self, plot: &Plot) {
        let (x, y) = (plot.width / 2.0, plot.depth / 2.0);
        self.layers.add("deck", Path::ring(&plot.ring()));
        for plank in spaced(plot.depth, 0.45) {
            self.layers.add("plank", Path::line(&[plot.spot(-x, plank), plot.spot(x, plank)]));
        }
        for (x, wing) in [(x, x + 0.4), (-x, -x - 0.4)] {
            let parapet = [(wing, -y - 0.4), (x, -y), (x, y), (wing, y + 0.4)];
            self.layers.add("parapet", Path::line(&parapet.map(|(x, y)| plot.spot(x, y))));
        }
    }

    fn ford(&mut self, plot: &Plot) {
        for (row, x) in [-0.28, 0.0, 0.28].into_iter().enumerate() {
            for y in spaced(plot.depth - if row == 1 { 0.0 } else { 0.75 }, 0.75) {
                let at = self.shake(plot.spot(x * plot.width, y), 0.09);
                self.layers.add("pebble", Path::circle(at, self.hand.uniform(0.19, 0.28)));
            }
        }
    }

    /// From a building's door to the nearest lane, if nothing stands in the way.
    pub fn footpath(&mut self, house: &House<'_>, scene: &Scene<'_>) {
        let (door, front) = (house.door(), house.plot.front());
        let step = door + front * 0.9;
        let ends = scene.lanes.iter().map(|lane| step.nearest_on(&lane.line));
        let Some(end) = ends.min_by(|a, b| a.distance(step).total_cmp(&b.distance(step))) else {
            return;
        };
        let hedged = scene.yards.iter().map(|yard| yard.plot.ring()).filter(|r| !door.is_inside(r));
        let mut walls = scene.houses.iter().map(|other| other.plot.ring()).chain(hedged);
        let crosses = |line: &[Point]| within(0.4, &[step, end], line);
        let blocked = walls.any(|ring| crosses(&ring))
            || scene
                .hedges
                .iter()
                .chain(scene.stream.iter().map(|it| &it.line))
                .any(|it| crosses(it))
            || scene.trees.iter().any(|tree| tree.distance_to(&[step, end]) < 1.2);
        if !blocked && step.distance(end) < LONGEST_FOOTPATH {
            let path = self.ribbon(&[door, step, end], 0.75, 0.03);
            self.layers.stack("lane", path);
        }
    }
}

/// Offsets from the middle of `span`, about `apart` from each other and half that from its ends.
pub fn spaced(span: f64, apart: f64) -> impl Iterator<Item = f64> {
    let count = (span / apart).round().max(1.0);
    (0..count as u32).map(move |index| ((f64::from(index) + 0.5) / count - 0.5) * span)
}

/// Carries on an end that is on the table's edge, so that the frame cuts it cleanly.
pub fn past_the_edge(line: &[Point], table: Bounds) -> Vec<Point> {
    let beyond = |(at, out): (Point, Point)| (!table.grown(-0.2).holds(at)).then(|| at + out * 3.0);
    let first = with_directions(line).next().and_then(|(at, along)| beyond((at, along * -1.0)));
    let last = with_directions(line).last().and_then(beyond);
    first.into_iter().chain(line.iter().copied()).chain(last).collect()
}
