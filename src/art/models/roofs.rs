//! Roofs that lift off and fold flat, and the chimneys and steeples that sit astride them.

use super::blueprint::Blueprint;
use super::net::{Crease, Flap, Label, Lettering, Net, Side};
use super::sketch::{Pose, Sketch, about, corners, oblong};
use super::textures::{ASHLAR, BOARDS, SLATES, TILES};
use super::walls::crenels;
use crate::art::geometry::{Bounds, Point, point};
use crate::art::pen::Path;
use crate::art::terrain::{Look, spaced};

/// How far a roof reaches beyond its walls.
const EAVES: f64 = 4.0;
/// The run of a hipped end, as a share of that of a side. Much more would leave no room for a tab.
const HIP: f64 = 0.6;
const CHIMNEY: f64 = 15.0;

pub fn nets(plan: &Blueprint) -> Vec<Net> {
    match plan.look {
        Look::Hovel => vec![hipped(plan)],
        Look::Barn => vec![gabled(plan)],
        Look::Inn => vec![gabled(plan), chimney(plan)],
        Look::Church => {
            let width = (plan.lengthwise().y * 0.32).clamp(20.0, 40.0);
            vec![gabled(plan), belfry(plan, width), spire(width)]
        }
        Look::Tower => vec![deck(plan)],
    }
}

/// The building's numbers, as the map has them.
fn number(plan: &Blueprint, at: Point) -> Option<Label> {
    plan.is_numbered.then(|| Label::new(Lettering::Area, plan.areas(), at))
}

/// Two slopes and one fold, which rest on the gables.
fn gabled(plan: &Blueprint) -> Net {
    let half = plan.lengthwise() * 0.5 + point(EAVES, EAVES);
    let area = oblong(-half.x, 0.0, half.x, half.y * libm::hypot(1.0, plan.pitch()));
    let mut sketch = Sketch::default();
    let ridge = oblong(-half.x, 0.0, half.x, 3.5);
    match plan.look {
        Look::Church => {
            sketch.courses(area, point(8.0, 5.5), 0.08, SLATES);
            sketch.courses(ridge, point(14.0, 3.5), 0.0, ["slate-dark", "slate-dark", "ink"]);
        }
        Look::Inn => {
            sketch.tiles(area, point(6.5, 6.0), TILES);
            sketch.courses(ridge, point(11.0, 3.5), 0.0, ["tile-dark", "tile-dark", "ink"]);
        }
        _ => {
            sketch.courses(area, point(5.5, 13.0), 0.25, BOARDS);
            sketch.beam(point(-half.x, 1.5), point(half.x, 1.5), 3.0);
            for x in [1.5 - half.x, half.x - 1.5] {
                sketch.beam(point(x, 0.0), point(x, area.high.y), 3.0);
            }
        }
    }
    let mut net = Net::default();
    net.ridged(&corners(area), [sketch.clone(), sketch]);
    net.labels.extend(number(plan, point(half.x * 0.3, area.high.y * 0.6)));
    net
}

/// Four slopes, which sit on the walls and hold them square. A crease down each end lets it lie flat.
fn hipped(plan: &Blueprint) -> Net {
    let walls = plan.lengthwise() * 0.5;
    let (ridge, run) = (walls.x - walls.y * HIP, walls.y + EAVES);
    let [side, end] = [1.0, HIP].map(|share| run * libm::hypot(share, plan.pitch()));
    let reach = ridge + run * HIP;
    let outline =
        [(-ridge, 0.0), (ridge, 0.0), (reach, side), (-reach, side)].map(|(x, y)| point(x, y));
    let mut slope = Sketch::default();
    slope.thatch(Bounds::of(&outline));
    slope.ridge_cap(reach);
    let mut hip = Sketch::variant(1);
    hip.thatch(oblong(-run, 0.0, run, end));
    hip.ridge_cap(12.0);
    hip.line("crease", &[point(0.0, 0.0), point(0.0, end)]);

    let mut net = Net::default();
    net.ridged(&outline, [slope.clone(), slope]);
    let triangle = [point(0.0, 0.0), point(run, end), point(-run, end)];
    let swing = (libm::atan2(run * HIP, side) + libm::atan2(run, end)).to_degrees();
    for (sign, turn) in [(1.0, 0.0), (-1.0, 180.0)] {
        let pose = Pose { at: outline[1] * sign, turn: turn - swing };
        let [apex, free, hinged] = triangle.map(|corner| pose.apply(corner));
        net.face(&triangle, hip.clone(), pose);
        net.fold(Side(apex, hinged), Crease::Mountain);
        net.join(Side(apex, free), Side(outline[3] * -sign, apex), Crease::Mountain);
    }
    net.labels.extend(number(plan, point(0.0, side * 0.62)));
    net
}

