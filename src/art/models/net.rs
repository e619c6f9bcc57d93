//! A thing unfolded: its faces, and which of their edges meet.

use std::rc::Rc;

use serde::Serialize;

use super::sketch::{Pose, Sketch};
use crate::art::geometry::{Bounds, Point, point};

/// Points that are nearer than this are the same.
pub const HAIR: f64 = 0.01;

/// Part of a face's edge, going clockwise round the face.
#[derive(Debug, Clone, Copy)]
pub struct Side(pub Point, pub Point);

impl Side {
    pub fn length(self) -> f64 {
        self.0.distance(self.1)
    }

    pub fn reversed(self) -> Self {
        Self(self.1, self.0)
    }

    /// The point that is `inwards` of its middle.
    pub fn inside(self, inwards: f64) -> Point {
        self.0.towards(self.1, 0.5) + (self.1 - self.0).unit().right() * inwards
    }

    fn split(self, share: f64) -> [Self; 2] {
        let middle = self.0.towards(self.1, share);
        [Self(self.0, middle), Self(middle, self.1)]
    }
}

/// How the paper bends, as seen from its printed side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crease {
    Flat,
    Mountain,
    Valley,
}

#[derive(Clone)]
pub struct Face {
    /// Clockwise, and not closed.
    pub corners: Vec<Point>,
    pub sketch: Rc<Sketch>,
    /// Where the sketch lies.
    pub pose: Pose,
}

impl Face {
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(&from, &to)| Side(from, to))
    }

    pub fn holds(&self, at: Point) -> bool {
        at.is_inside(&[&self.corners[..], &self.corners[..1]].concat())
    }

    pub fn has(&self, side: Side) -> bool {
        self.holds(side.inside(HAIR))
    }

    /// The part of it where `beyond` is not negative.
    fn clipped(&self, beyond: impl Fn(Point) -> f64) -> Self {
        let mut corners = Vec::new();
        for side in self.sides() {
            corners.extend((beyond(side.0) > -HAIR).then_some(side.0));
            corners.extend(crossing(side, &beyond).map(|share| side.0.towards(side.1, share)));
        }
        Self { corners, ..self.clone() }
    }
}

/// How far along `side` it is that `beyond` changes sign.
fn crossing(side: Side, beyond: impl Fn(Point) -> f64) -> Option<f64> {
    let (from, to) = (beyond(side.0), beyond(side.1));
    (from.min(to) < -HAIR && from.max(to) > HAIR).then(|| from / (from - to))
}

/// Two sides that meet, head to tail. If they touch on the paper they are a fold, and otherwise
/// the first gets a tab.
#[derive(Clone, Copy)]
pub struct Joint {
    pub sides: [Side; 2],
    pub crease: Crease,
}

/// A foot or a tongue, which is glued to nothing.
#[derive(Clone, Copy)]
pub struct Flap {
    pub side: Side,
    pub depth: f64,
    pub crease: Crease,
}

#[derive(Debug, Clone, Serialize)]
pub struct Label {
    pub style: Lettering,
    pub words: String,
    pub at: Point,
    /// In degrees clockwise.
    pub turn: f64,
    /// The most that it may take of its line.
    pub room: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lettering {
    /// Small print on bare paper.
    Plain,
    /// Words on top of a drawing.
    Caption,
    /// The number of the tab that goes under an edge.
    Join,
    /// The number of a room or yard.
    Area,
    /// The letter on a start's shield.
    Start,
}

impl Label {
    pub fn new(style: Lettering, words: impl ToString, at: Point) -> Self {
        Self { style, words: words.to_string(), at, turn: 0.0, room: 14.0 }
    }

    pub fn within(self, room: f64) -> Self {
        Self { room, ..self }
    }

    pub fn posed(self, pose: Pose) -> Self {
        Self { at: pose.apply(self.at), turn: self.turn + pose.turn, ..self }
    }
}

#[derive(Clone, Default)]
pub struct Net {
    /// Written on the longest foot of each of its pieces.
    pub name: String,
    pub faces: Vec<Face>,
    pub joints: Vec<Joint>,
    pub flaps: Vec<Flap>,
    pub labels: Vec<Label>,
}

impl Net {
    pub fn named(name: impl ToString) -> Self {
        Self { name: name.to_string(), ..Self::default() }
    }

    /// A single face.
    pub fn flat(corners: &[Point], sketch: Sketch) -> Self {
        let mut net = Self::default();
        net.face(corners, sketch, Pose::UNMOVED);
        net
    }

