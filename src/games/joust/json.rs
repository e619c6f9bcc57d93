//! The game's results as JSON.

use serde_json::{Value, json};

use super::roster::Knight;
use super::{Odds, Roster, Rules};
use crate::fault::Result;
use crate::tournament::Draw;

impl Roster {
    pub(super) fn json(&self) -> Value {
        let knight = |Knight { name, alias, honours }: &Knight| json!({"name": name, "alias": alias, "order": honours.order, "advantages": honours.advantages});
        let rounds = self.draw.as_ref().map_or(&[][..], Draw::rounds);
        let order = |&place: &usize| self.knights.get(place).map(|knight| &knight.honours.order);
        let is_shameful = |bout: &&Vec<usize>| matches!(&bout[..], [a, b] if order(a) == order(b));
        json!({
            "seed": self.seed,
            "passes": self.passes,
            "knights": self.knights.iter().map(knight).collect::<Vec<_>>(),
            "knockout": matches!(self.draw, Some(Draw::Knockout(_))),
            "rounds": rounds,
            "shameful": rounds.iter().flatten().filter(is_shameful).collect::<Vec<_>>(),
        })
    }
}

impl Odds {
    pub(super) fn json(&self, rules: &Rules) -> Result<Value> {
        let mut json = serde_json::to_value(self.solve(rules)?)?;
        json["knights"] = json!(self.knights);
        Ok(json)
    }
}
