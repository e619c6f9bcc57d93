//! A raid as JSON, and as text for a chat.

use serde_json::{Value, json};

use super::fair::Balance;
use super::geometry::{Plot, Point, snap};
use super::loot::{Haul, Scale};
use super::map::{Map, letter};
use super::raid::{Key, Printout};
use super::rules::Rules;
use super::setup::{self, place, tape};
use crate::dice::Seed;
use crate::fault::Result;
use crate::input::Table;
use crate::words::count;

fn outline(ring: &[Point]) -> Vec<Point> {
    ring.iter().take(ring.len().saturating_sub(1)).map(|at| at.snapped(0.001)).collect()
}

fn corners(plot: &Plot) -> Vec<Point> {
    outline(&plot.ring())
}

/// From each start to its nearest building.
fn marches(map: &Map) -> Vec<f64> {
    let goals = map.goals().into_iter().zip(&map.starts);
    goals.map(|(goal, start)| snap(goal.distance(start.at), 0.01)).collect()
}

pub fn json(raid: &Printout, rules: &Rules) -> Result<Value> {
    let (key, map) = (raid.key(rules)?, &raid.map);
    let buildings = map.buildings.iter().map(|it| {
        let (outline, rooms) = (corners(&it.plot), it.rooms.len());
        let name = it.title(rules)?;
        Ok(json!({"kind": it.kind, "name": name, "outline": outline, "rooms": rooms,
            "lacking": it.lacking}))
    });
    let areas = map.areas(rules)?.into_iter().enumerate().map(|(index, area)| {
        json!({"number": index + 1, "name": area.title, "indoor": area.indoor, "at": area.at})
    });
    let starts = map.starts.iter().zip(marches(map)).enumerate().map(|(index, (start, march))| {
        json!({"name": start.name, "letter": letter(index), "at": start.at, "march": march})
    });
    let yards = (map.yards.iter())
        .map(|it| json!({"kind": it.kind, "fence": it.fence, "outline": corners(&it.plot)}));
    let stream = map.stream.as_ref().map(|it| {
        let crossings = it.crossings.iter().map(|way| json!({"kind": way.kind, "at": way.plot.at}));
        json!({"name": it.name, "width": it.width, "line": it.line,
            "crossings": Value::from_iter(crossings)})
    });
    let wood = |plot: &Plot| {
        Vec::from_iter(outline(&plot.oval()).into_iter().map(|at| map.table.bounds().clamp(at)))
    };
    let mut all = json!({
        "name": map.name,
        "table": map.table,
        "buildings": buildings.collect::<Result<Value>>()?,
        "areas": Value::from_iter(areas),
        "starts": Value::from_iter(starts),
        "yards": Value::from_iter(yards),
        "lanes": map.lanes,
        "stream": stream,
        "green": map.green.as_ref().map(|green| outline(&green.outline)),
        "woods": Vec::from_iter(map.woods.iter().map(wood)),
        "fields": Vec::from_iter(map.fields.iter().map(corners)),
        "hedges": map.hedges,
        "trees": map.trees,
        "shortfalls": setup::shortfalls(map, key.as_ref(), rules)?,
    });
    if let Some(key) = key {
        add_secrets(&mut all, raid, &key, rules);
    }
    Ok(all)
}

fn add_secrets(all: &mut Value, raid: &Printout, key: &Key<'_>, rules: &Rules) {
    for (index, haul) in key.hauls.iter().enumerate() {
        let figures: Table<u32> = haul.figures.iter().map(|&(id, _, n)| (id.clone(), n)).collect();
        let area = &mut all["areas"][index];
        area["tile"] = json!(haul.tile);
        area["gold"] = json!(haul.gold);
        area["figures"] = json!(figures);
    }
    let Balance { plunder, danger } = Balance::of(&raid.map, &key.hauls);
    for (name, shares) in [("plunder", plunder), ("danger", danger)] {
        for (index, &share) in shares.0.iter().enumerate() {
            all["starts"][index][name] = json!(snap(share, 0.001));
        }
        all["spread"][name] = json!(snap(shares.spread(), 0.001));
    }
    let Scale { gold, defenders } = raid.scale;
    all["scale"] = json!({"gold": gold.number(), "defenders": defenders.number()});
    all["fair"] = json!(key.secrets.fair);
    all["models"] = json!(key.figures(rules));
    all["seed"] = json!(raid.seed);
    all["map-seed"] = json!(key.secrets.map_seed);
    all["loot-seed"] = json!(key.secrets.loot_seed);
}

