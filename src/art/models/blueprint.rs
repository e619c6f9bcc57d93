//! A building's measures, from which both its floors and its walls are made.

use super::INCH;
use super::sketch::{Pose, about, corners, oblong};
use crate::art::geometry::{Bounds, Point, point};
use crate::art::terrain::{House, Look, apse, spaced};
use crate::words::between;

/// The height of a storey, and the most of them that the walls show.
const STOREY: f64 = 32.0;
const MOST_STOREYS: usize = 3;

/// The origin is the middle of its footprint, and its front is towards positive y.
pub struct Blueprint {
    pub(super) name: String,
    pub(super) look: Look,
    /// Whether there is a model of it, so that it needs no paper one.
    pub(super) is_owned: bool,
    pub(super) is_numbered: bool,
    /// Where it stands on the table.
    pub(super) site: Pose,
    pub(super) size: Point,
    /// How far along the front the middle of the door is.
    door: f64,
    /// From left to right.
    pub(super) bays: Vec<Bay>,
    /// The middle of each doorway between two bays.
    pub(super) inner_doors: Vec<Point>,
    pub(super) inner_door_width: f64,
    /// How far a church's sanctuary reaches from its east end, negative if that is on the left.
    pub(super) apse: f64,
}

/// A room on the ground, and those above it.
pub struct Bay {
    pub floor: Bounds,
    pub middle: Point,
    /// The number of each, from the ground up.
    pub areas: Vec<usize>,
    pub ladder: Option<Point>,
}

/// One of the four walls, as seen from outside.
pub struct Wall {
    /// From its left end, with y outwards.
    pub pose: Pose,
    pub length: f64,
    /// How high its gable rises over the eaves.
    pub gable: f64,
    pub door: Option<Opening>,
    pub windows: Vec<Opening>,
}

#[derive(Clone, Copy)]
pub struct Opening {
    /// Its middle, from the wall's left end.
    pub along: f64,
    pub width: f64,
}

impl Opening {
    pub fn span(self) -> (f64, f64) {
        (self.along - self.width / 2.0, self.along + self.width / 2.0)
    }
}

impl Blueprint {
    /// The rooms of `house` are numbered from `first_area`.
    pub fn new(house: &House<'_>, name: String, first_area: usize, is_owned: bool) -> Self {
        let plot = house.plot;
        let local = |at: Point| (plot.local(at) * INCH).snapped(0.5);
        let size = point(plot.width, plot.depth) * INCH;
        let mut inner_doors = Vec::from_iter(house.inner_doors().map(local));
        inner_doors.sort_by(|a, b| a.x.total_cmp(&b.x));
        let (mut areas, mut ladders) = (first_area.., house.ladders().map(local));
        let bay = |storeys: &[Point]| {
            let (middle, walls) = (local(storeys[0]), || inner_doors.iter().map(|door| door.x));
            let left = walls().filter(|&x| x < middle.x).fold(size.x / -2.0, f64::max);
            let right = walls().filter(|&x| x > middle.x).fold(size.x / 2.0, f64::min);
            Bay {
                floor: oblong(left, size.y / -2.0, right, size.y / 2.0),
                middle,
                areas: areas.by_ref().take(storeys.len()).collect(),
                ladder: if storeys.len() > 1 { ladders.next() } else { None },
            }
        };
        let mut bays = Vec::from_iter(house.rooms.chunk_by(|a, b| a == b).map(bay));
        bays.sort_by(|a, b| a.middle.x.total_cmp(&b.middle.x));
        Self {
            name,
            look: house.look,
            is_owned,
            is_numbered: true,
            site: Pose { at: plot.at * INCH, turn: plot.turn.into() },
            size,
            door: local(house.door()).x,
            bays,
            inner_doors,
            inner_door_width: (size.y * 0.3).min(INCH),
            apse: if house.look == Look::Church { apse(&plot) * INCH } else { 0.0 },
        }
    }

    /// For a building that has no number on its map.
    pub fn unnumbered(self) -> Self {
        Self { is_numbered: false, ..self }
    }

