//! The rules, on two sheets.

use serde_json::{Value, json};

use super::{part, players};
use crate::fault::Result;
use crate::games::village::LAYOUTS;
use crate::games::village::loot::{Haul, Scale};
use crate::games::village::rules::{Inhabitant, Rules};
use crate::print::{Part, Reader};
use crate::rules::{RuleSet, Rulebook};
use crate::words::{between, capital};

/// The pages of `playaid cards village`.
pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    let (rules, rulebook): (Rules, Rulebook) = (rule_set.load()?, rule_set.load()?);
    let play = json!({
        "band": players::band(&rules), "weapons": rules.weapons, "catches": catches(&rules),
        "play": rules.play, "changes": rules.changes, "blanks": rulebook.for_game(LAYOUTS.game),
    });
    let loot = json!({
        "about": rules.about, "tiles": tiles(&rules)?, "bag": rules.bag_size(),
        "setup": rules.setup, "middle": rules.table.middle, "rulings": rules.rulings,
    });
    let parts = [
        part(&rules, "Playing the raid", "play-sheet", play)?,
        part(&rules, "Loot and setting up", "loot-sheet", loot)?,
    ];
    Ok(parts.map(|part| part.reader(Reader::Reference)).into())
}

/// The capture table, with animals that are alike on one line.
pub fn catches(rules: &Rules) -> Value {
    let inhabitants = Vec::from_iter(rules.inhabitants.values());
    let alike = |a: &&Inhabitant, b: &&Inhabitant| {
        (a.worth, a.catch) == (b.worth, b.catch) && a.text.is_none() && b.text.is_none()
    };
    let line = |group: &[&Inhabitant]| {
        let names = Vec::from_iter(group.iter().map(|inhabitant| inhabitant.name.as_str()));
        let name = capital(&names.join(", "));
        let first = group.first()?;
        Some(json!({"name": name, "worth": first.worth, "catch": first.catch, "text": first.text}))
    };
    inhabitants.chunk_by(alike).filter_map(line).collect()
}

/// The loot table. It has D100 rolls only while the bag holds a hundred tiles.
fn tiles(rules: &Rules) -> Result<Vec<Value>> {
    let mut next = 0;
    let mut lines = Vec::new();
    for (id, tile) in rules.tiles.iter().filter(|(_, tile)| tile.count > 0) {
        let haul = Haul::of(id, rules, Scale::default())?;
        let (first, last) = (next, next + usize::from(tile.count) - 1);
        next = last + 1;
        let roll = between(format!("{first:02}"), format!("{last:02}"));
        lines.push(json!({
            "tile": haul.tile, "value": haul.value, "count": tile.count, "gold": haul.gold,
            "roll": (rules.bag_size() == 100).then_some(roll), "holds": haul.lines(true),
        }));
    }
    Ok(lines)
}
