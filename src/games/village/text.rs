//! A result as text for a chat.

use super::fair::Balance;
use super::herds::described;
use super::loot::Haul;
use super::map::{Map, letter};
use super::printout::{Key, Printout, Secrets};
use super::rules::Rules;
use super::setup::{self, place, tape};
use crate::fault::Result;
use crate::words::count;

/// "5 bands · 72″ × 48″".
pub fn summary(map: &Map) -> String {
    let (width, depth) = (tape(map.table.width), tape(map.table.depth));
    format!("{} · {width}″ × {depth}″", count(map.starts.len(), "band", "bands"))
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
    if map.in_view().next().is_some() {
        lines.push("\nIn plain view".to_owned());
    }
    for (index, start) in map.starts.iter().enumerate() {
        let Some(first) = start.in_view.first() else { continue };
        let herd = described(&start.in_view, rules)?;
        lines.push(format!("Near {}, at {}: {herd}", letter(index), place(first.at)));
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
    lines.extend(setup::shortfalls(raid, key.as_ref(), rules)?);
    lines.extend(raid.breach_words(rules));
    Ok(lines.join("\n"))
}

fn contents(haul: &Haul<'_>) -> String {
    format!(": tile {}, {}", haul.tile, haul.contents())
}

fn secrets(raid: &Printout, key: &Key<'_>, rules: &Rules) -> [String; 4] {
    let Balance { plunder, danger } = Balance::of(&raid.map, &key.hauls);
    let [plunder, danger] = [plunder, danger].map(|shares| (shares.spread() * 100.0).round());
    let figures =
        key.figures(&raid.map, rules).into_iter().map(|it| format!("{} {}", it.needed, it.name));
    let Secrets { map_seed, loot_seed, .. } = key.secrets;
    [
        format!("\nModels: {}.", Vec::from_iter(figures).join(", ")),
        format!("Spread between the starts: plunder {plunder}%, danger {danger}%."),
        raid.scale.wording(rules).replace('†', ""),
        format!(
            "Seed {}. The map seed is {map_seed}, and the loot seed is {loot_seed}.",
            raid.seed
        ),
    ]
}
