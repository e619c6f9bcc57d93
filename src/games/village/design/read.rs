//! Reads a village's file. It refuses only what no table could hold.

use std::ops::RangeInclusive;

use super::file::{BuildingEntry, FORMAT, StartEntry, StreamEntry, VillageFile, YardEntry};
use super::pieces::{MOST_BUILDINGS, MOST_YARDS, USUAL_YARD, YARD_SIDES, degrees};
use super::{Band, Close, Design, House, Slot};
use crate::art::geometry::{Plot, Point, length, snap};
use crate::art::terrain::{Crossing, Fence, Green, Lane, Stream, Yard};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::village::check::{BUILDING_SIDES, LARGEST_HERD, MOST_ROOMS};
use crate::games::village::loot::Scale;
use crate::games::village::map::{Building, Map};
use crate::games::village::rules::Rules;
use crate::games::village::table::Extent;
use crate::input::{Id, Name, Size, TextFile};
use crate::limits::{self, Limit};
use crate::rules::Checker;
use crate::words::count;

const SHORTEST_SIDE: f64 = 12.0;
const SCENERY_SIDES: RangeInclusive<f64> = 1.0..=48.0;
const WIDTHS: RangeInclusive<f64> = 0.5..=12.0;
const PIECES: Limit = Limit::new(0, 60, "of these");
const TREES: Limit = Limit::new(0, 300, "trees");
const POINTS: Limit = Limit::new(2, 400, "points in a line");
const HERD: Limit = Limit::new(0, LARGEST_HERD, "figures in a herd");
/// No line is longer than so many times round the table.
const LAPS: f64 = 1.5;

struct Reader<'a> {
    rules: &'a Rules,
    table: Extent,
    checker: Checker<'a>,
}

impl Design {
    /// What the file leaves out comes from its own seed, or else from `seed`.
    pub fn read(file: &TextFile, rules: &Rules, seed: &Seed) -> Result<Self> {
        let tree = file.parse()?;
        tree.check_format(FORMAT)?;
        let typed: VillageFile = tree.read()?;
        let table = table(&typed, rules).map_err(|fault| tree.blame("table", fault))?;
        let mut reader = Reader { rules, table, checker: Checker::new(&tree) };
        let seed = typed.seed.clone().unwrap_or_else(|| seed.clone());
        let mut design = Self {
            land: reader.land(&typed)?,
            buildings: Vec::new(),
            yards: Vec::new(),
            starts: Vec::new(),
            map_seed: typed.map_seed.clone().unwrap_or_else(|| seed.clone()),
            loot_seed: typed.loot_seed.clone().unwrap_or_else(|| seed.clone()),
            seed,
            scale: Scale {
                gold: typed.gold.unwrap_or_default(),
                defenders: typed.defenders.unwrap_or_default(),
            },
            fair: typed.fair || typed.even,
            even: typed.even,
            by_hand: typed.by_hand,
        };
        reader.pieces(&typed, &mut design);
        reader.checker.finish()?;
        let is_undealt = design.tiles(rules).is_empty();
        design.settle(rules).map_err(|fault| tree.blame("buildings", fault))?;
        if is_undealt && design.fair {
            design.make_fair(rules)?;
        }
        Ok(design)
    }
}

fn table(typed: &VillageFile, rules: &Rules) -> Result<Extent, Fault> {
    let places = typed.buildings.iter().map(|it| it.at).chain(typed.starts.iter().map(|it| it.at));
    let places = Vec::from_iter(places);
    let holds_all = |size: &&Size| {
        Extent::new(**size).is_ok_and(|it| places.iter().all(|&at| it.bounds().holds(at)))
    };
    let usual = || rules.table.sizes.iter().find(holds_all).or(rules.table.sizes.first()).copied();
    let table =
        Extent::new(typed.table.or_else(usual).ok_or_else(|| Fault::new("no table is given"))?)?;
    if table.width.min(table.depth) < SHORTEST_SIDE {
        let cause = format!("a {table} table is too small: the least is {SHORTEST_SIDE}in a side");
        return Err(Fault::new(cause).remedy("check the unit"));
    }
    Ok(table)
}

fn sides(size: Size) -> (f64, f64) {
    (snap(size.width.inches(), 0.001), snap(size.depth.inches(), 0.001))
}

/// Each of a list's items with its path, which is under `key`.
fn entries<'t, T>(key: &str, items: &'t [T]) -> impl Iterator<Item = (String, &'t T)> {
    items.iter().enumerate().map(move |(index, item)| (format!("{key}.{index}"), item))
}

