//! The list of games and of data files.

use std::path::Path;

use crate::fault::{Fault, Faults, Result};
use crate::games::{joust, pit, retinue, tilt, village};
use crate::input::{Id, TextFile, unknown};
use crate::print::Part;
use crate::rules::{AnyRuleFile, DataFile, RuleFile, RuleSet, Rulebook};

/// What is known of a game without playing it.
pub struct Listing {
    pub id: &'static str,
    pub rules: DataFile,
    pub reference: fn(&RuleSet) -> Result<Vec<Part>>,
    /// Whether its seed would tell players what they must not know.
    pub has_secrets: bool,
}

macro_rules! listing {
    ($game:ident) => {
        Listing {
            id: $game::LAYOUTS.game,
            rules: $game::Rules::FILE,
            reference: $game::reference,
            has_secrets: false,
        }
    };
}

pub const GAMES: &[Listing] = &[
    listing!(joust),
    listing!(tilt),
    Listing { has_secrets: true, ..listing!(village) },
    listing!(retinue),
    listing!(pit),
];

/// Every file of `data/`.
pub const RULE_FILES: &[AnyRuleFile] = &[
    AnyRuleFile::of::<joust::Rules>(),
    AnyRuleFile::of::<joust::Names>(),
    AnyRuleFile::of::<tilt::Rules>(),
    AnyRuleFile::of::<village::Rules>(),
    AnyRuleFile::of::<retinue::Rules>(),
    AnyRuleFile::of::<retinue::Names>(),
    AnyRuleFile::of::<pit::Rules>(),
    AnyRuleFile::of::<Rulebook>(),
];

pub fn game(id: &Id) -> Result<&'static Listing, Fault> {
    let found = GAMES.iter().find(|game| game.id == id.as_str());
    found.ok_or_else(|| unknown("game", id.as_str(), GAMES.iter().map(|game| game.id)))
}

/// Lays each house file over the built-in file of the same name, and checks the result.
pub fn rule_set_with(house: Vec<TextFile>) -> Result<RuleSet> {
    let mut rule_set = RuleSet::default();
    let mut changed = Vec::new();
    for file in house {
        let name = Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy();
        let Some(rule_file) =
            RULE_FILES.iter().find(|rule_file| Id::new(rule_file.file.name) == Id::new(&name))
        else {
            let names = RULE_FILES.iter().map(|rule_file| rule_file.file.name);
            return Err(unknown("house-rules file", &name, names).into());
        };
        rule_set.lay_over(rule_file.file, file)?;
        changed.push(rule_file);
    }
    let faults = changed.iter().filter_map(|rule_file| (rule_file.check)(&rule_set).err());
    Faults::unless_empty(faults.flat_map(|faults| faults.0).collect()).map(|()| rule_set)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_data_file_is_listed_and_sound() {
        let on_disk = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
        assert_eq!(on_disk.count(), RULE_FILES.len());
        for rule_file in RULE_FILES {
            assert_eq!((rule_file.check)(&RuleSet::default()), Ok(()));
        }
    }
}