impl Sketch {
    /// The scalloped top course of a thatch, pinned down with crossed rods.
    fn ridge_cap(&mut self, half: f64) {
        let (points, depth) = (Vec::from_iter(spaced(2.0 * half, 8.0)), 8.0);
        let step = half / points.len() as f64;
        let scallop =
            |path: Path, &x: &f64| path.bend(point(x, depth + 5.0), point(x + step, depth));
        let hem =
            points.iter().fold(Path::line(&[point(-half, -1.0), point(-half, depth)]), scallop);
        self.stack("thatch-cap", hem.to(point(half, -1.0)));
        for (top, bottom) in [(2.0, 6.5), (6.5, 2.0)] {
            let zigzag = points.iter().flat_map(|&x| [point(x - step, top), point(x, bottom)]);
            self.line("rod", &Vec::from_iter(zigzag.chain([point(half, top)])));
            self.line("rod", &[point(-half, top), point(half, top)]);
        }
    }
}

/// A tower's fighting top, with tongues that lie in the battlements.
fn deck(plan: &Blueprint) -> Net {
    let area = about(point(0.0, 0.0), plan.size).grown(-0.5);
    let mut sketch = Sketch::default();
    sketch.courses(area, point(60.0, 6.5), 0.3, BOARDS);
    if plan.lengthwise().y > 60.0 {
        sketch.motif("trapdoor", area.low + point(18.0, 18.0));
    }
    let mut net = Net::flat(&corners(area), sketch);
    for side in Vec::from_iter(net.faces[0].sides()) {
        let (pose, gaps) = (Pose::along(side.0, side.1), crenels(side.length() + 1.0));
        let last = gaps.len() - 1;
        for (_, (from, to)) in gaps.iter().enumerate().filter(|(n, _)| n % 3 == 0 || *n == last) {
            let [from, to] = [*from, to - 1.0].map(|x| pose.apply(point(x, 0.0)));
            net.flaps.push(Flap { side: Side(from, to), depth: 5.0, crease: Crease::Flat });
        }
    }
    net.labels.extend(number(plan, point(0.0, 0.0)));
    net
}

/// A square tube that stands `height` above a ridge, with a notch in two faces to take it.
fn saddle(plan: &Blueprint, width: f64, height: f64, draw: impl Fn(Bounds) -> Sketch) -> Net {
    let area = oblong(0.0, 0.0, width, height + width / 2.0 * plan.pitch());
    let upright = |face: u8| [0.0, area.high.y].map(|y| point(f64::from(face) * width, y));
    let mut net = Net::default();
    for face in 0..4 {
        let (mut outline, [top, bottom]) = (corners(area).to_vec(), upright(face + 1));
        if face % 2 == 0 {
            outline.insert(3, point(width / 2.0, height));
        }
        net.face(&outline, draw(area), Pose::upright(upright(face)[0]));
        let [next_top, next_bottom] = upright((face + 1) % 4);
        net.join(Side(top, bottom), Side(next_bottom, next_top), Crease::Mountain);
    }
    net
}

fn chimney(plan: &Blueprint) -> Net {
    saddle(plan, CHIMNEY, 17.0, |area| {
        let mut sketch = Sketch::default();
        sketch.courses(area, point(5.0, 2.4), 0.0, TILES);
        sketch.block("dressed", oblong(0.0, 0.0, CHIMNEY, 3.0));
        sketch
    })
}

fn belfry(plan: &Blueprint, width: f64) -> Net {
    saddle(plan, width, width * 1.15, |area| {
        let mut sketch = Sketch::default();
        sketch.courses(area, point(9.0, 4.5), 0.2, ASHLAR);
        sketch.block("dressed", oblong(0.0, width * 0.98, width, width * 1.03));
        sketch.posed("bell", Pose::upright(point(width / 2.0, width * 0.98)), width / 36.0);
        sketch
    })
}

/// A pyramid, to cap a belfry that is `width` across.
fn spire(width: f64) -> Net {
    let (half, slant) = (width / 2.0 + 1.5, width * 1.9);
    let triangle = [point(0.0, 0.0), point(half, slant), point(-half, slant)];
    let mut sketch = Sketch::default();
    sketch.tiles(Bounds::of(&triangle), point(5.0, 5.0), SLATES);
    sketch.block("gilt", oblong(-half, 0.0, half, slant * 0.1));
    sketch.posed("cross", Pose::upright(point(0.0, slant * 0.66)), width / 30.0);
    let spread = 2.0 * libm::atan2(half, slant).to_degrees();
    let pose = |face: u8| Pose { turn: spread * (1.5 - f64::from(face % 4)), ..Pose::UNMOVED };
    let mut net = Net::default();
    for face in 0..4 {
        net.face(&triangle, sketch.clone(), pose(face));
        let (right, left) = (pose(face).apply(triangle[1]), pose(face + 1).apply(triangle[2]));
        net.join(Side(triangle[0], right), Side(left, triangle[0]), Crease::Mountain);
    }
    net
}
