//! Sliding starts and yards on a finished map, to even them out. It never sees a tile.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use super::Draft;
use super::starts::{APART, Survey};
use crate::art::geometry::{Plot, Point, point, within};
use crate::art::ground::Ground;
use crate::art::terrain::Land;
use crate::games::village::fair::{claim, spread_of_areas};
use crate::games::village::map::{Map, nearest_wall};
use crate::games::village::rules::TableRules;
use crate::games::village::stock::Stock;

/// The ground that a start needs round it, clear of yards, woods and crops.
const ELBOW: f64 = 2.0;
/// How many shorter marches are tried, each by an inch, to spare the starts a long slide.
const SHORTENINGS: u8 = 8;
/// A yard slides at most this far at a time.
const YARD_SLIDE: f64 = 16.0;
/// What it counts against an area that one start has most of it, since any tile there tips the scales.
const BIAS_WEIGHT: f64 = 0.15;
/// A yard in the open has its gate so far from the nearest building.
const OUTLYING: RangeInclusive<f64> = 3.0..=8.0;
/// The longest march leaves starts few places. They give up this much of it, if the spread of
/// their shares is more than [`EVEN_ENOUGH`] and one of them stays within [`BRINK`] of the edge.
const CLOSER: f64 = 2.0;
const EVEN_ENOUGH: f64 = 0.12;
const BRINK: f64 = 3.75;
const MOST_ROUNDS: usize = 12;
/// A slide that evens the shares by less than this is not worth making.
const LEAST_GAIN: f64 = 2e-6;

/// The starts and yards that must stay where they are, by their places in the map.
#[derive(Default)]
pub struct Held {
    pub starts: Vec<usize>,
    pub yards: Vec<usize>,
}

/// Where starts could stand.
struct Ring<'m> {
    map: &'m Map,
    rules: &'m TableRules,
    survey: Survey,
    rough: Ground,
}

impl<'m> Ring<'m> {
    fn new(map: &'m Map, rules: &'m TableRules) -> Self {
        let mut rough = Ground::default();
        map.fields.iter().for_each(|field| rough.claim_ring(&field.ring(), 0.0));
        map.woods.iter().for_each(|wood| rough.claim_ring(&wood.oval(), 0.0));
        map.hedges.iter().for_each(|hedge| rough.claim_line(hedge, 0.0));
        map.trees.iter().for_each(|&at| rough.claim_line(&[at; 2], 0.0));
        let survey = Survey::new(map.table.bounds(), &map.buildings, map.starts.len(), rules);
        Self { map, rules, survey, rough }
    }

    /// From a start to the village.
    fn way(&self, at: Point) -> [Point; 2] {
        [at, nearest_wall(at, &self.survey.walls)]
    }

    /// How many new fords a start needs at `at`, or nothing if water rules it out.
    fn fords(&self, at: Point) -> Option<usize> {
        let Some(mut stream) = self.map.stream.clone() else { return Some(0) };
        stream.open_way(at, self.way(at)[1])?;
        Some(stream.crossings.len() - self.map.crossings().count())
    }

    fn is_level(&self, at: Point, march: f64) -> bool {
        let own = self.way(at)[1].distance(at);
        (own - march).abs() <= self.rules.march_within / 2.0 - 1e-4 && own >= self.rules.least_march
    }

    /// Open places at `march` from the village, with their ways to it.
    fn posts(&self, march: f64) -> Vec<[Point; 2]> {
        let is_open = |&at: &Point| {
            self.is_level(at, march)
                && self.rough.is_free(&[at; 2], ELBOW)
                && self.fords(at).is_some()
        };
        self.survey.ring(march).filter(is_open).map(|at| self.way(at)).collect()
    }

