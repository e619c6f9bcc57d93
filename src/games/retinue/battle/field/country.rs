//! The country around the action: woods, farms, closes, hedgerows, crops and lone trees.

use std::f64::consts::TAU;

use super::lay::Draft;
use crate::art::geometry::{Bounds, Plot, Point, point, with_directions};
use crate::art::terrain::{Fence, Land, Look, Yard};

const TRIES: u8 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Growth {
    Wood,
    Copse,
    House,
    Close,
    Hedge,
    Tree,
}

/// Each kind of cover, and the square inches of table for each piece of it.
const QUOTAS: [(Growth, f64); 6] = [
    (Growth::Wood, 1700.0),
    (Growth::House, 1700.0),
    (Growth::Close, 1700.0),
    (Growth::Copse, 1700.0),
    (Growth::Hedge, 850.0),
    (Growth::Tree, 420.0),
];

impl Draft<'_> {
    /// Lays as much in `region` as suits `area` square inches, and then evens out the cover.
    pub(super) fn fill_country(&mut self, region: Bounds, area: f64) {
        for (growth, each) in QUOTAS {
            // In pairs, so that each side has the same kinds as well as the same amount.
            for _ in 0..(area / each / 2.0).round().max(f64::from(growth != Growth::Wood)) as u32 {
                let (poorer, lack) = self.lack_of_cover();
                self.grow(growth, poorer, region);
                let is_large = matches!(growth, Growth::Wood | Growth::Copse);
                self.grow(
                    growth,
                    if is_large && lack > 100.0 { poorer } else { 1 - poorer },
                    region,
                );
            }
            if growth == Growth::Close {
                (0..(area / 1100.0).round() as usize).for_each(|turn| self.sow(turn % 2, region));
            }
        }
        for _ in 0..20 {
            if self.has_fair_cover() {
                break;
            }
            let (poorer, lack) = self.lack_of_cover();
            let choices = [(Growth::Copse, 45.0), (Growth::Hedge, 12.0), (Growth::Tree, 0.0)];
            let scale = self.frame.scale;
            let mut useful = choices.into_iter().filter(|&(_, least)| lack > least * scale);
            if !useful.any(|(growth, _)| self.grow(growth, poorer, region)) {
                break;
            }
        }
    }

    /// Some place in `region` on the ground of `side`, if one turns up.
    fn somewhere(&mut self, side: usize, Bounds { low, high }: Bounds) -> Option<Point> {
        (0..8).find_map(|_| {
            let at = point(self.dice.uniform(low.x, high.x), self.dice.uniform(low.y, high.y));
            (self.field.side_of(at) == side).then(|| at.snapped(0.5))
        })
    }

    /// A plot at `at`, smaller with each try, that lies along a road if one is near.
    fn plot(&mut self, at: Point, sizes: &[(f64, f64)], tried: u8) -> Plot {
        let (width, depth) = sizes[usize::from(tried) * sizes.len() / usize::from(TRIES)];
        let road = self.roadside(at).map(|(road, _)| road - at).filter(|way| way.length() < 12.0);
        let front = road.unwrap_or_else(|| Point::heading(self.dice.uniform(0.0, TAU)));
        Plot::facing(at, (self.scaled(width), self.scaled(depth)), front)
    }

    /// Says whether it found room.
    fn grow(&mut self, growth: Growth, side: usize, region: Bounds) -> bool {
        (0..TRIES).any(|tried| {
            let at = self.somewhere(side, region.grown(-1.5));
            at.and_then(|at| match growth {
                Growth::Wood => self.wood(at, &[(16.0, 10.0), (14.0, 8.0), (11.0, 7.0)], tried),
                Growth::Copse => self.wood(at, &[(9.0, 6.0), (7.0, 5.0), (6.0, 4.0)], tried),
                Growth::House => self.farm(at, side, tried),
                Growth::Close => self.close(at, tried),
                Growth::Hedge => self.hedgerow(at, side),
                Growth::Tree => self.lone_tree(at),
            })
            .is_some()
        })
    }

    /// A wood may run off the edge of the table, as the country does not stop there.
    fn wood(&mut self, at: Point, sizes: &[(f64, f64)], tried: u8) -> Option<()> {
        let plot = self.plot(at, sizes, tried);
        (self.is_free(&plot.oval(), 1.4) && self.slopes.is_free(&plot.oval(), 0.0))
            .then(|| self.plant_wood(plot))
    }

    /// By a road, while that can be.
    fn farm(&mut self, near: Point, side: usize, tried: u8) -> Option<()> {
        let look = if self.dice.chance(0.65) { Look::Hovel } else { Look::Barn };
        let verge =
            |(road, _): (Point, Point)| road + (near - road).unit() * (2.0 + self.scaled(3.0));
        let at = self.roadside(near).filter(|_| tried < TRIES / 2).map_or(near, verge);
        // A building that is a goal must not be taken for one that is not.
        let things = self.field.goals.iter().filter_map(|goal| goal.thing);
        let is_apart = things.clone().all(|thing| thing.distance(at) > self.scaled(13.0));
        (is_apart && self.field.side_of(at) == side).then_some(())?;
        self.build(look, at).map(drop)
    }

    /// A hedged or walled yard, behind a house while that can be.
    fn close(&mut self, near: Point, tried: u8) -> Option<()> {
        let houses = self.field.buildings.iter().map(|building| building.plot.at);
        let house = houses.min_by(|a, b| a.distance(near).total_cmp(&b.distance(near)));
        let behind = house.map(|house| house + (near - house).unit() * (2.0 + self.scaled(6.5)));
        let is_own =
            |at: &Point| tried < TRIES / 2 && self.field.side_of(*at) == self.field.side_of(near);
        let plot =
            self.plot(behind.filter(is_own).unwrap_or(near), &[(8.0, 6.0), (7.0, 5.0)], tried);
        (self.is_open(&plot.ring(), 1.0) && self.slopes.is_free(&plot.ring(), 0.0)).then_some(())?;
        let kind = *self.dice.pick(&[Land::Orchard, Land::Garden, Land::Paddock])?;
        let fence = if self.dice.chance(0.6) { Fence::Hedge } else { Fence::Wall };
        self.claim_cover(&plot.ring(), false);
        // It has no number, so the spot that is left bare for one is its gate.
        let at = plot.spot(0.0, plot.depth / 2.0).snapped(0.01);
        self.field.yards.push(Yard { kind, fence, plot, at });
        Some(())
    }

    /// Along a road if one is near, and otherwise across the open.
    fn hedgerow(&mut self, at: Point, side: usize) -> Option<()> {
        let steps = ((5 + self.dice.below(3)) as f64 * self.frame.scale) as usize;
        let road = self.field.roads.iter().find(|road| at.distance_to(&road.line) < 7.0);
        let line: Vec<Point> = if let Some(road) = road {
            let nearest = at.nearest_on(&road.line);
            let marks =
                with_directions(&road.line).skip_while(|(on, _)| on.distance(nearest) > 2.0);
            let beside = |(on, along): (Point, Point)| {
                on + along.right() * (road.width / 2.0 + 0.75).copysign(along.cross(at - nearest))
            };
            marks.take(steps).map(beside).collect()
        } else {
            let (heading, bow) = (self.dice.uniform(0.0, TAU), self.dice.uniform(-0.08, 0.08));
            let runs = (0..steps).map(|step| step as f64);
            runs.map(|run| at + Point::heading(heading + bow * run) * (2.0 * run)).collect()
        };
        let line: Vec<Point> = line.into_iter().map(|at| at.snapped(0.01)).collect();
        let gap = if road.is_some() { 0.8 } else { 1.5 };
        let is_own = line.len() == steps && self.field.side_of(line[steps / 2]) == side;
        (is_own && self.is_open(&line, gap) && self.slopes.is_free(&line, 0.0)).then_some(())?;
        self.claim_cover(&line, false);
        self.field.hedges.push(line);
        Some(())
    }

    /// A zone with room to spare may have a tree or two.
    fn lone_tree(&mut self, at: Point) -> Option<()> {
        let has_room = self.field.zones.iter().map(|zone| zone.bounds).all(|zone| {
            let standing =
                self.field.trees.iter().filter(|&&tree| zone.grown(1.0).holds(tree)).count();
            !zone.grown(1.0).holds(at) || zone.area() > 200.0 * (standing + 1) as f64
        });
        (has_room && self.taken.is_free(&[at; 2], 1.6)).then_some(())?;
        self.claim_cover(&[at; 2], false);
        self.field.trees.push(at);
        Some(())
    }

    /// Crops hinder nobody, so they may lie in a zone.
    fn sow(&mut self, side: usize, region: Bounds) {
        let found = (0..TRIES).find_map(|tried| {
            let at = self.somewhere(side, region)?;
            let plot = self.plot(at, &[(12.0, 7.0), (10.0, 6.0), (8.0, 5.0)], tried);
            let ring = plot.ring();
            let is_inland = ring.iter().all(|&corner| self.table().grown(-0.5).holds(corner));
            // A side's name and banners go in the middle of its zone.
            let is_aside = self
                .field
                .zones
                .iter()
                .all(|zone| zone.middle.distance(at) > 15.0 * self.frame.scale);
            let is_free = self.taken.is_free(&ring, 0.7) && self.slopes.is_free(&ring, 0.0);
            (is_inland && is_aside && is_free).then_some(plot)
        });
        found.iter().for_each(|plot| self.taken.claim_ring(&plot.ring(), 0.0));
        self.field.crops.extend(found);
    }
}
