//! Cutting a net into pieces that fit the paper, with a tab and a number wherever they part.

use super::net::{Crease, Face, HAIR, Joint, Label, Lettering, Net, Side};
use super::sketch::Pose;
use crate::art::geometry::{Bounds, Point, point};
use crate::art::terrain::spaced;

const TAB: f64 = 5.0;
/// The deepest foot or tab on a face that may need slicing.
const FRINGE: f64 = 7.0;
/// An edge that is shorter has no room for a tab, and is held by its neighbours.
const SHORTEST_TAB: f64 = 9.0;

/// What is cut out in one. It keeps the frame of its net.
#[derive(Default)]
pub struct Piece {
    pub faces: Vec<Face>,
    /// Each starts and ends with the side that it grows from.
    pub tabs: Vec<[Point; 4]>,
    pub flaps: Vec<[Point; 4]>,
    /// Where two faces touch, or a face and its tab or flap.
    pub folds: Vec<(Side, Crease)>,
    /// Each side that is glued, with the place of its joint in the net, and whether it has the tab.
    pub seams: Vec<(usize, Side, bool)>,
    pub labels: Vec<Label>,
}

impl Piece {
    pub fn bounds(&self) -> Bounds {
        let faces = self.faces.iter().flat_map(|face| &face.corners);
        let fringe = self.tabs.iter().chain(&self.flaps).flatten();
        Bounds::of(&faces.chain(fringe).copied().collect::<Vec<_>>())
    }

    fn fits(&self, room: Point) -> bool {
        let Point { x, y } = self.bounds().size();
        x.min(y) <= room.x && x.max(y) <= room.y
    }

    fn has(&self, side: Side) -> bool {
        self.faces.iter().any(|face| face.has(side))
    }

    /// Hatching on each tab, clear of its number, and the root of any that is not folded.
    pub fn glue(&self) -> Vec<[Point; 2]> {
        let mut lines = Vec::new();
        for &[from, shoulder, _, to] in &self.tabs {
            let (pose, length) = (Pose::along(from, to), from.distance(to));
            let depth = pose.local(shoulder).y;
            let marks = spaced(length - 2.0 * depth.abs(), 2.5).filter(|x| x.abs() > 3.5);
            lines.extend(marks.map(|x| x + length / 2.0).map(|x| {
                [point(x - 0.8, depth * 0.2), point(x + 0.8, depth * 0.8)].map(|at| pose.apply(at))
            }));
            let is_flat = |(side, crease): &(Side, Crease)| {
                *crease == Crease::Flat && [side.0, side.1] == [from, to]
            };
            lines.extend(self.folds.iter().any(is_flat).then_some([from, to]));
        }
        lines
    }

    /// The lines to cut along.
    pub fn outline(&self) -> Vec<Vec<Point>> {
        let mut cuts = Vec::from_iter(self.tabs.iter().chain(&self.flaps).map(|it| it.to_vec()));
        for edge in self.faces.iter().flat_map(Face::sides) {
            let pose = Pose::along(edge.0, edge.1);
            let folds =
                self.folds.iter().map(|(fold, _)| [fold.0, fold.1].map(|at| pose.local(at)));
            let on_edge = folds.filter(|ends| ends.iter().all(|end| end.y.abs() < HAIR));
            let mut gaps = Vec::from_iter(on_edge.map(|[a, b]| (a.x.min(b.x), a.x.max(b.x))));
            gaps.push((edge.length(), edge.length()));
            gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut from = 0.0_f64;
            for (start, end) in gaps {
                let to = start.min(edge.length());
                if to > from + HAIR {
                    cuts.push([from, to].map(|x| pose.apply(point(x, 0.0))).into());
                }
                from = from.max(end);
            }
        }
        cuts
    }
}

impl Joint {
    fn touches(&self) -> bool {
        let [one, other] = self.sides;
        one.0.distance(other.1) < HAIR && one.1.distance(other.0) < HAIR
    }
}

/// What grows `depth` out of a side, with its ends cut in by `mitre`.
fn lug(side: Side, depth: f64, mitre: f64) -> [Point; 4] {
    let (pose, length) = (Pose::along(side.0, side.1), side.length());
    let shrink = (length * 0.4 / mitre).min(1.0);
    let (mitre, depth) = (mitre * shrink, depth * shrink);
    [side.0, pose.apply(point(mitre, -depth)), pose.apply(point(length - mitre, -depth)), side.1]
}

/// Words that run along a side, `inwards` of it.
fn beside(side: Side, inwards: f64, style: Lettering, words: impl ToString) -> Label {
    let turn = Pose::along(side.1, side.0).turn;
    Label { turn, ..Label::new(style, words, side.inside(inwards)) }
}

