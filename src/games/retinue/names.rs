//! `data/retinue-names.toml`: period names, by people.

use serde::Deserialize;

use super::rules::Rules;
use crate::dice::Dice;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, Table, look_up};
use crate::rules::{Checker, DataFile, RuleFile, RuleSet, data_file};

/// Three parts of this length make a name within the limit.
const LONGEST_PART: usize = 26;

#[derive(Deserialize)]
#[serde(transparent)]
pub struct Names(Table<People>);

#[derive(Clone, Deserialize)]
pub struct People {
    title: Option<Name>,
    given: Vec<Name>,
    common: Vec<Name>,
    gentle: Vec<Name>,
}

impl RuleFile for Names {
    const FILE: DataFile = data_file!("retinue-names.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        checker.require(!self.0.is_empty(), "", "there are no names", "keep one section");
        for (id, people) in &self.0 {
            let People { title, given, common, gentle } = people;
            for (key, names) in [("given", given), ("common", common), ("gentle", gentle)] {
                let path = format!("{id}.{key}");
                checker.require(!names.is_empty(), &path, "there are no names here", "add one");
                let short = |name: &Name| name.as_str().chars().count() <= LONGEST_PART;
                let remedy = format_args!("keep each to {LONGEST_PART} characters");
                checker.require(
                    names.iter().chain(title).all(short),
                    &path,
                    "a name is too long",
                    remedy,
                );
            }
        }
    }
}

impl Names {
    /// Loads the names, and refuses a list that asks for a people who are not there.
    pub fn load(rule_set: &RuleSet, rules: &Rules) -> Result<Self> {
        let names: Self = rule_set.load()?;
        for (id, list) in &rules.lists {
            if let Err(fault) = names.people(list.names.as_ref()) {
                return Err(rule_set
                    .tree(Rules::FILE)?
                    .blame(&format!("lists.{id}.names"), fault)
                    .into());
            }
        }
        Ok(names)
    }

    /// The people with this id, or else the first.
    pub fn people(&self, id: Option<&Id>) -> Result<&People, Fault> {
        let first = self.0.keys().next();
        look_up(&self.0, id.or(first).unwrap_or(&Id::default()), "section of names")
    }
}

/// Deals names to one retinue, with none repeated until every pairing is used.
pub struct Christening {
    people: People,
    dealt: usize,
}

impl Christening {
    pub fn new(people: &People, dice: &mut Dice) -> Self {
        let mut people = people.clone();
        for names in [&mut people.given, &mut people.common, &mut people.gentle] {
            dice.shuffle(names);
        }
        Self { people, dealt: 0 }
    }

    pub fn next(&mut self, of_family: bool, titled: bool) -> Result<Name, Fault> {
        let People { title, given, common, gentle } = &self.people;
        let bynames = if of_family { gentle } else { common };
        let (round, place) = (self.dealt / given.len(), self.dealt % given.len());
        self.dealt += 1;
        let name = format!("{} {}", given[place], bynames[(place + round) % bynames.len()]);
        match title.as_ref().filter(|_| titled) {
            Some(title) => format!("{title} {name}").parse(),
            None => name.parse(),
        }
    }
}