/// "5 bands · 72″ × 48″".
pub fn summary(map: &Map) -> String {
    let (width, depth) = (tape(map.table.width), tape(map.table.depth));
    format!("{} · {width}″ × {depth}″", count(map.starts.len(), "band", "bands"))
}

/// Whether and how the loot table is scaled.
pub fn scaling(scale: Scale) -> String {
    if scale == Scale::default() {
        return "The loot table is not scaled†, as rooms already grow with the players.".to_owned();
    }
    format!("The loot table is scaled†: gold {}, defenders {}.", scale.gold, scale.defenders)
}

/// The seed as a shell would take it.
fn quoted(seed: &Seed) -> String {
    let seed = seed.to_string();
    let plain = seed.chars().all(char::is_alphanumeric);
    if plain { seed } else { format!("'{}'", seed.replace('\'', r"'\''")) }
}

/// The flags that keep the map, and those that keep the loot.
pub fn keepers(key: &Key<'_>) -> [String; 2] {
    [("map", &key.secrets.map_seed), ("loot", &key.secrets.loot_seed)]
        .map(|(what, seed)| format!("--{what}-seed {}", quoted(seed)))
}

pub fn text(raid: &Printout, rules: &Rules) -> Result<String> {
    let (key, map) = (raid.key(rules)?, &raid.map);
    let mut lines = vec![
        format!("The raid on {}: {}", map.name, summary(map)),
        "Places are in inches from the left edge, then from the top.".to_owned(),
        "\nStarts".to_owned(),
    ];
    for (index, (start, march)) in map.starts.iter().zip(marches(map)).enumerate() {
        let (letter, at) = (letter(index), place(start.at));
        lines.push(format!("{letter}. {} at {at}: {march:.1}″ from the village", start.name));
    }
    lines.push("\nAreas".to_owned());
    for (index, area) in map.areas(rules)?.iter().enumerate() {
        let haul = key.as_ref().and_then(|key| key.hauls.get(index));
        let (at, holds) = (place(area.at.snapped(0.5)), haul.map(contents).unwrap_or_default());
        lines.push(format!("{}. {} at {at}{holds}", index + 1, area.title));
    }
    if let Some(key) = &key {
        lines.extend(secrets(raid, key, rules));
    }
    lines.extend(setup::shortfalls(map, key.as_ref(), rules)?);
    Ok(lines.join("\n"))
}

fn contents(haul: &Haul<'_>) -> String {
    let mut all = haul.lines(false);
    all.extend((haul.gold > 0).then(|| format!("{} gold", haul.gold)));
    format!(
        ": tile {}, {}",
        haul.tile,
        if all.is_empty() { "empty".into() } else { all.join(", ") }
    )
}

fn secrets(raid: &Printout, key: &Key<'_>, rules: &Rules) -> [String; 4] {
    let Balance { plunder, danger } = Balance::of(&raid.map, &key.hauls);
    let [plunder, danger] = [plunder, danger].map(|shares| (shares.spread() * 100.0).round());
    let figures = key.figures(rules).into_iter().map(|it| format!("{} {}", it.needed, it.name));
    let [map, loot] = keepers(key);
    [
        format!("\nModels: {}.", Vec::from_iter(figures).join(", ")),
        format!("Spread between the starts: plunder {plunder}%, danger {danger}%."),
        scaling(raid.scale).replace('†', ""),
        format!("Seed {}. Keep the map with {map}, or the loot with {loot}.", raid.seed),
    ]
}
