//! A result as JSON.

use serde_json::{Value, json};

use super::printout::{Knight, Printout};
use super::{Rules, odds};
use crate::tournament::Draw;

pub fn write(printout: &Printout, rules: &Rules) -> Value {
    let knight = |(name, knight): (String, &Knight)| json!({"name": name, "arms": knight.arms});
    json!({
        "seed": printout.seed,
        "knights": printout.names().zip(&printout.knights).map(knight).collect::<Value>(),
        "knockout": matches!(printout.draw, Some(Draw::Knockout(_))),
        "rounds": printout.draw.as_ref().map(Draw::rounds).unwrap_or_default(),
        "unseating": printout.unseating,
        "round": odds::round(rules),
        "strikes": odds::strikes(rules, printout.unseating),
    })
}
