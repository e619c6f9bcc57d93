//! Every result that the pit prints.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::campaign::Roster;
use super::{Arena, Fight, Rules, pages, text};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::Id;
use crate::print::{Part, Printable};
use crate::rules::RuleSet;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    /// The kinds whose charts are printed.
    Charts(Vec<Id>),
    Arena(Arena),
    Fight(Fight),
    Roster(Roster),
}

impl Printout {
    /// The charts of the kinds named, or of all if none is.
    pub fn charts(rules: &Rules, named: &[Id]) -> Result<Self, Fault> {
        named.iter().try_for_each(|kind| rules.kind(kind).map(drop))?;
        Ok(Self::Charts(if named.is_empty() {
            rules.kinds.keys().cloned().collect()
        } else {
            named.to_vec()
        }))
    }
}

fn chart_json(rules: &Rules, id: &Id) -> Result<Value> {
    let (kind, moves) = (rules.kind(id)?, rules.moves(id)?);
    let (profile, points) = rules.starting(id, false)?;
    let reach =
        rules.arms(kind).into_iter().map(|(weapon, _, hexes)| (weapon.to_string(), json!(hexes)));
    Ok(json!({
        "kind": id, "name": kind.name, "class": kind.class, "house": kind.source.is_none(),
        "profile": profile, "points": points, "shield": kind.shield,
        "turn": kind.turn.unwrap_or(rules.play.turn),
        "moves": moves.iter().map(|(_, step)| step.to).collect::<Vec<_>>(),
        "numbers": moves.iter().map(|(number, _)| number).collect::<Vec<_>>(),
        "facings": moves.iter().map(|(_, step)| step.facing).collect::<Vec<_>>(),
        "reach": reach.collect::<Value>(),
    }))
}

impl Printable for Printout {
    fn title(&self) -> String {
        let title = match self {
            Self::Charts(_) => "Pit Fighter hex charts",
            Self::Arena(_) => "Pit Fighter arena",
            Self::Fight(_) => "Pit Fighter: a one-off fight",
            Self::Roster(_) => "Pit Fighter campaign roster",
        };
        title.to_owned()
    }

    fn file_stem(&self) -> &'static str {
        match self {
            Self::Charts(_) => "pit-charts",
            Self::Arena(_) => "pit-arena",
            Self::Fight(_) => "pit-fight",
            Self::Roster(_) => "pit-roster",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Fight(fight) => Some(&fight.seed),
            Self::Charts(_) | Self::Arena(_) | Self::Roster(_) => None,
        }
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        let rules: Rules = rule_set.load()?;
        Ok(match self {
            Self::Charts(kinds) => {
                json!({ "charts": kinds.iter().map(|kind| chart_json(&rules, kind)).collect::<Result<Value>>()? })
            }
            Self::Arena(arena) => {
                let tiling = arena.tiling()?;
                let inches = |mm: f64| (mm / 25.4 * 1e3).round() / 1e3;
                json!({
                    "hex": arena.hex.inches(), "radius": arena.radius, "hexes": arena.hexes(),
                    "width": inches(tiling.size.0), "depth": inches(tiling.size.1),
                    "sheets": tiling.tiles.len(), "columns": tiling.columns, "rows": tiling.rows,
                })
            }
            Self::Fight(fight) => serde_json::to_value(fight)?,
            Self::Roster(roster) => serde_json::to_value(roster)?,
        })
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        let rules: Rules = rule_set.load()?;
        Ok(match self {
            Self::Charts(kinds) => kinds
                .iter()
                .map(|kind| text::chart(&rules, kind))
                .collect::<Result<Vec<_>, Fault>>()?
                .join("\n\n"),
            Self::Arena(arena) => text::arena(arena)?,
            Self::Fight(fight) => text::fight(&rules, fight)?,
            Self::Roster(roster) => roster.text(&rules),
        })
    }

    fn parts(&self, rule_set: &RuleSet) -> Result<Vec<Part>> {
        let pit = pages::PitPages::new(rule_set)?;
        match self {
            Self::Charts(kinds) => Ok(vec![pit.charts(kinds)?]),
            Self::Arena(arena) => pit.arena(arena),
            Self::Fight(fight) => pit.fight(fight),
            Self::Roster(roster) => pit.roster(roster),
        }
    }
}
