//! The village's pages: the numbers and words that each layout is given.

mod plan;
mod players;
mod referee;
mod reference;

pub use reference::reference;

use askama::Template;
use serde_json::Value;

use self::plan::Plan;
use super::LAYOUTS;
use super::raid::{Only, Printout};
use super::rules::Rules;
use crate::fault::Result;
use crate::print::{Part, filters};

/// A call of one of the functions in `templates/village/layout/`.
#[derive(Template)]
#[template(path = "village/page.typ")]
struct Page<'a> {
    layout: &'a str,
    data: Value,
}

fn part(rules: &Rules, title: &str, layout: &str, data: Value) -> Result<Part> {
    Part::new(LAYOUTS, &rules.about, title, &Page { layout, data })
}

/// The players' pages, then the referee's.
pub fn raid(raid: &Printout, rules: &Rules) -> Result<Vec<Part>> {
    let key = raid.key(rules)?;
    let plan = Plan::new(&raid.map, rules)?;
    let mut parts = Vec::new();
    if raid.only != Some(Only::Referee) {
        parts.extend(players::parts(raid, &plan, rules)?);
    }
    if let Some(key) = key {
        parts.extend(referee::parts(raid, &key, &plan, rules)?);
    }
    Ok(parts)
}
