//! Pig Wars Late Medieval Variant: building, judging and printing retinues.

mod allotment;
mod banner;
mod build;
mod check;
mod draft;
mod dress;
mod force;
mod judge;
mod limits;
mod lists;
mod lookup;
mod muster;
mod names;
mod outfit;
mod packing;
mod pages;
mod phrases;
mod profile;
mod rules;
pub mod saved;
mod sharing;
mod stock;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use askama::Template;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::build::{Order, Seat, Source, list_index};
pub use self::force::Retinue;
pub use self::judge::{Verdict, judge};
use self::lists::Lists;
pub use self::muster::Muster;
pub use self::names::Names;
use self::pages::RosterPages;
pub use self::pages::check_printable;
pub use self::pages::reference;
pub use self::rules::Rules;
pub use self::stock::Stock;
use crate::dice::Seed;
use crate::fault::Result;
use crate::print::{Layouts, Part, Printable, filters, layouts};
use crate::rules::RuleSet;

pub const LAYOUTS: Layouts = Layouts {
    game: "retinue",
    files: layouts![
        "retinue/layout/heraldry.typ",
        "retinue/layout/gunnery.typ",
        "retinue/layout/roster.typ",
        "retinue/layout/reference.typ",
    ],
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    Rosters(Muster),
    Lists { figures: Option<usize> },
    Check(Vec<Verdict>),
}

#[derive(Template)]
#[template(path = "retinue/verdict.typ")]
struct VerdictSheet<'a> {
    verdict: &'a Verdict,
}

impl Printout {
    fn rules(&self, rule_set: &RuleSet) -> Result<Rules> {
        let rules = rule_set.load()?;
        if let Self::Rosters(muster) = self {
            muster.check_sizes(&rules)?;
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
        }
        .to_owned()
    }

    fn file_stem(&self) -> &'static str {
        match self {
            Self::Rosters(_) => "retinue",
            Self::Lists { .. } => "retinue-lists",
            Self::Check(_) => "retinue-check",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Rosters(muster) => muster.seed.as_ref(),
            Self::Lists { .. } | Self::Check(_) => None,
        }
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        let rules = self.rules(rule_set)?;
        match self {
            Self::Rosters(muster) => muster.json(&rules),
            Self::Lists { figures } => Ok(Lists::at(&rules, *figures)?.json()),
            Self::Check(verdicts) => Ok(json!({
                "legal": verdicts.iter().all(Verdict::is_legal),
                "files": verdicts.iter().map(Verdict::json).collect::<Value>(),
            })),
        }
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        let rules = self.rules(rule_set)?;
        match self {
            Self::Rosters(muster) => muster.text(&rules),
            Self::Lists { figures } => Ok(Lists::at(&rules, *figures)?.text()),
            Self::Check(verdicts) => {
                Ok(verdicts.iter().map(Verdict::text).collect::<Vec<_>>().join("\n\n"))
            }
        }
    }

    fn parts(&self, rule_set: &RuleSet) -> Result<Vec<Part>> {
        const BREACHES_A_PAGE: usize = 15;
        let rules = &self.rules(rule_set)?;
        match self {
            Self::Rosters(muster) => {
                RosterPages { rules, rulebook: &rule_set.load()? }.parts(muster)
            }
            Self::Lists { figures } => Ok(vec![Lists::at(rules, *figures)?.part()?]),
            Self::Check(verdicts) => {
                let part = |verdict: &Verdict| {
                    let part = Part::new(
                        LAYOUTS,
                        &rules.about,
                        "Retinue check",
                        &VerdictSheet { verdict },
                    )?;
                    Ok(part.pages(1 + verdict.breaches.len() / BREACHES_A_PAGE))
                };
                verdicts.iter().map(part).collect()
            }
        }
    }
}
