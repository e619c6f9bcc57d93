//! Changes to a ledger's text that keep people's comments and layout.

use serde::Serialize;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::sections::{self, comments, lean, lines, unwritable};
use super::{Book, Ledger};
use crate::fault::Fault;
use crate::input::{Id, TextFile};
use crate::limits::LEDGER_BYTES;

/// A ledger's text, open for changes at paths like `fights.3.recruits.0`.
pub struct Draft {
    /// As it was opened.
    file: TextFile,
    /// With Unix line ends. It is out of date while there is a `document`.
    text: String,
    /// Parsed when a change first needs it, which adding a section does not.
    document: Option<DocumentMut>,
}

impl Draft {
    pub(super) fn of(file: &TextFile) -> Self {
        Self { file: file.clone(), text: file.text.replace("\r\n", "\n"), document: None }
    }

    /// A new file called `name`: a `preface` of comments, then the keys of `head`.
    pub fn fresh(name: &str, preface: &str, head: &impl Serialize) -> Result<Self, Fault> {
        Ok(Self::of(&TextFile::new(name, format!("{preface}{}", lines(head)?))))
    }

    /// The ledger as it now reads, with the line ends that it had. Refuses one that cannot be read.
    pub fn finish<L: Ledger>(mut self) -> Result<Book<L>, Fault> {
        self.write_out();
        let is_windows = self.file.text.contains("\r\n");
        let text = if is_windows { self.text.replace('\n', "\r\n") } else { self.text };
        if text.len() > LEDGER_BYTES {
            let (what, most) = (L::SHAPE.what, LEDGER_BYTES >> 20);
            return Err(Fault::new(format!("the {what} would pass the limit of {most} MB"))
                .remedy("start a new one"));
        }
        // Its lines are those of a text that nobody will see.
        Book::open(TextFile::new(self.file.name, text))
            .map_err(|fault| Fault { place: None, ..fault })
    }

    /// Adds a `[[list]]` section at the end.
    pub fn append(&mut self, list: &str, entry: &impl Serialize) -> Result<(), Fault> {
        self.write_out();
        if sections::is_inline(&self.text, list) {
            return Err(misshapen(&self.file, list));
        }
        // A header must spell the list as the file does, or it would start a second one.
        let list = sections::header(&self.text, list).unwrap_or(list);
        let end_of_line = if self.text.ends_with('\n') { "" } else { "\n" };
        let section = format!("{end_of_line}\n[[{list}]]\n{}", lines(entry)?);
        self.text += &section;
        Ok(())
    }

    /// Removes a section. The comments above it and in it stay where it was.
    pub fn remove(&mut self, list: &str, index: usize) -> Result<(), Fault> {
        let section = self.section(list, index)?;
        let (position, (above, within)) = (section.position(), comments(section));
        let above = above
            .strip_suffix('\n')
            .filter(|rest| rest.is_empty() || rest.ends_with('\n'))
            .unwrap_or(&above);
        let kept = format!("{above}{within}");
        self.edit(list, |item| item.as_array_of_tables_mut().map(|all| all.remove(index)))?;
        let document = self.document()?;
        let lists = document.iter_mut().filter_map(|(_, item)| item.as_array_of_tables_mut());
        let later = lists.flat_map(ArrayOfTables::iter_mut).filter(|it| it.position() > position);
        if let Some(next) = later.min_by_key(|section| section.position()) {
            let (above, _) = comments(next);
            next.decor_mut().set_prefix(kept + &above);
        } else {
            let trailing = kept + document.trailing().as_str().unwrap_or_default();
            document.set_trailing(trailing);
        }
        Ok(())
    }

    /// Replaces a section. The comments in it go above it.
    pub fn replace(
        &mut self,
        list: &str,
        index: usize,
        entry: &impl Serialize,
    ) -> Result<(), Fault> {
        let mut new = lines(entry)?.parse::<DocumentMut>().map_err(unwritable)?.into_table();
        let old = self.section(list, index)?;
        let (above, within) = comments(old);
        new.decor_mut().set_prefix(above + &within);
        new.set_position(old.position());
        *old = new;
        Ok(())
    }

