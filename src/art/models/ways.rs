//! Lanes and streams as they really bend, in lengths, and the bridges and fords between them.

use super::INCH;
use super::net::{Crease, Label, Lettering, Net, Side};
use super::sketch::{Pose, Sketch, about, corners, oblong};
use super::textures::{ASHLAR, BOARDS};
use crate::art::geometry::{Bounds, Point, length, point, with_directions};
use crate::art::pen::Path;
use crate::art::terrain::{Crossing, Way};

/// A length and its tab then fit across a sheet.
const LONGEST: f64 = 178.0;
const STEPS: usize = 16;
/// The grass along each side of a length.
const VERGE: f64 = 2.5;
const PARAPET: f64 = 17.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Bed {
    Lane,
    Stream,
    /// The edge of a hill or a marsh.
    Slope,
    Shore,
}

/// A length of lane or stream. Its own frame has its two ends on the x axis.
pub struct Reach {
    bed: Bed,
    /// Where it lies on the table.
    pub pose: Pose,
    pub half: f64,
    /// Points along its middle, each with the direction to its right.
    middle: Vec<(Point, Point)>,
    /// How many steps of its course come before it.
    start: usize,
}

/// The `line` of a map, which is in inches, rounded off and cut into equal lengths.
pub fn reaches(bed: Bed, line: &[Point], width: f64) -> Vec<Reach> {
    let mut line = Vec::from_iter(line.iter().map(|&at| at * INCH));
    for _ in 0..2 {
        let cut = line.windows(2).flat_map(|it| [0.25, 0.75].map(|by| it[0].towards(it[1], by)));
        line = line.first().copied().into_iter().chain(cut).chain(line.last().copied()).collect();
    }
    let count = (length(&line) / LONGEST).ceil() as usize;
    let steps = evenly(&line, count * STEPS);
    let course = Vec::from_iter(with_directions(&steps));
    let reach = |start: usize| {
        let marks = course.get(start..=start + STEPS)?;
        let pose = Pose::along(marks[0].0, marks[STEPS].0);
        let own =
            |&(at, along): &(Point, Point)| (pose.local(at), pose.local(pose.at + along.right()));
        let middle = marks.iter().map(own).collect();
        Some(Reach { bed, pose, half: width * INCH / 2.0, middle, start })
    };
    (0..count).filter_map(|index| reach(index * STEPS)).collect()
}

/// The ends of so many equal `steps` along a line.
pub fn evenly(line: &[Point], steps: usize) -> Vec<Point> {
    let (step, mut points) = (length(line) / steps as f64, Vec::new());
    let mut gone = 0.0;
    for pair in line.windows(2) {
        let run = pair[0].distance(pair[1]);
        while points.len() < steps && points.len() as f64 * step < gone + run {
            points.push(pair[0].towards(pair[1], (points.len() as f64 * step - gone) / run));
        }
        gone += run;
    }
    points.extend(line.last());
    points
}

impl Reach {
    /// A line that lies `out` to the right of its middle, and strays by up to `stray`.
    pub fn beside(&self, out: f64, stray: f64) -> Vec<Point> {
        let marks = self.middle.iter().zip(self.start..);
        let wave = |step: f64| libm::sin(step * 0.9 + out) * libm::sin(step * 2.3);
        marks.map(|(&(at, right), step)| at + right * (out + stray * wave(step as f64))).collect()
    }

    /// Clockwise, from the left of its start.
    pub fn outline(&self) -> Vec<Point> {
        let right = self.beside(self.half, 0.0).into_iter().rev();
        self.beside(-self.half, 0.0).into_iter().chain(right).collect()
    }

    /// The band between two lines, which runs on a little at each end so that no seam shows.
    pub fn band(&self, half: f64, stray: f64) -> Path {
        let [left, mut right] = [-half, half].map(|out| self.beside(out, stray));
        let (before, after) = (self.middle[0].1.right() * 0.3, self.middle[STEPS].1.right() * -0.3);
        right.reverse();
        let path = Path::starting(left[0] + before).smooth_on(&left).to(left[STEPS] + after);
        path.to(right[0] + after).smooth_on(&right).to(right[STEPS] + before).closed()
    }

    /// Its two edges, which lie under the bed of any other lane that meets it.
    pub fn edges(&self, sketch: &mut Sketch) {
        let paint = if self.bed == Bed::Lane { "lane-edge" } else { "bank" };
        for side in [-1.0, 1.0] {
            sketch.paint(paint, Path::smooth(&self.beside(side * (self.half - VERGE), 1.3)));
        }
    }

    pub fn bed(&self, sketch: &mut Sketch) {
        let paint = if self.bed == Bed::Lane { "lane" } else { "shallows" };
        sketch.paint(paint, self.band(self.half - VERGE, 1.3));
    }

    /// Ruts and pebbles, or deep water, ripples and reeds.
    pub fn surface(&self, sketch: &mut Sketch) {
        let inner = &self.middle[1..STEPS];
        if self.bed == Bed::Lane {
            for side in [-0.42, 0.42] {
                sketch.paint("rut", Path::smooth(&self.beside(side * self.half, 0.8)));
            }
            for &(at, right) in inner {
                let at = at + right * sketch.waver(self.half - 6.0);
                let radius = 0.5 + sketch.share() * 0.8;
                sketch.paint("pebble", Path::circle(at, radius));
            }
        } else {
            sketch.paint("water", self.band(self.half * 0.58, 3.0));
            for &(at, right) in inner {
                let (at, run) = (at + right * sketch.waver(self.half - 8.0), right.right() * 7.0);
                let wave = Path::starting(at - run).bend(at - run * 0.5 + right * 1.8, at);
                sketch.paint("ripple", wave.bend(at + run * 0.5 - right * 1.8, at + run));
            }
        }
        for (index, &(at, right)) in inner.iter().enumerate().filter(|(index, _)| index % 3 == 1) {
            let at = at + right * ((self.half - 4.5) * if index % 2 == 0 { 1.0 } else { -1.0 });
            match self.bed {
                Bed::Lane => sketch.tuft(at + point(0.0, 1.5), 3.0),
                _ => sketch.motif("reeds", at),
            }
        }
    }
}

