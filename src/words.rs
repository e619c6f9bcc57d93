//! Small pieces of English for messages and text output.

use std::fmt::Display;

/// "1 page", "2 pages".
pub fn count<N: Display + PartialEq + From<u8>>(n: N, one: &str, many: &str) -> String {
    format!("{n} {}", if n == N::from(1) { one } else { many })
}

/// "a, b and c", with `last` before the final item.
pub fn series(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, start)) if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
}

/// The start of a text that may be any length, for quoting in a message.
pub fn clipped(text: &str) -> String {
    const LONGEST: usize = 100;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut start: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn series_reads_as_english() {
        assert_eq!(series(["a"], "or"), "a");
        assert_eq!(series(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(count(1u32, "pig", "pigs") + &count(0u32, "pig", "pigs"), "1 pig0 pigs");
    }
}
