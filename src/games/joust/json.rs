//! The game's results as JSON.

use serde::Serialize;
use serde_json::Value;

use super::odds::Report;
use super::roster::Knight;
use super::{Honours, Odds, Roster, Rules};
use crate::dice::Seed;
use crate::fault::Result;
use crate::input::{Id, Name};
use crate::tournament::{Bout, Draw};

#[derive(Serialize)]
struct RosterJson<'a> {
    seed: &'a Seed,
    passes: usize,
    knights: Vec<KnightJson<'a>>,
    knockout: bool,
    rounds: &'a [Vec<Bout>],
    shameful: Vec<&'a Bout>,
    #[serde(rename = "paper-figures", skip_serializing_if = "Option::is_none")]
    paper_figures: Option<Value>,
}

#[derive(Serialize)]
struct KnightJson<'a> {
    name: &'a Name,
    alias: Option<&'a Name>,
    order: &'a Id,
    advantages: &'a [Id],
}

impl<'a> From<&'a Knight> for KnightJson<'a> {
    fn from(Knight { name, alias, honours }: &'a Knight) -> Self {
        Self { name, alias: alias.as_ref(), order: &honours.order, advantages: &honours.advantages }
    }
}

#[derive(Serialize)]
struct OddsJson<'a> {
    #[serde(flatten)]
    report: Report,
    knights: &'a Option<[Honours; 2]>,
}

impl Roster {
    pub(super) fn json(&self) -> Result<Value> {
        let rounds = self.draw.as_ref().map_or(&[][..], Draw::rounds);
        let order = |&place: &usize| self.knights.get(place).map(|knight| &knight.honours.order);
        let is_shameful = |bout: &&Bout| matches!(&bout[..], [a, b] if order(a) == order(b));
        Ok(serde_json::to_value(RosterJson {
            seed: &self.seed,
            passes: self.passes,
            knights: self.knights.iter().map(KnightJson::from).collect(),
            knockout: matches!(self.draw, Some(Draw::Knockout(_))),
            rounds,
            shameful: rounds.iter().flatten().filter(is_shameful).collect(),
            paper_figures: self.pieces.knights(self.knights.len()),
        })?)
    }
}

impl Odds {
    pub(super) fn json(&self, rules: &Rules) -> Result<Value> {
        Ok(serde_json::to_value(OddsJson { report: self.solve(rules)?, knights: &self.knights })?)
    }
}
