//! Finding lists, troops and kit in the rules, by id.

use std::ops::RangeInclusive;

use super::phrases::classes;
use super::rules::{FREE, Guard, List, Rules, Troop};
use crate::fault::Fault;
use crate::input::{Id, look_up};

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
            narrowed: share.is_some_and(|share| share.armour.is_some()),
            armour: share.and_then(|share| share.armour.as_deref()).unwrap_or(&troop.armour),
        })
    }

    pub fn is_weapon(&self, id: &Id) -> bool {
        self.missiles.contains_key(id) || self.kit.get(id).is_some_and(|kit| kit.melee.is_some())
    }

    /// Whether any of `kit` is a shield, or horse armour.
    pub fn has(&self, kit: &[Id], guard: Guard) -> bool {
        kit.iter().filter_map(|id| self.kit.get(id)).any(|kit| kit.is == Some(guard))
    }

    /// The gunners that one gun may have, in a list or a free retinue.
    pub fn crews(&self, list: Option<&List>) -> RangeInclusive<u32> {
        let crews = self.cannon.reloading();
        match (list, crews.first().zip(crews.last())) {
            (None, Some((fewest, most))) => fewest.0..=most.0,
            _ => self.cannon.crew..=self.cannon.crew,
        }
    }

    /// How many of `count` figures of one type may have its highest grade.
    pub fn top_morale_cap(&self, count: u32) -> u32 {
        count / self.morale.top_one_in
    }
}

/// A troop type with the name and armour that one list gives it.
pub struct Enlisted<'r> {
    pub troop: &'r Troop,
    pub name: &'r str,
    pub plural: &'r str,
    pub armour: &'r [Id],
    /// Whether the list gives `armour` itself.
    narrowed: bool,
}

impl Enlisted<'_> {
    /// Its line in a list: "hobilars", "men-at-arms (PP)".
    pub fn label(&self) -> String {
        if self.narrowed {
            format!("{} ({})", self.plural, classes(self.armour))
        } else {
            self.plural.to_owned()
        }
    }

    /// "1 hobilar", "4 hobilars".
    pub fn counted(&self, count: u32) -> String {
        crate::words::count(count, self.name, self.plural)
    }
}
