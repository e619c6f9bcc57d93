//! A result as text for a chat.

use super::fair::Balance;
use super::loot::Haul;
use super::map::{Map, letter};
use super::printout::{Key, Printout};
use super::rules::Rules;
use super::setup::{self, place, tape};
use crate::dice::Seed;
use crate::fault::Result;
use crate::words::count;

/// "5 bands · 72″ × 48″".
pub fn summary(map: &Map) -> String {
    let (width, depth) = (tape(map.table.width), tape(map.table.depth));
    format!("{} · {width}″ × {depth}″", count(map.starts.len(), "band", "bands"))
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

pub fn write(raid: &Printout, rules: &Rules) -> Result<String> {
    let (key, map) = (raid.key(rules)?, &raid.map);
    let mut lines = vec![
        format!("The raid on {}: {}", map.name, summary(map)),
        "Places are in inches from the left edge, then from the top.".to_owned(),
        "\nStarts".to_owned(),
    ];
    for (index, (start, march)) in map.starts.iter().zip(map.marches()).enumerate() {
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
        raid.scale.wording(rules).replace('†', ""),
        format!("Seed {}. Keep the map with {map}, or the loot with {loot}.", raid.seed),
    ]
}
