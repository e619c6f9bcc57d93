//! The figures that are in base rulebooks which players own and we do not.

use serde::{Deserialize, Serialize};

use super::{Checker, DataFile, RuleFile, data_file};
use crate::input::{Id, Table};

/// `data/rulebook.toml`: groups of blanks, by id.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rulebook(Table<Blanks>);

/// One table or rule of a base rulebook.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Blanks {
    pub title: String,
    pub book: String,
    /// The games whose pages show it.
    pub games: Vec<Id>,
    /// What a club has entered under each label; empty if nothing.
    pub figures: indexmap::IndexMap<String, String>,
}

impl RuleFile for Rulebook {
    const FILE: DataFile = data_file!("rulebook.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        for (id, group) in &self.0 {
            let cause = format_args!("`{id}` has no figures");
            checker.require(!group.figures.is_empty(), id.as_str(), cause, "add one, or remove it");
        }
    }
}

impl Rulebook {
    /// The groups that `game` uses, in order.
    pub fn for_game(&self, game: &str) -> Table<&Blanks> {
        let used =
            self.0.iter().filter(|(_, group)| group.games.iter().any(|id| id.as_str() == game));
        used.map(|(id, group)| (id.clone(), group)).collect()
    }

    /// What a club has entered in `group` under `label`, in any letter case.
    pub fn figure(&self, group: &str, label: &str) -> Option<&str> {
        let label = Id::new(label);
        let (_, figure) =
            self.0.get(group)?.figures.iter().find(|(own, _)| Id::new(own) == label)?;
        Some(figure.as_str()).filter(|figure| !figure.is_empty())
    }
}

impl Blanks {
    pub fn empty_count(&self) -> usize {
        self.figures.values().filter(|figure| figure.is_empty()).count()
    }
}