    /// Two faces that lean together, each on a foot. `outline` starts with the ridge, which lies
    /// along the x axis about the origin, and its lowest side stands on the table.
    pub fn tent(name: &str, outline: &[Point], sketches: [Sketch; 2], foot: f64) -> Self {
        let mut net = Self::named(name);
        net.ridged(outline, sketches);
        let lowest = |face: &Face| {
            face.sides().max_by(|a, b| a.inside(0.0).y.abs().total_cmp(&b.inside(0.0).y.abs()))
        };
        let foot = |side| Flap { side, depth: foot, crease: Crease::Mountain };
        net.flaps = net.faces.iter().filter_map(lowest).map(foot).collect();
        net
    }

    /// Adds a face, whose `corners` are in the frame of its sketch.
    pub fn face(&mut self, corners: &[Point], sketch: Sketch, pose: Pose) {
        let corners = corners.iter().map(|&corner| pose.apply(corner)).collect();
        self.faces.push(Face { corners, sketch: Rc::new(sketch), pose });
    }

    /// Adds a front and a back, which hang from the first side of `outline`.
    pub fn ridged(&mut self, outline: &[Point], sketches: [Sketch; 2]) {
        for (sketch, turn) in sketches.into_iter().zip([0.0, 180.0]) {
            self.face(outline, sketch, Pose { turn, ..Pose::UNMOVED });
        }
        self.fold(Side(outline[0], outline[1]), Crease::Mountain);
    }

    /// Writes on both faces of what is [`Self::ridged`].
    pub fn label_both(&mut self, label: Label) {
        self.labels.extend([label.clone().posed(Pose { turn: 180.0, ..Pose::UNMOVED }), label]);
    }

    pub fn fold(&mut self, side: Side, crease: Crease) {
        self.join(side, side.reversed(), crease);
    }

    pub fn join(&mut self, tab: Side, under: Side, crease: Crease) {
        self.joints.push(Joint { sides: [tab, under], crease });
    }

    /// Slices each face that is larger than `most`, whichever way up, into equal parts.
    pub fn slice_to(&mut self, most: Point) {
        for whole in self.faces.clone() {
            let bounds = Bounds::of(&whole.corners);
            let size = bounds.size();
            let parts = |most: Point| point((size.x / most.x).ceil(), (size.y / most.y).ceil());
            let [wide, tall] = [most, point(most.y, most.x)].map(parts);
            let parts = if tall.x * tall.y < wide.x * wide.y { tall } else { wide };
            for axis in [point(1.0, 0.0), point(0.0, 1.0)] {
                let parts = parts.dot(axis);
                for part in (1..parts as u32).map(f64::from) {
                    let cut = bounds.low + size * (part / parts);
                    for index in 0..self.faces.len() {
                        if Rc::ptr_eq(&self.faces[index].sketch, &whole.sketch) {
                            self.slice(index, |at| (at - cut).dot(axis));
                        }
                    }
                }
            }
        }
    }

    /// Parts a face where `beyond` is nought, with every joint and flap that it has there.
    fn slice(&mut self, index: usize, beyond: impl Fn(Point) -> f64 + Copy) {
        let whole = self.faces[index].clone();
        let reaches = |sign: f64| whole.corners.iter().any(|&at| beyond(at) * sign > HAIR);
        let (near, far) = (whole.clipped(|at| -beyond(at)), whole.clipped(beyond));
        let on_cut = |side: &Side| beyond(side.0).abs() < HAIR && beyond(side.1).abs() < HAIR;
        let Some(cut) = near.sides().find(on_cut).filter(|_| reaches(-1.0) && reaches(1.0)) else {
            return;
        };
        let crossed = |side: Side| crossing(side, beyond).filter(|_| whole.has(side));
        for joint in std::mem::take(&mut self.joints) {
            let [tab, under] = joint.sides;
            match crossed(tab).or(crossed(under).map(|share| 1.0 - share)) {
                Some(share) => {
                    let ([a, b], [d, c]) = (tab.split(share), under.split(1.0 - share));
                    self.joints.extend([[a, c], [b, d]].map(|sides| Joint { sides, ..joint }));
                }
                None => self.joints.push(joint),
            }
        }
        for flap in std::mem::take(&mut self.flaps) {
            let sides = crossed(flap.side).map_or(vec![flap.side], |at| flap.side.split(at).into());
            self.flaps.extend(sides.into_iter().map(|side| Flap { side, ..flap }));
        }
        self.fold(cut, Crease::Flat);
        self.faces[index] = near;
        self.faces.push(far);
    }
}
