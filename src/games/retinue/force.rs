//! A retinue that is ready to play. Its serialised form is stored in PDFs.

use serde::{Deserialize, Serialize};

use super::limits::{Limits, Span};
use super::rules::{MixedMorale, Rules, Special};
use crate::art::heraldry::Banner;
use crate::input::{Id, Name, Table};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Retinue {
    pub list: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Name>,
    /// Absent only until it is dressed.
    pub banner: Option<Banner>,
    pub guns: u32,
    /// The living.
    pub troops: Vec<Group>,
    /// The dead of earlier battles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<Group>,
    /// Whether it is printed although it is unfinished or illegal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draft: bool,
}

/// Figures that are alike.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub troop: Id,
    pub count: u32,
    pub armour: Id,
    pub morale: u8,
    pub mounted: bool,
    pub kit: Vec<Id>,
    /// Only a group of one has a role.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// What a group of several is called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// The names of its first figures.
    pub names: Vec<Name>,
    /// The number of its unit, in a retinue that is divided for a set-piece battle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RetinueRole")]
pub enum Role {
    Leader,
    StandardBearer,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Leader, Self::StandardBearer];

    pub fn id(self) -> &'static str {
        match self {
            Self::Leader => "leader",
            Self::StandardBearer => "standard-bearer",
        }
    }
}

impl Group {
    /// Whether the two have the same numbers in play.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.troop, &self.armour, self.morale, self.mounted, &self.kit)
            == (&other.troop, &other.armour, other.morale, other.mounted, &other.kit)
    }

    /// Each figure's name, if it has one.
    pub fn figures(&self) -> impl Iterator<Item = Option<&Name>> {
        (0..self.count as usize).map(|figure| self.names.get(figure))
    }

    fn meets(&self, rule: &Special) -> bool {
        (rule.kit.is_empty() || rule.kit.iter().any(|kit| self.kit.contains(kit)))
            && (rule.armour.is_empty() || rule.armour.contains(&self.armour))
            && rule.troop.as_ref().is_none_or(|troop| *troop == self.troop)
            && rule.mounted.is_none_or(|mounted| mounted == self.mounted)
    }
}

/// The grade on which these figures test together.
pub fn morale_of(groups: &[Group], rules: &Rules) -> u8 {
    let grades = groups.iter().map(|group| group.morale);
    let holders = |grade| -> u32 {
        groups.iter().filter(|group| group.morale == grade).map(|group| group.count).sum()
    };
    let grade = match rules.morale.mixed {
        MixedMorale::Commonest => grades.max_by_key(|&grade| (holders(grade), grade)),
        MixedMorale::Highest => grades.max(),
        MixedMorale::Lowest => grades.min(),
    };
    grade.unwrap_or_default()
}

impl Retinue {
    fn total(&self, counts: impl Fn(&Group) -> bool) -> u32 {
        let counted = self.troops.iter().filter(|group| counts(group));
        counted.fold(0, |total, group| total.saturating_add(group.count))
    }

    /// Its figures, gun crews aside.
    pub fn size(&self, rules: &Rules) -> u32 {
        self.total(|group| group.troop != rules.cannon.troop)
    }

    pub fn head_count(&self, troop: &Id) -> u32 {
        self.total(|group| group.troop == *troop)
    }

    pub fn holder(&self, role: Role) -> Option<&Name> {
        self.troops.iter().find(|group| group.role == Some(role))?.names.first()
    }

    /// Its own name, or its leader's.
    pub fn title(&self) -> String {
        match (&self.name, self.holder(Role::Leader)) {
            (Some(name), _) => name.to_string(),
            (None, Some(leader)) => format!("{leader}’s retinue"),
            (None, None) => "A retinue".to_owned(),
        }
    }

    /// The grade on which it tests while it has lost nobody.
    pub fn morale(&self, rules: &Rules) -> u8 {
        morale_of(&self.troops, rules)
    }

    pub fn can_use(&self, rule: &Special) -> bool {
        self.total(|group| group.meets(rule)) >= rule.least.unwrap_or(1)
    }

    /// Whether, as raised, it is within its list only because the limits are rounded outwards.
    pub fn leans_on_rounding(&self, rules: &Rules) -> bool {
        let raised = self.as_raised();
        let size = u64::from(raised.size(rules));
        let mut shares = rules.lists.get(&self.list).into_iter().flat_map(|list| &list.troops);
        !self.draft
            && shares.any(|(troop, share)| {
                let exact = u64::from(share.least) * size..=u64::from(share.most) * size;
                !exact
                    .contains(&(u64::from(raised.head_count(troop)) * u64::from(rules.size.shares)))
            })
    }

    /// The limits that it alone meets, gun crews included.
    pub fn exact_limits(&self) -> Limits {
        let counts: Table<u32> =
            self.troops.iter().map(|g| (g.troop.clone(), self.head_count(&g.troop))).collect();
        let size = counts.values().sum();
        let spans = counts.into_iter().map(|(troop, n)| Span { troop, least: n, most: n });
        Limits { size, spans: spans.collect() }
    }
}