    /// The starts at `march`, each as near as may be to where it is, and needing at most so many
    /// new `fords`.
    fn levelled(&self, march: f64, held: &[usize], fords: usize) -> Option<Vec<Point>> {
        let is_clear = |way: &[Point; 2]| !self.map.yards.iter().any(|yard| bars(&yard.plot, way));
        let mut posts = self.posts(march);
        posts.retain(|way| is_clear(way) && self.fords(way[0]) <= Some(fords));
        let mut starts = self.map.start_points();
        for index in (0..starts.len()).filter(|index| !held.contains(index)) {
            let from = starts[index];
            let is_apart = |at: &Point| is_apart(*at, index, &starts);
            let is_penned = self.map.yards.iter().any(|yard| from.is_inside(&yard.plot.ring()));
            if self.is_level(from, march)
                && is_apart(&from)
                && !is_penned
                && self.fords(from).is_some()
            {
                continue;
            }
            let open = posts.iter().map(|way| way[0]).filter(is_apart);
            starts[index] = open.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))?;
        }
        Some(starts)
    }
}

fn is_apart(at: Point, index: usize, starts: &[Point]) -> bool {
    starts.iter().enumerate().all(|(other, start)| other == index || start.distance(at) > APART)
}

/// Whether a yard crowds a start, or lies across its way to the village.
fn bars(yard: &Plot, way: &[Point; 2]) -> bool {
    let (ring, reach) = (yard.ring(), (yard.width + yard.depth) / 2.0 + ELBOW);
    // A churchyard lies round the very wall that a march ends at.
    yard.at.distance_to(way) < reach
        && (way[0].is_inside(&ring)
            || way[0].distance_to(&ring) < ELBOW
            || !way[1].is_inside(&ring) && within(0.3, way, &ring))
}

/// The march that the starts have, or are nearest to having. Those that are `held` set it.
fn usual_march(map: &Map, held: &[usize], rules: &TableRules) -> f64 {
    let all = map.marches();
    let mut marches = Vec::from_iter(held.iter().filter_map(|&index| all.get(index).copied()));
    if marches.is_empty() {
        marches = all;
    }
    marches.sort_by(f64::total_cmp);
    let march = match marches[..] {
        [least, .., most] if most - least <= rules.march_within => (least + most) / 2.0,
        _ => marches.get(marches.len() / 2).copied().unwrap_or_default(),
    };
    march.max(rules.least_march + rules.march_within.min(0.5) / 2.0)
}

/// Makes the marches equal with as little sliding as it takes, and fords the stream where that
/// is needed. Fails, and changes nothing, if the table has no room.
pub fn level(map: &mut Map, held: &[usize], rules: &TableRules) -> Option<()> {
    let (ring, usual) = (Ring::new(map, rules), usual_march(map, held, rules));
    let slid = |starts: &Vec<Point>| -> f64 {
        starts.iter().zip(&map.starts).map(|(to, from)| to.distance(from.at)).sum()
    };
    let shorter =
        (0..=if held.is_empty() { SHORTENINGS } else { 0 }).map(|by| usual - f64::from(by));
    let least = held.is_empty().then_some(rules.least_march + rules.march_within / 2.0);
    let mut best: Option<Vec<Point>> = None;
    for march in shorter.filter(|&march| march >= rules.least_march).chain(least) {
        best = best
            .into_iter()
            .chain(ring.levelled(march, held, 1))
            .min_by_key(|it| slid(it).to_bits());
        // A shorter march would slide every start by an inch more.
        if best.as_ref().is_some_and(|it| slid(it) < (usual - march + 1.0) * it.len() as f64) {
            break;
        }
    }
    map.starts.iter_mut().zip(best?).for_each(|(start, at)| start.at = at);
    for (at, goal) in map.start_points().into_iter().zip(map.goals()) {
        map.stream.iter_mut().for_each(|stream| _ = stream.open_way(at, goal));
    }
    Some(())
}

/// The place on the ring of starts that is furthest from them all.
pub fn spare_post(map: &Map, rules: &TableRules) -> Option<Point> {
    let (ring, starts) = (Ring::new(map, rules), map.start_points());
    let room = |at: &Point| starts.iter().map(|it| it.distance(*at)).fold(f64::MAX, f64::min);
    let mut posts = ring.posts(usual_march(map, &[], rules));
    posts.retain(|way| {
        ring.fords(way[0]) == Some(0) && !map.yards.iter().any(|it| bars(&it.plot, way))
    });
    posts.into_iter().map(|way| way[0]).max_by(|a, b| room(a).total_cmp(&room(b)))
}

