//! Judges a battlefield from its JSON alone, on a grid, with none of the generator's code.

use std::collections::VecDeque;

use serde_json::Value;

type Spot = (f64, f64);

/// Inches.
const CELL: f64 = 0.5;
/// Half of a figure's base, which must fit between things.
const ELBOW: f64 = 0.5;

fn spot(value: &Value) -> Spot {
    (value[0].as_f64().unwrap(), value[1].as_f64().unwrap())
}

fn spots(value: &Value) -> Vec<Spot> {
    value.as_array().unwrap().iter().map(spot).collect()
}

fn to_segment((x, y): Spot, (ax, ay): Spot, (bx, by): Spot) -> f64 {
    let (dx, dy) = (bx - ax, by - ay);
    let share = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    (x - ax - share * dx).hypot(y - ay - share * dy)
}

/// Every outline is convex.
fn is_within((x, y): Spot, outline: &[Spot]) -> bool {
    let turns = || {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        sides.map(|(a, b)| (b.0 - a.0) * (y - a.1) - (b.1 - a.1) * (x - a.0))
    };
    turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0)
}

/// Between two upright rectangles, each given by two opposite corners.
fn gap((a, b): (Spot, Spot), (c, d): (Spot, Spot)) -> f64 {
    (a.0 - d.0).max(c.0 - b.0).max(0.0).hypot((a.1 - d.1).max(c.1 - b.1).max(0.0))
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Water or a wall.
    barred: bool,
    /// A way over the water.
    carried: bool,
    /// Anything on which a figure would not be set up.
    cluttered: bool,
    cover: bool,
    /// How many things that cannot share ground are on it.
    things: u8,
}

struct Grid {
    cells: Vec<Cell>,
    columns: usize,
    rows: usize,
}

impl Grid {
    fn middle(&self, index: usize) -> Spot {
        (((index % self.columns) as f64 + 0.5) * CELL, ((index / self.columns) as f64 + 0.5) * CELL)
    }

    fn index(&self, (x, y): Spot) -> usize {
        ((y / CELL) as usize).min(self.rows - 1) * self.columns
            + ((x / CELL) as usize).min(self.columns - 1)
    }

    /// The cells around `points`.
    fn near(&self, points: &[Spot], reach: f64) -> Vec<usize> {
        let span = |pick: fn(&Spot) -> f64, cells: usize| {
            let low = points.iter().map(pick).fold(f64::MAX, f64::min) - reach;
            let high = points.iter().map(pick).fold(f64::MIN, f64::max) + reach;
            (low / CELL) as usize..((high / CELL).ceil() as usize).min(cells)
        };
        let columns = span(|at| at.0, self.columns);
        span(|at| at.1, self.rows)
            .flat_map(|row| columns.clone().map(move |x| row * self.columns + x))
            .collect()
    }

    /// The cells within `reach` of a line, or inside it if it is `solid`.
    fn covered(&self, line: &[Spot], solid: bool, reach: f64) -> Vec<usize> {
        let mut cells = Vec::new();
        for pair in line.windows(2).filter(|_| reach > 0.0) {
            let is_near =
                |index: &usize| to_segment(self.middle(*index), pair[0], pair[1]) <= reach;
            cells.extend(self.near(pair, reach).into_iter().filter(is_near));
        }
        if solid {
            cells.extend(
                self.near(line, 0.0).into_iter().filter(|&it| is_within(self.middle(it), line)),
            );
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn add(&mut self, piece: &Value) {
        let kind = piece["kind"].as_str().unwrap();
        let half = piece["width"].as_f64().unwrap_or(1.0) / 2.0;
        let (line, solid, half) = match (&piece["outline"], &piece["line"]) {
            (Value::Array(corners), _) => {
                (corners.iter().chain(&corners[..1]).map(spot).collect(), kind != "yard", 0.0)
            }
            (_, Value::Array(_)) => (spots(&piece["line"]), false, half),
            _ => (vec![spot(&piece["at"]); 2], false, half),
        };
        let mut mark = |kinds: &[&str], solid: bool, reach: f64, change: fn(&mut Cell)| {
            if kinds.contains(&kind) {
                self.covered(&line, solid, reach)
                    .into_iter()
                    .for_each(|it| change(&mut self.cells[it]));
            }
        };
        let standing = ["wood", "building", "yard", "hedge", "stakes", "tree"];
        let area = solid || kind == "yard";
        mark(&["river", "building"], solid, half + ELBOW, |cell| cell.barred = true);
        mark(&["ford", "bridge"], solid, 0.0, |cell| cell.carried = true);
        mark(&standing, solid, 1.0, |cell| cell.cover = true);
        mark(&[&standing[..], &["river", "marsh", "wagon"]].concat(), area, half, |cell| {
            cell.cluttered = true
        });
        mark(&[&standing[..], &["river", "marsh", "crops"]].concat(), area, half, |cell| {
            cell.things += 1
        });
    }

    /// The steps from the nearest of `starts` to each cell.
    fn walk(&self, starts: &[usize]) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.cells.len()];
        let mut queue: VecDeque<(usize, u32)> = starts.iter().map(|&start| (start, 0)).collect();
        while let Some((at, taken)) = queue.pop_front() {
            let Cell { barred, carried, .. } = self.cells[at];
            if steps[at].is_some() || barred && !carried {
                continue;
            }
            steps[at] = Some(taken);
            let (x, y) = (at % self.columns, at / self.columns);
            let sideways = [(x > 0).then(|| at - 1), (x + 1 < self.columns).then_some(at + 1)];
            let down = [
                (y > 0).then(|| at - self.columns),
                (y + 1 < self.rows).then(|| at + self.columns),
            ];
            queue.extend(sideways.into_iter().chain(down).flatten().map(|next| (next, taken + 1)));
        }
        steps
    }
}

