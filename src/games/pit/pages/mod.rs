//! The parts that the pit prints.

mod arena;
mod bill;
mod chart;
mod log;
mod reference;
mod roster;
mod standups;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod views;

use std::ops::RangeInclusive;

use askama::Template;

pub use reference::reference;

use super::{LAYOUTS, Printout, Rules};
use crate::fault::Result;
use crate::print::{Part, Printable, Room};
use crate::rules::{RuleSet, Rulebook};

/// The numbers of fighters for which starts and endings are worked out in advance.
const USUAL_SIZES: RangeInclusive<usize> = 2..=8;

pub fn tonight(printout: &Printout, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
    let (rules, rulebook): (Rules, Rulebook) = (rule_set.load()?, rule_set.load()?);
    match printout {
        Printout::Charts(kinds) => Ok(vec![chart::blank(&rules, &rulebook, kinds)?]),
        Printout::Arena(arena) => arena::parts(&rules, arena, room),
        Printout::Fight(fight) => bill::parts(&rules, &rulebook, fight),
        Printout::Roster(roster) => roster::parts(&rules, &rulebook, roster),
        Printout::WithFigures { result, pieces } => {
            let mut parts = tonight(result, rule_set, room)?;
            let figures = standups::part(&rules, &result.fighters(&rules)?, pieces.height())?;
            parts.push(Part { seed: result.seed().cloned(), ..figures });
            Ok(parts)
        }
        Printout::Bulletin(bulletin) => Ok(vec![bulletin.part(LAYOUTS, &rules.about)?]),
    }
}

fn part(rules: &Rules, title: &str, page: &impl Template) -> Result<Part> {
    Part::new(LAYOUTS, &rules.about, title, page)
}
