//! A result as JSON.

use serde_json::{Value, json};

use super::fair::Balance;
use super::loot::Scale;
use super::map::letter;
use super::printout::{Key, Printout};
use super::rules::Rules;
use super::setup;
use crate::art::geometry::{Plot, Point, snap};
use crate::fault::Result;
use crate::input::Table;

fn outline(ring: &[Point]) -> Vec<Point> {
    ring.iter().take(ring.len().saturating_sub(1)).map(|at| at.snapped(0.001)).collect()
}

fn corners(plot: &Plot) -> Vec<Point> {
    outline(&plot.ring())
}

pub fn write(raid: &Printout, rules: &Rules) -> Result<Value> {
    let (key, map) = (raid.key(rules)?, &raid.map);
    let buildings = map.buildings.iter().map(|it| {
        let (outline, rooms) = (corners(&it.plot), it.rooms.len());
        let (name, house) = (it.title(rules)?, it.house(rules)?);
        let doors = [house.door()].into_iter().chain(house.inner_doors());
        let doors = Vec::from_iter(doors.map(|at| at.snapped(0.001)));
        Ok(json!({"kind": it.kind, "name": name, "outline": outline, "rooms": rooms,
            "lacking": it.lacking, "owned": it.owned, "doors": doors}))
    });
    let areas = map.areas(rules)?.into_iter().enumerate().map(|(index, area)| {
        json!({"number": index + 1, "name": area.title, "indoor": area.indoor, "at": area.at})
    });
    let starts = map.starts.iter().zip(map.marches()).enumerate().map(|(index, (start, march))| {
        json!({"name": start.name, "letter": letter(index), "at": start.at, "march": march})
    });
    let in_view = map.starts.iter().enumerate().flat_map(|(index, start)| {
        start
            .in_view
            .iter()
            .map(move |it| json!({"id": it.id, "at": it.at, "start": letter(index)}))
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
        "in-view": Value::from_iter(in_view),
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
    all["models"] = json!(key.figures(&raid.map, rules));
    all["seed"] = json!(raid.seed);
    all["map-seed"] = json!(key.secrets.map_seed);
    all["loot-seed"] = json!(key.secrets.loot_seed);
}
