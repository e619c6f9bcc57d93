//! A typed file as plain values, for a form to show. Nothing is judged.

use serde_json::{Map, Value as Json, json};

use super::{Id, Node, Value};

/// The largest whole number that a browser holds exactly.
const LARGEST_EXACT: i64 = 1 << 53;

/// The part of a JSON Schema that tells how a value and its keys are spelt. It may tell nothing.
#[derive(Clone, Copy)]
pub struct Guide<'a>(pub &'a Json);

impl<'a> Guide<'a> {
    /// A key's one spelling, and the guide to its value.
    pub fn entry<'k>(self, typed: &'k str) -> (&'k str, Self)
    where
        'a: 'k,
    {
        let id = Id::new(typed);
        let mut known = self.0["properties"].as_object().into_iter().flatten();
        match known.find(|(key, _)| Id::new(key) == id) {
            Some((key, own)) => {
                own["x-alias-of"].as_str().map_or((key, Self(own)), |it| self.entry(it))
            }
            None => (typed, Self(&self.0["additionalProperties"])),
        }
    }

    pub fn item(self) -> Self {
        Self(&self.0["items"])
    }

    /// The first of its types is the one in which a value is given.
    fn kind(self) -> Option<&'a str> {
        self.0["type"].as_str().or_else(|| self.0["type"][0].as_str())
    }

    fn choice(self, typed: &str) -> Option<&'a Json> {
        let plain = self.0["enum"].as_array().into_iter().flatten();
        let described = self.0["oneOf"].as_array().into_iter().flatten().map(|it| &it["const"]);
        plain.chain(described).find(|word| word.as_str().map(Id::new) == Some(Id::new(typed)))
    }
}

impl Node {
    /// The value, with the slips that [`Node::read`] forgives put right. Any other stays as typed.
    pub fn values(&self, guide: Guide<'_>) -> Json {
        let is_count = |it: &Self| guide.0["type"][1] == "integer" && it.read::<i64>().is_ok();
        let read = match (&self.value, guide.kind()) {
            (Value::Table(entries), kind) => {
                let guide = if kind == Some("array") { guide.item() } else { guide };
                let entry = |(typed, node): &(String, Self)| {
                    let (key, guide) = guide.entry(typed);
                    (key.to_owned(), node.values(guide))
                };
                let table = Json::Object(entries.values().map(entry).collect());
                return if kind == Some("array") { json!([table]) } else { table };
            }
            (Value::List(items), _) => {
                return items.iter().map(|it| it.values(guide.item())).collect();
            }
            (_, Some("array")) if is_count(self) => self.read::<i64>().map(Json::from).ok(),
            (_, Some("array")) => Some(json!([self.values(guide.item())])),
            (Value::Text(text), _) if guide.choice(text).is_some() => guide.choice(text).cloned(),
            (_, Some("string")) => self.read::<String>().map(Json::from).ok(),
            (_, Some("boolean")) => self.read::<bool>().map(Json::from).ok(),
            (Value::Text(_), Some("integer")) => self.read::<i32>().map(Json::from).ok(),
            _ => None,
        };
        read.unwrap_or_else(|| match &self.value {
            Value::Text(text) => json!(text),
            Value::Whole(number) if number.unsigned_abs() > LARGEST_EXACT as u64 => {
                json!(number.to_string())
            }
            Value::Whole(number) => json!(number),
            Value::Decimal(number) => json!(number),
            Value::Flag(flag) => json!(flag),
            Value::List(_) | Value::Table(_) => Json::Null,
        })
    }

    /// A guide for files that change this one, as house rules do.
    pub fn as_guide(&self) -> Json {
        match &self.value {
            Value::Table(entries) => {
                let entry = |(key, node): &(String, Self)| (key.clone(), node.as_guide());
                json!({"properties": entries.values().map(entry).collect::<Map<_, _>>()})
            }
            Value::List(_) | Value::Decimal(_) => Json::Null,
            Value::Text(_) => json!({"type": "string"}),
            Value::Whole(_) => json!({"type": "integer"}),
            Value::Flag(_) => json!({"type": "boolean"}),
        }
    }
}
