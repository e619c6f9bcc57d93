//! Laying out a village: water, lanes, buildings, starts, yards and then the open country.
//!
//! Each step claims its ground, and later steps keep off it. An attempt that runs out of room is
//! thrown away, and later attempts ask for less.

mod again;
mod country;
mod heart;
mod houses;
mod lanes;
mod pasture;
mod shelf;
mod slide;
mod starts;
mod water;
mod yards;

use std::f64::consts::{FRAC_PI_2, PI};

use rayon::prelude::*;

pub use again::{again, building_plot, yard_plot};
pub use heart::graves;
pub use houses::room_spots;
pub use pasture::put_out;
pub use slide::{Held, even, even_all, even_nearer, level, spare_post};

use super::map::{Building, Map, Start};
use super::rules::{Names, TableRules};
use super::scenery::Scenery;
use super::stock::{Model, Stock};
use super::table::{Extent, LONGEST_SIDE, Needs};
use crate::art::geometry::Bounds;
use crate::art::ground::Ground;
use crate::art::terrain::{Green, Lane, Stream, Yard};
use crate::dice::{Dice, Seed};
use crate::fault::{Fault, Term};
use crate::input::Name;
use crate::words::count;

/// Attempts at the full village, before any room or yard is given up.
const FULL_ATTEMPTS: usize = 48;
const LESSER_ATTEMPTS: usize = 24;
/// The square inches of a green or churchyard.
const HEART: f64 = 120.0;

/// A village on the stated table, or on the first usual one that holds it.
pub fn village(
    stock: &Stock<'_>,
    players: &[Name],
    table: Option<Extent>,
    seed: &Seed,
) -> Result<Map, Fault> {
    let needs = Needs::new(stock.rules, stock, players.len())?;
    let planner = Planner { stock, needs, players, seed };
    let sizes = stock.rules.table.sizes.iter().map(|&size| Extent::new(size));
    let usual: Vec<Extent> = sizes.collect::<Result<_, _>>()?;
    let Some(table) = table else {
        let found = usual.iter().find_map(|&table| planner.on(table));
        let found = found.or_else(|| planner.on_larger_than(*usual.last()?));
        return found.ok_or_else(|| planner.hopeless());
    };
    planner.on(table).ok_or_else(|| match planner.on_larger_than(table) {
        Some(Map { table: smallest, .. }) => Fault::new(format!(
            "a {table} table is too small for {}: the smallest like it that would do is {smallest}",
            count(players.len(), "player", "players")
        ))
        .remedy(format!("use a table of {smallest}, or leave the table out to have one chosen"))
        .mention(format!("a table of {smallest}"), Term::Setting("table", smallest.to_string()))
        .about("table"),
        None => planner.hopeless(),
    })
}

struct Planner<'a> {
    stock: &'a Stock<'a>,
    needs: Needs,
    players: &'a [Name],
    seed: &'a Seed,
}

impl Planner<'_> {
    fn on(&self, table: Extent) -> Option<Map> {
        let rooms = self.needs.rooms(table)?;
        let attempts = (0..FULL_ATTEMPTS + LESSER_ATTEMPTS).into_par_iter();
        attempts.by_uniform_blocks(rayon::current_num_threads()).find_map_first(|attempt| {
            let (rooms, yards) = lessened(&self.needs, rooms, attempt);
            self.attempt(table, rooms, yards, attempt)
        })
    }

    /// Unusual buildings may need more than their area suggests, so each size is really tried.
    fn on_larger_than(&self, table: Extent) -> Option<Map> {
        let smallest = self.needs.smallest_like(table);
        let larger = |table: &Extent| table.grown(table.width.max(table.depth) / 6.0);
        std::iter::successors(smallest, larger).find_map(|table| self.on(table))
    }

    fn hopeless(&self) -> Fault {
        Fault::new(format!(
            "the buildings for {} fit no table of up to {LONGEST_SIDE}in a side",
            count(self.players.len(), "player", "players")
        ))
        .remedy("check the sizes in any file of owned models and house rules, or play with fewer")
    }

    fn attempt(&self, table: Extent, rooms: usize, yards: usize, attempt: usize) -> Option<Map> {
        let rules = self.stock.rules;
        let mut dice = self.seed.dice(&format!("village/map/{attempt}"));
        let models = self.stock.pick(rooms, &mut dice);
        let mut draft = Draft::new(self.stock, table, self.needs.space(rooms), attempt, dice);
        draft.lay_village(&models)?;
        let spots = draft.place_starts(self.players.len())?;
        draft.fence_yards(yards, &spots)?;
        let (fields, woods) = (draft.sow_fields(), draft.plant_woods());
        let (hedges, trees) = (draft.lay_hedges(), draft.plant_trees());
        draft.trim_lanes();
        let Draft { lanes, mut stream, green, mut buildings, mut yards, .. } = draft;
        buildings.get_mut(1..)?.sort_by(|a, b| a.plot.at.x.total_cmp(&b.plot.at.x));
        yards.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        let mut names = self.players.to_vec();
        self.seed.dice("village/starts").shuffle(&mut names);
        let starts = spots
            .into_iter()
            .zip(names)
            .map(|(at, name)| Start { name, at, in_view: Vec::new() })
            .collect();
        let name = christen(&rules.names, stream.as_mut(), &mut self.seed.dice("village/name"))?;
        Some(Map {
            name,
            table,
            lanes,
            stream,
            green,
            buildings,
            yards,
            yard_names: Vec::new(),
            fields,
            woods,
            hedges,
            trees,
            starts,
        })
    }
}

