//! A result as JSON. Each `secrets` is absent from a copy for players.

use serde::Serialize;
use serde_json::Value;

use super::fair::Balance;
use super::map::{Map, letter};
use super::own::Pull;
use super::printout::{Key, Only, Printout};
use super::rules::Rules;
use super::setup;
use super::table::Extent;
use crate::art::geometry::{Plot, Point, snap};
use crate::art::terrain::{Fence, Land, Lane, Stream, Way, Yard};
use crate::dice::Seed;
use crate::fault::Result;
use crate::input::{Id, Name, Table};

/// The finest part of an inch, or of a share, that is given.
const FINE: f64 = 0.001;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct VillageJson<'a> {
    name: &'a Name,
    table: Extent,
    buildings: Vec<BuildingJson<'a>>,
    areas: Vec<AreaJson<'a>>,
    starts: Vec<StartJson<'a>>,
    in_view: Vec<FigureJson<'a>>,
    yards: Vec<YardJson>,
    lanes: &'a [Lane],
    stream: Option<StreamJson<'a>>,
    green: Option<Vec<Point>>,
    woods: Vec<Vec<Point>>,
    fields: Vec<Vec<Point>>,
    hedges: &'a [Vec<Point>],
    trees: &'a [Point],
    shortfalls: Vec<String>,
    breaches: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paper_figures: Option<Table<u32>>,
    #[serde(flatten)]
    secrets: Option<DealJson<'a>>,
}

#[derive(Serialize)]
struct BuildingJson<'a> {
    kind: &'a Id,
    name: String,
    outline: Vec<Point>,
    rooms: usize,
    lacking: bool,
    owned: bool,
    doors: Vec<Point>,
}

#[derive(Serialize)]
struct AreaJson<'a> {
    number: usize,
    name: String,
    indoor: bool,
    at: Point,
    #[serde(flatten)]
    secrets: Option<TileJson<'a>>,
}

#[derive(Serialize)]
struct TileJson<'a> {
    tile: &'a str,
    gold: u32,
    figures: Table<u32>,
}

#[derive(Serialize)]
struct StartJson<'a> {
    name: &'a Name,
    letter: char,
    at: Point,
    march: f64,
    #[serde(flatten)]
    secrets: Option<SharesJson>,
}

#[derive(Serialize)]
struct SharesJson {
    plunder: f64,
    danger: f64,
}

#[derive(Serialize)]
struct FigureJson<'a> {
    id: &'a Id,
    at: Point,
    start: char,
}

#[derive(Serialize)]
struct YardJson {
    name: String,
    kind: Land,
    fence: Fence,
    outline: Vec<Point>,
}

#[derive(Serialize)]
struct StreamJson<'a> {
    name: &'a str,
    width: f64,
    line: &'a [Point],
    crossings: Vec<CrossingJson>,
}

#[derive(Serialize)]
struct CrossingJson {
    kind: Way,
    at: Point,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct DealJson<'a> {
    spread: SharesJson,
    scale: ScaleJson,
    fair: bool,
    even: bool,
    models: Vec<Pull>,
    seed: &'a Seed,
    map_seed: &'a Seed,
    loot_seed: &'a Seed,
}

#[derive(Serialize)]
struct ScaleJson {
    gold: u32,
    defenders: u32,
}

pub fn write(raid: &Printout, rules: &Rules) -> Result<Value> {
    let (key, map) = (raid.key(rules)?, &raid.map);
    let key = key.as_ref();
    let balance = key.map(|key| Balance::of(map, &key.hauls));
    let yard = |(name, it): (String, &Yard)| YardJson {
        name,
        kind: it.kind,
        fence: it.fence,
        outline: corners(&it.plot),
    };
    let wood = |plot: &Plot| {
        Vec::from_iter(outline(&plot.oval()).into_iter().map(|at| map.table.bounds().clamp(at)))
    };
    Ok(serde_json::to_value(VillageJson {
        name: &map.name,
        table: map.table,
        buildings: buildings(map, rules)?,
        areas: areas(map, key, rules)?,
        starts: starts(map, balance.as_ref()),
        in_view: in_view(map),
        yards: map.titled_yards().map(yard).collect(),
        lanes: &map.lanes,
        stream: map.stream.as_ref().map(stream),
        green: map.green.as_ref().map(|green| outline(&green.outline)),
        woods: map.woods.iter().map(wood).collect(),
        fields: map.fields.iter().map(corners).collect(),
        hedges: &map.hedges,
        trees: &map.trees,
        shortfalls: setup::shortfalls(raid, key, rules)?,
        breaches: raid.breach_words(rules),
        paper_figures: raid.pieces.figures().map(|_| paper_figures(raid, key, rules)),
        secrets: key.zip(balance).map(|(key, balance)| deal(raid, key, &balance, rules)),
    })?)
}

