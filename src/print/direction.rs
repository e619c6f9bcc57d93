//! Finds the text that runs right to left, which `house-style` then sets apart.
//!
//! Left to itself, such a name takes the figures and the names after it into its own direction,
//! so that "A 2–1 B" reads as another score.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

use super::Part;
use crate::fault::Result;

/// The blocks of the scripts that run right to left, and the codes that change direction.
const TURNING: [RangeInclusive<char>; 8] = [
    '\u{590}'..='\u{8ff}',
    '\u{200f}'..='\u{200f}',
    '\u{202a}'..='\u{202e}',
    '\u{2066}'..='\u{2069}',
    '\u{fb1d}'..='\u{fdff}',
    '\u{fe70}'..='\u{fefc}',
    '\u{10800}'..='\u{10fff}',
    '\u{1e800}'..='\u{1efff}',
];

fn turns(c: char) -> bool {
    c >= *TURNING[0].start() && TURNING.iter().any(|block| block.contains(&c))
}

/// A regular expression for what runs right to left in the `parts` of a `result`, if anything does.
///
/// It matches a name whole, with its own figures and stops. Other such text, like a name that was
/// cut short or a house rule's wording, is matched from its first letter to its last.
pub fn right_to_left(parts: &[Part], result: &impl Serialize) -> Result<Option<String>> {
    let headings = serde_json::to_string(parts)?;
    let texts = parts.iter().map(|part| &part.body).chain([&headings]);
    let texts: Vec<&str> = texts.map(String::as_str).filter(|it| it.contains(turns)).collect();
    if texts.is_empty() {
        return Ok(None);
    }
    let result = serde_json::to_value(result)?;
    // What is not printed may be a secret.
    let printed: BTreeSet<&str> = texts.into_iter().flat_map(words).collect();
    let mut names = names_in(&result);
    names.retain(|name| words(name).all(|word| printed.contains(word)));

    let letters: String = TURNING
        .iter()
        .map(|it| format!("{}-{}", escaped(*it.start()), escaped(*it.end())))
        .collect();
    let whole = |name: &str| {
        format!(r"\b{{start-half}}{}\b{{end-half}}|", name.chars().map(escaped).collect::<String>())
    };
    let names: String = names.into_iter().map(whole).collect();
    Ok(Some(format!(r"{names}[{letters}](?:[^\pL…·\n]*[{letters}])*")))
}

/// The plain `text` of a `result`, with a left-to-right mark on each side of such a name.
pub fn in_order(text: String, result: &impl Serialize) -> Result<String> {
    if !text.contains(turns) {
        return Ok(text);
    }
    let result = serde_json::to_value(result)?;
    let names = names_in(&result);
    let (mut marked, mut rest) = (String::new(), text.as_str());
    while let Some(next) = rest.chars().next() {
        let stands_alone = |name: &&&str| {
            let after = rest.strip_prefix(**name);
            after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        match names.iter().find(stands_alone).filter(|_| !marked.ends_with(char::is_alphanumeric)) {
            Some(name) => {
                marked.extend(["\u{200e}", name, "\u{200e}"]);
                rest = &rest[name.len()..];
            }
            None => {
                marked.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    Ok(marked)
}

/// The longest first.
fn names_in(result: &Value) -> Vec<&str> {
    let mut found = BTreeSet::new();
    find_names(result, &mut found);
    let mut names = Vec::from_iter(found);
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    names
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !turns(c)).filter(|word| !word.is_empty())
}

/// A text with a letter that runs left to right is a sentence of ours, or reads well as it is.
fn find_names<'a>(value: &'a Value, names: &mut BTreeSet<&'a str>) {
    let is_name = |text: &str| {
        text.contains(turns) && !text.contains(|c: char| c.is_alphabetic() && !turns(c))
    };
    match value {
        Value::String(text) if is_name(text) => drop(names.insert(text)),
        Value::Array(items) => items.iter().for_each(|item| find_names(item, names)),
        Value::Object(entries) => entries.values().for_each(|item| find_names(item, names)),
        _ => {}
    }
}

fn escaped(c: char) -> String {
    format!(r"\x{{{:x}}}", u32::from(c))
}
