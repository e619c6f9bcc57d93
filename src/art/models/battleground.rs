//! What a battlefield has and a village lacks, on the mat and as pieces.

use super::INCH;
use super::ground;
use super::mat::{Mat, in_mm};
use super::net::{Label, Lettering, Net};
use super::scenery::{FOOT, lengths, standing};
use super::sketch::{Pose, Sketch, corners, oblong};
use super::ways::{self, Bed, Reach, reaches};
use crate::art::geometry::{Bounds, Plot, Point, evenly, length, point, with_directions};
use crate::art::pen::Path;
use crate::art::terrain::battleground::{contour, hachures, hilltop, tussocks};
use crate::art::terrain::{Battleground, spaced};

/// The wagon as it is drawn.
const WAGON: Point = point(102.0, 54.0);
/// Inches across the strip that marks the edge of a hill or marsh.
const RIM: f64 = 1.3;
/// Square inches of marsh for each clump of rushes that stands in it.
const RUSHES_APART: f64 = 45.0;

/// A battle, as far as its paper terrain goes. Places are in inches.
pub struct Battlefield<'a> {
    pub ground: &'a Battleground,
    /// Where each side sets up, its name, and a clear place for that.
    pub zones: [(Bounds, &'a str, Point); 2],
    /// Numbered from 1.
    pub goals: Vec<Objective<'a>>,
    /// How many fires there may be at once.
    pub fires: usize,
}

#[derive(serde::Serialize)]
pub struct Objective<'a> {
    pub name: &'a str,
    pub at: Point,
    /// The radius within which it is held, unless it is a building or a wagon.
    pub reach: Option<f64>,
}

impl Battlefield<'_> {
    fn numbered(&self) -> impl Iterator<Item = (usize, &Objective<'_>)> {
        (1..).zip(&self.goals)
    }

    /// The number and name of the goal that stands on `plot`, if it is one.
    pub fn goal_on(&self, plot: &Plot) -> Option<(usize, &str)> {
        let found = self.numbered().find(|(_, goal)| goal.reach.is_none() && goal.at == plot.at);
        found.map(|(number, goal)| (number, goal.name))
    }

    pub(super) fn nets(&self) -> Vec<Net> {
        let Battleground { hills, marshes, stakes, wagons } = self.ground;
        let places = self.numbered().filter(|(_, goal)| goal.reach.is_some());
        let mut nets = Vec::from_iter(places.map(|(number, goal)| flag(number, goal.name)));
        nets.extend(wagons.iter().map(|plot| wagon(plot, self.goal_on(plot))));
        nets.extend(vec![standing("fire", point(36.0, 44.0), "Fire"); self.fires]);
        nets.extend(stakes.iter().flat_map(|line| palisade(length(line))));
        nets.extend(hills.iter().map(|hill| rim("Hill", Bed::Slope, hill)));
        for marsh in marshes {
            let clumps = (marsh.width * marsh.depth / RUSHES_APART).ceil().min(12.0) as usize;
            nets.extend(vec![standing("rushes", point(32.0, 26.0), "Marsh"); clumps]);
            nets.push(rim("Marsh", Bed::Shore, marsh));
        }
        nets
    }
}

fn flag(number: usize, name: &str) -> Net {
    let mut net = standing("pennon", point(40.0, 50.0), "Objective");
    net.label_both(Label::new(Lettering::Area, number, point(-2.0, 13.0)));
    net.label_both(Label::new(Lettering::Caption, name, point(0.0, 34.0)).within(38.0));
    net
}

/// Its shafts point the same way on both faces.
fn wagon(plot: &Plot, goal: Option<(usize, &str)>) -> Net {
    let scale = plot.width * INCH / WAGON.x;
    let size = WAGON * scale;
    let faces = ["wagon", "wagon-back"].map(|motif| {
        let mut sketch = Sketch::default();
        sketch.posed(motif, Pose::upright(point(0.0, size.y)), scale);
        sketch
    });
    let outline = corners(oblong(size.x / -2.0, 0.0, size.x / 2.0, size.y));
    let mut net = Net::tent(goal.map_or("Wagon", |(_, name)| name), &outline, faces, 8.0);
    if let Some((number, _)) = goal {
        net.label_both(Label::new(Lettering::Area, number, point(0.0, size.y * 0.3)));
    }
    net
}

/// So many `inches` of sharpened stakes, in equal lengths.
fn palisade(inches: f64) -> Vec<Net> {
    let (count, half) = lengths(inches);
    let (mut sketch, area) = (Sketch::default(), oblong(-half, 0.0, half, 22.0));
    for (x, lean) in spaced(2.0 * half - 8.0, 11.0).flat_map(|x| [(x, -1.0), (x, 1.0)]) {
        let (at, turn) = (point(x - 3.0 * lean, area.high.y), 17.0 * lean + sketch.waver(4.0));
        sketch.posed("stake", Pose { at, turn }, 1.0);
    }
    sketch.verge(-half, half, area.high.y);
    vec![Net::tent("Stakes", &corners(area), [sketch.clone(), sketch], FOOT); count]
}

