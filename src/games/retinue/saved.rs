//! Writes a retinue as a file that a person can edit.

use std::fmt::Write;

use serde::Serialize;

use super::force::{Group, Retinue};
use super::rules::class;
use crate::fault::Result;
use crate::input::seal;

pub const FORMAT: u32 = 1;

pub const HEADING: &str = "# A Pig Wars LMV retinue. Edit it, judge it with `playaid retinue check`, and print it\n\
     # with `playaid retinue roster`. Each group needs only troop, count, armour and morale.\n";

/// The file's text, sealed.
pub fn write(retinue: &Retinue) -> Result<String> {
    let mut text = String::from(HEADING);
    write_top(&mut text, retinue)?;
    retinue.troops.iter().try_for_each(|group| write_group(&mut text, group))?;
    for dead in &retinue.lost {
        // In a group of one, `name` would be read as the man's own.
        let name = dead.name.clone().filter(|_| dead.count > 1 || !dead.names.is_empty());
        write_group(&mut text, &Group { name, ..dead.clone() })?;
        entry(&mut text, "lost", dead.count)?;
    }
    text.push('\n');
    Ok(seal::sealed(&text))
}

/// The keys that come before the groups.
pub fn write_top(text: &mut String, retinue: &Retinue) -> Result<()> {
    entry(text, "format", FORMAT)?;
    entry(text, "list", &retinue.list)?;
    entry(text, "name", &retinue.name)?;
    entry(text, "player", &retinue.player)?;
    entry(text, "guns", retinue.guns)?;
    entry(text, "banner", retinue.banner)
}

pub fn write_group(text: &mut String, group: &Group) -> Result<()> {
    text.push_str("\n[[troops]]\n");
    entry(text, "troop", &group.troop)?;
    entry(text, "count", group.count)?;
    entry(text, "armour", class(&group.armour))?;
    entry(text, "morale", group.morale)?;
    entry(text, "mounted", group.mounted)?;
    entry(text, "kit", &group.kit)?;
    entry(text, "role", group.role)?;
    match group.names.as_slice() {
        [name] if group.count == 1 && group.name.is_none() => entry(text, "name", name),
        [] => entry(text, "name", &group.name),
        names => entry(text, "name", &group.name).and_then(|()| entry(text, "names", names)),
    }
}

/// Adds `key = value`, unless there is no value.
pub fn entry(text: &mut String, key: &str, value: impl Serialize) -> Result<()> {
    let value = serde_json::to_value(value)?;
    if !value.is_null() {
        let value: toml::Value = serde_json::from_value(value)?;
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{key} = {value}");
    }
    Ok(())
}
