//! The retinues of one run, and how each is described.

use serde::{Deserialize, Serialize};

use super::draft::Spread;
use super::force::{Group, Retinue, Role};
use super::limits::MOST_GUNS;
use super::rules::Rules;
use super::stock::Stock;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::Id;
use crate::job::Pieces;
use crate::limits::{self, Limit};
use crate::words::count;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Rosters {
    /// None if every retinue was read whole from a file.
    pub seed: Option<Seed>,
    pub matched: bool,
    pub retinues: Vec<Retinue>,
    #[serde(default, skip_serializing_if = "Pieces::is_none")]
    pub pieces: Pieces,
    /// The models for which no paper figure is printed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owned: Option<Stock>,
}

impl Rosters {
    /// Refuses sizes that only a damaged PDF could hold.
    pub fn check_sizes(&self, rules: &Rules) -> Result<(), Fault> {
        const GUNS: Limit = Limit::new(0, MOST_GUNS as usize, "guns");
        const GUNNERS: Limit = Limit::new(0, limits::FIGURES.most, "gunners");
        limits::RETINUES.check(self.retinues.len())?;
        self.retinues.iter().try_for_each(|retinue| {
            let retinue = retinue.as_raised();
            limits::FIGURES.check(retinue.size(rules) as usize)?;
            GUNNERS.check(retinue.head_count(&rules.cannon.troop) as usize)?;
            GUNS.check(retinue.guns as usize).map(drop)
        })
    }

    /// The weakest and strongest, if several were matched.
    pub fn spread(&self, rules: &Rules) -> Result<Option<Spread>, Fault> {
        let matched = self.retinues.iter().filter(|_| self.matched);
        let strengths = matched.map(|r| rules.strength(r)).collect::<Result<Vec<_>, _>>()?;
        Ok((strengths.len() > 1).then(|| Spread::of(strengths.into_iter())))
    }
}

impl std::fmt::Display for Spread {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self { weakest, strongest } if weakest == strongest => {
                write!(f, "Matched at {weakest}")
            }
            Self { weakest, strongest } => write!(f, "Matched from {weakest} to {strongest}"),
        }
    }
}

fn companies_of(groups: &[Group]) -> Vec<Vec<&Group>> {
    let others = groups.iter().filter(|group| group.role.is_none());
    let mut companies: Vec<Vec<&Group>> = others.map(|group| vec![group]).collect();
    for role in Role::ALL.into_iter().rev() {
        for officer in groups.iter().filter(|group| group.role == Some(role)) {
            let like = companies.iter().position(|company| company[0].is_like(officer));
            let others = like.map(|index| companies.remove(index)).unwrap_or_default();
            companies.insert(0, [vec![officer], others].concat());
        }
    }
    companies
}

impl Retinue {
    pub fn list_name<'r>(&self, rules: &'r Rules) -> Result<&'r str, Fault> {
        Ok(rules.list(&self.list)?.map_or("A free retinue", |list| &list.name))
    }

    /// "20 figures", "14 figures of 20 raised", or "20 figures, and 1 gun with 4 crew".
    pub fn numbers(&self, rules: &Rules) -> String {
        let (size, raised) = (self.size(rules), self.as_raised().size(rules));
        let mut figures = count(size, "figure", "figures");
        if size < raised {
            figures += &format!(" of {raised} raised");
        }
        if self.draft {
            figures += " (a draft, not yet legal)";
        }
        match (self.guns, self.head_count(&rules.cannon.troop)) {
            (0, _) => figures,
            (guns, crew) => {
                format!("{figures}, and {} with {crew} crew", count(guns, "gun", "guns"))
            }
        }
    }

    pub fn carries(&self, kit: &Id) -> bool {
        self.troops.iter().any(|group| group.kit.contains(kit))
    }

    /// Its list, size and strength in a sentence or two.
    pub fn summary(&self, rules: &Rules) -> Result<String, Fault> {
        let (list, strength) = (self.list_name(rules)?, rules.strength(self)?);
        let mut summary =
            format!("{list}: {}; strength {strength} (a guide).", self.numbers(rules));
        if self.leans_on_rounding(rules) {
            summary += &format!(" {} That is a ruling.", rules.wording.rounded);
        }
        Ok(summary)
    }

    /// The groups as a player sees them: the leader and standard-bearer stand with their like,
    /// and the leader's come first. If it is divided, that holds for each unit in turn.
    pub fn companies(&self) -> Vec<Vec<&Group>> {
        self.troops.chunk_by(|a, b| a.unit == b.unit).flat_map(companies_of).collect()
    }

    /// "4 hobilars, mounted".
    pub fn company_title(&self, company: &[&Group], rules: &Rules) -> Result<String, Fault> {
        let troop = rules.enlisted(rules.list(&self.list)?, &company[0].troop)?;
        let could_walk = company[0].mounted && troop.troop.foot.is_some();
        let figures = troop.counted(company.iter().map(|group| group.count).sum());
        Ok(figures + if could_walk { ", mounted" } else { "" })
    }
}
