//! Changes a typed file as little as it takes to hold other values. Its comments are kept.

use std::ops::Range;

use serde_json::{Map, Value as Json};
use toml_edit::{ArrayOfTables, Document, DocumentMut, Item, Table, TableLike, Value};

use super::{Guide, TextFile};
use crate::fault::Fault;

impl TextFile {
    /// The text that reads as `new`. A key that is null or absent there is taken out.
    pub fn rewritten(&self, new: &Json, guide: Guide<'_>) -> Result<String, Fault> {
        let unfit = |error: toml_edit::TomlError| Fault::new(format!("{}: {error}", self.name));
        // An entry owns the comments above it, so it is cut from the text and not from the tree.
        let old = self.parse()?.values(guide);
        let mut cuts = Vec::new();
        find_cuts(
            Document::parse(&self.text).map_err(unfit)?.as_table(),
            &old,
            new,
            guide,
            &mut cuts,
        );
        let cut = Self::new(&self.name, without_lines(&self.text, &cuts));

        let mut document: DocumentMut = cut.text.parse().map_err(unfit)?;
        // With no entries yet, the comments would all end up below the new ones.
        let preface = if document.is_empty() { cut.text.clone() } else { String::new() };
        if document.is_empty() {
            document = DocumentMut::new();
        }
        patch(document.as_table_mut(), &cut.parse()?.values(guide), new, guide);
        let gap = if preface.is_empty() || preface.ends_with('\n') { "" } else { "\n" };
        let text = format!("{preface}{gap}{document}").replace("\r\n", "\n");
        Ok(if self.text.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
    }
}

fn is_tables(value: &Json) -> bool {
    value.as_array().is_some_and(|items| !items.is_empty() && items.iter().all(Json::is_object))
}

/// Finds the entries that `new` lacks, or has as another kind of thing.
fn find_cuts(
    table: &Table,
    old: &Json,
    new: &Json,
    guide: Guide<'_>,
    cuts: &mut Vec<Range<usize>>,
) {
    for (typed, item) in table {
        let (key, guide) = guide.entry(typed);
        let (old, new) = (&old[key], &new[key]);
        match (item, new) {
            (Item::Table(inner), Json::Object(_)) => find_cuts(inner, old, new, guide, cuts),
            (Item::ArrayOfTables(tables), Json::Array(items)) if is_tables(new) => {
                let mut surplus = tables.len().saturating_sub(items.len());
                let mut items = items.iter().peekable();
                for (index, inner) in tables.iter().enumerate() {
                    let is_gone = surplus > 0 && items.peek() != Some(&&old[index]);
                    surplus -= usize::from(is_gone);
                    match items.next_if(|_| !is_gone) {
                        Some(item) => find_cuts(inner, &old[index], item, guide.item(), cuts),
                        None => cut_table(inner, cuts),
                    }
                }
            }
            (Item::Value(_), _) if !new.is_null() => {}
            _ if old == new => {}
            _ => cut_item(item, cuts),
        }
    }
}

fn cut_item(item: &Item, cuts: &mut Vec<Range<usize>>) {
    match item {
        Item::Table(table) => cut_table(table, cuts),
        Item::ArrayOfTables(tables) => tables.iter().for_each(|table| cut_table(table, cuts)),
        other => cuts.extend(other.span()),
    }
}

fn cut_table(table: &Table, cuts: &mut Vec<Range<usize>>) {
    let header = table.span().filter(|_| !table.is_implicit() && !table.is_dotted());
    cuts.extend(header.map(|span| span.start..span.start + 1));
    table.iter().for_each(|(_, item)| cut_item(item, cuts));
}

fn without_lines(text: &str, cuts: &[Range<usize>]) -> String {
    let mut end = 0;
    let is_kept = |line: &&str| {
        let start = end;
        end += line.len();
        !cuts.iter().any(|cut| cut.start < end && start < cut.end)
    };
    text.split_inclusive('\n').filter(is_kept).collect()
}

fn patch(table: &mut dyn TableLike, old: &Json, new: &Json, guide: Guide<'_>) {
    let typed_keys: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).collect();
    for typed in &typed_keys {
        let (key, guide) = guide.entry(typed);
        match table.get_mut(typed) {
            _ if new[key].is_null() => drop(table.remove(typed)),
            Some(item) if old[key] != new[key] => change(item, &old[key], &new[key], guide),
            _ => {}
        }
    }
    for (key, value) in entries(new.as_object()).filter(|(key, _)| old.get(key).is_none()) {
        table.insert(key, fresh_item(value));
    }
}

fn change(item: &mut Item, old: &Json, new: &Json, guide: Guide<'_>) {
    if let Some(table) = item.as_table_like_mut().filter(|_| new.is_object()) {
        return patch(table, old, new, guide);
    }
    match (item, new) {
        (Item::ArrayOfTables(tables), Json::Array(items)) => {
            for (index, new) in items.iter().enumerate() {
                match tables.get_mut(index) {
                    Some(table) => patch(table, &old[index], new, guide.item()),
                    None => tables.push(fresh_table(new)),
                }
            }
        }
        (Item::Value(value), _) => {
            let decor = value.decor().clone();
            *value = fresh_value(new);
            *value.decor_mut() = decor;
        }
        (item, _) => *item = fresh_item(new),
    }
}

fn entries(table: Option<&Map<String, Json>>) -> impl Iterator<Item = (&String, &Json)> {
    table.into_iter().flatten().filter(|(_, value)| !value.is_null())
}

fn fresh_item(value: &Json) -> Item {
    match value {
        Json::Object(_) => Item::Table(fresh_table(value)),
        Json::Array(items) if is_tables(value) => {
            Item::ArrayOfTables(items.iter().map(fresh_table).collect::<ArrayOfTables>())
        }
        _ => Item::Value(fresh_value(value)),
    }
}

fn fresh_table(values: &Json) -> Table {
    let mut table: Table = entries(values.as_object()).map(|(k, v)| (k, fresh_item(v))).collect();
    table.set_implicit(!table.is_empty());
    table
}

fn fresh_value(value: &Json) -> Value {
    match value {
        Json::Null => "".into(),
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Value::from)
        }
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().map(fresh_value).collect(),
        Json::Object(table) => entries(Some(table)).map(|(k, v)| (k, fresh_value(v))).collect(),
    }
}
