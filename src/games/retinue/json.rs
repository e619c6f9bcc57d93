//! The game's results as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::force::{Group, Retinue, Role};
use super::lists::Lists;
use super::paper::PaperSet;
use super::rules::{Rules, class};
use super::units::Unit;
use super::{Rosters, Verdict};
use crate::art::people::tally;
use crate::fault::Result;
use crate::input::{Id, Name};

#[derive(Serialize)]
struct Figure<'a> {
    troop: &'a Id,
    armour: &'a str,
    morale: u8,
    mounted: bool,
    kit: &'a [Id],
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<u32>,
}

impl Rosters {
    pub fn json(&self, rules: &Rules) -> Result<Value> {
        let mut json = json!({});
        if let Some(seed) = &self.seed {
            json["seed"] = json!(seed);
        }
        json["matched"] = self.matched.into();
        json["rating"] = format!("A guide only. {}", rules.rating_method(|_| true, true)).into();
        json["retinues"] = self.retinues.iter().map(|r| r.json(rules)).collect::<Result<_>>()?;
        if self.pieces.figures().is_some() {
            let sets = self.paper_sets(rules)?;
            let total = |count: fn(&PaperSet<'_>) -> u32| sets.iter().map(count).sum::<u32>();
            json["paper-figures"] =
                json!(tally(sets.iter().flat_map(|set| &set.figures).map(|it| it.troop)));
            json["paper-equipment"] = json!({
                "guns": total(|set| set.guns),
                "mantlets": total(|set| set.mantlets),
                "pavises": total(|set| set.pavises),
            });
        }
        Ok(json)
    }
}

impl Retinue {
    fn json(&self, rules: &Rules) -> Result<Value> {
        let mut json = json!({
            "list": self.list,
            "name": self.title(),
            "player": self.player,
            "size": self.size(rules),
            "raised": self.as_raised().size(rules),
            "lost": self.losses(),
            "guns": self.guns,
            "strength": rules.strength(self)?,
            "rounded": self.leans_on_rounding(rules),
            "banner": self.banner.map(|banner| banner.blazon()),
        });
        if self.draft {
            json["draft"] = true.into();
        }
        json["figures"] = figures(&self.troops)?;
        json["fallen"] = figures(&self.lost)?;
        let unit = |unit: &Unit<'_>| {
            json!({
                "number": unit.number,
                "troop": unit.troop(),
                "size": unit.size(),
                "morale": unit.morale(rules),
                "leader": unit.holder(Role::Leader),
                "standard-bearer": unit.holder(Role::StandardBearer),
            })
        };
        json["units"] = self.units().iter().map(unit).collect();
        Ok(json)
    }
}

fn figures(groups: &[Group]) -> Result<Value> {
    let mut figures = Vec::new();
    for group in groups {
        let &Group { ref troop, morale, mounted, ref kit, role, unit, .. } = group;
        let armour = &class(&group.armour);
        for name in group.figures() {
            let figure = Figure { troop, armour, morale, mounted, kit, role, name, unit };
            figures.push(serde_json::to_value(figure)?);
        }
    }
    Ok(figures.into())
}

impl Lists<'_> {
    pub fn json(&self) -> Value {
        json!({ "figures": self.size, "lists": self.listings })
    }
}

impl Verdict {
    fn json(&self) -> Value {
        json!({
            "file": self.file,
            "list": self.list,
            "legal": self.is_legal(),
            "summary": self.summary,
            "breaches": self.breaches,
        })
    }
}

pub fn verdicts(verdicts: &[Verdict]) -> Value {
    json!({
        "legal": verdicts.iter().all(Verdict::is_legal),
        "files": verdicts.iter().map(Verdict::json).collect::<Value>(),
    })
}
