//! Building on a map that is partly there: one more piece, or all that was not locked.

use super::lanes::Verge;
use super::slide::{self, Held};
use super::{Draft, FULL_ATTEMPTS, LESSER_ATTEMPTS};
use crate::art::geometry::{Plot, Point, point};
use crate::art::terrain::Way;
use crate::dice::{Dice, Seed};
use crate::fault::Fault;
use crate::games::village::map::{Building, Map};
use crate::games::village::rules::Site;
use crate::games::village::stock::{Model, Stock};
use crate::games::village::table::{Needs, space};

/// Any place this near to the middle of the table is as good for a new church as another.
const CENTRAL: f64 = 4.5;

impl<'r> Draft<'r> {
    /// With all that `map` has on its ground, and nothing to be built nearer to a start than the
    /// village now is. `attempt` is for a whole village of so many rooms, and has its dice.
    pub(super) fn over(map: &Map, stock: &Stock<'r>, attempt: Option<(usize, Dice)>) -> Self {
        let (rooms, dice) = attempt
            .unwrap_or_else(|| (map.rooms(), Seed::from(map.name.clone()).dice("village/spot")));
        let mut draft = Self::new(stock, map.table, space(stock, rooms), 0, dice);
        let (clearance, ground) = (draft.clearance(), &mut draft.ground);
        map.lanes.iter().for_each(|lane| ground.claim_line(&lane.line, lane.width / 2.0 - 0.2));
        map.stream.iter().for_each(|it| ground.claim_line(&it.line, it.width / 2.0 + 0.5));
        map.crossings().for_each(|crossing| ground.claim_ring(&crossing.plot.ring(), 0.5));
        map.green.iter().for_each(|green| ground.claim_ring(&green.outline, 0.0));
        map.buildings.iter().for_each(|it| ground.claim_ring(&it.plot.ring(), clearance));
        let yards = map.yards.iter().map(|yard| &yard.plot);
        yards.chain(&map.fields).for_each(|plot| ground.claim_ring(&plot.ring(), 0.45));
        map.woods.iter().for_each(|wood| ground.claim_ring(&wood.oval(), 0.5));
        map.hedges.iter().for_each(|hedge| ground.claim_line(hedge, 0.5));
        map.trees.iter().for_each(|&at| ground.claim_line(&[at; 2], 0.8));
        draft.keep_ways_open(&map.start_points(), &map.goals());
        let Map { lanes, stream, green, buildings, yards, .. } = map.clone();
        Self { lanes, stream, green, buildings, yards, ..draft }
    }

    /// Keeps buildings from shortening a march.
    fn keep_marches(&mut self, marches: impl Iterator<Item = (Point, f64)>) {
        let clearance = self.clearance();
        marches.for_each(|(at, march)| self.ground.claim_line(&[at; 2], march - clearance - 0.1));
    }

    /// The open plot that is nearest to the middle of the table.
    fn open_plot(&self, size: (f64, f64)) -> Plot {
        let (centre, table) = (self.table.centre().snapped(1.0), self.table.size());
        let row = |y| (0..table.x as u16).map(move |x| point(x.into(), y));
        let mut spots = Vec::from_iter((0..table.y as u16).flat_map(|y| row(y.into())));
        spots.sort_by_key(|at| at.distance(centre).to_bits());
        let plot = |at| Plot::facing(at, size, point(0.0, 1.0));
        let mut plots = spots.into_iter().map(plot);
        plots.find(|it| self.is_open(&it.ring(), self.clearance())).unwrap_or_else(|| plot(centre))
    }

    fn raise_new_church(&mut self, church: &Model) -> Option<()> {
        let (centre, walled) =
            (self.table.centre(), self.dice.chance(0.5) && self.can_wall_in(church));
        let mut verges = self.verges(3);
        self.dice.shuffle(&mut verges);
        let ways = [(true, 2.2), (false, 0.9)].into_iter().skip((!walled).into());
        let site = |(walled, setback): (bool, f64), verge: &Verge| {
            let at = verge.at + verge.out * (church.size.1 / 2.0 + setback);
            (Plot::facing(at, church.size, verge.out * -1.0), walled)
        };
        let mut sites =
            Vec::from_iter(ways.flat_map(|way| verges.iter().map(move |it| site(way, it))));
        sites.sort_by_key(|(plot, _)| plot.at.distance(centre).max(CENTRAL).to_bits());
        let raised =
            sites.into_iter().find_map(|(plot, walled)| self.raise_church(church, plot, walled));
        raised.or_else(|| self.raise_houses(std::slice::from_ref(church)))
    }

    /// On the lanes, or on any open ground in the middle if there are too few.
    fn raise_houses(&mut self, models: &[Model]) -> Option<()> {
        if !self.lanes.is_empty() && self.ease > 0.0 {
            return self.build_houses(models);
        }
        models.iter().try_for_each(|model| {
            self.build_houses(std::slice::from_ref(model)).or_else(|| {
                let plot = self.open_plot(model.size);
                self.has_room_for(&plot).then(|| self.raise(model, plot, 0.0))
            })
        })
    }
}

