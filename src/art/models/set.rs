//! A set of pieces on its sheets, as a page needs it.

use serde::Serialize;

use super::net::{Crease, Label, Net};
use super::pack::pack;
use super::piece::Piece;
use super::sketch::{Album, Pose, Sketch};
use super::{Blueprint, Tabletop, floors, roofs, scenery, walls};
use crate::art::geometry::{Point, point};
use crate::art::pen::Path;
use crate::print::Room;

/// Sheets of pieces. A sketch or a shape that comes again is only numbered again.
#[derive(Serialize)]
pub struct Set {
    sketches: Album<Sketch>,
    shapes: Album<Shape>,
    sheets: Vec<Vec<Placed>>,
}

/// A piece without its labels.
#[derive(PartialEq, Serialize)]
struct Shape {
    corner: Point,
    size: Point,
    /// Each as its outline, its sketch, and where that lies.
    faces: Vec<(Path, usize, Pose)>,
    tabs: Path,
    /// What marks the tabs in black ink.
    glue: Path,
    cut: Path,
    mountain: Path,
    valley: Path,
}

#[derive(Serialize)]
struct Placed {
    shape: usize,
    centre: Point,
    turned: bool,
    labels: Vec<Label>,
}

impl Set {
    pub fn floors<'a>(buildings: impl Iterator<Item = &'a Blueprint>, room: &Room) -> Self {
        Self::of(buildings.flat_map(floors::nets), room)
    }

    pub fn buildings<'a>(buildings: impl Iterator<Item = &'a Blueprint>, room: &Room) -> Self {
        Self::of(buildings.flat_map(building), room)
    }

    pub fn scenery(table: &Tabletop<'_>, room: &Room) -> Self {
        Self::of(scenery::nets(table), room)
    }

    pub fn sheets(&self) -> usize {
        self.sheets.len()
    }

    fn of(nets: impl IntoIterator<Item = Net>, room: &Room) -> Self {
        let mut set = Self { sketches: Album::default(), shapes: Album::default(), sheets: vec![] };
        for (piece, sheet, pose) in lay_out(nets, room) {
            let shape = Shape::of(&piece, &mut set.sketches);
            let label = |label: &Label| {
                let label = label.clone().posed(pose);
                Label { at: label.at.snapped(0.01), turn: label.turn.round(), ..label }
            };
            set.sheets.resize_with(set.sheets.len().max(sheet + 1), Vec::new);
            set.sheets[sheet].push(Placed {
                shape: set.shapes.keep(shape),
                centre: pose.apply(piece.bounds().centre()).snapped(0.01),
                turned: pose.turn != 0.0,
                labels: piece.labels.iter().map(label).collect(),
            });
        }
        set
    }
}

pub(super) fn building(plan: &Blueprint) -> Vec<Net> {
    [vec![walls::net(plan)], roofs::nets(plan), walls::partitions(plan)].concat()
}

/// Each piece of the nets, with its sheet and where it lies there.
pub(super) fn lay_out(
    nets: impl IntoIterator<Item = Net>,
    room: &Room,
) -> Vec<(Piece, usize, Pose)> {
    let (mut last_join, (width, height)) = (0, room.pieces());
    let sheet = point(width, height);
    let pieces = Vec::from_iter(nets.into_iter().flat_map(|net| net.cut(sheet, &mut last_join)));
    let sizes = Vec::from_iter(pieces.iter().map(|piece| piece.bounds().size()));
    let berths = pack(&sizes, sheet, room.making_height);
    let placed = pieces.into_iter().zip(berths).map(|(piece, berth)| {
        let bounds = piece.bounds();
        let (turn, corner) = match berth.turned {
            true => (-90.0, point(bounds.low.y, -bounds.high.x)),
            false => (0.0, bounds.low),
        };
        (piece, berth.sheet, Pose { at: berth.corner - corner, turn })
    });
    placed.collect()
}

impl Shape {
    fn of(piece: &Piece, sketches: &mut Album<Sketch>) -> Self {
        let creased = |crease| {
            let folds = piece.folds.iter().filter(|fold| fold.1 == crease);
            folds.map(|(side, _)| Path::line(&[side.0, side.1])).collect()
        };
        let faces = piece.faces.iter().map(|face| {
            (Path::ring(&face.corners), sketches.keep(Sketch::clone(&face.sketch)), face.pose)
        });
        Self {
            corner: piece.bounds().low.snapped(0.01),
            size: piece.bounds().size().snapped(0.01),
            faces: faces.collect(),
            tabs: piece.tabs.iter().map(|tab| Path::ring(tab)).collect(),
            glue: piece.glue().iter().map(|line| Path::line(line)).collect(),
            cut: piece.outline().iter().map(|line| Path::line(line)).collect(),
            mountain: creased(Crease::Mountain),
            valley: creased(Crease::Valley),
        }
    }
}
