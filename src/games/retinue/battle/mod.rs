//! A battle between two sides of retinues. The variant has no scenario, so all of it is ours.

mod check;
pub mod commands;
mod field;
mod json;
mod pages;
mod rules;
mod sides;
mod terrain;
#[cfg(test)]
mod tests;
mod text;

use serde::{Deserialize, Serialize};

use self::field::{Field, Frame};
pub use self::rules::Battles;
use self::rules::Scenario;
use super::{Rosters, Rules};
use crate::art::table::Extent;
use crate::dice::Seed;
use crate::fault::{Concerning, Fault};
use crate::input::Id;
use crate::limits::Limit;
use crate::print::Dpi;

const RETINUES: Limit = Limit::new(2, 48, "retinues in a battle");
const TURNS: Limit = Limit::new(1, 200, "turns");

/// Its serialised form is stored inside PDFs.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Battle {
    pub seed: Seed,
    /// What the scenario and the field were rolled from, if not the seed.
    map_seed: Option<Seed>,
    scenario: Id,
    turns: usize,
    field: Field,
    /// Indexes into the rosters.
    sides: [Vec<usize>; 2],
    rosters: Rosters,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    only: Option<Only>,
}

/// What is printed in place of a battle's usual pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleOnly")]
pub enum Only {
    /// The mat: for a print shop
    Mat,
    /// The bare map, as a picture to scale: for a virtual tabletop
    Map,
    /// A round picture of each figure, gun and wagon: for a virtual tabletop
    Tokens,
}

/// Where a battle is to be fought.
struct Venue<'a> {
    scenario: Option<&'a Id>,
    table: Option<Extent>,
    seed: &'a Seed,
}

impl Venue<'_> {
    /// A scenario, its field and its turns, for sides that need so many square inches each. One
    /// that is rolled is the first, in the dice's order, for which the table has room.
    fn roll<'b>(
        &self,
        battles: &'b Battles,
        needs: [f64; 2],
    ) -> Result<(&'b Id, Field, usize), Fault> {
        let mut choices = match self.scenario {
            Some(word) => vec![battles.scenario(word).about("scenario")?],
            None => battles.scenarios.iter().collect(),
        };
        self.seed.dice("retinue/battle/scenario").shuffle(&mut choices);
        let mut refusal = None;
        for (id, scenario) in choices {
            let frame = Frame::fitting(battles, scenario, self.table, needs);
            match frame.and_then(|frame| field::lay(battles, scenario, frame, self.seed)) {
                Ok(field) => {
                    let turns = turns(battles, scenario, &field);
                    return Ok((id, field, turns));
                }
                Err(fault) => drop(refusal.get_or_insert(fault)),
            }
        }
        Err(refusal.unwrap_or_else(|| Fault::new("there is no scenario")))
    }
}

/// Enough for the longer march from a zone to its side's chief goal, and the scenario's own.
fn turns(battles: &Battles, scenario: &Scenario, field: &Field) -> usize {
    let march = |side: usize| {
        let (_, goal) = field.goal(scenario.side(side).goals.first()?)?;
        Some((goal.at.distance(field.zones[side].middle) / battles.play.pace).ceil() as usize)
    };
    (march(0).max(march(1)).unwrap_or_default() + usize::from(scenario.turns)).max(1)
}

/// A battle, with the rules that it is told by.
pub struct Telling<'a> {
    battle: &'a Battle,
    rules: &'a Rules,
    battles: &'a Battles,
    scenario: &'a Scenario,
}

impl Battle {
    pub fn title(&self) -> &str {
        &self.field.name
    }

    pub fn file_stem(&self) -> &'static str {
        match self.only {
            None => "retinue-battle",
            Some(Only::Mat) => "retinue-battle-mat",
            Some(Only::Map) => "retinue-battle-map",
            Some(Only::Tokens) => "retinue-battle-tokens",
        }
    }

    /// If it is pictures for a screen, how fine they are.
    pub fn usual_dpi(&self) -> Option<Dpi> {
        match self.only? {
            Only::Mat => None,
            Only::Map => Some(Dpi::TABLE),
            Only::Tokens => Some(Dpi::TOKEN),
        }
    }

    /// Refuses what only a damaged PDF could hold.
    pub fn told_by<'a>(
        &'a self,
        rules: &'a Rules,
        battles: &'a Battles,
    ) -> Result<Telling<'a>, Fault> {
        self.rosters.check_sizes(rules)?;
        self.field.verify()?;
        TURNS.check(self.turns)?;
        RETINUES.check(self.sides.concat().len())?;
        Ok(Telling { battle: self, rules, battles, scenario: battles.scenario(&self.scenario)?.1 })
    }
}
