//! Reads a typed retinue, and lists every rule that it breaks.

mod group;
mod totals;
mod verdict;

use serde::Deserialize;
use serde::de::IgnoredAny;

use self::verdict::Breach;
pub use self::verdict::Verdict;
use super::force::Retinue;
use super::rules::{FREE, List, Rules};
use super::saved::FORMAT;
use crate::art::heraldry::Banner;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, Node, TextFile, Tree, Value, unknown};
use crate::limits::{FIGURES, Limit};

/// Room for the largest retinue typed one figure at a time, with its gunners.
const ENTRIES: Limit = Limit::new(0, 2 * FIGURES.most, "[[troops]] entries");

/// A Pig Wars LMV retinue.
#[derive(Deserialize, schemars::JsonSchema)]
pub struct Header {
    /// The version of the file's form
    #[serde(rename = "format")]
    #[schemars(with = "Option<u32>")]
    _format: Option<IgnoredAny>,
    /// Its army list, or `free`
    list: Id,
    name: Option<Name>,
    /// Who is handed its roster
    player: Option<Name>,
    guns: Option<u32>,
    #[schemars(with = "Option<std::collections::BTreeMap<String, String>>")]
    banner: Option<Banner>,
    // Each group is read by itself, so that one slip hides no other.
    #[serde(rename = "troops")]
    #[schemars(with = "Option<Vec<group::Typed>>")]
    _troops: Option<IgnoredAny>,
}

struct Judge<'a> {
    rules: &'a Rules,
    tree: &'a Tree,
    /// None for a free retinue, or a list that is not known.
    list: Option<&'a List>,
    breaches: Vec<Breach>,
}

/// The verdict on a file, and its retinue if it is legal. A fault means that it is no retinue.
pub fn judge(file: &TextFile, rules: &Rules) -> Result<(Verdict, Option<Retinue>)> {
    let tree = file.parse()?;
    tree.check_format(FORMAT)?;
    let header: Header = tree.read()?;
    let nodes = match tree.child("troops") {
        Some(node) if matches!(node.value, Value::List(_)) => node.children(),
        other => other.into_iter().collect(),
    };
    ENTRIES.check(nodes.len()).map_err(|fault| tree.blame("troops", fault))?;

    let mut judge = Judge { rules, tree: &tree, list: None, breaches: Vec::new() };
    judge.find_list(&header.list);
    let entries: Vec<_> = nodes.into_iter().map(|node| judge.entry(node)).collect();
    let guns = judge.totals(&entries, header.guns);
    judge.breaches.sort_by_key(|breach| breach.line);

    let Header { list, name, player, banner, .. } = header;
    let troops: Option<Vec<_>> = entries.into_iter().map(|entry| entry.group).collect();
    let legal = troops.filter(|_| judge.breaches.is_empty());
    let retinue =
        legal.map(|troops| Retinue { list: list.clone(), name, player, banner, guns, troops });
    let summary = retinue.as_ref().map(|retinue| retinue.summary(rules)).transpose()?;
    Ok((Verdict { file: file.name.clone(), list, summary, breaches: judge.breaches }, retinue))
}

/// The one of `known` that `typed` very nearly spells, by its id or its other word.
fn misspelling_of<'k>(typed: &Id, known: impl Iterator<Item = (&'k Id, Id)>) -> Option<&'k Id> {
    const ALIKE: f64 = 0.7;
    const LONGEST: usize = 80;
    let likeness =
        |word: &Id| strsim::normalized_damerau_levenshtein(typed.as_str(), word.as_str());
    let known = known.filter(|_| typed.as_str().len() <= LONGEST);
    let scored = known.map(|(id, other)| (id, likeness(id).max(likeness(&other))));
    scored
        .filter(|&(_, score)| score >= ALIKE)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|best| best.0)
}

impl<'a> Judge<'a> {
    /// Records a breach on the line of `node`.
    fn report(&mut self, node: &Node, troop: Option<&Id>, fault: Fault, allowed: Option<String>) {
        let place = fault.place.map_or_else(|| node.place(), |place| *place);
        self.breaches.push(Breach {
            line: place.line,
            text: place.text,
            troop: troop.cloned(),
            rule: fault.cause,
            allowed,
            fix: fault.remedy,
        });
    }

    /// A mistyped list is judged as the one that was clearly meant.
    fn find_list(&mut self, id: &Id) {
        let lists = &self.rules.lists;
        self.list = lists.get(id);
        if self.list.is_none() && id.as_str() != FREE {
            let mut fault =
                unknown("list", id.as_str(), lists.keys().map(Id::as_str).chain([FREE]));
            let named = lists.iter().map(|(id, list)| (id, Id::new(&list.name)));
            if let Some(meant) = misspelling_of(id, named) {
                fault = fault.remedy(format!("did you mean `{meant}`?"));
                self.list = lists.get(meant);
            }
            self.report(self.tree.nearest("list"), None, fault, None);
        }
    }
}
