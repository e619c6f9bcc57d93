//! The pen: lines and curves as SVG path data, sorted into layers.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use serde::Serialize;

use crate::art::geometry::{Point, snap};

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Path(String);

impl FromIterator<Self> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(paths: I) -> Self {
        paths.into_iter().fold(Self::default(), Self::and)
    }
}

impl Path {
    fn step(mut self, command: char, points: &[Point]) -> Self {
        let pair = |at: &Point| format!("{} {}", snap(at.x, 0.01), snap(at.y, 0.01));
        self.0.push(command);
        self.0.push_str(&points.iter().map(pair).collect::<Vec<_>>().join(" "));
        self
    }

    pub fn starting(at: Point) -> Self {
        Self::default().step('M', &[at])
    }

    pub fn to(self, at: Point) -> Self {
        self.step('L', &[at])
    }

    /// A curve that is pulled towards `by`.
    pub fn bend(self, by: Point, to: Point) -> Self {
        self.step('Q', &[by, to])
    }

    pub fn closed(self) -> Self {
        self.step('Z', &[])
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 + &other.0)
    }

    pub fn line(points: &[Point]) -> Self {
        // After a move, further points are lines.
        if points.is_empty() { Self::default() } else { Self::default().step('M', points) }
    }

    pub fn ring(points: &[Point]) -> Self {
        Self::line(points).closed()
    }

    /// A line with its corners rounded off.
    pub fn smooth(points: &[Point]) -> Self {
        Self::line(points.get(..1).unwrap_or_default()).smooth_on(points)
    }

    /// Goes on smoothly along `points`.
    pub fn smooth_on(self, points: &[Point]) -> Self {
        let [first, .., last] = points else { return self };
        let bend = |path: Self, pair: &[Point]| path.bend(pair[0], pair[0].towards(pair[1], 0.5));
        points.windows(2).fold(self.to(*first), bend).to(*last)
    }

    /// A line with each corner cut short by `radius` and rounded.
    pub fn rounded(points: &[Point], radius: f64) -> Self {
        let [first, .., last] = points else { return Self::default() };
        let corner = |path: Self, three: &[Point]| {
            let near = |other: Point| three[1] + (other - three[1]).unit() * radius;
            path.to(near(three[0])).bend(three[1], near(three[2]))
        };
        points.windows(3).fold(Self::starting(*first), corner).to(*last)
    }

    /// A clockwise ring whose every side bulges out, like the crown of a tree.
    pub fn scalloped(ring: &[Point]) -> Self {
        let lobe = |path: Self, pair: &[Point]| {
            let out = (pair[1] - pair[0]).right() * -0.42;
            path.bend(pair[0].towards(pair[1], 0.5) + out, pair[1])
        };
        ring.windows(2).fold(Self::line(ring.get(..1).unwrap_or_default()), lobe).closed()
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        let at = |sixteenth: u8, radius| {
            centre + Point::heading(TAU * f64::from(sixteenth) / 16.0) * radius
        };
        let arc =
            |path: Self, n: u8| path.bend(at(2 * n + 1, radius * 1.08), at(2 * n + 2, radius));
        (0..8).fold(Self::starting(at(0, radius)), arc).closed()
    }
}

/// For each layer, its paths from the bottom up.
#[derive(Default, Serialize)]
pub struct Layers(BTreeMap<&'static str, Vec<Path>>);

impl Layers {
    /// Adds to the layer's last path, which keeps the page small.
    pub fn add(&mut self, layer: &'static str, path: Path) {
        let paths = self.0.entry(layer).or_default();
        match paths.last_mut() {
            Some(last) => last.0.push_str(&path.0),
            None => paths.push(path),
        }
    }

    /// Adds a shape that hides whatever it overlaps in the layer.
    pub fn stack(&mut self, layer: &'static str, path: Path) {
        self.0.entry(layer).or_default().push(path);
    }
}
