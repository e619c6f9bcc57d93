//! The wording of lengths, armour classes and weapons.

use super::rules::{Kit, class};
use crate::input::Id;
use crate::words::{dagger, series, signed};

pub fn inches(length: f64) -> String {
    format!("{length}″")
}

/// "FA, PA or UA".
pub fn classes(ids: &[Id]) -> String {
    series(ids.iter().map(class), "or")
}

impl Kit {
    /// "+2 (+3 against PP or FP)", if it is a melee weapon.
    pub fn modifier(&self) -> Option<String> {
        let melee = i32::from(self.melee?);
        let bonus = self.bonus.iter().map(|bonus| {
            format!(
                " ({} against {})",
                signed(melee + i32::from(bonus.add)),
                classes(&bonus.against)
            )
        });
        Some(format!("{}{}{}", signed(melee), dagger(self.ruling), bonus.collect::<String>()))
    }
}
