//! A result as JSON.

use serde::Serialize;
use serde_json::Value;

use super::odds::{self, RoundOdds, StrikeOdds};
use super::{Printout, Rules};
use crate::art::heraldry::Arms;
use crate::dice::Seed;
use crate::fault::Result;
use crate::tournament::{Bout, Draw};

#[derive(Serialize)]
struct TiltJson<'a> {
    seed: &'a Seed,
    knights: Vec<KnightJson>,
    knockout: bool,
    rounds: &'a [Vec<Bout>],
    unseating: bool,
    round: RoundOdds,
    strikes: Vec<StrikeOdds>,
    #[serde(rename = "paper-figures", skip_serializing_if = "Option::is_none")]
    paper_figures: Option<Value>,
}

#[derive(Serialize)]
struct KnightJson {
    name: String,
    arms: Arms,
}

pub fn write(printout: &Printout, rules: &Rules) -> Result<Value> {
    let knights = printout.names().zip(&printout.knights);
    Ok(serde_json::to_value(TiltJson {
        seed: &printout.seed,
        knights: knights.map(|(name, knight)| KnightJson { name, arms: knight.arms }).collect(),
        knockout: matches!(printout.draw, Some(Draw::Knockout(_))),
        rounds: printout.draw.as_ref().map(Draw::rounds).unwrap_or_default(),
        unseating: printout.unseating,
        round: odds::round(rules),
        strikes: odds::strikes(rules, printout.unseating),
        paper_figures: printout.pieces.knights(printout.knights.len()),
    })?)
}
