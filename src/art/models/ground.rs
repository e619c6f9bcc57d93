//! What a mat shows from above that is neither a floor nor a way. Each lies about the origin.

use std::f64::consts::TAU;

use super::sketch::{Pose, Sketch, oblong};
use super::ways::evenly;
use crate::art::geometry::{Bounds, Point, length, point};
use crate::art::pen::Path;
use crate::art::terrain::{Land, spaced};

/// The radius of [`crown`].
pub const CROWN: f64 = 27.0;

pub fn meadow(area: Bounds) -> Sketch {
    let mut sketch = Sketch::default();
    for at in sketch.scatter(area, 42.0) {
        let height = 4.5 + sketch.waver(1.2);
        sketch.tuft(at, height);
    }
    sketch.scatter(area, 110.0).into_iter().for_each(|at| sketch.motif("daisies", at));
    sketch
}

/// A tree, of a few `variant`s.
pub fn crown(variant: usize, radius: f64) -> Sketch {
    let mut sketch = Sketch::variant(variant % 4);
    let turn = sketch.share() * TAU;
    for billow in 0..6 {
        let out = Point::heading(turn + TAU * f64::from(billow) / 6.0);
        let paint = if out.x + out.y > 0.3 { "leaves" } else { "leaves-pale" };
        let size = radius * (0.38 + sketch.share() * 0.08);
        sketch.leaves(paint, out * (radius * 0.53), size);
    }
    sketch.leaves("leaves-pale", point(-0.06, -0.06) * radius, radius * 0.45);
    sketch
}

pub fn hedge(line: &[Point]) -> Sketch {
    let mut sketch = Sketch::default();
    let bushes = evenly(line, (length(line) / 8.0).ceil() as usize);
    for (first, paint) in [(0, "leaves-dark"), (1, "leaves")] {
        for &at in bushes.iter().skip(first).step_by(2) {
            let (at, radius) = (sketch.shake(at, 1.2), 6.2 + sketch.waver(0.8));
            sketch.leaves(paint, at, radius);
        }
    }
    sketch
}

/// A wall along the x axis.
pub fn wall(length: f64) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.rubble(oblong(-4.0, -4.0, length + 4.0, 4.0), point(7.0, 4.0));
    sketch
}

/// Strips of corn and of beans by turns.
pub fn field(area: Bounds) -> Sketch {
    let (mut sketch, size) = (Sketch::default(), area.size());
    let strips = Vec::from_iter(spaced(size.y, 56.0));
    let half = size.y / strips.len() as f64 / 2.0;
    for (index, middle) in strips.into_iter().enumerate() {
        let is_corn = index % 2 == 0;
        let strip = oblong(area.low.x, middle - half, area.high.x, middle + half);
        sketch.block(if is_corn { "corn" } else { "beans" }, strip);
        let rows = Vec::from_iter(spaced(2.0 * half, 14.0).map(|y| middle + y + 4.0));
        for &y in &rows {
            sketch.line("furrow", &[point(area.low.x + 3.0, y), point(area.high.x - 3.0, y)]);
        }
        for (x, y) in rows.iter().flat_map(|&y| spaced(size.x - 8.0, 10.0).map(move |x| (x, y))) {
            let root = point(x + sketch.waver(2.5), y).snapped(0.1);
            if is_corn {
                let ear = root + point(sketch.waver(1.0), -5.5);
                let [left, right] = [-1.3, 1.3].map(|x| ear + point(x, -1.8));
                sketch.line("stalk", &[root, ear + point(0.0, -3.0)]);
                sketch.line("stalk", &[left, ear, right]);
                sketch.line("stalk", &[left, ear, right].map(|at| at + point(0.0, 1.7)));
            } else {
                sketch.tuft(root, 5.0);
            }
        }
    }
    sketch
}

/// What grows in a yard, clear of its number at `bare`.
pub fn yard(land: Land, area: Bounds, bare: Point) -> Sketch {
    let (mut sketch, inside) = (Sketch::default(), area.grown(-13.0));
    sketch.block(if land == Land::Garden { "earth" } else { "turf" }, area.grown(-4.0));
    let rows = |apart: f64, clear: f64| {
        let row = move |y| spaced(inside.size().x, apart).map(move |x| point(x, y));
        spaced(inside.size().y, apart).flat_map(row).filter(move |at| at.distance(bare) > clear)
    };
    match land {
        Land::Garden => rows(17.0, 17.0).for_each(|at| {
            let turn = sketch.waver(180.0);
            sketch.posed("cabbage", Pose { at, turn }, 1.0);
        }),
        Land::Orchard => rows(40.0, 24.0).for_each(|at| {
            sketch.leaves("leaves-pale", at, 13.0);
            sketch.motif("apples", at);
        }),
        Land::Paddock => rows(20.0, 16.0).for_each(|at| {
            let at = sketch.shake(at, 6.0);
            sketch.tuft(at, 4.5);
        }),
        Land::Churchyard => {
            let y = inside.high.y - 20.0;
            for (x, y) in [(-14.0, y), (14.0, y - 5.0), (-14.0, 5.0 - y), (14.0, -y)] {
                sketch.motif("grave", point(bare.x + x, y));
            }
        }
    }
    sketch
}

/// A patch of one paint, with rounded corners.
pub fn patch(paint: &'static str, ring: &[Point]) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.paint(paint, Path::smooth(ring).closed());
    sketch
}

pub fn lone(motif: &'static str) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.motif(motif, point(0.0, 0.0));
    sketch
}