fn paper_figures(raid: &Printout, key: Option<&Key<'_>>, rules: &Rules) -> Table<u32> {
    let mut printed = key.map(|key| key.paper_figures(&raid.map, rules)).unwrap_or_default();
    if matches!(raid.only, None | Some(Only::Players)) {
        *printed.entry(Id::new("raider")).or_default() +=
            raid.bands.iter().flatten().count() as u32;
    }
    printed
}

fn outline(ring: &[Point]) -> Vec<Point> {
    ring.iter().take(ring.len().saturating_sub(1)).map(|at| at.snapped(FINE)).collect()
}

fn corners(plot: &Plot) -> Vec<Point> {
    outline(&plot.ring())
}

fn buildings<'a>(map: &'a Map, rules: &Rules) -> Result<Vec<BuildingJson<'a>>> {
    let buildings = map.buildings.iter().map(|building| {
        let house = building.house(rules)?;
        let doors = [house.door()].into_iter().chain(house.inner_doors());
        Ok(BuildingJson {
            kind: &building.kind,
            name: building.title(rules)?,
            outline: corners(&building.plot),
            rooms: building.rooms.len(),
            lacking: building.lacking,
            owned: building.owned,
            doors: doors.map(|at| at.snapped(FINE)).collect(),
        })
    });
    buildings.collect()
}

fn areas<'a>(map: &Map, key: Option<&'a Key<'_>>, rules: &Rules) -> Result<Vec<AreaJson<'a>>> {
    let areas = map.areas(rules)?.into_iter().enumerate().map(|(index, area)| AreaJson {
        number: index + 1,
        name: area.title,
        indoor: area.indoor,
        at: area.at,
        secrets: key.and_then(|key| key.hauls.get(index)).map(|haul| TileJson {
            tile: &haul.tile,
            gold: haul.gold,
            figures: haul.figures.iter().map(|&(id, _, number)| (id.clone(), number)).collect(),
        }),
    });
    Ok(areas.collect())
}

fn starts<'a>(map: &'a Map, balance: Option<&Balance>) -> Vec<StartJson<'a>> {
    let starts = map.starts.iter().zip(map.marches()).enumerate();
    let starts = starts.map(|(index, (start, march))| StartJson {
        name: &start.name,
        letter: letter(index),
        at: start.at,
        march,
        secrets: balance.map(|it| shares(it.plunder.0[index], it.danger.0[index])),
    });
    starts.collect()
}

fn shares(plunder: f64, danger: f64) -> SharesJson {
    SharesJson { plunder: snap(plunder, FINE), danger: snap(danger, FINE) }
}

fn in_view(map: &Map) -> Vec<FigureJson<'_>> {
    let figures = map.starts.iter().enumerate().flat_map(|(index, start)| {
        start.in_view.iter().map(move |it| FigureJson {
            id: &it.id,
            at: it.at,
            start: letter(index),
        })
    });
    figures.collect()
}

fn stream(stream: &Stream) -> StreamJson<'_> {
    let Stream { name, width, line, crossings } = stream;
    let crossings = crossings.iter().map(|it| CrossingJson { kind: it.kind, at: it.plot.at });
    StreamJson { name, width: *width, line, crossings: crossings.collect() }
}

fn deal<'a>(raid: &'a Printout, key: &Key<'a>, balance: &Balance, rules: &Rules) -> DealJson<'a> {
    let scale = raid.scale;
    DealJson {
        spread: shares(balance.plunder.spread(), balance.danger.spread()),
        scale: ScaleJson { gold: scale.gold.number(), defenders: scale.defenders.number() },
        fair: key.secrets.fair,
        even: key.secrets.even,
        models: key.figures(&raid.map, rules),
        seed: &raid.seed,
        map_seed: &key.secrets.map_seed,
        loot_seed: &key.secrets.loot_seed,
    }
}
