//! `cards`: the reference pages of some games.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::games::{GAMES, game};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::Id;
use crate::print::{Part, Printable, Room};
use crate::rules::RuleSet;
use crate::words::plain;

#[derive(Serialize, Deserialize)]
pub struct Reference {
    games: Vec<Id>,
}

impl Reference {
    /// The games named, each once, or all of them if none is.
    pub fn of(named: &[Id]) -> Result<Self, Fault> {
        named.iter().try_for_each(|id| game(id).map(drop))?;
        let all = GAMES.iter().map(|game| Id::new(game.id));
        Ok(Self { games: all.filter(|id| named.is_empty() || named.contains(id)).collect() })
    }
}

impl Printable for Reference {
    fn title(&self) -> String {
        "Reference cards and sheets".to_owned()
    }

    fn file_stem(&self) -> &'static str {
        "cards"
    }

    fn seed(&self) -> Option<&Seed> {
        None
    }

    /// The rules in force, under each game's id.
    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        let rules =
            |id: &Id| Ok((id.to_string(), rule_set.tree(game(id)?.rules())?.read::<Value>()?));
        self.games.iter().map(rules).collect()
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        let mut text = String::new();
        outline(&self.json(rule_set)?, 0, &mut text);
        Ok(text.trim_start().to_owned())
    }

    fn parts(&self, rule_set: &RuleSet, _: &Room) -> Result<Vec<Part>> {
        let games = self.games.iter().map(|id| (game(id)?.reference)(rule_set));
        Ok(games.collect::<Result<Vec<_>>>()?.concat())
    }
}

/// Writes the rules as an indented list.
fn outline(value: &Value, depth: usize, text: &mut String) {
    match value {
        Value::Object(entries) => {
            for (key, entry) in entries {
                text.push_str(&format!("\n{}{key}:", "  ".repeat(depth)));
                outline(entry, depth + 1, text);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                text.push_str(if index > 0 && !item.is_object() { ";" } else { "" });
                outline(item, depth, text);
            }
        }
        Value::String(words) => text.push_str(&format!(" {}", plain(words))),
        other => text.push_str(&format!(" {other}")),
    }
}
