//! The generator against the rule sheet's figures, and against a checker written apart from it.

mod checker;
mod design;
mod even;
mod herds;
mod layout;
mod loot;
mod pages;
mod raiders;

use serde_json::Value;

use super::{Printout, Request, Rules};
use crate::rules::RuleSet;

fn rules() -> Rules {
    RuleSet::default().load().unwrap()
}

fn request(players: usize) -> Request {
    let players = (1..=players).map(|n| format!("Player {n}").parse().unwrap()).collect();
    Request { players, ..Request::default() }
}

fn on(table: &str, players: usize) -> Request {
    Request { table: Some(table.parse().unwrap()), ..request(players) }
}

fn roll(request: Request, rules: &Rules, seed: impl ToString) -> Printout {
    request.roll(rules, &seed.to_string().parse().unwrap()).unwrap()
}

fn json(request: Request, rules: &Rules, seed: impl ToString) -> Value {
    super::json::write(&roll(request, rules, seed), rules).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
