//! Points, lines and turned rectangles, in inches from the table's top left corner.
//!
//! All of it is plain arithmetic or `libm`, so a map is the same on every machine.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place, or the step from one place to another.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f64; 2] {
    fn from(at: Point) -> Self {
        [at.x, at.y]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, by: f64) -> Self {
        Self { x: self.x * by, y: self.y * by }
    }
}

/// The nearest multiple of `step`, to three decimals and never minus zero.
pub fn snap(value: f64, step: f64) -> f64 {
    ((value / step).round() * step * 1000.0).round() / 1000.0 + 0.0
}

impl Point {
    /// A step of one inch, `angle` radians clockwise from east.
    pub fn heading(angle: f64) -> Self {
        let (y, x) = libm::sincos(angle);
        Self { x, y }
    }

    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        (x * x + y * y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn snapped(self, step: f64) -> Self {
        Self { x: snap(self.x, step), y: snap(self.y, step) }
    }

    /// The distance to the nearest point of a line.
    pub fn distance_to(self, line: &[Self]) -> f64 {
        self.nearest_on(line).distance(self)
    }

    /// The nearest point of a line.
    pub fn nearest_on(self, line: &[Self]) -> Self {
        let mut best = (f64::INFINITY, self);
        for pair in line.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            let (dx, dy, px, py) = (b.x - a.x, b.y - a.y, self.x - a.x, self.y - a.y);
            let share = ((px * dx + py * dy) / (dx * dx + dy * dy + 1e-12)).clamp(0.0, 1.0);
            let (x, y) = (px - dx * share, py - dy * share);
            if x * x + y * y < best.0 {
                best = (x * x + y * y, Self { x: self.x - x, y: self.y - y });
            }
        }
        best.1
    }

    /// Whether it lies inside a line that ends where it began.
    pub fn is_inside(self, ring: &[Self]) -> bool {
        let passes = |pair: &&[Self]| {
            let (a, b) = (pair[0], pair[1]);
            (a.y > self.y) != (b.y > self.y)
                && self.x < a.x + (self.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        ring.windows(2).filter(passes).count() % 2 == 1
    }
}

/// Where one line crosses another.
#[derive(Debug, Clone, Copy)]
pub struct Meeting {
    pub at: Point,
    /// The number of the first line's segment.
    pub segment: usize,
    /// The direction of each line there.
    pub along: Point,
    pub other: Point,
}

impl Meeting {
    /// 1 for a right angle, and 0 for lines that run together.
    pub fn squareness(&self) -> f64 {
        self.along.cross(self.other).abs()
    }
}

/// Every crossing of two lines, in order along the first.
pub fn meetings(line: &[Point], other: &[Point]) -> Vec<Meeting> {
    let mut found = Vec::new();
    for (segment, pair) in line.windows(2).enumerate() {
        let (from, step) = (pair[0], pair[1] - pair[0]);
        for pair in other.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            let side_a = step.x * (a.y - from.y) - step.y * (a.x - from.x);
            let side_b = step.x * (b.y - from.y) - step.y * (b.x - from.x);
            if (side_a > 0.0) != (side_b > 0.0) {
                let at = a.towards(b, side_a / (side_a - side_b));
                if (0.0..step.dot(step)).contains(&(at - from).dot(step)) {
                    found.push(Meeting { at, segment, along: step.unit(), other: (b - a).unit() });
                }
            }
        }
    }
    found
}

/// Whether two lines come nearer to each other than `gap`.
pub fn within(gap: f64, line: &[Point], other: &[Point]) -> bool {
    line.iter().any(|at| at.distance_to(other) < gap)
        || other.iter().any(|at| at.distance_to(line) < gap)
        || !meetings(line, other).is_empty()
}

pub fn length(line: &[Point]) -> f64 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// A line from end to end, in equal steps of about `step`.
pub fn evenly(line: &[Point], step: f64) -> Vec<Point> {
    let step = length(line) / (length(line) / step).round().max(1.0);
    let (mut points, mut next) = (Vec::from_iter(line.first().copied()), step);
    for pair in line.windows(2) {
        let run = pair[0].distance(pair[1]);
        while next < run {
            points.push(pair[0].towards(pair[1], next / run));
            next += step;
        }
        next -= run;
    }
    let end = line.last().copied();
    points.pop_if(|last| end.is_some_and(|end| end.distance(*last) < step / 2.0));
    points.extend(end);
    points
}

/// Each point of a line, with the line's direction there.
pub fn with_directions(line: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    line.iter().enumerate().map(|(index, &at)| {
        let next = line.get(index + 1).unwrap_or(&at);
        (at, (*next - line[index.saturating_sub(1)]).unit())
    })
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn of(points: &[Point]) -> Self {
        let (mut low, mut high) = (point(f64::MAX, f64::MAX), point(f64::MIN, f64::MIN));
        for at in points {
            low = point(low.x.min(at.x), low.y.min(at.y));
            high = point(high.x.max(at.x), high.y.max(at.y));
        }
        Self { low, high }
    }

    pub fn centre(self) -> Point {
        self.low.towards(self.high, 0.5)
    }

    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn area(self) -> f64 {
        self.size().x * self.size().y
    }

    /// Its corners, clockwise, and the first again.
    pub fn ring(self) -> [Point; 5] {
        let Self { low, high } = self;
        [low, point(high.x, low.y), high, point(low.x, high.y), low]
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low - point(by, by), high: self.high + point(by, by) }
    }

