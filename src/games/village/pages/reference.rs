//! The rules, on two sheets.

use askama::Template;
use serde::Serialize;

use super::charts::{Band, Catch, catches};
use super::part;
use crate::fault::Result;
use crate::games::village::LAYOUTS;
use crate::games::village::loot::{Haul, Scale};
use crate::games::village::rules::Rules;
use crate::input::Table;
use crate::print::{Part, Reader, filters};
use crate::rules::{Blanks, RuleSet, Rulebook};
use crate::words::between;

#[derive(Template)]
#[template(path = "village/play.typ")]
struct PlayPage<'a> {
    rules: &'a Rules,
    band: &'a Band<'a>,
    catches: Vec<Catch<'a>>,
    blanks: Table<&'a Blanks>,
}

#[derive(Template)]
#[template(path = "village/loot.typ")]
struct LootPage<'a> {
    rules: &'a Rules,
    band: &'a Band<'a>,
    tiles: Vec<TileLine>,
}

/// A line of the loot table.
#[derive(Serialize)]
struct TileLine {
    tile: String,
    value: u8,
    count: u8,
    gold: u32,
    /// Its D100 rolls, while the bag holds a hundred tiles.
    roll: Option<String>,
    holds: Vec<String>,
}

/// The pages of `playaid cards village`.
pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    let (rules, rulebook): (&Rules, Rulebook) = (&rule_set.load()?, rule_set.load()?);
    let (blanks, band) = (rulebook.for_game(LAYOUTS.game), &Band::new(rules, &rulebook));
    let play = PlayPage { rules, band, catches: catches(rules), blanks };
    let parts = [
        part(rules, "Playing the raid", &play)?,
        part(rules, "Loot and setting up", &LootPage { rules, band, tiles: tiles(rules)? })?,
    ];
    Ok(parts.map(|part| part.reader(Reader::Reference)).into())
}

fn tiles(rules: &Rules) -> Result<Vec<TileLine>> {
    let mut next = 0;
    let mut lines = Vec::new();
    for (id, tile) in rules.tiles.iter().filter(|(_, tile)| tile.count > 0) {
        let haul = Haul::of(id, rules, Scale::default())?;
        let (first, last) = (next, next + usize::from(tile.count) - 1);
        next = last + 1;
        let roll = between(format!("{first:02}"), format!("{last:02}"));
        lines.push(TileLine {
            holds: haul.lines(true),
            tile: haul.tile,
            value: haul.value,
            count: tile.count,
            gold: haul.gold,
            roll: (rules.bag_size() == 100).then_some(roll),
        });
    }
    Ok(lines)
}