    /// "1–3".
    pub(super) fn areas(&self) -> String {
        let areas = || self.bays.iter().flat_map(|bay| &bay.areas).copied();
        between(areas().min().unwrap_or_default(), areas().max().unwrap_or_default())
    }

    /// "Church 1–3".
    pub(super) fn title(&self) -> String {
        if self.is_numbered { format!("{} {}", self.name, self.areas()) } else { self.name.clone() }
    }

    /// The length of the roof's ridge line, and the span across it.
    pub(super) fn lengthwise(&self) -> Point {
        point(self.size.x.max(self.size.y), self.size.x.min(self.size.y))
    }

    /// The rise of the roof for each unit of its run.
    pub(super) fn pitch(&self) -> f64 {
        match self.look {
            Look::Church => 1.0,
            Look::Hovel => 0.95,
            Look::Inn | Look::Barn => 0.8,
            Look::Tower => 0.0,
        }
    }

    /// The height of the eaves, or of a tower's roof.
    pub(super) fn height(&self) -> f64 {
        let storeys = self.bays.iter().map(|bay| bay.areas.len()).fold(1, usize::max);
        let usual: f64 = match self.look {
            Look::Hovel => 38.0,
            Look::Barn => 48.0,
            Look::Church => 60.0,
            Look::Inn => 70.0,
            Look::Tower if self.lengthwise().x < 1.4 * self.lengthwise().y => 110.0,
            Look::Tower => 66.0,
        };
        usual.max(6.0 + STOREY * storeys.min(MOST_STOREYS) as f64)
    }

    /// How high the floor of each storey is, above the ground one.
    pub(super) fn upper_floors(&self) -> impl Iterator<Item = f64> {
        let storeys = if self.look == Look::Church { 1 } else { (self.height() / STOREY) as u32 };
        (1..storeys)
            .map(move |storey| (self.height() - 2.0) * f64::from(storey) / f64::from(storeys))
    }

    /// The front, right, back and left walls.
    pub(super) fn walls(&self) -> [Wall; 4] {
        let [a, b, c, d] = corners(about(point(0.0, 0.0), self.size));
        let ends = [(d, c), (c, b), (b, a), (a, d)];
        std::array::from_fn(|index| {
            let ((from, to), is_side) = (ends[index], index % 2 == 1);
            let (pose, length) = (Pose::along(from, to), from.distance(to));
            let width = if self.look == Look::Barn { 1.6 * INCH } else { INCH }.min(length * 0.6);
            let door = (index == 0).then_some(Opening { along: self.door - from.x, width });
            let partitions = self.inner_doors.iter().filter(|_| !is_side);
            let taken = partitions.map(|&door| Opening { along: pose.local(door).x, width: 3.0 });
            let is_gabled = self.look != Look::Hovel && is_side == (self.size.x >= self.size.y);
            Wall {
                pose,
                length,
                gable: if is_gabled { length / 2.0 * self.pitch() } else { 0.0 },
                door,
                windows: self.windows(length, taken.chain(door).collect()),
            }
        })
    }

    /// Windows spread evenly over what is not `taken` of a wall.
    fn windows(&self, length: f64, mut taken: Vec<Opening>) -> Vec<Opening> {
        let (width, apart) = match self.look {
            Look::Hovel => (11.0, 62.0),
            Look::Barn => (4.0, 50.0),
            Look::Church => (13.0, 42.0),
            Look::Inn => (15.0, 38.0),
            Look::Tower => (4.0, 48.0),
        };
        taken.extend([0.0, length].map(|along| Opening { along, width: 6.0 }));
        taken.sort_by(|a, b| a.along.total_cmp(&b.along));
        let free = taken.windows(2).map(|pair| (pair[0].span().1, pair[1].span().0));
        let spread = |(from, to): (f64, f64)| {
            spaced(to - from, apart).map(move |x| Opening { along: (from + to) / 2.0 + x, width })
        };
        free.filter(|(from, to)| to - from > 22.0).flat_map(spread).collect()
    }
}
