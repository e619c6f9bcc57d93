//! The arena's tiles, and its counters.

use askama::Template;
use serde::Serialize;

use super::{USUAL_SIZES, part};
use crate::fault::Result;
use crate::games::pit::arena::{Arena, Tiling};
use crate::games::pit::rules::{Emblem, Rules};
use crate::games::pit::start::Start;
use crate::input::Name;
use crate::print::{Part, Room, filters};
use crate::words::between;

/// With the markers under them.
const COUNTERS_A_PAGE: usize = 24;

#[derive(Template)]
#[template(path = "pit/arena.typ")]
struct ArenaPages<'a> {
    tiling: &'a Tiling,
    marks: Vec<StartMark>,
    how_to_start: &'a str,
}

/// A hex on which somebody starts.
#[derive(Serialize)]
struct StartMark {
    #[serde(flatten)]
    start: Start,
    /// The numbers of fighters for which it is used, like "2" and "4–6".
    sizes: Vec<String>,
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

pub fn parts(rules: &Rules, arena: &Arena, room: &Room) -> Result<Vec<Part>> {
    let tiling = &arena.tiling(room)?;
    let kinds = rules.kinds.values().map(|kind| Counter { name: &kind.name, emblem: kind.emblem });
    let counters = CountersPage {
        hex_mm: tiling.hex,
        kinds: kinds.collect(),
        each: rules.arena.counters,
        markers: &rules.arena.markers,
    };
    let stands = counters.kinds.len() * usize::from(counters.each);
    let marks = start_marks(arena.radius);
    let tiles = ArenaPages { tiling, marks, how_to_start: &rules.arena.start };
    Ok(vec![
        part(rules, "Arena", &tiles)?
            .cut()
            .pages(tiling.tiles.len())
            .shortening(|fault| fault.remedy("use a smaller hex or radius")),
        part(rules, "Counters", &counters)?.cut().pages(stands.div_ceil(COUNTERS_A_PAGE)),
    ])
}

fn start_marks(radius: u8) -> Vec<StartMark> {
    let mark = |start: Start| {
        let is_used =
            |size: &usize| Start::spaced(*size, radius).is_some_and(|all| all.contains(&start));
        let sizes: Vec<usize> = USUAL_SIZES.filter(is_used).collect();
        let runs = sizes.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
            [least, _, .., most] => vec![between(least, most)],
            few => few.iter().map(ToString::to_string).collect(),
        });
        StartMark { start, sizes: runs.collect() }
    };
    Start::ring(radius).into_iter().map(mark).filter(|mark| !mark.sizes.is_empty()).collect()
}
