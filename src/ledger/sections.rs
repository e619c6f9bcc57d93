//! A ledger's `[[sections]]` as text: finding, mending and writing them.

use serde::Serialize;
use toml_edit::visit_mut::VisitMut;
use toml_edit::{DocumentMut, Formatted, Item, Table};

use crate::fault::Fault;
use crate::input::{Id, TextFile, Tree};

pub fn unwritable(error: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the change could not be written as TOML: {error}"))
}

/// Turns a lone `[list]` into `[[list]]`, which others can follow, and says so.
pub fn mend_header(file: &mut TextFile, tree: &Tree, list: &str) -> Option<Fault> {
    let place = tree.child(list)?.place();
    let start: usize = file.text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let line = file.text[start..].lines().next()?;
    let (indent, rest) = line.split_once('[')?;
    let (name, _) = rest.split_once(']')?;
    if !indent.trim().is_empty() || !names(name, list) {
        return None;
    }
    let (from, mended) = (start + indent.len() + 1, format!("[{name}]"));
    file.text.replace_range(from..from + name.len(), &mended);
    let fault = Fault::new(format!("`[{list}]` is taken as `[[{list}]]`"));
    Some(fault.remedy("double its brackets, as any change to the file will").at(place))
}

/// Whether the inside of a header is a spelling of `list`.
fn names(header: &str, list: &str) -> bool {
    Id::new(header.trim().trim_matches(['"', '\''])) == Id::new(list)
}

/// A value as TOML, less its empty lists.
pub fn lean(value: &impl Serialize) -> Result<toml::Value, Fault> {
    fn prune(value: &mut toml::Value) {
        match value {
            toml::Value::Array(items) => items.iter_mut().for_each(prune),
            toml::Value::Table(entries) => {
                entries.retain(|_, entry| entry.as_array().is_none_or(|items| !items.is_empty()));
                entries.iter_mut().for_each(|(_, entry)| prune(entry));
            }
            _ => {}
        }
    }
    let mut value = toml::Value::try_from(value).map_err(unwritable)?;
    prune(&mut value);
    Ok(value)
}

/// A struct as `key = value` lines, with a line for each struct in a list, and for each list in a
/// long one.
pub fn lines(entry: &impl Serialize) -> Result<String, Fault> {
    const LONG: usize = 90;
    let is_tall = |value: &toml::Value| match value.get(0) {
        Some(toml::Value::Array(_)) => value.to_string().len() > LONG,
        first => first.is_some_and(toml::Value::is_table),
    };
    let line = |(key, value): (&String, &toml::Value)| match value.as_array() {
        Some(items) if is_tall(value) => {
            format!(
                "{key} = [\n{}]\n",
                items.iter().map(|item| format!("  {item},\n")).collect::<String>()
            )
        }
        _ => format!("{key} = {value}\n"),
    };
    Ok(lean(entry)?.as_table().into_iter().flatten().map(line).collect())
}

/// How `text` spells its first `[[list]]`, if it has one.
pub fn header<'t>(text: &'t str, list: &str) -> Option<&'t str> {
    let headers = text.lines().filter_map(|line| line.trim().strip_prefix("[[")?.split_once("]]"));
    headers.map(|(name, _)| name).find(|name| names(name, list))
}

/// Whether `list` is given as a key above the sections, so that no `[[list]]` can follow.
pub fn is_inline(text: &str, list: &str) -> bool {
    let above_sections = text.lines().take_while(|line| !line.trim_start().starts_with("[["));
    above_sections.filter_map(|line| line.split_once(['=', '.'])).any(|(key, _)| names(key, list))
}

/// The text above a section, and each comment inside it on a line of its own.
pub fn comments(section: &Table) -> (String, String) {
    /// With its strings emptied, every `#` in a section starts a comment.
    struct EmptyStrings;
    impl VisitMut for EmptyStrings {
        fn visit_string_mut(&mut self, string: &mut Formatted<String>) {
            let decor = string.decor().clone();
            *string = Formatted::new(String::new());
            *string.decor_mut() = decor;
        }
    }
    let above = section.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
    let mut bare = section.clone();
    bare.decor_mut().set_prefix("");
    EmptyStrings.visit_table_mut(&mut bare);
    let alone = DocumentMut::from(Table::from_iter([("section", Item::Table(bare))])).to_string();
    let within = alone
        .lines()
        .filter_map(|line| line.split_once('#'))
        .map(|(_, comment)| format!("#{comment}\n"));
    (above.to_owned(), within.collect())
}