impl Reader<'_> {
    /// As many of `items` as the `limit` allows.
    fn limited<'t, T>(&mut self, path: &str, items: &'t [T], limit: Limit) -> &'t [T] {
        if let Err(fault) = limit.check(items.len()) {
            self.checker.fault(path, fault);
        }
        &items[..items.len().min(limit.most)]
    }

    fn place(&mut self, path: &str, at: Point) -> Point {
        let Extent { width, depth } = self.table;
        self.checker.require(
            self.table.bounds().grown(0.01).holds(at),
            path,
            "this place is off the table",
            format_args!("keep it from 0 to {width} inches across, and from 0 to {depth} down"),
        );
        at
    }

    fn plot(
        &mut self,
        path: &str,
        at: Point,
        turn: f64,
        (width, depth): (f64, f64),
        limits: RangeInclusive<f64>,
    ) -> Plot {
        self.checker.require(
            limits.contains(&width) && limits.contains(&depth),
            &format!("{path}.size"),
            format_args!("this cannot be {width}x{depth}in"),
            format_args!("keep each side from {}in to {}in", limits.start(), limits.end()),
        );
        Plot { at: self.place(&format!("{path}.at"), at), width, depth, turn: degrees(turn) }
    }

    fn line(&mut self, path: &str, points: &[Point]) -> Vec<Point> {
        let mut line = Vec::new();
        for (path, &at) in entries(path, self.limited(path, points, POINTS)) {
            line.push(self.place(&path, at));
        }
        let girth = 2.0 * (self.table.width + self.table.depth);
        let is_sound = points.len() < 2 || (0.1..=LAPS * girth).contains(&length(&line));
        let cause = format_args!("a line cannot be {:.0}in long", length(&line));
        self.checker.require(is_sound, path, cause, "check its points");
        line
    }

    fn width(&mut self, path: &str, typed: Option<f64>, usual: f64) -> f64 {
        let width = typed.unwrap_or(usual);
        self.checker.within(&format!("{path}.width"), width, WIDTHS);
        width
    }

    fn land(&mut self, typed: &VillageFile) -> Result<Map, Fault> {
        let name = typed.name.clone().map_or_else(|| "the village".parse(), Ok)?;
        let mut map = Map::bare(name, self.table);
        for (key, typed, plots) in
            [("woods", &typed.woods, &mut map.woods), ("fields", &typed.fields, &mut map.fields)]
        {
            for (path, it) in entries(key, self.limited(key, typed, PIECES)) {
                plots.push(self.plot(&path, it.at, it.turn, sides(it.size), SCENERY_SIDES));
            }
        }
        for (path, hedge) in entries("hedges", self.limited("hedges", &typed.hedges, PIECES)) {
            map.hedges.push(self.line(&format!("{path}.line"), &hedge.line));
        }
        for (path, lane) in entries("lanes", self.limited("lanes", &typed.lanes, PIECES)) {
            let width = self.width(&path, lane.width, self.rules.table.lane_width);
            map.lanes.push(Lane { width, line: self.line(&format!("{path}.line"), &lane.line) });
        }
        for (path, &at) in entries("trees", self.limited("trees", &typed.trees, TREES)) {
            map.trees.push(self.place(&path, at));
        }
        map.green = typed.green.as_ref().map(|green| {
            let mut outline = self.line("green.outline", &green.outline);
            outline.extend(outline.first().copied().filter(|first| outline.last() != Some(first)));
            Green { outline, well: self.place("green.well", green.well) }
        });
        map.stream = typed.stream.as_ref().map(|stream| self.stream(stream));
        Ok(map)
    }

    fn stream(&mut self, typed: &StreamEntry) -> Stream {
        let mut crossings = Vec::new();
        let key = "stream.crossings";
        for (path, it) in entries(key, self.limited(key, &typed.crossings, PIECES)) {
            let plot = self.plot(&path, it.at, it.turn, sides(it.size), SCENERY_SIDES);
            crossings.push(Crossing { kind: it.kind, plot });
        }
        Stream {
            name: typed.name.as_ref().map(Name::to_string).unwrap_or_default(),
            width: self.width("stream", typed.width, self.rules.table.stream_width),
            line: self.line("stream.line", &typed.line),
            crossings,
        }
    }

    fn pieces(&mut self, typed: &VillageFile, design: &mut Design) {
        for (key, is_empty) in
            [("buildings", typed.buildings.is_empty()), ("starts", typed.starts.is_empty())]
        {
            let remedy =
                format_args!("add a [[{key}]] entry, or check that this is a village's file");
            self.checker.require(!is_empty, key, format_args!("there are no {key}"), remedy);
        }
        let most = Limit { least: 0, ..MOST_BUILDINGS };
        for (path, entry) in entries("buildings", self.limited("buildings", &typed.buildings, most))
        {
            let Some(house) = self.building(&path, entry) else { continue };
            let (key, home) =
                (format!("{path}.yards"), (design.buildings.len(), house.building.plot));
            for (path, yard) in entries(&key, self.limited(&key, &entry.yards, MOST_YARDS)) {
                design.yards.extend(self.yard(&path, yard, Some(home)));
            }
            design.buildings.push(house);
        }
        for (path, yard) in entries("yards", &typed.yards).take(MOST_YARDS.most + 1) {
            design.yards.extend(self.yard(&path, yard, None));
        }
        self.limited("yards", &design.yards, MOST_YARDS);
        let most = Limit { least: 0, ..limits::PLAYERS };
        for (path, start) in entries("starts", self.limited("starts", &typed.starts, most)) {
            design.starts.push(self.start(&path, start));
            if let Err(fault) = Name::all_differ(&design.names()) {
                self.checker.fault(&format!("{path}.name"), fault);
                design.starts.pop();
            }
        }
    }

    fn tile(&mut self, path: &str, typed: &Id) -> Id {
        self.checker.known(path, typed, &self.rules.tiles, "tile");
        typed.clone()
    }

    fn building(&mut self, path: &str, typed: &BuildingEntry) -> Option<House> {
        let kinds = &self.rules.buildings;
        self.checker.known(&format!("{path}.kind"), &typed.kind, kinds, "kind of building");
        let models = &kinds.get(&typed.kind)?.models;
        let rooms = typed.rooms.map(usize::from).or(Some(typed.tiles.len()).filter(|n| *n > 0));
        let model =
            models.iter().find(|it| Some(it.size) == typed.size || Some(it.rooms.into()) == rooms);
        let model = model.or(models.first())?;
        let (size, rooms) = (typed.size.unwrap_or(model.size), rooms.unwrap_or(model.rooms.into()));
        self.checker.within(&format!("{path}.rooms"), rooms, 1..=MOST_ROOMS.into());
        let rooms = rooms.clamp(1, MOST_ROOMS.into());
        let (tiles, room_count) =
            (count(typed.tiles.len(), "tile", "tiles"), count(rooms, "room", "rooms"));
        self.checker.require(
            typed.tiles.len() <= rooms,
            &format!("{path}.tiles"),
            format_args!("there are {tiles} for {room_count}"),
            "give each room one tile",
        );
        for &room in typed.locked_rooms.iter().take(rooms + 1) {
            self.checker.within(&format!("{path}.locked-rooms"), room, 1..=rooms);
        }
        let slot = |room: usize| Slot {
            tile: typed
                .tiles
                .get(room)
                .map(|tile| self.tile(&format!("{path}.tiles.{room}"), tile)),
            locked: typed.locked_rooms.contains(&(room + 1)),
        };
        let slots = (0..rooms).map(slot).collect();
        let building = Building {
            kind: typed.kind.clone(),
            name: typed.name.clone(),
            owned: typed.owned == Some(true),
            lacking: typed.owned == Some(false),
            plot: self.plot(path, typed.at, typed.turn, sides(size), BUILDING_SIDES),
            rooms: Vec::new(),
        };
        Some(House { building, slots, mirrored: typed.mirrored, locked: typed.locked })
    }

    fn yard(
        &mut self,
        path: &str,
        typed: &YardEntry,
        home: Option<(usize, Plot)>,
    ) -> Option<Close> {
        let (at, turn) = match (typed.at, typed.offset, home) {
            (Some(at), None, _) => (at, typed.turn),
            (None, Some(offset), Some((_, house))) => {
                let at = house.spot(offset.x, offset.y);
                let on_grid = Some(at.snapped(0.25)).filter(|it| it.distance(at) < 0.015);
                // A building may be moved to the edge with no thought for its yard.
                let at = self.table.bounds().clamp(on_grid.unwrap_or(at.snapped(0.01)));
                (at, typed.turn + f64::from(house.turn))
            }
            _ => {
                let remedy = "give it `at`, or else put it under a building and give it `offset`";
                self.checker.require(false, path, "this yard needs one place", remedy);
                return None;
            }
        };
        let plot = self.plot(path, at, turn, typed.size.map_or(USUAL_YARD, sides), YARD_SIDES);
        let tile = typed.tile.as_ref().map(|tile| self.tile(&format!("{path}.tile"), tile));
        Some(Close {
            yard: Yard { kind: typed.kind, fence: typed.fence.unwrap_or(Fence::Hedge), plot, at },
            name: typed.name.clone(),
            home: home.map(|(index, _)| index),
            rank: typed.rank.unwrap_or(0),
            slot: Slot { tile, locked: typed.locked_tile },
            locked: typed.locked,
        })
    }

    fn start(&mut self, path: &str, typed: &StartEntry) -> Band {
        let key = format!("{path}.herd");
        let herd = self.limited(&key, typed.herd.as_deref().unwrap_or_default(), HERD);
        for (path, id) in entries(&key, herd) {
            self.checker.known(&path, id, &self.rules.inhabitants, "inhabitant");
        }
        let at = self.place(&format!("{path}.at"), typed.at);
        Band { name: typed.name.clone(), at, herd: typed.herd.clone(), locked: typed.locked }
    }
}
