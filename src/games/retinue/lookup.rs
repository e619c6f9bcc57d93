//! Finding things in the rules: lists, troops and kit, by id or by any name that they go by.

use super::rules::{FREE, Guard, List, Rules, Troop};
use crate::fault::Fault;
use crate::input::{Id, Table, look_up};

impl Rules {
    /// The list with this id, or none for a free retinue.
    pub fn list(&self, id: &Id) -> Result<Option<&List>, Fault> {
        (id.as_str() != FREE).then(|| look_up(&self.lists, id, "list")).transpose()
    }

    /// A troop type as `list` knows it.
    pub fn enlisted<'r>(&'r self, list: Option<&'r List>, id: &Id) -> Result<Enlisted<'r>, Fault> {
        let troop = look_up(&self.troops, id, "troop type")?;
        let share = list.and_then(|list| list.troops.get(id));
        let name = share.and_then(|share| share.name.as_deref());
        Ok(Enlisted {
            troop,
            name: name.unwrap_or(&troop.name),
            plural: share.and_then(|share| share.plural.as_deref()).unwrap_or(&troop.plural),
            armour: share.and_then(|share| share.armour.as_deref()).unwrap_or(&troop.armour),
        })
    }

    /// The troop type that goes by this word.
    pub fn troop_called(&self, word: &Id) -> Option<&Id> {
        called(&self.troops, word, |troop| (&troop.name, &troop.also_called))
    }

    /// The kit that goes by this word.
    pub fn kit_called(&self, word: &Id) -> Option<&Id> {
        called(&self.kit, word, |kit| (&kit.name, &kit.also_called))
    }

    /// Whether this word means a gun, and not its crew.
    pub fn is_gun(&self, word: &Id) -> bool {
        self.cannon.also_called.iter().chain([&self.cannon.name]).any(|name| Id::new(name) == *word)
    }

    pub fn is_weapon(&self, id: &Id) -> bool {
        self.missiles.contains_key(id) || self.kit.get(id).is_some_and(|kit| kit.melee.is_some())
    }

    /// Whether any of `kit` is a shield, or horse armour.
    pub fn has(&self, kit: &[Id], guard: Guard) -> bool {
        kit.iter().filter_map(|id| self.kit.get(id)).any(|kit| kit.is == Some(guard))
    }

    /// How many of `count` figures of one type may have its highest grade.
    pub fn top_morale_cap(&self, count: u32) -> u32 {
        count / self.morale.top_one_in
    }
}

fn called<'t, T>(
    table: &'t Table<T>,
    word: &Id,
    names: impl Fn(&T) -> (&String, &Vec<String>),
) -> Option<&'t Id> {
    let answers = |entry: &T| {
        let (name, others) = names(entry);
        others.iter().chain([name]).any(|name| Id::new(name) == *word)
    };
    let found = table.get_key_value(word).or_else(|| table.iter().find(|(_, e)| answers(e)));
    found.map(|(id, _)| id)
}

/// A troop type with the name and armour that one list gives it.
pub struct Enlisted<'r> {
    pub troop: &'r Troop,
    pub name: &'r str,
    pub plural: &'r str,
    pub armour: &'r [Id],
}

impl Enlisted<'_> {
    /// "1 hobilar", "4 hobilars".
    pub fn counted(&self, count: u32) -> String {
        crate::words::count(count, self.name, self.plural)
    }
}