/// A good place for one more building: on a lane, and if it can be, shortening no march.
pub fn building_plot(map: &Map, model: &Model, stock: &Stock<'_>) -> Plot {
    let on_a_lane = |marches: Vec<f64>| {
        let mut draft = Draft::over(map, stock, None);
        draft.keep_marches(map.start_points().into_iter().zip(marches));
        draft.build_houses(std::slice::from_ref(model))?;
        draft.buildings.last().map(|building| building.plot)
    };
    let found = on_a_lane(map.marches()).or_else(|| on_a_lane(Vec::new()));
    found.unwrap_or_else(|| Draft::over(map, stock, None).open_plot(model.size))
}

/// A good place for one more yard.
pub fn yard_plot(map: &Map, size: (f64, f64), stock: &Stock<'_>) -> Plot {
    let draft = Draft::over(map, stock, None);
    let (mut gates, aim) = (draft.gates(), draft.yard_aim(&map.start_points()));
    gates.sort_by_key(|(at, _)| at.distance(aim).to_bits());
    draft.fit_yard(&gates, size).unwrap_or_else(|| draft.open_plot(size))
}

/// A new village round the lanes, water, buildings and yards of `kept`, which stay first in their
/// lists. It has the same starts, and those that are `held` stay too, at their `marches` if that
/// can be. Of those that it tries, it takes the first that `is_sound`, or else the first.
pub fn again(
    kept: &Map,
    held: &[(usize, f64)],
    stock: &Stock<'_>,
    seed: &Seed,
    is_sound: impl Fn(&Map) -> bool,
) -> Result<Map, Fault> {
    let needs = Needs::new(stock.rules, stock, kept.starts.len())?;
    let rooms = needs.rooms(kept.table).unwrap_or(needs.least_rooms);
    let mut first = None;
    for attempt in 0..FULL_ATTEMPTS + LESSER_ATTEMPTS {
        let size = super::lessened(&needs, rooms, attempt);
        let dice = seed.dice(&format!("village/again/{attempt}"));
        match rebuild(kept, held, stock, size, attempt, dice) {
            Some(map) if is_sound(&map) => return Ok(map),
            Some(_) if first.is_some() && attempt > LESSER_ATTEMPTS => break,
            map => first = first.or(map),
        }
    }
    first.ok_or_else(|| {
        Fault::new("no new village fits round what is locked").remedy("unlock or move something")
    })
}

fn rebuild(
    kept: &Map,
    held: &[(usize, f64)],
    stock: &Stock<'_>,
    (rooms, yards): (usize, usize),
    attempt: usize,
    mut dice: Dice,
) -> Option<Map> {
    let models = lacking(stock.pick(rooms, &mut dice), &kept.buildings, rooms);
    let mut map = Map { starts: Vec::new(), ..kept.clone() };
    if let Some(stream) = &mut map.stream {
        let on_lane = |at: Point| kept.lanes.iter().any(|lane| at.distance_to(&lane.line) < 1.0);
        stream.crossings.retain(|it| it.kind == Way::Bridge || on_lane(it.plot.at));
    }
    let mut draft = Draft::over(&map, stock, Some((rooms, dice)));
    draft.ease = super::ease(attempt);
    draft.keep_marches(held.iter().map(|&(index, march)| (kept.starts[index].at, march)));
    let (church, houses) = models.split_at(models.partition_point(|it| it.site == Site::Centre));
    church.iter().try_for_each(|church| draft.raise_new_church(church))?;
    draft.raise_houses(houses)?;
    let mut starts = kept.starts.clone();
    if held.is_empty() {
        let mut spots = draft.place_starts(starts.len())?;
        draft.dice.shuffle(&mut spots);
        starts.iter_mut().zip(spots).for_each(|(start, at)| start.at = at);
    }
    let Draft { buildings, yards: fenced, stream, dice, .. } = draft;
    map = Map { buildings, yards: fenced, stream, starts, ..map };
    if !held.is_empty() {
        let held = Held {
            starts: held.iter().map(|it| it.0).collect(),
            yards: (0..map.yards.len()).collect(),
        };
        slide::even(&mut map, &held, stock)?;
    }
    let mut draft = Draft::over(&map, stock, Some((rooms, dice)));
    draft.fence_yards(yards, &map.start_points())?;
    let (fields, woods) = (draft.sow_fields(), draft.plant_woods());
    let (hedges, trees) = (draft.lay_hedges(), draft.plant_trees());
    Some(Map { yards: draft.yards, fields, woods, hedges, trees, ..map })
}

/// Those of a whole village's `models` that bring the `standing` buildings up to `rooms`.
fn lacking(mut models: Vec<Model>, standing: &[Building], rooms: usize) -> Vec<Model> {
    for building in standing {
        let same = models.iter().position(|model| model.is(building));
        let like = || models.iter().position(|model| model.kind == building.kind);
        same.or_else(like).map(|index| models.remove(index));
    }
    let mut left = rooms.saturating_sub(standing.iter().map(|it| it.rooms.len()).sum());
    models.retain(|model| {
        let fits = model.rooms <= left || model.site == Site::Centre;
        left = left.saturating_sub(if fits { model.rooms } else { 0 });
        fits
    });
    models
}