/// What was measured of one field.
#[derive(Debug)]
pub struct Survey {
    /// Inches between the zones.
    pub gap: f64,
    /// The smaller share of a zone that is clear.
    pub clear: f64,
    /// Square inches on the ground that is nearer to each zone.
    pub cover: [f64; 2],
    /// Square inches on which two things stand.
    pub overlap: f64,
    /// For each side and goal, the inches to walk without cutting corners, if there is a way.
    pub marches: [Vec<Option<f64>>; 2],
}

pub fn survey(battle: &Value) -> Survey {
    let size = spot(&serde_json::json!([battle["table"]["width"], battle["table"]["depth"]]));
    let (columns, rows) = ((size.0 / CELL) as usize, (size.1 / CELL) as usize);
    let mut grid = Grid { cells: vec![Cell::default(); columns * rows], columns, rows };
    battle["terrain"].as_array().unwrap().iter().for_each(|piece| grid.add(piece));
    let zones = [0, 1].map(|side| spots(&battle["sides"][side]["zone"]));
    let goals =
        Vec::from_iter(battle["goals"].as_array().unwrap().iter().map(|it| spot(&it["at"])));
    for &(x, y) in zones.iter().flatten().chain(&goals) {
        assert!(
            (0.0..=size.0).contains(&x) && (0.0..=size.1).contains(&y),
            "{x}, {y} is off the table"
        );
    }
    let corners = zones.each_ref().map(|zone| (zone[0], zone[2]));
    let inside = zones.each_ref().map(|zone| grid.covered(zone, true, 0.0));
    let [first, second] = inside.each_ref().map(|cells| {
        cells.iter().filter(|&&it| !grid.cells[it].cluttered).count() as f64 / cells.len() as f64
    });
    let mut cover = [0.0; 2];
    for index in (0..grid.cells.len()).filter(|&index| grid.cells[index].cover) {
        let [first, second] =
            corners.map(|zone| gap(zone, (grid.middle(index), grid.middle(index))));
        cover[usize::from(second < first)] += CELL * CELL;
    }
    let marches = inside.each_ref().map(|starts| {
        let steps = grid.walk(starts);
        // A goal may lie on the line between cells, so any that touches it will do.
        let around = |&(x, y): &Spot| {
            let cells = [(-0.2, -0.2), (0.2, -0.2), (-0.2, 0.2), (0.2, 0.2)];
            cells.into_iter().filter_map(|(dx, dy)| steps[grid.index((x + dx, y + dy))]).min()
        };
        goals.iter().map(|goal| around(goal).map(|steps| f64::from(steps) * CELL)).collect()
    });
    let overlap = grid.cells.iter().filter(|cell| cell.things > 1).count() as f64 * CELL * CELL;
    Survey { gap: gap(corners[0], corners[1]), clear: first.min(second), cover, overlap, marches }
}