/// A strip that runs clockwise round the inside of an oval. A whole one would take too much paper.
fn rim(name: &str, bed: Bed, plot: &Plot) -> Net {
    let (long, short) = (plot.width.max(plot.depth), plot.width.min(plot.depth));
    // Any broader, and it would overlap itself round the ends.
    let width = RIM.min(short * short / long * 0.35);
    let middle = contour(&Plot { width: plot.width - width, depth: plot.depth - width, ..*plot });
    // It starts half way along a side, where it is straightest.
    let (ring, start) = (&middle[1..], middle.len() * 3 / 4);
    let line = Vec::from_iter(ring.iter().cycle().skip(start).take(middle.len()).copied());
    ways::net(name, &reaches(bed, &line, width))
}

impl Reach {
    /// Uphill is to the right.
    pub(super) fn slope(&self, sketch: &mut Sketch) {
        sketch.paint("slope", self.band(self.half - 1.5, 0.8));
        let line = |share: f64| self.beside(share * self.half, 0.8);
        let (brow, foot, middle) = (line(0.8), line(-0.75), line(-0.1));
        for step in 1..brow.len() {
            sketch.line("hachure", &[brow[step], foot[step]]);
            let between = |line: &[Point]| line[step - 1].towards(line[step], 0.5);
            sketch.line("hachure", &[between(&brow), between(&middle)]);
        }
        sketch.paint("hachure", Path::smooth(&brow));
    }

    /// The marsh is to the right.
    pub(super) fn shore(&self, sketch: &mut Sketch) {
        sketch.paint("marsh", self.band(self.half + 1.0, 0.0));
        sketch.paint("shore", Path::smooth(&self.beside(2.5 - self.half, 1.3)));
        let rows = [-0.2, 0.45].map(|share| self.beside(share * self.half, 2.0));
        for step in (1..rows[0].len() - 1).step_by(2) {
            let (at, index) = (rows[step / 2 % 2][step], step / 2);
            sketch.motif(if index % 3 == 2 { "puddle" } else { "tussock" }, at);
        }
    }
}

impl Mat {
    /// Hills and marshes, which lie under all else.
    pub(super) fn country(&mut self, ground: &Battleground) {
        for hill in &ground.hills {
            let foot = in_mm(&contour(hill));
            let mut sketch = ground::patch("slope", &foot);
            sketch.paint("hilltop", Path::smooth(&in_mm(&contour(&hilltop(hill)))).closed());
            hachures(hill, 0.25).iter().for_each(|stroke| sketch.line("hachure", &in_mm(stroke)));
            self.lay(sketch, Pose::UNMOVED, &foot);
        }
        for marsh in &ground.marshes {
            let shore = in_mm(&contour(marsh));
            let mut sketch = ground::patch("marsh", &shore);
            sketch.paint("shore", Path::smooth(&shore).closed());
            let places = in_mm(&tussocks(marsh, 1.5)).into_iter();
            let places = Vec::from_iter(places.map(|at| (sketch.shake(at, 7.0), sketch.share())));
            self.lay(sketch, Pose::UNMOVED, &shore);
            for (at, share) in places {
                self.spot(ground::lone(if share < 0.35 { "puddle" } else { "tussock" }), at, 12.0);
            }
        }
    }

    /// Stakes, and what the players must know. A wagon moves, so only its place is marked.
    pub(super) fn battle(&mut self, battle: &Battlefield<'_>, table: Bounds) {
        for line in &battle.ground.stakes {
            for (at, along) in with_directions(&evenly(&in_mm(line), 13.0)) {
                let area = corners(oblong(-11.0, -11.0, 11.0, 11.0));
                self.lay(ground::lone("crossed-stakes"), Pose::along(at, at + along), &area);
            }
        }
        for plot in &battle.ground.wagons {
            self.rule("reach", &plot.ring());
        }
        for (&(zone, name, post), paint) in battle.zones.iter().zip(["first-zone", "second-zone"]) {
            let is_inland =
                |side: &&[Point]| table.grown(-0.1).holds(side[0].towards(side[1], 0.5));
            zone.ring().windows(2).filter(is_inland).for_each(|side| self.rule(paint, side));
            self.caption(name, post * INCH);
        }
        for (number, goal) in battle.numbered() {
            if let Some(reach) = goal.reach {
                let mut sketch = Sketch::default();
                sketch.paint("reach", Path::circle(point(0.0, 0.0), reach * INCH));
                self.spot(sketch, goal.at * INCH, reach * INCH);
            }
            let is_wagon = battle.ground.wagons.iter().any(|wagon| wagon.at == goal.at);
            if goal.reach.is_some() || is_wagon {
                self.labels.push(Label::new(Lettering::Area, number, goal.at * INCH));
            }
            self.caption(goal.name, goal.at * INCH + point(0.0, 9.0));
        }
    }

    fn rule(&mut self, paint: &'static str, line: &[Point]) {
        for ends in in_mm(line).windows(2) {
            let (mut sketch, run) = (Sketch::default(), length(ends));
            sketch.line(paint, &[point(0.0, 0.0), point(run, 0.0)]);
            let area = corners(oblong(0.0, -1.0, run, 1.0));
            self.lay(sketch, Pose::along(ends[0], ends[1]), &area);
        }
    }

    fn caption(&mut self, words: &str, at: Point) {
        self.labels.push(Label::new(Lettering::Caption, words, at).within(44.0));
    }
}
