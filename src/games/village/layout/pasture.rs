//! Standing the herds on open ground, each as far from its own start as the others are from theirs.

use crate::art::geometry::{Bounds, Point, point};
use crate::art::ground::Ground;
use crate::dice::Dice;
use crate::games::village::map::{Figure, Map};
use crate::games::village::rules::TableRules;
use crate::input::Id;

/// The ground that a figure needs round it.
const ELBOW: f64 = 0.95;
/// From one figure to the next, across and down.
const PITCH: Point = point(2.5, 2.0);
/// How far along its march a band finds its herd.
const ALONG: f64 = 0.6;
/// How much nearer or further a herd may be, where the ground is taken.
const LEEWAY: [f64; 5] = [0.0, -1.0, 1.0, -2.0, 2.0];
/// A herd may lie up to this many steps of [`SWING`] radians to either side of the march.
const SWINGS: u8 = 12;
const SWING: f64 = 0.13;

struct Pasture {
    ground: Ground,
    table: Bounds,
    starts: Vec<Point>,
}

/// Gives each start one of `herds`. The rest of the map stays as it is.
pub fn put_out(herds: Vec<Vec<Id>>, map: &mut Map, rules: &TableRules, dice: &mut Dice) {
    let mut pasture = Pasture::new(map, rules);
    let march = map.marches().into_iter().fold(f64::MAX, f64::min);
    let reach = (march * ALONG).max(rules.muster + PITCH.x);
    let goals = map.goals();
    for ((start, goal), herd) in map.starts.iter_mut().zip(goals).zip(herds) {
        let (from, bearing) = (start.at, (goal - start.at).angle());
        let side = if dice.chance(0.5) { SWING } else { -SWING };
        let turns = (1..=SWINGS).flat_map(|step| [side, -side].map(|by| by * f64::from(step)));
        let aim = |turn: f64, more: f64| from + Point::heading(bearing + turn) * (reach + more);
        let mut aims = LEEWAY.iter().flat_map(|&more| turns.clone().map(move |it| aim(it, more)));
        let spots = (aims.find_map(|aim| pasture.huddle(aim, from, herd.len())))
            .unwrap_or_else(|| pasture.scatter(aim(0.0, 0.0), from, herd.len()));
        spots.iter().for_each(|&at| pasture.ground.claim_line(&[at; 2], ELBOW));
        start.in_view = herd.into_iter().zip(spots).map(|(id, at)| Figure { id, at }).collect();
    }
}

/// Staggered rows of spots about `middle`, out to `rows` on each side, the nearest first.
fn spots_round(middle: Point, rows: i16) -> Vec<Point> {
    let offset = |(column, row): (i16, i16)| {
        point(f64::from(column) * PITCH.x + f64::from(row % 2), f64::from(row) * PITCH.y)
    };
    let grid = (-rows..=rows).flat_map(|row| (-rows..=rows).map(move |column| (column, row)));
    let mut offsets = Vec::from_iter(grid.map(offset));
    offsets.sort_by(|a, b| a.length().total_cmp(&b.length()));
    offsets.into_iter().map(|offset| middle.snapped(0.5) + offset).collect()
}

impl Pasture {
    fn new(map: &Map, rules: &TableRules) -> Self {
        let mut ground = Ground::default();
        let houses = map.buildings.iter().map(|building| &building.plot);
        let plots = (houses.chain(map.yards.iter().map(|yard| &yard.plot)))
            .chain(map.crossings().map(|crossing| &crossing.plot))
            .chain(&map.fields);
        plots.for_each(|plot| ground.claim_ring(&plot.ring(), 0.2));
        map.woods.iter().for_each(|wood| ground.claim_ring(&wood.oval(), 0.6));
        map.stream.iter().for_each(|stream| ground.claim_line(&stream.line, stream.width / 2.0));
        map.hedges.iter().for_each(|hedge| ground.claim_line(hedge, 0.4));
        let wells = map.green.iter().map(|green| &green.well);
        map.trees.iter().chain(wells).for_each(|&at| ground.claim_line(&[at; 2], 1.0));
        let starts = Vec::from_iter(map.starts.iter().map(|start| start.at));
        starts.iter().for_each(|&at| ground.claim_line(&[at; 2], rules.muster));
        Self { ground, table: map.table.bounds().grown(-1.5), starts }
    }

    fn is_open(&self, at: Point) -> bool {
        self.table.holds(at) && self.ground.is_free(&[at; 2], ELBOW)
    }

    fn is_nearest(&self, start: Point, at: Point) -> bool {
        self.starts.iter().all(|other| other.distance(at) >= start.distance(at))
    }

    /// Room for `number` figures close about `aim`, all nearer to `start` than to any other.
    fn huddle(&self, aim: Point, start: Point, number: usize) -> Option<Vec<Point>> {
        let near = spots_round(aim, 2).into_iter().take(number + 2);
        let open = near.filter(|&at| self.is_nearest(start, at) && self.is_open(at));
        Some(Vec::from_iter(open.take(number))).filter(|spots| spots.len() == number)
    }

    /// The open spots nearest to `aim`, on a table too crowded for a huddle.
    fn scatter(&self, aim: Point, start: Point, number: usize) -> Vec<Point> {
        let rows = (self.table.size().length() / PITCH.y) as i16;
        let mut spots = spots_round(aim, rows);
        spots.sort_by_cached_key(|&at| !self.is_nearest(start, at));
        spots.into_iter().filter(|&at| self.is_open(at)).take(number).collect()
    }
}
