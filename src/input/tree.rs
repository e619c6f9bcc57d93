//! A parsed TOML file in which every value knows its file and line.

use std::fmt::Display;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};

use super::Id;
use crate::fault::{Fault, Place};
use crate::words::clipped;

/// The text of a file, and what to call it in messages.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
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
    /// The way to it, like `troops.2.armour`.
    key: Arc<str>,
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

    /// Reads a file's bytes as UTF-8, or as UTF-16 if they start with its mark.
    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, Fault> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed || text.contains('\0') {
            let line = text.lines().take_while(|line| !line.contains(['\u{fffd}', '\0'])).count();
            let place =
                Place { file: name, line: line + 1, key: String::new(), text: String::new() };
            return Err(Fault::new("this is not UTF-8 text")
                .remedy("check that it is the right file, and save it as plain text in UTF-8")
                .at(place));
        }
        Ok(Self::new(name, text))
    }

    pub fn parse(&self) -> Result<Tree, Fault> {
        let after_breaks = self.text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        let origin = Arc::new(Origin { file: self.clone(), line_starts });
        let table = DeTable::parse(&self.text).map_err(|error| {
            let place = origin.place(error.span().map_or(0, |span| span.start), "");
            let remedy = syntax_remedy(&place.text, error.message());
            Fault::new(format!("this is not TOML: {}", error.message())).remedy(remedy).at(place)
        })?;
        Node::from_toml(DeValue::Table(table.into_inner()), 0, "".into(), &origin)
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
    fn place(&self, offset: usize, key: &str) -> Place {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let text = self.file.text[self.line_starts[line - 1]..].lines().next().unwrap_or_default();
        Place {
            file: self.file.name.clone(),
            line,
            key: key.to_owned(),
            text: clipped(text.trim()),
        }
    }
}

impl Node {
    fn from_toml(
        toml: DeValue<'_>,
        offset: usize,
        key: Arc<str>,
        origin: &Arc<Origin>,
    ) -> Result<Self, Fault> {
        let below = |step: &dyn Display| format!("{key}.{step}").trim_start_matches('.').into();
        let senseless = |number: &str| {
            Fault::new(format!("`{}` is not a usable number", clipped(number)))
                .remedy("use a smaller one")
                .at(origin.place(offset, &key))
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
                let read = |(index, item): (usize, toml::Spanned<DeValue<'_>>)| {
                    let offset = item.span().start;
                    Self::from_toml(item.into_inner(), offset, below(&index), origin)
                };
                Value::List(items.into_iter().enumerate().map(read).collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let mut entries = IndexMap::with_capacity(table.len());
                for (typed, value) in table {
                    let offset = typed.span().start;
                    let typed = typed.into_inner().into_owned();
                    let id = Id::new(&typed);
                    let node = Self::from_toml(value.into_inner(), offset, below(&id), origin)?;
                    if let Some((twin, _)) = entries.insert(id, (typed, node)) {
                        return Err(Fault::new(format!("`{}` is given twice", clipped(&twin)))
                            .remedy("keep one: capitals, spaces and hyphens do not tell keys apart")
                            .at(origin.place(offset, &key)));
                    }
                }
                Value::Table(entries)
            }
        };
        Ok(Self { value, origin: Arc::clone(origin), offset, key })
    }

    /// Reads the value as a `T`. Keys and enum variants match as ids do, unknown keys are refused,
    /// a number may be in quotes, and one value stands for a list of one.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        super::de::read(self)
    }

    pub fn place(&self) -> Place {
        self.origin.place(self.offset, &self.key)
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
        let key = [&*self.key, path].join(".").trim_matches('.').to_owned();
        fault.at(Place { key, ..self.nearest(path).place() })
    }

    /// Takes an entry out of a table.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        match &mut self.value {
            Value::Table(entries) => entries.shift_remove(key).map(|(_, node)| node),
            _ => None,
        }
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
