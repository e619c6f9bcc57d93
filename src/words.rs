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

/// A [`series`] that ends with "9 more" if it would be long.
pub fn first_few(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    const MOST: usize = 8;
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > MOST {
        let rest = items.split_off(MOST - 1).len();
        items.push(format!("{rest} more"));
    }
    series(items, last)
}

/// `text` with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "+2", "0", "−1".
pub fn signed(number: impl Into<i32>) -> String {
    match number.into() {
        0 => "0".to_owned(),
        number => format!("{number:+}").replace('-', "−"),
    }
}

/// "4", or "8–12".
pub fn between<N: Display + PartialEq>(least: N, most: N) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// "1,990".
pub fn thousands(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// The mark of a ruling, if it is one.
pub fn dagger(is_ruling: bool) -> &'static str {
    if is_ruling { "†" } else { "" }
}

/// Wording from a data file, without the stars that mark bold type.
pub fn plain(wording: &str) -> String {
    wording.replace('*', "")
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
        assert_eq!(first_few(1..=9, "or"), "1, 2, 3, 4, 5, 6, 7 or 2 more");
        assert_eq!(series(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(count(1u32, "pig", "pigs") + &count(0u32, "pig", "pigs"), "1 pig0 pigs");
    }

    #[test]
    fn numbers_are_set_as_in_print() {
        assert_eq!([2, 0, -1].map(signed), ["+2", "0", "−1"]);
        assert_eq!([between(4, 4), between(8, 12)], ["4", "8–12"]);
        assert_eq!([999, 1_000_005].map(thousands), ["999", "1,000,005"]);
    }
}
