//! Options, each declared once. The flag, the plan's key, the schema and the browser's type all
//! follow from the declaration: see [`options!`].

mod declare;

pub(crate) use declare::{arguments, commands, declare, options, section};
use schemars::Schema;
use serde::de::DeserializeOwned;

use crate::fault::Fault;
use crate::input::{Id, Node, Value, unknown};
use crate::limits::Limit;

/// What is declared of one option, besides its type and help.
pub struct Key {
    /// Its field's name. Keys match as ids do, so this is also its spelling with hyphens.
    pub name: &'static str,
    /// Other spellings that a plan may use.
    pub aliases: &'static [&'static str],
    /// What it is if it is not given.
    pub usual: Option<String>,
    pub limit: Option<Limit>,
}

impl Key {
    pub fn spellings(&self) -> impl Iterator<Item = Id> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied()).map(Id::new)
    }
}

/// A set of declared options.
pub trait Options {
    fn keys() -> Vec<Key>;

    /// Refuses a count that is out of its bounds.
    fn check(&self) -> Result<(), Fault>;
}

/// One set of options, or several that share a table of a plan: see [`section!`].
pub trait Groups: Options + Sized {
    /// Reads its own keys from a table, and passes over the rest.
    fn read_groups(table: &Node) -> Result<Self, Fault>;

    /// Reads and checks a table, which must have no key that is unknown to all the sets.
    fn read(table: &Node) -> Result<Self, Fault> {
        let known: Vec<Id> = Self::keys().iter().flat_map(Key::spellings).collect();
        if let Value::Table(entries) = &table.value
            && let Some((_, (typed, node))) = entries.iter().find(|(id, _)| !known.contains(id))
        {
            return Err(unknown("key", typed, &known).at(node.place()));
        }
        let groups = Self::read_groups(table)?;
        groups.check().map(|()| groups).map_err(|fault| Self::blame(table, fault))
    }

    /// Places `fault` on the line of the option that it is about, or else on that of the table.
    fn blame(table: &Node, fault: Fault) -> Fault {
        let about = fault.option.map(Id::new);
        let keys = Self::keys().into_iter().filter(|key| Some(Id::new(key.name)) == about);
        let typed = keys.flat_map(|key| key.spellings()).find_map(|id| table.child(id.as_str()));
        fault.at(typed.unwrap_or(table).place())
    }
}

pub fn read_own_keys<T: Options + DeserializeOwned>(table: &Node) -> Result<T, Fault> {
    let own: Vec<Id> = T::keys().iter().flat_map(Key::spellings).collect();
    let mut table = table.clone();
    if let Value::Table(entries) = &mut table.value {
        entries.retain(|id, _| own.contains(id));
    }
    table.read()
}

/// Adds to `T`'s schema what only its keys know.
pub fn annotate<T: Options>(schema: &mut Schema) {
    for key in T::keys() {
        let pointer = format!("/properties/{}", Id::new(key.name));
        let Some(property) = schema.pointer_mut(&pointer).and_then(|it| it.as_object_mut()) else {
            continue;
        };
        if let Some(Limit { least, most, .. }) = key.limit {
            property.insert("minimum".to_owned(), least.into());
            property.insert("maximum".to_owned(), most.into());
        }
        property.extend(key.usual.map(|usual| ("x-usual".to_owned(), usual.into())));
        if !key.aliases.is_empty() {
            property.insert("x-aliases".to_owned(), key.aliases.into());
        }
    }
}
