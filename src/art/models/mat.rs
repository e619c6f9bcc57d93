//! The whole table from above at full size, and how it is shared among sheets.

use serde::Serialize;

use super::ground::{self, CROWN};
use super::net::{Label, Lettering};
use super::sketch::{Album, Pose, Sketch, about, corners, oblong};
use super::ways::{self, Bed, Reach, reaches};
use super::{INCH, Tabletop, floors};
use crate::art::geometry::{Bounds, Plot, Point, length, meetings, point};
use crate::art::terrain::{Fence, Scene, Yard, past_the_edge, spaced, wood_trees};
use crate::art::tiling::{OVERLAP_MM, share};
use crate::print::Room;

/// The side of the square of grass that is repeated all over.
const MEADOW: f64 = 210.0;

#[derive(Serialize)]
pub struct Mat {
    size: Point,
    sketches: Album<Sketch>,
    /// From the bottom up.
    patches: Vec<Patch>,
    pub(super) labels: Vec<Label>,
}

#[derive(Serialize)]
struct Patch {
    sketch: usize,
    pose: Pose,
    /// The ground that it may draw on, as a ring.
    #[serde(skip)]
    ground: Vec<Point>,
    #[serde(rename = "grass")]
    is_grass: bool,
}

/// A mat cut into overlapping tiles.
#[derive(Serialize)]
pub struct Tiling {
    tile: Point,
    overlap: f64,
    flipped: bool,
    columns: u8,
    rows: u8,
    /// Those with more than grass on them, row by row.
    tiles: Vec<Tile>,
}

#[derive(Serialize)]
struct Tile {
    column: u8,
    row: u8,
    corner: Point,
    /// The places of the mat's patches and labels that it shows.
    patches: Vec<usize>,
    labels: Vec<usize>,
}

impl Tiling {
    pub fn sheets(&self) -> usize {
        self.tiles.len()
    }
}

fn site(plot: &Plot) -> (Pose, Bounds) {
    let area = about(point(0.0, 0.0), point(plot.width, plot.depth) * INCH);
    (Pose { at: plot.at * INCH, turn: plot.turn.into() }, area)
}

pub fn in_mm(line: &[Point]) -> Vec<Point> {
    line.iter().map(|&at| at * INCH).collect()
}

impl Mat {
    pub fn of(table: &Tabletop<'_>) -> Self {
        let Tabletop { scene, buildings, first_yard, starts, battle, .. } = table;
        let size = scene.table.size() * INCH;
        let mut mat = Self { size, sketches: Album::default(), patches: vec![], labels: vec![] };
        battle.iter().for_each(|battle| mat.country(battle.ground));
        mat.grass(scene);
        for (pose, area) in scene.fields.iter().map(site) {
            mat.lay(ground::field(area), pose, &corners(area));
        }
        mat.ways(scene);
        for (index, yard) in scene.yards.iter().enumerate() {
            mat.yard(yard, first_yard.map(|first| first + index));
        }
        scene.hedges.iter().for_each(|line| mat.fence(Fence::Hedge, &in_mm(line)));
        for plan in buildings {
            let (sketch, labels) = floors::ground_floor(plan);
            mat.lay(sketch, plan.site, &corners(floors::footprint(plan)));
            let numbers = labels.into_iter().filter(|label| label.style == Lettering::Area);
            mat.labels.extend(numbers.map(|label| Label { turn: 0.0, ..label.posed(plan.site) }));
        }
        let woods = scene.woods.iter().flat_map(wood_trees);
        for (index, at) in woods.chain(scene.trees.iter().copied()).enumerate() {
            mat.spot(ground::crown(index, CROWN), at * INCH, CROWN + 3.0);
        }
        if let Some(green) = scene.green {
            mat.spot(ground::lone("well-head"), green.well * INCH, 17.0);
        }
        for start in starts {
            let at =
                Bounds { low: point(0.0, 0.0), high: size }.grown(-16.0).clamp(start.at * INCH);
            mat.spot(ground::lone("shield"), at, 16.0);
            mat.labels.push(Label::new(Lettering::Start, start.letter, at));
        }
        battle.iter().for_each(|battle| mat.battle(battle, scene.table));
        mat
    }

    /// Adds a sketch that keeps within `outline`, which is in its own frame.
    pub(super) fn lay(&mut self, sketch: Sketch, pose: Pose, outline: &[Point]) {
        let ground = outline.iter().chain(outline.first()).map(|&at| pose.apply(at)).collect();
        self.patches.push(Patch {
            sketch: self.sketches.keep(sketch),
            pose,
            ground,
            is_grass: false,
        });
    }

    pub(super) fn spot(&mut self, sketch: Sketch, at: Point, reach: f64) {
        self.lay(sketch, Pose::upright(at), &corners(oblong(-reach, -reach, reach, reach)));
    }

