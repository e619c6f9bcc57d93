//! Reads a typed retinue, and lists every rule that it breaks. It is judged as it was raised.

mod group;
mod totals;
mod verdict;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use self::group::Typed;
use self::verdict::Breach;
pub use self::verdict::Verdict;
use super::force::Retinue;
use super::rules::{FREE, List, Rules};
use super::saved::FORMAT;
use crate::art::heraldry::Banner;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, Node, TextFile, Tree, Value};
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
    pub list: Id,
    /// The size that it is meant to be, while it is unfinished
    pub figures: Option<usize>,
    pub name: Option<Name>,
    /// Who is handed its roster
    pub player: Option<Name>,
    pub guns: Option<u32>,
    #[schemars(with = "Option<std::collections::BTreeMap<String, String>>")]
    pub banner: Option<Banner>,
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

/// A file's top-level keys, and its `[[troops]]` entries.
pub fn entries(tree: &Tree) -> Result<(Header, Vec<&Node>)> {
    tree.check_format(FORMAT)?;
    let header: Header = tree.read()?;
    let nodes = match tree.child("troops") {
        Some(node) if matches!(node.value, Value::List(_)) => node.children(),
        other => other.into_iter().collect(),
    };
    ENTRIES.check(nodes.len()).map_err(|fault| tree.blame("troops", fault))?;
    Ok((header, nodes))
}

/// The verdict on a file, and its retinue if it is legal. A fault means that it is no retinue.
pub fn judge(file: &TextFile, rules: &Rules) -> Result<(Verdict, Option<Retinue>)> {
    let tree = file.parse()?;
    let (header, nodes) = entries(&tree)?;
    let mut judge = Judge { rules, tree: &tree, list: None, breaches: Vec::new() };
    let list = judge.find_list(header.list);
    let entries: Vec<_> = nodes.into_iter().map(|node| judge.entry(node)).collect();
    let guns = judge.totals(&entries, header.figures, header.guns);
    judge.breaches.sort_by_key(|breach| breach.line);

    let Header { name, player, banner, .. } = header;
    let groups: Option<(Vec<_>, Vec<_>)> = entries.into_iter().map(|entry| entry.groups).collect();
    let retinue = groups.filter(|_| judge.breaches.is_empty()).map(|(mut troops, mut lost)| {
        troops.retain(|group| group.count > 0);
        lost.retain(|group| group.count > 0);
        Retinue { list: list.clone(), name, player, banner, guns, troops, lost, draft: false }
    });
    let summary = retinue.as_ref().map(|retinue| retinue.summary(rules)).transpose()?;
    Ok((Verdict { file: file.name.clone(), list, summary, breaches: judge.breaches }, retinue))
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

    /// Gives the list's id. A mistyped list is judged as the one that was clearly meant.
    fn find_list(&mut self, word: Id) -> Id {
        let rules = self.rules;
        if word.as_str() == FREE {
            return word;
        }
        if let Some(id) = rules.list_called(&word) {
            self.list = rules.lists.get(id);
            return id.clone();
        }
        let (fault, meant) = rules.no_such_list(&word, &[FREE]);
        self.list = meant.and_then(|id| rules.lists.get(id));
        self.report(self.tree.nearest("list"), None, fault, None);
        word
    }
}
