//! Lets the wording in a data file quote its numbers, so that one change reaches both.
//!
//! `{spear.strength}` is the value at that path, and `{.hit}` the value beside the text. `{+.hit}`
//! shows the sign even of a positive number. `{{` is a plain brace.

use crate::fault::Fault;
use crate::input::{Node, Value};
use crate::words::{clipped, series};

pub fn fill_in(tree: &mut Node) -> Result<(), Fault> {
    let root = tree.clone();
    fill_node(tree, &root, &root, &root)
}

/// `before` is `node` as it was typed, and `section` the table that holds it.
fn fill_node(node: &mut Node, before: &Node, section: &Node, root: &Node) -> Result<(), Fault> {
    match &mut node.value {
        Value::Text(text) if text.contains('{') => {
            *text = fill_text(text, section, root).map_err(|fault| fault.at(before.place()))?;
        }
        Value::List(items) => {
            for (item, old) in items.iter_mut().zip(before.children()) {
                fill_node(item, old, section, root)?;
            }
        }
        Value::Table(entries) => {
            for ((_, entry), old) in entries.values_mut().zip(before.children()) {
                fill_node(entry, old, before, root)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn fill_text(mut text: &str, section: &Node, root: &Node) -> Result<String, Fault> {
    let mut filled = String::new();
    while let Some((plain, rest)) = text.split_once('{') {
        filled.push_str(plain);
        if let Some(rest) = rest.strip_prefix('{') {
            filled.push('{');
            text = rest;
            continue;
        }
        let (quote, rest) = rest.split_once('}').unwrap_or((rest, ""));
        let path = quote.trim_start_matches('+');
        let node = path.strip_prefix('.').map_or_else(|| root.find(path), |own| section.find(own));
        let shown = node.and_then(|node| show(node, quote.starts_with('+'))).ok_or_else(|| {
            Fault::new(format!("`{{{}}}` quotes no number or name in this file", clipped(quote)))
                .remedy("quote one like {section.key}, or write {{ for a plain brace")
        })?;
        filled.push_str(&shown);
        text = rest;
    }
    Ok(filled + text)
}

fn show(node: &Node, signed: bool) -> Option<String> {
    /// Keeps a file of texts that quote texts from growing past all bounds.
    const LONGEST: usize = 200;
    let number = |n: f64| match n {
        _ if n < 0.0 => format!("−{}", -n),
        _ if signed => format!("+{n}"),
        _ => n.to_string(),
    };
    let shown = match &node.value {
        Value::Text(text) => text.clone(),
        Value::Whole(n) => number(*n as f64),
        Value::Decimal(n) => number(*n),
        Value::List(items) => {
            series(items.iter().map(|item| show(item, signed)).collect::<Option<Vec<_>>>()?, "or")
        }
        Value::Flag(_) | Value::Table(_) => return None,
    };
    (shown.len() <= LONGEST).then_some(shown)
}

#[cfg(test)]
mod tests {
    use crate::input::TextFile;

    fn filled(text: &str) -> Result<String, String> {
        let file = format!("top = [2, 3, 4]\n[a]\nhit = -1\nup = 2\ntext = '{text}'");
        let mut tree = TextFile::new("x", file).parse().unwrap();
        super::fill_in(&mut tree).map_err(|fault| fault.to_string())?;
        Ok(tree.find("a.text").unwrap().read().unwrap())
    }

    #[test]
    fn quotes_are_filled_in() {
        assert_eq!(filled("{.hit} {+a.up} {top} {top.0} {{x}").unwrap(), "−1 +2 2, 3 or 4 2 {x}");
        assert!(filled("{a.miss}").unwrap_err().starts_with("x:5: `{a.miss}` quotes no number"));
    }
}