/// The lengths of one lane or stream, end to end. The first says where it starts.
pub fn net(name: &str, reaches: &[Reach]) -> Net {
    let (mut net, mut last_end) = (Net::default(), None);
    for (index, reach) in reaches.iter().enumerate() {
        let (outline, mut sketch) = (reach.outline(), Sketch::variant(index));
        sketch.block("turf", Bounds::of(&outline));
        match reach.bed {
            Bed::Lane | Bed::Stream => {
                reach.edges(&mut sketch);
                reach.bed(&mut sketch);
                reach.surface(&mut sketch);
            }
            Bed::Slope => reach.slope(&mut sketch),
            Bed::Shore => reach.shore(&mut sketch),
        }
        let pose = Pose::upright(point(index as f64 * 3.0 * LONGEST, 0.0));
        net.face(&outline, sketch, pose);
        let side =
            |from: usize, to: usize| Side(pose.apply(outline[from]), pose.apply(outline[to]));
        if let Some(end) = last_end.replace(side(STEPS, STEPS + 1)) {
            net.join(end, side(2 * STEPS + 1, 0), Crease::Flat);
        } else {
            let Point { x, y } = (reach.pose.at * (1.0 / INCH)).snapped(1.0);
            let words = format!("← {name}, from {x}″ across, {y}″ down");
            let label = Label::new(Lettering::Caption, words, reach.middle[3].0);
            net.labels.push(label.within(64.0));
        }
    }
    net
}

/// A crossing from above, about the origin. The way over it runs along y.
pub fn from_above(crossing: &Crossing) -> (Sketch, Bounds) {
    let area = about(point(0.0, 0.0), point(crossing.plot.width, crossing.plot.depth) * INCH);
    let mut sketch = Sketch::default();
    if crossing.kind == Way::Bridge {
        sketch.courses(area, point(area.size().x * 4.0, 7.0), 0.0, BOARDS);
        for x in [area.low.x + 2.0, area.high.x - 2.0] {
            sketch.beam(point(x, area.low.y), point(x, area.high.y), 4.0);
        }
    } else {
        for at in sketch.scatter(area.grown(-4.0), 8.0) {
            sketch.paint("pebble", Path::circle(at, 0.9));
        }
        for at in sketch.scatter(area.grown(-9.0), 19.0) {
            let (turn, scale) = (sketch.waver(180.0), 0.75 + sketch.share() * 0.4);
            sketch.posed("stepping-stone", Pose { at, turn }, scale);
        }
    }
    (sketch, area)
}

pub fn crossing(crossing: &Crossing) -> Net {
    let (above, area) = from_above(crossing);
    if crossing.kind == Way::Bridge {
        return bridge(above, area);
    }
    let mut sketch = Sketch::default();
    let water = oblong(area.low.x - 1.0, area.low.y + 17.0, area.high.x + 1.0, area.high.y - 17.0);
    sketch.block("lane", area);
    sketch.block("bank", water);
    sketch.block("shallows", water);
    for at in sketch.scatter(water.grown(-5.0), 13.0) {
        let wave = Path::starting(at).bend(at + point(2.5, -1.5), at + point(5.0, 0.0));
        sketch.paint("ripple", wave.bend(at + point(7.5, 1.5), at + point(10.0, 0.0)));
    }
    sketch.marks.extend(above.marks);
    Net::flat(&corners(area), sketch)
}

/// A deck between two parapets, each of which folds up and then down to show its arches.
fn bridge(deck: Sketch, area: Bounds) -> Net {
    let (half, mut net) = (area.high.y, Net::flat(&corners(area), deck));
    let top = half * 0.6;
    let outline =
        [(-top, 0.0), (top, 0.0), (half, 8.0), (half, PARAPET), (-half, PARAPET), (-half, 8.0)];
    let outline = outline.map(|(x, y)| point(x, y));
    let mut inside = Sketch::default();
    inside.courses(Bounds::of(&outline), point(9.0, 4.2), 0.2, ASHLAR);
    let coping = [5, 0, 1, 2].map(|corner| outline[corner]);
    let under = coping.iter().rev().map(|&at| at + point(0.0, 2.4));
    inside.stack("dressed", Path::ring(&Vec::from_iter(coping.into_iter().chain(under))));
    let mut outside = inside.clone();
    for x in [-0.5, 0.0, 0.5] {
        outside.posed("arch", Pose::upright(point(x * half, PARAPET)), (half / 57.0).min(1.0));
    }
    for side in [-1.0, 1.0] {
        let at = point(side * (area.high.x + PARAPET), 0.0);
        let [inner, outer] = [90.0, -90.0].map(|turn| Pose { at, turn: turn * side });
        net.face(&outline, inside.clone(), inner);
        net.face(&outline, outside.clone(), outer);
        net.fold(Side(inner.apply(outline[3]), inner.apply(outline[4])), Crease::Valley);
        net.fold(Side(inner.apply(outline[0]), inner.apply(outline[1])), Crease::Mountain);
    }
    net
}
