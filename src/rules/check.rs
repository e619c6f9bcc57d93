//! Gathers the faults in a file that has been read, each on the line at fault.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::BUILT_IN;
use crate::fault::{Fault, Faults, Result};
use crate::input::{Id, Node, Table, Tree, look_up};

/// Paths are like `orders.cabbage.ward` or `troops.2.armour`.
pub struct Checker<'t> {
    tree: &'t Tree,
    faults: Vec<Fault>,
}

impl<'t> Checker<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        Self { tree, faults: Vec::new() }
    }

    /// Reports a fault at `path`. The built-in data is sound, so where `path` leads into it, the
    /// line given is that of the nearest change that a club made.
    pub fn fault(&mut self, path: &str, fault: Fault) {
        let above = path.rmatch_indices('.').map(|(dot, _)| &path[..dot]);
        let nodes = std::iter::once(path).chain(above).map(|path| self.tree.nearest(path));
        let node = nodes.chain([self.tree]).find_map(typed_by_user);
        self.faults.push(fault.at(node.unwrap_or_else(|| self.tree.nearest(path)).place()));
    }

    /// Reports a fault unless `sound`.
    pub fn require(&mut self, sound: bool, path: &str, cause: impl Display, remedy: impl Display) {
        if !sound {
            self.fault(path, Fault::new(cause.to_string()).remedy(remedy.to_string()));
        }
    }

    /// Requires `value` to lie in `range`.
    pub fn within<N: PartialOrd + Display>(
        &mut self,
        path: &str,
        value: N,
        range: RangeInclusive<N>,
    ) {
        let remedy = format_args!("keep it from {} to {}", range.start(), range.end());
        self.require(
            range.contains(&value),
            path,
            format_args!("`{path}` cannot be {value}"),
            remedy,
        );
    }

    /// Requires `id` to be an entry of `table`.
    pub fn known<T>(&mut self, path: &str, id: &Id, table: &Table<T>, what: &str) {
        if let Err(fault) = look_up(table, id, what) {
            self.fault(path, fault);
        }
    }

    pub fn finish(self) -> Result<()> {
        Faults::unless_empty(self.faults)
    }
}

fn typed_by_user(node: &Node) -> Option<&Node> {
    if node.file_name().starts_with(BUILT_IN) {
        node.children().into_iter().find_map(typed_by_user)
    } else {
        Some(node)
    }
}
