//! The odds, and the opponent on paper.

use askama::Template;
use serde::Serialize;

use super::faces::{Heraldry, Numbers};
use crate::fault::Result;
use crate::games::joust::odds::Report;
use crate::games::joust::{LAYOUTS, Odds, Rules};
use crate::input::Id;
use crate::print::{Part, filters};

/// Of the solo opponent's table.
const ROWS_ON_A_PAGE: usize = 40;

#[derive(Template)]
#[template(path = "joust/odds.typ")]
struct OddsSheet<'a> {
    heraldry: Heraldry<'a>,
    report: Report,
    /// Two, or none for the table of all Orders.
    rivals: Vec<Rival<'a>>,
    daggers: &'a str,
}

#[derive(Serialize)]
struct Rival<'a> {
    name: String,
    order: &'a Id,
    numbers: Numbers<'a>,
}

pub fn odds(rules: &Rules, odds: &Odds) -> Result<Part> {
    let report = odds.solve(rules)?;
    let [first, second] = &odds.profiles(rules)?;
    let numbers = [Numbers::new(rules, first, second), Numbers::new(rules, second, first)];
    let named = odds.knights.iter().flatten().zip(odds.names(rules)?.into_iter().flatten());
    let rivals =
        named.zip(numbers).map(|((it, name), numbers)| Rival { name, order: &it.order, numbers });
    let rows: usize = report.solo.table.iter().map(|stage| stage.rows.len()).sum();
    let sheet = OddsSheet {
        heraldry: Heraldry::new(rules),
        report,
        rivals: rivals.collect(),
        daggers: &rules.solo.text,
    };
    let part = Part::new(LAYOUTS, &rules.about, "Odds and a solo opponent", &sheet)?;
    Ok(part.pages((rows + ROWS_ON_A_PAGE / 2).div_ceil(ROWS_ON_A_PAGE)))
}