/// How unevenly starts would share the areas if all held the same, and how they bunch.
struct Scales {
    centre: Point,
    /// The gaps between starts may be this many times their even share of the circle, or less.
    leeway: f64,
}

impl Scales {
    fn new(map: &Map) -> Self {
        let shape = (map.table.width / map.table.depth).max(map.table.depth / map.table.width);
        Self { centre: map.table.bounds().centre(), leeway: shape.max(1.5) * 1.1 }
    }

    fn bunching(&self, starts: &[Point]) -> f64 {
        let mut bearings = Vec::from_iter(starts.iter().map(|&at| (at - self.centre).angle()));
        bearings.sort_by(f64::total_cmp);
        bearings.extend(bearings.first().map(|first| first + TAU));
        let gaps = bearings.windows(2).map(|it| (it[1] - it[0]) * starts.len() as f64 / TAU);
        gaps.map(|gap| (gap - self.leeway).max(0.8 / self.leeway - gap).max(0.0)).sum()
    }

    fn cost(&self, spots: &[Point], starts: &[Point]) -> f64 {
        let mut shares = vec![0.0; starts.len()];
        let mut bias = 0.0;
        for &spot in spots {
            for (share, part) in shares.iter_mut().zip(claim(spot, starts)) {
                *share += part;
                bias += part * part;
            }
        }
        let mean = spots.len() as f64 / starts.len() as f64;
        let unevenness = shares.iter().map(|share| (share / mean - 1.0) * (share / mean - 1.0));
        unevenness.sum::<f64>() + self.bunching(starts) + BIAS_WEIGHT * bias / mean
    }
}

/// The one of `choices` that costs least, if that is less than `now`.
fn better<T>(
    now: f64,
    choices: impl Iterator<Item = T>,
    mut cost: impl FnMut(&T) -> f64,
) -> Option<T> {
    let costed = choices.map(|choice| (cost(&choice), choice));
    let best = costed.min_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|(cost, _)| *cost < now - LEAST_GAIN).map(|(_, choice)| choice)
}

/// Levels the marches, and then slides each start and yard in turn to where it best evens the
/// shares, until none can do better.
pub fn even(map: &mut Map, held: &Held, stock: &Stock<'_>) -> Option<()> {
    let rules = &stock.rules.table;
    level(map, &held.starts, rules)?;
    let ring = Ring::new(map, rules);
    let mut posts = ring.posts(usual_march(map, &held.starts, rules));
    posts.retain(|way| ring.fords(way[0]) == Some(0));
    let (scales, mut starts, mut yards) = (Scales::new(map), map.start_points(), map.yards.clone());
    let is_loose = |&it: &usize| !held.yards.contains(&it) && yards[it].kind != Land::Churchyard;
    let loose = Vec::from_iter((0..yards.len()).filter(is_loose));
    let sites = yard_sites(map, &loose, stock);
    let (mut spots, first_yard) = (map.spots(), map.spots().len() - yards.len());
    for _ in 0..MOST_ROUNDS {
        let before = (starts.clone(), spots.clone());
        for (&index, sites) in loose.iter().zip(&sites) {
            let ways = Vec::from_iter(starts.iter().map(|&at| ring.way(at)));
            let others = yards.iter().enumerate().filter(|(other, _)| *other != index);
            let mut taken = Ground::default();
            others.for_each(|(_, yard)| taken.claim_ring(&yard.plot.ring(), 0.45));
            let open = sites.iter().filter(|plot| {
                taken.is_free(&plot.ring(), 0.45) && !ways.iter().any(|way| bars(plot, way))
            });
            let mut tried = spots.clone();
            let cost = |plot: &&Plot| {
                tried[first_yard + index] = plot.at;
                scales.cost(&tried, &starts)
            };
            if let Some(&plot) = better(scales.cost(&spots, &starts), open, cost) {
                (yards[index].plot, yards[index].at) = (plot, plot.at);
                spots[first_yard + index] = plot.at;
            }
        }
        for index in (0..starts.len()).filter(|index| !held.starts.contains(index)) {
            let bearing = |at: Point| (at - scales.centre).unit();
            let reach = libm::cos(TAU / 2.0 / starts.len() as f64);
            let open = posts.iter().filter(|way| {
                bearing(way[0]).dot(bearing(starts[index])) > reach
                    && is_apart(way[0], index, &starts)
                    && !yards.iter().any(|yard| bars(&yard.plot, way))
            });
            let mut tried = starts.clone();
            let cost = |way: &&[Point; 2]| {
                tried[index] = way[0];
                scales.cost(&spots, &tried)
            };
            if let Some(way) = better(scales.cost(&spots, &starts), open, cost) {
                starts[index] = way[0];
            }
        }
        if before.0 == starts && before.1 == spots {
            break;
        }
    }
    map.yards = yards;
    map.starts.iter_mut().zip(starts).for_each(|(start, at)| start.at = at);
    Some(())
}

