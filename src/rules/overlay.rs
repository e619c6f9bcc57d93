//! Laying house rules over the built-in data.

use crate::typed::{Node, Value};

/// Sections merge key by key, and any other value replaces the one under it. `key = false`
/// removes a built-in section. A value that is unchanged keeps its built-in place, so that faults
/// point at what the club did change.
pub fn lay(under: &mut Node, mut over: Node) {
    match (&mut under.value, &mut over.value) {
        (Value::Table(entries), Value::Table(changes)) => {
            for (id, (key, change)) in changes.drain(..) {
                let removes = change.value == Value::Flag(false);
                match entries.get_mut(&id) {
                    Some((_, entry)) if removes && matches!(entry.value, Value::Table(_)) => {
                        entries.shift_remove(&id);
                    }
                    Some((_, entry)) => lay(entry, change),
                    None => drop(entries.insert(id, (key, change))),
                }
            }
        }
        (old, new) if old == new => {}
        _ => *under = over,
    }
}