    /// Scaled about its centre.
    pub fn scaled(self, by: f64) -> Self {
        let centre = self.centre();
        Self { low: centre.towards(self.low, by), high: centre.towards(self.high, by) }
    }

    pub fn holds(self, at: Point) -> bool {
        at.x >= self.low.x && at.x <= self.high.x && at.y >= self.low.y && at.y <= self.high.y
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.low.x <= other.high.x
            && other.low.x <= self.high.x
            && self.low.y <= other.high.y
            && other.low.y <= self.high.y
    }

    /// The nearest point inside.
    pub fn clamp(self, at: Point) -> Point {
        point(at.x.max(self.low.x).min(self.high.x), at.y.max(self.low.y).min(self.high.y))
    }

    /// Where a ray from a point inside leaves.
    pub fn exit(self, from: Point, direction: Point) -> Point {
        let run = |from: f64, step: f64, low: f64, high: f64| {
            (if step > 0.0 { high - from } else { from - low }) / step.abs().max(1e-12)
        };
        let across = run(from.x, direction.x, self.low.x, self.high.x);
        from + direction * across.min(run(from.y, direction.y, self.low.y, self.high.y))
    }
}

/// A rectangle about `at`, turned clockwise by `turn` degrees. Unturned, its front faces south.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub at: Point,
    pub width: f64,
    pub depth: f64,
    pub turn: i16,
}

impl Plot {
    /// A plot whose front faces along `front`, on the half inch so that it is easy to lay out.
    pub fn facing(at: Point, (width, depth): (f64, f64), front: Point) -> Self {
        let turn = (snap(front.angle().to_degrees() - 90.0, 5.0) as i16).rem_euclid(360);
        Self { at: at.snapped(0.5), width, depth, turn }
    }

    /// The direction of its width.
    pub fn along(&self) -> Point {
        Point::heading(f64::from(self.turn).to_radians())
    }

    pub fn front(&self) -> Point {
        self.along().right()
    }

    /// The point `x` along its width and `y` towards its front, from its centre.
    pub fn spot(&self, x: f64, y: f64) -> Point {
        let along = self.along();
        point(self.at.x + along.x * x - along.y * y, self.at.y + along.y * x + along.x * y)
    }

    /// The inverse of [`Self::spot`].
    pub fn local(&self, at: Point) -> Point {
        let (along, step) = (self.along(), at - self.at);
        point(step.dot(along), along.cross(step))
    }

    /// Its corners, clockwise, and the first again.
    pub fn ring(&self) -> [Point; 5] {
        let (x, y) = (self.along() * (self.width / 2.0), self.front() * (self.depth / 2.0));
        let at = self.at;
        [at - x - y, at + x - y, at + x + y, at - x + y, at - x - y]
    }

    /// The oval inside it, as a ring.
    pub fn oval(&self) -> Vec<Point> {
        const CORNERS: u8 = 12;
        let corner = |index| {
            let step = Point::heading(TAU * f64::from(index % CORNERS) / f64::from(CORNERS));
            self.spot(step.x * self.width / 2.0, step.y * self.depth / 2.0)
        };
        (0..=CORNERS).map(corner).collect()
    }
}
