//! Small pieces of wording that pages, text and messages share.

use super::rules::{Kit, class};
use crate::typed::Id;
use crate::words::series;

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// +2, 0, −1.
pub fn signed(number: impl Into<i32>) -> String {
    match number.into() {
        0 => "0".to_owned(),
        number => format!("{number:+}").replace('-', "−"),
    }
}

pub fn inches(length: f64) -> String {
    format!("{length}″")
}

/// "4", or "8–12".
pub fn between(least: u32, most: u32) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// "FA, PA or UA".
pub fn classes(ids: &[Id]) -> String {
    series(ids.iter().map(class), "or")
}

pub fn dagger(is_ruling: bool) -> &'static str {
    if is_ruling { "†" } else { "" }
}

/// "1,990".
pub fn thousands(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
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
