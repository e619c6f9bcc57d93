//! Floor plans: walls, doors, windows and furniture from above, and each upper room by itself.

use std::f64::consts::PI;

use super::INCH;
use super::blueprint::{Bay, Blueprint, Opening};
use super::net::{Label, Lettering, Net};
use super::sketch::{Pose, Sketch, about, corners, oblong};
use super::textures::{BOARDS, FLAGS};
use crate::art::geometry::{Bounds, Point, point};
use crate::art::pen::Path;
use crate::art::terrain::Look;

/// A motif, and the floor that it takes.
type Furniture = (&'static str, Point);

const BED: Furniture = ("bed", point(30.0, 16.0));
const HEARTH: Furniture = ("hearth", point(18.0, 18.0));
const TABLE: Furniture = ("table", point(28.0, 23.0));
const CHEST: Furniture = ("chest", point(15.0, 9.0));
const CASKS: Furniture = ("casks", point(19.0, 18.0));
const SACKS: Furniture = ("sacks", point(17.0, 15.0));
const HAY: Furniture = ("hay", point(30.0, 25.0));
const CART: Furniture = ("cart", point(38.0, 24.0));
const PEWS: Furniture = ("pews", point(46.0, 27.0));
const FONT: Furniture = ("font", point(14.0, 14.0));
const ARMS: Furniture = ("arms", point(30.0, 12.0));

/// What goes in the corners of a room, clockwise from the back left.
fn furniture(look: Look, bay: usize) -> [Furniture; 4] {
    match (look, bay % 2) {
        (Look::Hovel, _) => [BED, HEARTH, SACKS, CHEST],
        (Look::Barn, _) => [HAY, CART, HAY, SACKS],
        (Look::Inn, 0) => [TABLE, TABLE, CASKS, HEARTH],
        (Look::Inn, _) => [CASKS, TABLE, BED, CHEST],
        (Look::Church, _) => [PEWS, PEWS, PEWS, FONT],
        (Look::Tower, 0) => [ARMS, HEARTH, CASKS, CHEST],
        (Look::Tower, _) => [BED, ARMS, TABLE, CHEST],
    }
}

/// The ground floor, then each room upstairs.
pub fn nets(plan: &Blueprint) -> Vec<Net> {
    let (sketch, labels) = ground_floor(plan);
    let mut nets = vec![Net { labels, ..Net::flat(&corners(footprint(plan)), sketch) }];
    for bay in &plan.bays {
        for (storey, &area) in bay.areas.iter().enumerate().skip(1) {
            let mut sketch = Sketch::default();
            sketch.courses(bay.floor, point(55.0, 6.0), 0.3, BOARDS);
            let mut taken = vec![name_plate(bay)];
            if let Some(at) = bay.ladder {
                let is_top = storey + 1 == bay.areas.len();
                taken.push(sketch.ladder(if is_top { "hatch" } else { "ladder" }, at, bay));
            }
            sketch.furnish(bay.floor.grown(-thickness(plan)), [BED, CHEST, BED, SACKS], taken);
            sketch.outer_walls(plan, bay.floor, false);
            let labels = room_labels(bay, area, &format!("{}, upstairs", plan.name));
            nets.push(Net { labels, ..Net::flat(&corners(bay.floor), sketch) });
        }
    }
    nets
}

pub fn footprint(plan: &Blueprint) -> Bounds {
    about(point(0.0, 0.0), plan.size)
}

fn thickness(plan: &Blueprint) -> f64 {
    if matches!(plan.look, Look::Church | Look::Tower) { 4.5 } else { 3.0 }
}

fn name_plate(bay: &Bay) -> Bounds {
    about(bay.middle + point(0.0, 2.0), point(24.0, 20.0))
}

fn room_labels(bay: &Bay, area: usize, name: &str) -> Vec<Label> {
    let room = (bay.floor.size().x - 10.0).min(44.0);
    vec![
        Label::new(Lettering::Area, area, bay.middle),
        Label::new(Lettering::Caption, name, bay.middle + point(0.0, 9.0)).within(room),
    ]
}

pub fn ground_floor(plan: &Blueprint) -> (Sketch, Vec<Label>) {
    let (mut sketch, area, thick) = (Sketch::default(), footprint(plan), thickness(plan));
    match plan.look {
        Look::Hovel | Look::Barn => {
            sketch.block("earth", area);
            sketch.litter("straw", area, 7.0);
        }
        Look::Inn => sketch.courses(area, point(55.0, 6.0), 0.3, BOARDS),
        Look::Church => sketch.courses(area, point(INCH, INCH) * 0.5, 0.0, FLAGS),
        Look::Tower => sketch.courses(area, point(15.0, 11.0), 0.25, FLAGS),
    }
    let [front, ..] = plan.walls();
    let porch = |door: Opening| {
        about(
            front.pose.apply(point(door.along, 0.0)),
            point(door.width, door.width.min(INCH) * 1.6),
        )
    };
    let doorway = |&at: &Point| about(at, point(24.0, plan.inner_door_width));
    let mut taken =
        Vec::from_iter(plan.inner_doors.iter().map(doorway).chain(front.door.map(porch)));
    taken.extend((plan.apse != 0.0).then(|| sketch.sanctuary(plan)));
    let mut labels = Vec::new();
    for (index, bay) in plan.bays.iter().enumerate() {
        let ladder = bay.ladder.map(|at| sketch.ladder("ladder", at, bay));
        let taken = taken.iter().copied().chain(ladder).chain([name_plate(bay)]).collect();
        let mut room = bay.floor.grown(-thick);
        // Pews stop short of the sanctuary.
        room.low.x = room.low.x.max(area.low.x - plan.apse);
        room.high.x = room.high.x.min(area.high.x - plan.apse);
        sketch.furnish(room, furniture(plan.look, index), taken);
        labels.extend(bay.areas.first().into_iter().flat_map(|&n| room_labels(bay, n, &plan.name)));
    }
    labels.retain(|label| plan.is_numbered || label.style != Lettering::Area);
    for &door in &plan.inner_doors {
        let (from, to) = (point(door.x + 1.5, area.high.y), point(door.x + 1.5, area.low.y));
        let opening = Opening { along: from.y - door.y, width: plan.inner_door_width };
        sketch.wall(plan.look, [from, to], 3.0, Some(opening), &[]);
    }
    sketch.outer_walls(plan, area, true);
    (sketch, labels)
}

impl Sketch {
    /// Puts each thing in its corner of the `room`, unless that is `taken`.
    fn furnish(&mut self, room: Bounds, things: [Furniture; 4], mut taken: Vec<Bounds>) {
        for ((motif, size), corner) in things.into_iter().zip(corners(room.grown(-1.5))) {
            let inwards = room.centre() - corner;
            let at = corner + point(size.x.copysign(inwards.x), size.y.copysign(inwards.y)) * 0.5;
            let floor = about(at, size);
            let fits = room.holds(floor.low) && room.holds(floor.high);
            if fits && !taken.iter().any(|other| other.overlaps(&floor)) {
                self.motif(motif, at);
                taken.push(floor);
            }
        }
    }

    /// Gives the floor that it takes.
    fn ladder(&mut self, motif: &'static str, at: Point, bay: &Bay) -> Bounds {
        let scale = (bay.floor.size().x.min(bay.floor.size().y) / 70.0).min(1.0);
        let at = point(at.x, bay.floor.low.y + 4.5 + 6.5 * scale);
        self.posed(motif, Pose::upright(at), scale);
        about(at, point(34.0, 13.0) * scale)
    }

    /// The altar on its round steps, where the map has the apse. Gives the floor that they take.
    fn sanctuary(&mut self, plan: &Blueprint) -> Bounds {
        let (east, reach) = (plan.apse.signum(), plan.apse.abs());
        let (wall, half) = (plan.size.x / 2.0 * east, plan.size.y * 0.39);
        for (paint, inset) in [("dressed", 0.0), ("carpet", 3.5)] {
            let round = (0..=20).map(|step| {
                let on = Point::heading(PI * (f64::from(step) / 20.0 - 0.5));
                point(wall - east * on.x * (reach - inset), on.y * (half - inset))
            });
            self.stack(paint, Path::ring(&Vec::from_iter(round)));
        }
        let pose = Pose { at: point(wall - east * reach * 0.45, 0.0), turn: 90.0 * east };
        self.posed("altar", pose, (reach / 42.0).min(1.3));
        oblong(wall, -half, wall - east * (reach - 1.0), half)
    }

    /// The walls round `area`, with whatever openings the building has there.
    fn outer_walls(&mut self, plan: &Blueprint, area: Bounds, has_door: bool) {
        let [a, b, c, d] = corners(area);
        for (wall, ends) in plan.walls().iter().zip([[d, c], [c, b], [b, a], [a, d]]) {
            let start = wall.pose.local(ends[0]);
            let moved = wall.windows.iter().map(|it| Opening { along: it.along - start.x, ..*it });
            let within = |it: &Opening| (0.0..ends[0].distance(ends[1])).contains(&it.along);
            let windows = Vec::from_iter(moved.filter(within).filter(|_| start.y.abs() < 1.0));
            self.wall(plan.look, ends, thickness(plan), wall.door.filter(|_| has_door), &windows);
        }
    }

    /// A wall whose outside runs from end to end, with the inside on its left.
    fn wall(
        &mut self,
        look: Look,
        [from, to]: [Point; 2],
        thick: f64,
        door: Option<Opening>,
        windows: &[Opening],
    ) {
        let (pose, length) = (Pose::along(from, to), from.distance(to));
        let stretch = |(from, to): (f64, f64)| {
            Path::ring(&corners(oblong(from, -thick, to, 0.0)).map(|at| pose.apply(at)))
        };
        let is_stone = matches!(look, Look::Church | Look::Tower);
        self.stack(if is_stone { "masonry" } else { "beam" }, stretch((0.0, length)));
        for x in (1..(length / 9.0) as u32).map(|n| f64::from(n) * 9.0).filter(|_| is_stone) {
            self.line("ink", &[-thick, 0.0].map(|y| pose.apply(point(x, y))));
        }
        for window in windows {
            let (from, to) = window.span();
            self.stack("glass", stretch((from, to)));
            self.line("ink", &[from, to].map(|x| pose.apply(point(x, thick / -2.0))));
        }
        if let Some(door) = door {
            self.stack("threshold", stretch(door.span()));
            let at = pose.apply(point(door.along, -thick));
            self.posed("open-doors", Pose { at, ..pose }, door.width / INCH);
        }
    }
}