    /// The green, the floor of each wood, and tufts everywhere.
    fn grass(&mut self, scene: &Scene<'_>) {
        let green = scene.green.map(|green| green.outline.clone());
        for ring in scene.woods.iter().map(Plot::oval).chain(green).map(|ring| in_mm(&ring)) {
            self.lay(ground::patch("turf", &ring), Pose::UNMOVED, &ring);
        }
        let (square, size) = (about(point(0.0, 0.0), point(MEADOW, MEADOW)), self.size);
        let meadow = ground::meadow(square.grown(-6.0));
        let steps = |side: f64| spaced((side / MEADOW).ceil() * MEADOW, MEADOW);
        for (x, y) in steps(size.y).flat_map(|y| steps(size.x).map(move |x| (x, y))) {
            self.lay(meadow.clone(), Pose::upright(size * 0.5 + point(x, y)), &corners(square));
            self.patches.last_mut().into_iter().for_each(|patch| patch.is_grass = true);
        }
    }

    fn ways(&mut self, scene: &Scene<'_>) {
        let course = |bed, line, width| reaches(bed, &past_the_edge(line, scene.table), width);
        let lanes = scene.lanes.iter().flat_map(|it| course(Bed::Lane, &it.line, it.width));
        let stream = scene.stream.iter().flat_map(|it| course(Bed::Stream, &it.line, it.width));
        for reaches in [Vec::from_iter(lanes), Vec::from_iter(stream)] {
            for draw in [Reach::edges, Reach::bed, Reach::surface] {
                for (index, reach) in reaches.iter().enumerate() {
                    let mut sketch = Sketch::variant(index);
                    draw(reach, &mut sketch);
                    self.lay(sketch, reach.pose, &reach.outline());
                }
            }
        }
        for crossing in scene.stream.iter().flat_map(|stream| &stream.crossings) {
            let (sketch, area) = ways::from_above(crossing);
            self.lay(sketch, site(&crossing.plot).0, &corners(area));
        }
    }

    fn yard(&mut self, yard: &Yard, number: Option<usize>) {
        let ((pose, area), bare) = (site(&yard.plot), yard.at * INCH);
        self.lay(
            ground::yard(yard.kind, area, pose.local(bare).snapped(1.0)),
            pose,
            &corners(area),
        );
        self.fence(yard.fence, &in_mm(&yard.fence_line()));
        self.labels.extend(number.map(|number| Label::new(Lettering::Area, number, bare)));
    }

    fn fence(&mut self, fence: Fence, line: &[Point]) {
        for ends in line.windows(2) {
            let run = length(ends).round().max(1.0);
            let sketch = match fence {
                Fence::Hedge => ground::hedge(&[point(0.0, 0.0), point(run, 0.0)]),
                Fence::Wall => ground::wall(run),
            };
            let outline = corners(oblong(0.0, 0.0, run, 0.0).grown(9.0));
            self.lay(sketch, Pose::along(ends[0], ends[1]), &outline);
        }
    }

    /// The tiling that takes less paper.
    pub fn tiling(&self, room: &Room) -> Tiling {
        let [upright, sideways] = room.tiles.map(|size| self.tiled(size));
        if sideways.sheets() < upright.sheets() { sideways } else { upright }
    }

    fn tiled(&self, room: (f64, f64)) -> Tiling {
        let ((columns, width), (rows, height)) =
            (share(self.size.x, room.0), share(self.size.y, room.1));
        let extents = Vec::from_iter(self.patches.iter().map(|patch| Bounds::of(&patch.ground)));
        let tile = |(row, column): (u8, u8)| {
            let (x, y) = (width - OVERLAP_MM, height - OVERLAP_MM);
            let corner = point(f64::from(column) * x, f64::from(row) * y);
            let window = Bounds { low: corner, high: corner + point(width, height) };
            let near = (0..extents.len()).filter(|&index| extents[index].overlaps(&window));
            let patches = Vec::from_iter(near.filter(|&index| self.patches[index].reaches(window)));
            // What lies only in the outer half of an overlap is on the next tile.
            let own = window.grown(OVERLAP_MM / -2.0);
            let matters = |patch: &Patch| !patch.is_grass && patch.reaches(own);
            let labels =
                (0..self.labels.len()).filter(|&n| window.grown(2.0).holds(self.labels[n].at));
            (patches.iter().any(|&index| matters(&self.patches[index]))).then(|| Tile {
                column,
                row,
                corner,
                patches,
                labels: labels.collect(),
            })
        };
        let grid = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        Tiling {
            tile: point(width, height),
            overlap: OVERLAP_MM,
            flipped: room.0 > room.1,
            columns,
            rows,
            tiles: grid.filter_map(tile).collect(),
        }
    }
}

impl Patch {
    fn reaches(&self, window: Bounds) -> bool {
        let [a, b, c, d] = corners(window);
        self.ground.iter().any(|&at| window.holds(at))
            || a.is_inside(&self.ground)
            || !meetings(&self.ground, &[a, b, c, d, a]).is_empty()
    }
}