    /// Gives the key at `path` a value, whether it has one yet or not.
    pub fn set(&mut self, path: &str, value: impl Into<Value>) -> Result<(), Fault> {
        let (owner, key) = path.rsplit_once('.').unwrap_or(("", path));
        self.edit(owner, |item| {
            let entries = item.as_table_like_mut()?;
            let Some(old) = entry(entries, key) else {
                entries.insert(key, toml_edit::value(value));
                return Some(());
            };
            let old = old.as_value_mut()?;
            let decor = old.decor().clone();
            *old = value.into();
            *old.decor_mut() = decor;
            Some(())
        })
    }

    /// Takes a key out of a section, if it is there. Its comments go above the section.
    pub fn unset(&mut self, path: &str) -> Result<(), Fault> {
        let (owner, key) = path.rsplit_once('.').unwrap_or(("", path));
        self.edit(owner, |item| {
            let section = item.as_table_mut()?;
            let keys = section.iter().map(|(typed, _)| typed.to_owned());
            let typed: Vec<String> = keys.filter(|typed| Id::new(typed) == Id::new(key)).collect();
            let mut gone = Table::new();
            for (key, item) in typed.iter().filter_map(|typed| section.remove_entry(typed)) {
                gone.insert_formatted(&key, item);
            }
            let ((above, _), (_, within)) = (comments(section), comments(&gone));
            section.decor_mut().set_prefix(above + &within);
            Some(())
        })
    }

    /// Adds to the list `key` of the entry at `path`, which need not have one yet.
    pub fn push(&mut self, path: &str, key: &str, new: &impl Serialize) -> Result<(), Fault> {
        let new: Value = lean(new)?.to_string().parse().map_err(unwritable)?;
        self.edit(path, |item| {
            let entries = item.as_table_like_mut()?;
            match entry(entries, key) {
                Some(items) => items.as_array_mut()?.push(new),
                None => drop(entries.insert(key, toml_edit::value(Value::from_iter([new])))),
            }
            Some(())
        })
    }

    fn write_out(&mut self) {
        if let Some(document) = self.document.take() {
            self.text = document.to_string();
        }
    }

    fn document(&mut self) -> Result<&mut DocumentMut, Fault> {
        parsed(&mut self.document, &self.text)
    }

    /// Makes a `change` to what is at `path`. It gives nothing if that is not as playaid writes it.
    fn edit<'d, T>(
        &'d mut self,
        path: &str,
        change: impl FnOnce(&'d mut Item) -> Option<T>,
    ) -> Result<T, Fault> {
        let root = parsed(&mut self.document, &self.text)?.as_item_mut();
        let item = path.split_terminator('.').try_fold(root, |item, step| {
            if item.is_table_like() {
                return entry(item.as_table_like_mut()?, step);
            }
            item.get_mut(step.parse::<usize>().ok()?)
        });
        item.and_then(change).ok_or_else(|| misshapen(&self.file, path))
    }

    fn section(&mut self, list: &str, index: usize) -> Result<&mut Table, Fault> {
        self.edit(list, |item| item.as_array_of_tables_mut()?.get_mut(index))
    }
}

fn parsed<'d>(kept: &'d mut Option<DocumentMut>, text: &str) -> Result<&'d mut DocumentMut, Fault> {
    let document = kept.take().map_or_else(|| text.parse().map_err(unwritable), Ok)?;
    Ok(kept.insert(document))
}

/// The entry with this key, however the file spells it.
fn entry<'t>(entries: &'t mut dyn TableLike, key: &str) -> Option<&'t mut Item> {
    entries.iter_mut().find(|(typed, _)| Id::new(typed.get()) == Id::new(key)).map(|(_, item)| item)
}

fn misshapen(file: &TextFile, path: &str) -> Fault {
    let fault = Fault::new(format!("playaid cannot edit `{path}` as this file lays it out"))
        .remedy("make the change by hand, or give each entry a [[section]] as playaid does");
    file.parse().map_or_else(|unreadable| unreadable, |tree| tree.blame(path, fault))
}
