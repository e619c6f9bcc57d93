//! The arena's tiles, and its counters.

use askama::Template;
use serde::Serialize;

use super::part;
use crate::fault::Result;
use crate::games::pit::arena::{Arena, Tiling};
use crate::games::pit::rules::{Emblem, Rules};
use crate::input::Name;
use crate::print::{Part, filters};

const COUNTERS_A_PAGE: usize = 24;

#[derive(Template)]
#[template(path = "pit/arena.typ")]
struct ArenaPages<'a> {
    tiling: &'a Tiling,
}

#[derive(Template)]
#[template(path = "pit/counters.typ")]
struct CountersPage<'a> {
    hex_mm: f64,
    kinds: Vec<Counter<'a>>,
    each: u8,
    markers: &'a [Name],
}

#[derive(Serialize)]
struct Counter<'a> {
    name: &'a Name,
    emblem: Option<Emblem>,
}

pub fn parts(rules: &Rules, arena: &Arena) -> Result<Vec<Part>> {
    let tiling = &arena.tiling()?;
    let kinds = rules.kinds.values().map(|kind| Counter { name: &kind.name, emblem: kind.emblem });
    let counters = CountersPage {
        hex_mm: tiling.hex,
        kinds: kinds.collect(),
        each: rules.arena.counters,
        markers: &rules.arena.markers,
    };
    let pieces = counters.kinds.len() * usize::from(counters.each) + counters.markers.len();
    Ok(vec![
        part(rules, "Arena", &ArenaPages { tiling })?.cut().pages(tiling.tiles.len()),
        part(rules, "Counters", &counters)?.cut().pages(pieces.div_ceil(COUNTERS_A_PAGE)),
    ])
}
