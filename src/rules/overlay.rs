//! Laying house rules over the built-in data.

use crate::input::{Node, Value};

/// Sections merge key by key, and any other value replaces the one under it. `key = false`
/// removes a built-in section. A value that is unchanged keeps its built-in place, so that faults
/// point at what the club did change.
pub fn lay(under: &mut Node, mut over: Node) {
    match (&mut under.value, &mut over.value) {
        (Value::Table(entries), Value::Table(changes)) => {
            let mut removal = None;
            for (id, (key, change)) in changes.drain(..) {
                let removes = change.value == Value::Flag(false);
                match entries.get_mut(&id) {
                    Some((_, entry)) if removes && matches!(entry.value, Value::Table(_)) => {
                        entries.shift_remove(&id);
                        removal = Some(change);
                    }
                    Some((_, entry)) => lay(entry, change),
                    None => drop(entries.insert(id, (key, change))),
                }
            }
            // What was removed has no line left, so its section takes the line that removed it.
            if let Some(removal) = removal {
                under.take_place_of(&removal);
            }
        }
        (old, new) if old == new => {}
        _ => *under = over,
    }
}
