//! Comic names for knights.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::Name;
use crate::limits;
use crate::rules::{Checker, DataFile, RuleFile, data_file};

#[derive(Debug, Deserialize)]
pub struct Names {
    title: String,
    given: Vec<Name>,
    epithets: Vec<Name>,
}

impl RuleFile for Names {
    const FILE: DataFile = data_file!("joust-names.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        let mut longest = self.title.chars().count();
        for (path, words) in [("given", &self.given), ("epithets", &self.epithets)] {
            if let Err(fault) = Name::all_differ(words) {
                checker.fault(path, fault.remedy("keep one"));
            }
            longest += 1 + words.iter().map(|w| w.as_str().chars().count()).max().unwrap_or(0);
        }
        checker.require(
            self.given.len().saturating_mul(self.epithets.len()) >= limits::KNIGHTS.most,
            "given",
            "there are too few names for a full tournament",
            format_args!("give enough to make {} pairs of name and epithet", limits::KNIGHTS.most),
        );
        checker.require(
            longest <= limits::NAME.most,
            "given",
            format_args!("the longest name would have {longest} characters"),
            format_args!("keep title, name and epithet to {} in all", limits::NAME.most),
        );
    }
}

impl Names {
    /// Up to `count` names that differ from each other and from those `taken`. Asking for more
    /// changes none of the earlier ones, and no word comes twice until its list has run out.
    pub fn deal(&self, count: usize, taken: &[Name], dice: &mut Dice) -> Result<Vec<Name>, Fault> {
        let [given, epithets] = [&self.given, &self.epithets].map(|words| {
            let mut words: Vec<&Name> = words.iter().collect();
            dice.shuffle(&mut words);
            words
        });
        let epithets = &epithets;
        let pairs =
            (0..epithets.len()).flat_map(|lap| given.iter().zip(epithets.iter().cycle().skip(lap)));
        let mut seen: BTreeSet<String> = taken.iter().map(Name::key).collect();
        let names = pairs.map(|(given, epithet)| self.join(given, epithet));
        names.filter(|name| name.iter().all(|name| seen.insert(name.key()))).take(count).collect()
    }

    fn join(&self, given: &Name, epithet: &Name) -> Result<Name, Fault> {
        format!("{} {given} {epithet}", self.title).parse()
    }
}
