//! Starts: spread round the village, equally far from it, and as far as the table allows.

use std::f64::consts::TAU;

use super::Draft;
use crate::art::geometry::{Bounds, Point, point};
use crate::art::terrain::{Stream, Way};
use crate::games::village::fair::claim;
use crate::games::village::map::{Building, nearest_wall};
use crate::games::village::rules::TableRules;
use crate::games::village::table::START_INSET;

const BEARINGS: usize = 360;
/// A start may slide off its even share of the circle by a fifth of that share, up to this.
const MOST_SLIDE: usize = 15;
/// How much of the longest march is given up. The first half inch buys a choice of rings, of
/// which the fairest is taken; more is only to keep starts out of the water.
const SHORTER: [f64; 3] = [0.5, 1.0, 1.5];
/// How many ways of turning the ring of starts are compared.
const MOST_TURNS: usize = 10;
/// The ground that a band needs round its start.
const MUSTER: f64 = 3.0;
/// No two starts are as near as this.
pub const APART: f64 = MUSTER + 1.0;

/// A line from the middle of the table to its edge.
struct Ray {
    edge: Point,
    inward: Point,
    /// From `edge` to the nearest building.
    march: f64,
}

pub struct Survey {
    pub walls: Vec<[Point; 5]>,
    rays: Vec<Ray>,
    players: usize,
    /// Starts lie on a grid this fine, which keeps their marches within the rule.
    grid: f64,
}

impl Draft<'_> {
    /// The starts, clockwise from the top left, with their ways to the village kept open.
    pub(super) fn place_starts(&mut self, players: usize) -> Option<Vec<Point>> {
        let survey = Survey::new(self.table, &self.buildings, players, self.rules);
        let mut turns: Vec<usize> = (0..BEARINGS.div_ceil(players)).collect();
        self.dice.shuffle(&mut turns);
        let marches: Vec<f64> = turns.iter().map(|&turn| survey.longest_march(turn)).collect();
        let longest = marches.iter().copied().fold(0.0, f64::max);
        let least = self.rules.least_march + survey.grid;
        let fords = self.shelf.ways(Way::Ford);
        let (mut starts, stream) = SHORTER.into_iter().find_map(|less| {
            let march = (longest - less).max(least);
            let possible = turns.iter().zip(&marches).filter(|(_, most)| **most >= march);
            let placed = possible
                .take(MOST_TURNS)
                .filter_map(|(&turn, _)| survey.place(turn, march, self.stream.clone()))
                .filter(|(_, stream)| stream.iter().all(|it| it.ways(Way::Ford) <= fords));
            placed.min_by_key(|(starts, _)| self.lopsidedness(starts).to_bits())
        })?;
        self.stream = stream;
        let goals = Vec::from_iter(starts.iter().map(|&at| nearest_wall(at, &survey.walls)));
        self.keep_ways_open(&starts, &goals);
        for crossing in self.stream.iter().flat_map(|stream| &stream.crossings) {
            self.ground.claim_ring(&crossing.plot.ring(), 1.0);
        }
        let centre = self.table.centre();
        starts.sort_by(|a, b| (*a - centre).angle().total_cmp(&(*b - centre).angle()));
        Some(starts)
    }

    pub(super) fn keep_ways_open(&mut self, starts: &[Point], goals: &[Point]) {
        for (&start, &goal) in starts.iter().zip(goals) {
            self.ground.claim_line(&[start, start], MUSTER);
            self.ground.claim_line(&[start, goal], 0.3);
        }
    }

    /// Each start's part of the rooms and yards so far, if all held the same.
    pub(super) fn shares(&self, starts: &[Point]) -> Vec<f64> {
        let rooms = self.buildings.iter().flat_map(|building| &building.rooms);
        let spots = rooms.chain(self.yards.iter().map(|yard| &yard.at));
        let claims = Vec::from_iter(spots.map(|&spot| claim(spot, starts)));
        (0..starts.len()).map(|start| claims.iter().map(|claim| claim[start]).sum()).collect()
    }

    /// Least when all starts have the same share.
    fn lopsidedness(&self, starts: &[Point]) -> f64 {
        self.shares(starts).iter().map(|share| share * share).sum()
    }
}

impl Survey {
    pub fn new(table: Bounds, buildings: &[Building], players: usize, rules: &TableRules) -> Self {
        let walls: Vec<_> = buildings.iter().map(|building| building.plot.ring()).collect();
        let (edge, size) = (table.grown(-START_INSET), table.size());
        // On a long table, even angles would crowd the starts into the middle of its sides.
        let stretch = |own: f64, other: f64| (own / other / 1.5).max(1.0);
        let ray = |bearing: usize| {
            let even = Point::heading(TAU * bearing as f64 / BEARINGS as f64);
            let out = point(even.x * stretch(size.x, size.y), even.y * stretch(size.y, size.x));
            let edge = edge.exit(edge.centre(), out.unit());
            Ray {
                edge,
                inward: out.unit() * -1.0,
                march: nearest_wall(edge, &walls).distance(edge),
            }
        };
        let rays = (0..BEARINGS).map(ray).collect();
        Self { walls, rays, players, grid: rules.march_within.min(0.5) / 2.0 }
    }

    /// Places all round the village that are `march` from it.
    pub fn ring(&self, march: f64) -> impl Iterator<Item = Point> {
        let rays = self.rays.iter().filter(move |ray| ray.march >= march);
        rays.filter_map(move |ray| self.approach(ray, march))
    }

    /// The rays open to one start when the whole ring is turned by `turn`, the most even first.
    fn window(&self, turn: usize, start: usize) -> impl Iterator<Item = &Ray> {
        let even = BEARINGS + turn + start * BEARINGS / self.players;
        let slide = (BEARINGS / self.players / 5).min(MOST_SLIDE);
        let bearings = (0..=slide).flat_map(move |by| [even + by, even - by]).skip(1);
        bearings.map(|bearing| &self.rays[bearing % BEARINGS])
    }

    fn longest_march(&self, turn: usize) -> f64 {
        let best = |start| self.window(turn, start).map(|ray| ray.march).fold(0.0, f64::max);
        (0..self.players).map(best).fold(f64::MAX, f64::min)
    }

    /// Every start at `march` from the village, and the stream with the fords that they need.
    fn place(
        &self,
        turn: usize,
        march: f64,
        mut stream: Option<Stream>,
    ) -> Option<(Vec<Point>, Option<Stream>)> {
        let mut starts: Vec<Point> = Vec::new();
        for start in 0..self.players {
            let at = self.window(turn, start).filter(|ray| ray.march >= march).find_map(|ray| {
                let at = self.approach(ray, march)?;
                starts.iter().all(|other| other.distance(at) > APART).then_some(())?;
                let goal = nearest_wall(at, &self.walls);
                stream.as_mut().map_or(Some(()), |stream| stream.open_way(at, goal)).map(|()| at)
            })?;
            starts.push(at);
        }
        Some((starts, stream))
    }

    /// The first point in from the edge that is `march` from the village.
    fn approach(&self, ray: &Ray, march: f64) -> Option<Point> {
        let mut at = ray.edge;
        for _ in 0..24 {
            let too_far = nearest_wall(at, &self.walls).distance(at) - march;
            if too_far < self.grid / 10.0 {
                return Some(at.snapped(self.grid));
            }
            at = at + ray.inward * too_far;
        }
        None
    }
}
