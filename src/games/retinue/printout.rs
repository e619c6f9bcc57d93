//! The game's results, in every format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::form::{Form, Forms};
use super::lists::Lists;
use super::pages::{self, RosterPages};
use super::{Battle, Rosters, Rules, Verdict, json, text};
use crate::dice::Seed;
use crate::fault::Result;
use crate::print::{Dpi, Part, Printable, Room, VirtualTable};
use crate::rules::RuleSet;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    Rosters(Rosters),
    Lists { figures: Option<usize> },
    Check(Vec<Verdict>),
    Battle(Box<Battle>),
    Forms(Forms),
}

impl Printout {
    fn rules(&self, rule_set: &RuleSet) -> Result<Rules> {
        let rules = rule_set.load()?;
        if let Self::Rosters(rosters) = self {
            rosters.check_sizes(&rules)?;
        }
        Ok(rules)
    }
}

impl Printable for Printout {
    fn title(&self) -> String {
        match self {
            Self::Rosters(_) => "Retinue rosters",
            Self::Lists { .. } => "Retinue lists",
            Self::Check(_) => "Retinue check",
            Self::Forms(_) => "Muster forms",
            Self::Battle(battle) => battle.title(),
        }
        .to_owned()
    }

    fn file_stem(&self) -> &'static str {
        match self {
            Self::Rosters(_) => "retinue",
            Self::Lists { .. } => "retinue-lists",
            Self::Check(_) => "retinue-check",
            Self::Forms(_) => "retinue-form",
            Self::Battle(battle) => battle.file_stem(),
        }
    }

    fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Rosters(rosters) => rosters.seed.as_ref(),
            Self::Battle(battle) => Some(&battle.seed),
            Self::Lists { .. } | Self::Check(_) | Self::Forms(_) => None,
        }
    }

    fn usual_dpi(&self) -> Option<Dpi> {
        let Self::Battle(battle) = self else { return None };
        battle.usual_dpi()
    }

    fn virtual_table(&self, rule_set: &RuleSet) -> Result<Option<VirtualTable>> {
        let Self::Battle(battle) = self else { return Ok(None) };
        battle.told_by(&self.rules(rule_set)?, &rule_set.load()?)?.virtual_table().map(Some)
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        let rules = self.rules(rule_set)?;
        match self {
            Self::Rosters(rosters) => rosters.json(&rules),
            Self::Lists { figures } => Ok(Lists::at(&rules, *figures)?.json()),
            Self::Check(verdicts) => Ok(json::verdicts(verdicts)),
            Self::Forms(forms) => Ok(serde_json::json!({ "forms": forms.each(&rules)? })),
            Self::Battle(battle) => battle.told_by(&rules, &rule_set.load()?)?.json(),
        }
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        let rules = self.rules(rule_set)?;
        match self {
            Self::Rosters(rosters) => rosters.text(&rules),
            Self::Lists { figures } => Ok(Lists::at(&rules, *figures)?.text()),
            Self::Check(verdicts) => Ok(text::verdicts(verdicts)),
            Self::Forms(forms) => {
                Ok(forms.each(&rules)?.iter().map(Form::text).collect::<Vec<_>>().join("\n\n"))
            }
            Self::Battle(battle) => battle.told_by(&rules, &rule_set.load()?)?.text(),
        }
    }

    fn parts(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
        let rules = &self.rules(rule_set)?;
        match self {
            Self::Rosters(rosters) => {
                RosterPages { rules, rulebook: &rule_set.load()?, sides: &[] }.parts(rosters)
            }
            Self::Lists { figures } => Ok(vec![pages::lists(&Lists::at(rules, *figures)?)?]),
            Self::Check(verdicts) => verdicts.iter().map(|it| pages::verdict(rules, it)).collect(),
            Self::Forms(forms) => {
                forms.each(rules)?.iter().map(|it| pages::form(rules, it)).collect()
            }
            Self::Battle(battle) => {
                battle.told_by(rules, &rule_set.load()?)?.parts(&rule_set.load()?, room)
            }
        }
    }
}
