//! What the unit tests share.

use std::sync::LazyLock;

use super::force::Group;
use super::{Names, Rules};
use crate::dice::Seed;
use crate::input::Id;
use crate::rules::RuleSet;

pub fn rules() -> &'static Rules {
    static RULES: LazyLock<Rules> = LazyLock::new(|| RuleSet::default().load().unwrap());
    &RULES
}

pub fn names() -> &'static Names {
    static NAMES: LazyLock<Names> = LazyLock::new(|| RuleSet::default().load().unwrap());
    &NAMES
}

pub fn seed(word: impl ToString) -> Seed {
    word.to_string().parse().unwrap()
}

/// One figure of morale 1, who rides if `kit` has a horse.
pub fn group(troop: &str, armour: &str, kit: &str) -> Group {
    Group {
        troop: Id::new(troop),
        count: 1,
        armour: Id::new(armour),
        morale: 1,
        mounted: kit.starts_with("horse"),
        kit: kit.split_whitespace().map(Id::new).collect(),
        role: None,
        name: None,
        names: Vec::new(),
        unit: None,
    }
}
