//! Changes to a ledger's text that keep people's comments and layout.

use serde::Serialize;
use toml_edit::visit_mut::VisitMut;
use toml_edit::{ArrayOfTables, DocumentMut, Formatted, Item, Table, Value};

use crate::fault::Fault;
use crate::input::{Id, TextFile, Tree};

fn unwritable(error: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the campaign could not be written as TOML: {error}"))
}

fn misshapen(file: &TextFile, path: &str) -> Fault {
    let fault = Fault::new(format!("playaid cannot edit `{path}` as this file lays it out"))
        .remedy(
            "make the change by hand, or give each school and fight a [[section]] as playaid does",
        );
    file.parse().map_or_else(|unreadable| unreadable, |tree| tree.blame(path, fault))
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
    Some(fault.remedy("double its brackets, as any change to the campaign will").at(place))
}

/// Whether the inside of a header is a spelling of `list`.
fn names(header: &str, list: &str) -> bool {
    Id::new(header.trim().trim_matches(['"', '\''])) == Id::new(list)
}

/// A value as TOML, less its empty lists.
fn lean(value: &impl Serialize) -> Result<toml::Value, Fault> {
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

/// A struct as `key = value` lines, with a line for each struct in a list.
pub fn lines(entry: &impl Serialize) -> Result<String, Fault> {
    let line = |(key, value): (&String, &toml::Value)| match value.as_array() {
        Some(items) if items.iter().any(toml::Value::is_table) => {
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

/// The text of `file` with one more `[[list]]` section at its end.
pub fn append(file: &TextFile, list: &str, entry: &impl Serialize) -> Result<String, Fault> {
    let text = &file.text;
    let above_sections = text.lines().take_while(|line| !line.trim_start().starts_with("[["));
    let mut keys = above_sections.filter_map(|line| line.split_once(['=', '.']));
    if keys.any(|(key, _)| names(key, list)) {
        return Err(misshapen(file, list));
    }
    // A header must spell the list as the file does, or it would start a second one.
    let list = header(text, list).unwrap_or(list);
    let end_of_line = if text.ends_with('\n') { "" } else { "\n" };
    Ok(format!("{text}{end_of_line}\n[[{list}]]\n{}", lines(entry)?))
}

/// A ledger's text, open for changes at paths like `fights.3.recruits.0`.
pub struct Draft<'f> {
    file: &'f TextFile,
    document: DocumentMut,
}

impl<'f> Draft<'f> {
    pub fn new(file: &'f TextFile) -> Result<Self, Fault> {
        Ok(Self { file, document: file.text.replace("\r\n", "\n").parse().map_err(unwritable)? })
    }

    pub fn finish(self) -> String {
        self.document.to_string()
    }

    fn item(&mut self, path: &str) -> Option<&mut Item> {
        path.split('.').try_fold(self.document.as_item_mut(), |item, step| {
            if item.is_table_like() {
                let mut entries = item.as_table_like_mut()?.iter_mut();
                return entries
                    .find(|(key, _)| Id::new(key.get()) == Id::new(step))
                    .map(|(_, item)| item);
            }
            item.get_mut(step.parse::<usize>().ok()?)
        })
    }

    pub fn set(&mut self, path: &str, value: impl Into<Value>) -> Result<(), Fault> {
        let file = self.file;
        let old =
            self.item(path).and_then(Item::as_value_mut).ok_or_else(|| misshapen(file, path))?;
        let decor = old.decor().clone();
        *old = value.into();
        *old.decor_mut() = decor;
        Ok(())
    }

    /// Adds to the list `key` of the entry at `path`, which need not have one yet.
    pub fn push(&mut self, path: &str, key: &str, entry: &impl Serialize) -> Result<(), Fault> {
        let entry: Value = lean(entry)?.to_string().parse().map_err(unwritable)?;
        let (file, list) = (self.file, format!("{path}.{key}"));
        if let Some(items) = self.item(&list) {
            items.as_array_mut().ok_or_else(|| misshapen(file, &list))?.push(entry);
        } else {
            let owner = self
                .item(path)
                .and_then(Item::as_table_like_mut)
                .ok_or_else(|| misshapen(file, path))?;
            owner.insert(key, toml_edit::value(Value::from_iter([entry])));
        }
        Ok(())
    }

    fn fights(&mut self) -> Result<&mut ArrayOfTables, Fault> {
        let file = self.file;
        self.item("fights")
            .and_then(Item::as_array_of_tables_mut)
            .ok_or_else(|| misshapen(file, "fights"))
    }

    /// Removes a fight. The comments above it and in it go to the end of the file.
    pub fn remove_fight(&mut self, index: usize) -> Result<(), Fault> {
        let file = self.file;
        let fights = self.fights()?;
        let (above, within) = comments(fights.get(index).ok_or_else(|| misshapen(file, "fights"))?);
        fights.remove(index);
        let above = above
            .strip_suffix('\n')
            .filter(|rest| rest.is_empty() || rest.ends_with('\n'))
            .unwrap_or(&above);
        let trailing =
            format!("{above}{within}{}", self.document.trailing().as_str().unwrap_or_default());
        self.document.set_trailing(trailing);
        Ok(())
    }

    /// Replaces a fight. The comments in it go above it.
    pub fn replace_fight(&mut self, index: usize, entry: &impl Serialize) -> Result<(), Fault> {
        let file = self.file;
        let mut new = lines(entry)?.parse::<DocumentMut>().map_err(unwritable)?.into_table();
        let old = self.fights()?.get_mut(index).ok_or_else(|| misshapen(file, "fights"))?;
        let (above, within) = comments(old);
        new.decor_mut().set_prefix(above + &within);
        new.set_position(old.position());
        *old = new;
        Ok(())
    }
}

/// The text above a section, and each comment inside it on a line of its own.
fn comments(section: &Table) -> (String, String) {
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
