//! The inhabitants as paper figures. Their numbers would give away the loot.

use askama::Template;
use serde::Serialize;

use crate::art::figures::Portrait;
use crate::art::people::{self, figure_layouts};
use crate::fault::Result;
use crate::games::village::printout::{Key, Printout};
use crate::games::village::rules::Rules;
use crate::input::{Table, look_up};
use crate::print::{Layouts, Part, Reader, filters};
use crate::words::capital;

const LAYOUTS: Layouts = Layouts {
    game: "village",
    files: figure_layouts![
        "art/beasts/fowl.typ",
        "art/beasts/livestock.typ",
        "art/beasts/horse.typ",
        "art/villagers.typ",
        "village/layout/inhabitants.typ",
    ],
};

#[derive(Template)]
#[template(path = "village/inhabitants.typ")]
struct InhabitantsPage {
    kinds: Vec<Kind>,
    height: f64,
}

#[derive(Serialize)]
struct Kind {
    portrait: Portrait,
    name: String,
    catch: u8,
    count: u32,
}

/// None if no figures are asked for, or the club has a model for every inhabitant.
pub fn part(raid: &Printout, key: &Key<'_>, rules: &Rules) -> Result<Option<Part>> {
    let part = sheets(key.paper_figures(&raid.map, rules), raid, rules)?;
    Ok(part.map(|part| part.reader(Reader::Referee).seed(&raid.seed)))
}

/// So many of each kind.
pub fn sheets(numbers: Table<u32>, raid: &Printout, rules: &Rules) -> Result<Option<Part>> {
    let mut kinds = Vec::new();
    for (id, count) in numbers {
        let it = look_up(&rules.inhabitants, &id, "inhabitant")?;
        let portrait = it.portrait.unwrap_or(Portrait::of(it.look, it.defends()));
        kinds.push(Kind { portrait, name: capital(it.name.as_str()), catch: it.catch, count });
    }
    if kinds.is_empty() {
        return Ok(None);
    }
    let height = raid.pieces.height();
    let pages = people::sheets(kinds.iter().map(|kind| kind.count as usize).sum(), height);
    let part = Part::new(LAYOUTS, &rules.about, "Inhabitants", &InhabitantsPage { kinds, height })?;
    Ok(Some(part.cut().pages(pages)))
}
