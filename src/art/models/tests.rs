//! The pieces are measured as they lie on their sheets, with `geo` and none of their own geometry.

use std::collections::BTreeMap;

use geo::{Area, BooleanOps, BoundingRect, Distance, Euclidean, Intersects, Line, Polygon};
use geo::{Coord, Rotate, Translate};

use super::net::{Crease, Face, Lettering, Net, Side};
use super::piece::Piece;
use super::set::{building, lay_out};
use super::sketch::{Mark, Pose};
use super::ways::{Bed, reaches};
use super::{Blueprint, floors, roofs, walls, ways};
use crate::art::geometry::{Plot, Point, point};
use crate::art::terrain::{Crossing, House, Look, Way};
use crate::print::Room;

const INCH: f64 = 25.4;
/// The room on a sheet, and how much of the first the how-to takes.
const SHEET: (f64, f64, f64) = (189.0, 264.0, 58.0);
const LOOKS: [Look; 5] = [Look::Church, Look::Inn, Look::Tower, Look::Barn, Look::Hovel];
/// Width and depth in inches, rooms side by side, and storeys: from the least allowed to the most.
const SIZES: [(f64, f64, u8, usize); 9] = [
    (1.5, 1.5, 1, 1),
    (3.0, 3.0, 1, 3),
    (3.937, 3.15, 1, 1),
    (3.0, 5.0, 1, 2),
    (6.0, 4.0, 2, 2),
    (9.0, 4.5, 3, 1),
    (12.0, 7.5, 3, 1),
    (24.0, 1.5, 9, 1),
    (24.0, 24.0, 2, 4),
];