/// The rooms and yards that an attempt asks for.
fn lessened(needs: &Needs, rooms: usize, attempt: usize) -> (usize, usize) {
    let given_up = (2 * (attempt + 1).saturating_sub(FULL_ATTEMPTS)).min(LESSER_ATTEMPTS);
    let less = |most: usize, least| most - (most - least) * given_up / LESSER_ATTEMPTS;
    (less(rooms, needs.least_rooms), less(needs.yards, 1))
}

fn ease(attempt: usize) -> f64 {
    1.0 - (attempt as f64 / (FULL_ATTEMPTS as f64 * 0.75)).min(1.0)
}

/// Names the village and its stream.
fn christen(names: &Names, stream: Option<&mut Stream>, dice: &mut Dice) -> Option<Name> {
    let stem = dice.pick(&names.stems)?;
    let wet = names.wet_endings.iter().filter(|_| stream.is_some());
    let endings: Vec<&Name> = names.endings.iter().chain(wet).collect();
    let name = format!("{stem}{}", dice.pick(&endings)?).parse().ok();
    if let Some(stream) = stream {
        stream.name = format!("{} {}", dice.pick(&names.stems)?, dice.pick(&names.streams)?);
    }
    name
}

/// One attempt at a village.
struct Draft<'r> {
    rules: &'r TableRules,
    shelf: Scenery,
    table: Bounds,
    /// Where buildings may stand.
    middle: Bounds,
    /// The part of the middle that this many buildings should fill.
    core: Bounds,
    /// From 0 to 1: how much ground can go on greens, bends and gaps.
    ease: f64,
    /// From 0 to 1: how much of the middle is to spare.
    spare: f64,
    dice: Dice,
    ground: Ground,
    lanes: Vec<Lane>,
    stream: Option<Stream>,
    green: Option<Green>,
    buildings: Vec<Building>,
    yards: Vec<Yard>,
}

impl<'r> Draft<'r> {
    fn new(stock: &Stock<'r>, table: Extent, space: f64, attempt: usize, dice: Dice) -> Self {
        let rules = &stock.rules.table;
        let middle = table.bounds().scaled(rules.middle_share());
        let filled = (space / middle.area()).min(1.0);
        Self {
            rules,
            shelf: stock.scenery,
            table: table.bounds(),
            middle,
            core: middle.scaled(((space * 1.3 + HEART) / middle.area()).sqrt().min(1.0)),
            ease: ease(attempt),
            spare: 1.0 - filled,
            dice,
            ground: Ground::default(),
            lanes: Vec::new(),
            stream: None,
            green: None,
            buildings: Vec::new(),
            yards: Vec::new(),
        }
    }

    fn lay_village(&mut self, models: &[Model]) -> Option<()> {
        let (church, houses) = models.split_first()?;
        let size = self.table.size();
        let lengthwise = if size.x >= size.y { 0.0 } else { FRAC_PI_2 };
        let skew = self.either_way(0.3 + 0.3 * self.ease + self.spare * self.ease);
        let street = lengthwise + skew + if self.dice.chance(0.4) { PI } else { 0.0 };
        self.run_stream(street);
        self.lay_heart(church, street)?;
        self.branch_lanes();
        self.build_houses(houses)
    }

    /// An even draw from −`most` to `most`.
    fn either_way(&mut self, most: f64) -> f64 {
        self.dice.uniform(-most, most)
    }

    /// −1 or 1.
    fn side(&mut self) -> f64 {
        if self.dice.chance(0.5) { 1.0 } else { -1.0 }
    }
}
