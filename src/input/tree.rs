//! A parsed TOML file in which every value knows its file and line.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};

use super::Id;
use crate::fault::{Fault, Place};
use crate::words::clipped;

/// The text of a file, and what to call it in messages.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

/// A file with its lines indexed.
#[derive(Debug)]
struct Origin {
    file: TextFile,
    line_starts: Vec<usize>,
}

/// A value and where it was typed.
#[derive(Debug, Clone)]
pub struct Node {
    pub value: Value,
    origin: Arc<Origin>,
    offset: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Text(String),
    Whole(i64),
    Decimal(f64),
    Flag(bool),
    List(Vec<Node>),
    /// Each entry keeps its key as typed, under the key's one spelling.
    Table(IndexMap<Id, (String, Node)>),
}

/// A whole file, or a built-in file with house rules laid over it.
pub type Tree = Node;

impl TextFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn parse(&self) -> Result<Tree, Fault> {
        let after_breaks = self.text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        let origin = Arc::new(Origin { file: self.clone(), line_starts });
        let table = DeTable::parse(&self.text).map_err(|error| {
            let place = origin.place(error.span().map_or(0, |span| span.start));
            let remedy = syntax_remedy(&place.text, error.message());
            Fault::new(format!("this is not TOML: {}", error.message())).remedy(remedy).at(place)
        })?;
        Node::from_toml(DeValue::Table(table.into_inner()), 0, &origin)
    }
}

fn syntax_remedy(line: &str, message: &str) -> &'static str {
    if message.contains("duplicate") {
        "give each key and [section] once"
    } else if message.contains("recurs") {
        "it is nested too deeply; check that this is the right file"
    } else if line.contains(['“', '”', '‘', '’']) {
        "use straight \"quotes\", not curly ones"
    } else if message.contains("carriage return") {
        "its lines end as on a very old Mac; save it with Windows or Unix line ends"
    } else if line.contains('\u{a0}') {
        "this line has a no-break space, as text from a web page may; retype its spaces"
    } else if line.starts_with("```") {
        "remove this line, which came with the text that you pasted"
    } else if line.contains('\\') {
        "put text that has backslashes in 'single quotes'"
    } else {
        "write each line as key = value, with text in \"quotes\" and true or false in small letters"
    }
}

impl Origin {
    fn place(&self, offset: usize) -> Place {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let text = self.file.text[self.line_starts[line - 1]..].lines().next().unwrap_or_default();
        Place { file: self.file.name.clone(), line, text: clipped(text.trim()) }
    }
}

impl Node {
    fn from_toml(toml: DeValue<'_>, offset: usize, origin: &Arc<Origin>) -> Result<Self, Fault> {
        let senseless = |number: &str| {
            Fault::new(format!("`{}` is not a usable number", clipped(number)))
                .remedy("use a smaller one")
                .at(origin.place(offset))
        };
        let value = match toml {
            DeValue::String(text) => Value::Text(text.replace("\r\n", "\n")),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::Integer(n) => Value::Whole(
                i64::from_str_radix(n.as_str(), n.radix()).map_err(|_| senseless(n.as_str()))?,
            ),
            DeValue::Float(n) => {
                let finite = n.as_str().parse().ok().filter(|n: &f64| n.is_finite());
                Value::Decimal(finite.ok_or_else(|| senseless(n.as_str()))?)
            }
            DeValue::Array(items) => {
                let read = |item: toml::Spanned<DeValue<'_>>| {
                    let offset = item.span().start;
                    Self::from_toml(item.into_inner(), offset, origin)
                };
                Value::List(items.into_iter().map(read).collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let mut entries = IndexMap::with_capacity(table.len());
                for (key, value) in table {
                    let offset = key.span().start;
                    let key = key.into_inner().into_owned();
                    let node = Self::from_toml(value.into_inner(), offset, origin)?;
                    if let Some((twin, _)) = entries.insert(Id::new(&key), (key, node)) {
                        return Err(Fault::new(format!("`{}` is given twice", clipped(&twin)))
                            .remedy("keep one: capitals, spaces and hyphens do not tell keys apart")
                            .at(origin.place(offset)));
                    }
                }
                Value::Table(entries)
            }
        };
        Ok(Self { value, origin: Arc::clone(origin), offset })
    }

    /// Reads the value as a `T`. Keys and enum variants match as ids do, unknown keys are refused,
    /// a number may be in quotes, and one value stands for a list of one.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        super::de::read(self)
    }

    pub fn place(&self) -> Place {
        self.origin.place(self.offset)
    }

    pub fn take_place_of(&mut self, other: &Self) {
        (self.origin, self.offset) = (Arc::clone(&other.origin), other.offset);
    }

    pub fn file_name(&self) -> &str {
        &self.origin.file.name
    }

    /// The entry of a table, or the item of a list counted from 0.
    pub fn child(&self, step: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(entries) => entries.get(&Id::new(step)).map(|(_, node)| node),
            Value::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// The value at a path like `troops.2.armour`.
    pub fn find(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, Self::child)
    }

    /// The value at `path`, or the nearest above it that exists.
    pub fn nearest(&self, path: &str) -> &Self {
        let deepest = path.split('.').try_fold(self, |node, step| node.child(step).ok_or(node));
        deepest.unwrap_or_else(|node| node)
    }

    /// Places `fault` on the line of the value at `path`.
    pub fn blame(&self, path: &str, fault: Fault) -> Fault {
        fault.at(self.nearest(path).place())
    }

    /// The values directly inside a table or list.
    pub fn children(&self) -> Vec<&Self> {
        match &self.value {
            Value::Table(entries) => entries.values().map(|(_, node)| node).collect(),
            Value::List(items) => items.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Refuses a file whose `format` key is later than `newest`. Call it before `read`, so that a
    /// later format is reported as such and not as unknown keys. No key means format 1.
    pub fn check_format(&self, newest: u32) -> Result<(), Fault> {
        let format: u32 = self.child("format").map_or(Ok(1), Self::read)?;
        let fault = match format {
            0 => Fault::new("there is no format 0").remedy("formats are counted from 1"),
            _ if format > newest => Fault::new(format!(
                "this file is in format {format}, and this playaid reads up to format {newest}"
            ))
            .remedy("open it with a later playaid"),
            _ => return Ok(()),
        };
        Err(self.blame("format", fault))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}