/// Each kind of building at each size, as the map has it and as it is measured for paper.
fn each_building(check: impl Fn(&House<'_>, &Blueprint, &str)) {
    for (look, (width, depth, bays, storeys)) in
        LOOKS.into_iter().flat_map(|look| SIZES.map(|size| (look, size)))
    {
        let plot = Plot { at: point(30.0, 20.0), width, depth, turn: 35 };
        let middle = |bay| plot.spot(width * ((f64::from(bay) + 0.5) / f64::from(bays) - 0.5), 0.0);
        let rooms = Vec::from_iter((0..bays).flat_map(|bay| vec![middle(bay); storeys]));
        let house = House { look, plot, rooms: &rooms, makeshift: false };
        let name = format!("{look:?} {width} x {depth}");
        check(&house, &Blueprint::new(&house, name.clone(), 7, false), &name);
    }
}

fn coord(at: Point) -> Coord {
    (at.x, at.y).into()
}

fn polygon(corners: &[Point]) -> Polygon {
    Polygon::new(corners.iter().copied().map(coord).collect(), Vec::new())
}

fn length(Side(from, to): Side) -> f64 {
    Euclidean.distance(coord(from), coord(to))
}

fn near(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.02
}

fn pieces(nets: Vec<Net>) -> Vec<Piece> {
    lay_out(nets, &Room::default()).into_iter().map(|(piece, ..)| piece).collect()
}

/// How many faces of a piece have the whole of `side` on their edge.
fn faces_along(piece: &Piece, Side(from, to): Side) -> usize {
    let lies_on =
        |edge: Line| [from, to].iter().all(|&at| Euclidean.distance(coord(at), &edge) < 0.02);
    piece.faces.iter().filter(|face| polygon(&face.corners).exterior().lines().any(lies_on)).count()
}

/// Checks that no face, tab or foot covers another, or leaves the room on its sheet.
fn assert_nothing_overlaps(placed: &[(Piece, usize, Pose)], name: &str) {
    let mut sheets = BTreeMap::<usize, Vec<Polygon>>::new();
    for (piece, sheet, pose) in placed {
        let faces = piece.faces.iter().map(|face| polygon(&face.corners));
        let lugs = piece.tabs.iter().chain(&piece.flaps).map(|lug| polygon(lug));
        sheets.entry(*sheet).or_default().extend(faces.chain(lugs).map(|shape| {
            shape.rotate_around_point(pose.turn, (0.0, 0.0).into()).translate(pose.at.x, pose.at.y)
        }));
    }
    for (sheet, shapes) in sheets {
        let boxes = Vec::from_iter(shapes.iter().map(|shape| shape.bounding_rect().unwrap()));
        for (index, (shape, bounds)) in shapes.iter().zip(&boxes).enumerate() {
            let (low, high, top) =
                (bounds.min(), bounds.max(), if sheet == 0 { SHEET.2 } else { 0.0 });
            assert!(low.x > -0.01 && low.y > top - 0.01, "{name}: {bounds:?}");
            assert!(high.x < SHEET.0 + 0.01 && high.y < SHEET.1 + 0.01, "{name}: {bounds:?}");
            for (other, _) in
                shapes.iter().zip(&boxes).take(index).filter(|it| it.1.intersects(bounds))
            {
                let shared = shape.intersection(other).unsigned_area();
                assert!(
                    shared < 0.05,
                    "{name}, sheet {sheet}: {shared} mm² of {shape:?} and {other:?}"
                );
            }
        }
    }
}

/// Checks that each tab has one edge of its length to go under, and that both bear the same number
/// if they are on different pieces.
fn assert_edges_meet(placed: &[(Piece, usize, Pose)], name: &str) {
    let mut numbered = BTreeMap::<&str, Vec<(Lettering, f64)>>::new();
    for (piece, ..) in placed {
        for &(joint, side, has_tab) in &piece.seams {
            assert_eq!(faces_along(piece, side), 1, "{name}: {side:?}");
            let is_its_tab = |tab: &&[Point; 4]| tab[0] == side.0 && tab[3] == side.1;
            assert_eq!(
                piece.tabs.iter().filter(is_its_tab).count(),
                usize::from(has_tab),
                "{name}"
            );
            if let Some(mate) = piece.seams.iter().find(|it| it.0 == joint && it.2 != has_tab) {
                assert!(near(length(side), length(mate.1)), "{name}: {side:?} and {mate:?}");
                continue;
            }
            let middle = Line::new(coord(side.0), coord(side.1));
            let middle = (middle.start + middle.end) / 2.0;
            let style = if has_tab { Lettering::Plain } else { Lettering::Join };
            let number = piece.labels.iter().find(|label| {
                label.style == style && Euclidean.distance(coord(label.at), middle) < 2.6
            });
            let number = number.unwrap_or_else(|| panic!("{name}: {side:?} has no number"));
            numbered.entry(&number.words).or_default().push((style, length(side)));
        }
        for &(fold, _) in &piece.folds {
            let lugs = piece.tabs.iter().chain(&piece.flaps);
            let lugs = lugs.filter(|lug| lug[0] == fold.0 && lug[3] == fold.1).count();
            assert_eq!(faces_along(piece, fold) + lugs, 2, "{name}: {fold:?}");
        }
    }
    for (number, ends) in numbered {
        assert!(
            matches!(ends[..], [(a, one), (b, other)] if a != b && near(one, other)),
            "{name}, join {number}: {ends:?}"
        );
    }
}

fn assert_can_be_made(nets: Vec<Net>, name: &str) {
    let area = |faces: &[Face]| -> f64 {
        faces.iter().map(|face| polygon(&face.corners).unsigned_area()).sum()
    };
    let whole: f64 = nets.iter().map(|net| area(&net.faces)).sum();
    let placed = lay_out(nets, &Room::default());
    let printed: f64 = placed.iter().map(|(piece, ..)| area(&piece.faces)).sum();
    assert!(near(printed, whole), "{name}: {printed} mm² of {whole}");
    assert_nothing_overlaps(&placed, name);
    assert_edges_meet(&placed, name);
}

#[test]
fn edges_that_meet_are_equal_and_nothing_overlaps() {
    each_building(|_, plan, name| {
        assert_can_be_made(building(plan), name);
        assert_can_be_made(floors::nets(plan), name);
    });
}

#[test]
fn lanes_and_crossings_can_be_made_too() {
    let bend = |step: u8| point(f64::from(step) * 4.0, 5.0 * libm::sin(f64::from(step) * 0.7));
    let line = Vec::from_iter((0..12).map(bend));
    let plot = Plot { at: point(9.0, 9.0), width: 2.5, depth: 4.5, turn: 20 };
    let mut nets =
        [Way::Bridge, Way::Ford].map(|kind| ways::crossing(&Crossing { kind, plot })).to_vec();
    nets.extend(
        [(Bed::Lane, 2.0), (Bed::Stream, 3.0)]
            .map(|(bed, width)| ways::net("Way", &reaches(bed, &line, width))),
    );
    assert_can_be_made(nets, "ways");
}

/// Walks along the feet of the printed walls, and starts a new wall at each upright fold.
#[test]
fn the_walls_close_round_the_footprint() {
    each_building(|house, plan, name| {
        let pieces = pieces(vec![walls::net(plan)]);
        let mut feet = Vec::from_iter(pieces.iter().flat_map(|piece| &piece.flaps));
        feet.sort_by(|a, b| a[0].x.total_cmp(&b[0].x));
        let creases = pieces.iter().flat_map(|piece| &piece.folds);
        let corners = creases
            .filter(|(side, crease)| *crease == Crease::Mountain && near(side.0.x, side.1.x));
        let corners = Vec::from_iter(corners.map(|(side, _)| side.0.x));
        let (mut walls, mut run) = (Vec::new(), 0.0);
        for foot in feet {
            assert!(near(foot[0].y, 0.0) && near(foot[3].y, 0.0), "{name}: {foot:?}");
            run += length(Side(foot[0], foot[3]));
            if corners.iter().any(|&x| near(x, foot[0].x)) {
                walls.push(std::mem::take(&mut run));
            }
        }
        let Plot { width, depth, .. } = house.plot;
        assert_eq!((walls.len(), run), (4, 0.0), "{name}");
        for (wall, inches) in walls.into_iter().zip([width, depth, width, depth]) {
            assert!(near(wall, inches * INCH), "{name}: {wall} mm for {inches} inches");
        }
    });
}

#[test]
fn the_door_is_where_the_map_has_it_and_no_window_is_in_its_way() {
    each_building(|house, plan, name| {
        let [.., right, left, _] = house.plot.ring();
        let along = length(Side(left, house.door())) * INCH;
        assert!(near(along + length(Side(right, house.door())) * INCH, house.plot.width * INCH));
        let doors = |marks: &[Mark]| {
            Vec::from_iter(marks.iter().filter_map(|mark| match mark {
                Mark::Motif(motif, pose, _) if motif.contains("door") => Some(pose.at),
                _ => None,
            }))
        };
        let faces = Vec::from_iter(walls::net(plan).faces.iter().map(|it| doors(&it.sketch.marks)));
        assert!(matches!(faces[0][..], [door] if (door.x - along).abs() < 0.3), "{name}");
        assert!(faces[1..].iter().all(Vec::is_empty), "{name}");
        let on_floor = doors(&floors::nets(plan)[0].faces[0].sketch.marks);
        assert_eq!(on_floor.len(), 1 + house.inner_doors().count(), "{name}");
        let from_left = on_floor.last().unwrap().x + house.plot.width * INCH / 2.0;
        assert!((from_left - along).abs() < 0.3, "{name}");
        let [front, ..] = plan.walls();
        let (from, to) = front.door.unwrap().span();
        assert!(front.windows.iter().all(|it| it.span().1 < from || it.span().0 > to), "{name}");
    });
}

#[test]
fn floors_match_the_footprint_and_number_every_room() {
    each_building(|house, plan, name| {
        let nets = floors::nets(plan);
        let ground = polygon(&nets[0].faces[0].corners).bounding_rect().unwrap();
        assert!(near(ground.width(), house.plot.width * INCH), "{name}");
        assert!(near(ground.height(), house.plot.depth * INCH), "{name}");
        let labels = pieces(nets).into_iter().flat_map(|piece| piece.labels);
        let areas = labels.filter(|label| label.style == Lettering::Area);
        let mut areas = Vec::from_iter(areas.map(|label| label.words.parse::<usize>().unwrap()));
        areas.sort_unstable();
        assert_eq!(areas, Vec::from_iter(7..7 + house.rooms.len()), "{name}");
    });
}

/// Each slope is tilted as the gable or the hip next to it demands, and must then overhang.
#[test]
fn a_roof_covers_its_walls() {
    each_building(|house, plan, name| {
        let Plot { width, depth, .. } = house.plot;
        let (long, short) = (width.max(depth) * INCH, width.min(depth) * INCH);
        let roof = &roofs::nets(plan)[0];
        let slope = polygon(&roof.faces[0].corners).bounding_rect().unwrap();
        let span = match house.look {
            Look::Tower => {
                let gaps = [width * INCH - slope.width(), depth * INCH - slope.height()];
                return assert!(gaps.iter().all(|gap| (0.5..1.5).contains(gap)), "{name}");
            }
            Look::Hovel => length(Side(roof.faces[2].corners[1], roof.faces[2].corners[2])),
            _ => {
                let walls = walls::net(plan);
                let gable = &walls.faces.iter().find(|it| it.corners.len() == 5).unwrap().corners;
                let [left, right] = [0, 2].map(|eave| length(Side(gable[eave], gable[1])));
                assert!(near(left, right) && near(gable[2].x - gable[0].x, short), "{name}");
                slope.height() * short / left
            }
        };
        let overhangs = [(slope.width() - long) / 2.0, (span - short) / 2.0];
        assert!(overhangs.iter().all(|mm| (2.0..6.0).contains(mm)), "{name}: {overhangs:?}");
    });
}
