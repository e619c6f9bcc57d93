//! The village's pages: the numbers and words that each layout is given.

mod charts;
mod inhabitants;
mod paper;
mod plan;
mod players;
mod raiders;
mod referee;
mod reference;
mod screen;
mod set_up;

pub use reference::reference;
pub use screen::virtual_table;

use askama::Template;

use self::plan::Plan;
use super::LAYOUTS;
use super::printout::{Only, Printout};
use super::rules::Rules;
use crate::fault::Result;
use crate::print::{Part, Room};
use crate::rules::Rulebook;

fn part(rules: &Rules, title: &str, page: &impl Template) -> Result<Part> {
    Part::new(LAYOUTS, &rules.about, title, page)
}

/// The players' pages, then the referee's.
pub fn tonight(
    raid: &Printout,
    rules: &Rules,
    rulebook: &Rulebook,
    room: &Room,
) -> Result<Vec<Part>> {
    let key = raid.key(rules)?;
    match raid.only {
        Some(Only::Mat) => return paper::parts(raid, rules, room),
        Some(Only::Map) => return Ok(vec![screen::bare_map(&raid.map, rules)?]),
        Some(Only::Tokens) => return screen::tokens(raid, rules),
        _ => {}
    }
    let plan = Plan::new(&raid.map, rules)?;
    let mut parts = Vec::new();
    if raid.only != Some(Only::Referee) {
        parts.extend(players::parts(raid, &plan, rules, rulebook)?);
        parts.extend(raiders::part(raid, rules)?);
        parts.extend(paper::parts(raid, rules, room)?);
    }
    if let Some(key) = key {
        parts.extend(referee::parts(raid, &key, &plan, rules)?);
        parts.extend(inhabitants::part(raid, &key, rules)?);
    }
    Ok(parts)
}