impl Net {
    /// As few pieces as fit the paper. Joins between them are numbered on from `last_join`.
    pub fn cut(mut self, room: Point, last_join: &mut usize) -> Vec<Piece> {
        if !self.piece(self.faces.clone()).fits(room) {
            self.slice_to(point(room.y, room.x) - point(2.0, 2.0) * FRINGE);
        }
        let (mut left, mut pieces) = (self.faces.clone(), Vec::new());
        while !left.is_empty() {
            let mut piece = self.piece(vec![left.remove(0)]);
            while let Some((index, larger)) = self.grow(&piece, &left, room) {
                piece = larger;
                left.remove(index);
            }
            self.letter(&mut piece);
            pieces.push(piece);
        }
        self.number(&mut pieces, last_join);
        pieces
    }

    /// `piece` with the first of the `others` that it touches and has room for.
    fn grow(&self, piece: &Piece, others: &[Face], room: Point) -> Option<(usize, Piece)> {
        let touches = |face: &Face| {
            self.joints.iter().filter(|joint| joint.touches()).any(|joint| {
                let [a, b] = joint.sides;
                face.has(a) && piece.has(b) || face.has(b) && piece.has(a)
            })
        };
        let with = |face: &Face| self.piece(piece.faces.iter().chain([face]).cloned().collect());
        let near = others.iter().enumerate().filter(|(_, face)| touches(face));
        near.map(|(index, face)| (index, with(face))).find(|(_, larger)| larger.fits(room))
    }

    fn piece(&self, faces: Vec<Face>) -> Piece {
        let mut piece = Piece { faces, ..Piece::default() };
        for (index, joint) in self.joints.iter().enumerate() {
            let ([tab, under], [has_tab, has_under]) =
                (joint.sides, joint.sides.map(|side| piece.has(side)));
            if has_tab && has_under && joint.touches() {
                piece.folds.push((tab, joint.crease));
            } else if tab.length() >= SHORTEST_TAB {
                if has_tab {
                    piece.tabs.push(lug(tab, TAB, TAB));
                    piece.folds.push((tab, joint.crease));
                    piece.seams.push((index, tab, true));
                }
                piece.seams.extend(has_under.then_some((index, under, false)));
            }
        }
        for flap in &self.flaps {
            if piece.has(flap.side) {
                let mitre = if flap.crease == Crease::Flat { 0.5 } else { flap.depth };
                piece.flaps.push(lug(flap.side, flap.depth, mitre));
                piece.folds.push((flap.side, flap.crease));
            }
        }
        piece
    }

    /// Gives a piece its name, and the labels that lie on it, moved clear of any slice.
    fn letter(&self, piece: &mut Piece) {
        let feet = self.flaps.iter().filter(|it| it.crease != Crease::Flat && piece.has(it.side));
        let longest = feet.rev().max_by_key(|flap| flap.side.length() as u32);
        let name = longest.filter(|_| !self.name.is_empty()).map(|foot| {
            beside(foot.side, foot.depth * -0.5, Lettering::Plain, &self.name)
                .within(foot.side.length() - 1.5 * foot.depth)
        });
        piece.labels.extend(name);
        for label in &self.labels {
            if let Some(face) = piece.faces.iter().find(|face| face.holds(label.at)) {
                let along = Point::heading(label.turn.to_radians()) * (label.room / 2.0);
                let (reach, Bounds { low, high }) =
                    (point(along.x.abs(), along.y.abs()), Bounds::of(&face.corners));
                let at = Bounds { low: low + reach, high: high - reach }.clamp(label.at);
                piece.labels.push(Label { at, ..label.clone() });
            }
        }
    }

    /// Numbers each tab that goes under another piece, and the edge that it goes under.
    fn number(&self, pieces: &mut [Piece], last_join: &mut usize) {
        for joint in 0..self.joints.len() {
            let ends = |piece: &Piece| piece.seams.iter().filter(|seam| seam.0 == joint).count();
            let mut parted = pieces.iter_mut().filter(|piece| ends(piece) == 1).peekable();
            *last_join += usize::from(parted.peek().is_some());
            for piece in parted {
                for &(_, side, has_tab) in piece.seams.iter().filter(|seam| seam.0 == joint) {
                    let (inwards, style) = if has_tab {
                        (TAB / -2.0, Lettering::Plain)
                    } else {
                        (2.4, Lettering::Join)
                    };
                    piece.labels.push(beside(side, inwards, style, *last_join));
                }
            }
        }
    }
}
