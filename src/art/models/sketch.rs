//! A drawing at true size: paints and motifs, from the bottom up.

use serde::{Serialize, Serializer};

use crate::art::geometry::{Bounds, Point, point, snap};
use crate::art::pen::Path;

/// A turn about the origin, in degrees clockwise, and then a move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub turn: f64,
}

impl Pose {
    pub const UNMOVED: Self = Self::upright(point(0.0, 0.0));

    pub const fn upright(at: Point) -> Self {
        Self { at, turn: 0.0 }
    }

    /// At `from`, with its x axis towards `to`.
    pub fn along(from: Point, to: Point) -> Self {
        Self { at: from, turn: (to - from).angle().to_degrees() }
    }

    pub fn apply(self, local: Point) -> Point {
        let along = Point::heading(self.turn.to_radians());
        self.at + along * local.x + along.right() * local.y
    }

    /// The inverse of [`Self::apply`].
    pub fn local(self, at: Point) -> Point {
        Self { turn: -self.turn, ..Self::UNMOVED }.apply(at - self.at)
    }
}

/// As an SVG transform.
impl Serialize for Pose {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [x, y, turn] = [self.at.x, self.at.y, self.turn].map(|value| snap(value, 0.01));
        serializer.collect_str(&format_args!("translate({x} {y})rotate({turn})"))
    }
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Mark {
    /// A path in one of `model-paints`.
    Paint(&'static str, Path),
    /// One of `model-motifs`, and its scale.
    Motif(&'static str, Pose, f64),
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Sketch {
    pub marks: Vec<Mark>,
    /// How often the hand has wavered. Like things are drawn alike, and so can share a sketch.
    #[serde(skip)]
    wavers: u32,
}

impl Sketch {
    /// One whose hand wavers differently from that of any other `variant`.
    pub fn variant(variant: usize) -> Self {
        Self { marks: Vec::new(), wavers: variant as u32 * 7919 }
    }

    /// Adds to the last path if that has the same paint, which keeps the page small.
    pub fn paint(&mut self, paint: &'static str, path: Path) {
        match self.marks.last_mut() {
            Some(Mark::Paint(last, drawn)) if *last == paint => {
                *drawn = std::mem::take(drawn).and(path);
            }
            _ => self.stack(paint, path),
        }
    }

    /// Adds a shape that hides whatever it overlaps.
    pub fn stack(&mut self, paint: &'static str, path: Path) {
        if path != Path::default() {
            self.marks.push(Mark::Paint(paint, path));
        }
    }

    pub fn block(&mut self, paint: &'static str, area: Bounds) {
        self.paint(paint, Path::ring(&corners(area)));
    }

    pub fn line(&mut self, paint: &'static str, points: &[Point]) {
        self.paint(paint, Path::line(points));
    }

    pub fn motif(&mut self, motif: &'static str, at: Point) {
        self.posed(motif, Pose::upright(at), 1.0);
    }

    pub fn posed(&mut self, motif: &'static str, pose: Pose, scale: f64) {
        self.marks.push(Mark::Motif(motif, pose, snap(scale, 0.01)));
    }

    /// Something from `-by` to `by`, to a tenth.
    pub fn waver(&mut self, by: f64) -> f64 {
        snap((self.share() * 2.0 - 1.0) * by, 0.1)
    }

    pub fn shake(&mut self, at: Point, by: f64) -> Point {
        point(at.x + self.waver(by), at.y + self.waver(by)).snapped(0.1)
    }

    /// Something from 0 to 1.
    pub fn share(&mut self) -> f64 {
        self.wavers += 1;
        (libm::sin(f64::from(self.wavers) * 12.9898) * 43_758.545).rem_euclid(1.0)
    }
}

/// Things that are each written once, however often they are used.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Album<T>(pub Vec<T>);

impl<T> Default for Album<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Album<T> {
    /// The number by which `thing` is known.
    pub fn keep(&mut self, thing: T) -> usize {
        self.0.iter().position(|kept| *kept == thing).unwrap_or_else(|| {
            self.0.push(thing);
            self.0.len() - 1
        })
    }
}

pub fn oblong(left: f64, top: f64, right: f64, bottom: f64) -> Bounds {
    Bounds::of(&[point(left, top), point(right, bottom)])
}

pub fn about(centre: Point, size: Point) -> Bounds {
    Bounds { low: centre - size * 0.5, high: centre + size * 0.5 }
}

/// Clockwise from the top left.
pub fn corners(Bounds { low, high }: Bounds) -> [Point; 4] {
    [low, point(high.x, low.y), high, point(low.x, high.y)]
}
