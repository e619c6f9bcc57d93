//! The parts that the tilt prints.

mod figures;
#[cfg(all(test, feature = "cli"))]
mod tests;

use askama::Template;
pub use figures::figures;

use super::odds::{self, RoundOdds, StrikeOdds, TestOdds};
use super::printout::Knight;
use super::rules::Tournament;
use super::{LAYOUTS, Printout, Rules};
use crate::art::heraldry::Arms;
use crate::fault::Result;
use crate::input::Name;
use crate::print::{Part, Reader, filters};
use crate::rules::RuleSet;
use crate::tournament::{Draw, Programme};

/// The strikes that fit on a page of chances.
const ROWS_A_PAGE: usize = 25;
/// The tilts in one row of a bout slip, and that row's height.
const SLIP_TILTS: u64 = 6;
const SLIP_ROW_MM: usize = 19;

#[derive(Template)]
#[template(path = "tilt/reference.typ")]
struct ReferencePage<'a> {
    rules: &'a Rules,
    round: RoundOdds,
    strikes: Vec<StrikeOdds>,
}

#[derive(Template)]
#[template(path = "tilt/unseating.typ")]
struct UnseatingPage<'a> {
    rules: &'a Rules,
    strikes: Vec<StrikeOdds>,
}

#[derive(Template)]
#[template(path = "tilt/knight.typ")]
struct KnightPage<'a> {
    rules: &'a Rules,
    tests: &'a [TestOdds],
    name: &'a Option<Name>,
    number: usize,
    arms: Arms,
    unseating: bool,
}

#[derive(Template)]
#[template(path = "tilt/draw.typ")]
struct DrawPage<'a> {
    programme: &'a Programme,
    arms: &'a [Arms],
    tournament: &'a Tournament,
}

#[derive(Template)]
#[template(path = "tilt/slips.typ")]
struct SlipsPage<'a> {
    programme: &'a Programme,
    arms: &'a [Arms],
    tilts: u64,
    is_knockout: bool,
}

/// The pages of `playaid cards tilt`.
pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    Ok(vec![rules_page(&rule_set.load()?)?])
}

fn rules_page(rules: &Rules) -> Result<Part> {
    let page =
        ReferencePage { rules, round: odds::round(rules), strikes: odds::strikes(rules, false) };
    Ok(Part::new(LAYOUTS, &rules.about, "Rules and strike table", &page)?.reader(Reader::Reference))
}

pub fn tonight(printout: &Printout, rules: &Rules) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    if printout.reference {
        parts.push(rules_page(rules)?);
    }
    if printout.unseating {
        parts.push(unseating(rules)?);
    }
    let mut rolled = tournament(printout, rules)?;
    rolled.extend(sheets(&printout.knights, printout.unseating, rules)?);
    let riders = printout.names().zip(printout.knights.iter().map(|knight| knight.arms));
    rolled.extend(figures(rules, riders, &printout.pieces)?);
    parts.extend(rolled.into_iter().map(|part| part.seed(&printout.seed)));
    Ok(parts)
}

pub fn unseating(rules: &Rules) -> Result<Part> {
    let page = UnseatingPage { rules, strikes: odds::strikes(rules, true) };
    let pages = page.strikes.len().div_ceil(ROWS_A_PAGE) * rules.balances().count().div_ceil(5);
    Ok(Part::new(LAYOUTS, &rules.about, "Strikes with unseating", &page)?.pages(pages))
}

fn tournament(printout: &Printout, rules: &Rules) -> Result<Vec<Part>> {
    let Some(programme) = &printout.programme()? else { return Ok(Vec::new()) };
    let arms = &printout.knights.iter().map(|knight| knight.arms).collect::<Vec<_>>();
    let draw = DrawPage { programme, arms, tournament: &rules.tournament };
    Ok(vec![
        Part::new(LAYOUTS, &rules.about, programme.title(), &draw)?.pages(programme.pages()),
        slips(rules, programme, arms, matches!(printout.draw, Some(Draw::Knockout(_))))?,
    ])
}

pub fn slips(
    rules: &Rules,
    programme: &Programme,
    arms: &[Arms],
    is_knockout: bool,
) -> Result<Part> {
    let tilts = rules.joust.tilts;
    let slips = SlipsPage { programme, arms, tilts, is_knockout };
    let pages = programme.slip_pages(SLIP_ROW_MM * tilts.div_ceil(SLIP_TILTS) as usize);
    Ok(Part::new(LAYOUTS, &rules.about, "Bout slips", &slips)?.cut().pages(pages))
}

pub fn sheets(knights: &[Knight], unseating: bool, rules: &Rules) -> Result<Vec<Part>> {
    let tests = &odds::tests(rules);
    let pages =
        1 + tests.len() / 8 + (rules.joust.tilts * rules.joust.rounds.div_ceil(5)) as usize / 6;
    let sheets = knights.iter().zip(1..).map(|(knight, number)| {
        let (name, arms) = (&knight.name, knight.arms);
        let page = KnightPage { rules, tests, name, number, arms, unseating };
        let reader = name.clone().map_or(Reader::Table, Reader::Player);
        let part = Part::new(LAYOUTS, &rules.about, "Sheet and counters", &page)?;
        Ok(part.reader(reader).cut().pages(pages))
    });
    sheets.collect()
}