/// As [`even`], but the starts may close in a little if that makes their shares more even.
pub fn even_nearer(map: &mut Map, held: &Held, stock: &Stock<'_>) -> Option<()> {
    even(map, held, stock)?;
    let (rules, spread) = (&stock.rules.table, spread_of_areas(map));
    let nearer = || {
        let march = usual_march(map, &[], rules) - CLOSER;
        let (starts, mut nearer) = (Ring::new(map, rules).levelled(march, &[], 0)?, map.clone());
        nearer.starts.iter_mut().zip(starts).for_each(|(start, at)| start.at = at);
        even(&mut nearer, held, stock)?;
        let inland = map.table.bounds().grown(-BRINK);
        let fills_the_table = nearer.starts.iter().any(|start| !inland.holds(start.at));
        (fills_the_table && spread_of_areas(&nearer) < spread).then_some(nearer)
    };
    if let Some(nearer) = (held.starts.is_empty() && spread > EVEN_ENOUGH).then(nearer).flatten() {
        *map = nearer;
    }
    Some(())
}

/// Evens a map that has just been rolled, and numbers and letters it again.
pub fn even_all(map: &mut Map, stock: &Stock<'_>) {
    let centre = map.table.bounds().centre();
    even_nearer(map, &Held::default(), stock);
    map.yards.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
    map.starts.sort_by(|a, b| (a.at - centre).angle().total_cmp(&(b.at - centre).angle()));
}

/// For each of the `loose` yards, the open plots near it: by a house, on a lane, or in the open.
fn yard_sites(map: &Map, loose: &[usize], stock: &Stock<'_>) -> Vec<Vec<Plot>> {
    let fixed = map.yards.iter().enumerate().filter(|(index, _)| !loose.contains(index));
    let bare =
        Map { yards: fixed.map(|(_, yard)| *yard).collect(), starts: Vec::new(), ..map.clone() };
    let draft = Draft::over(&bare, stock, None);
    let walls = Vec::from_iter(map.buildings.iter().map(|building| building.plot.ring()));
    let steps = |side: f64| (0..side as u16).step_by(2).map(f64::from);
    let grid =
        steps(map.table.width).flat_map(|x| steps(map.table.depth).map(move |y| point(x, y)));
    let outlying = grid.filter_map(|at| {
        let out = at - nearest_wall(at, &walls);
        OUTLYING.contains(&out.length()).then(|| (at, out.unit()))
    });
    let gates = Vec::from_iter(draft.gates().into_iter().chain(outlying));
    let sites = |&index: &usize| {
        let old = map.yards[index].plot;
        let near = gates.iter().filter(|(at, _)| at.distance(old.at) < YARD_SLIDE);
        near.filter_map(|gate| draft.fit_yard(&[*gate], (old.width, old.depth))).collect()
    };
    loose.iter().map(sites).collect()
}
