//! Turns a [`Node`] into a typed value, forgiving what is unambiguous and placing every fault.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use super::{Id, Node, Value, unknown};
use crate::fault::Fault;

pub fn read<T: DeserializeOwned>(node: &Node) -> Result<T, Fault> {
    T::deserialize(node).map_err(|fault| fault.at(node.place()))
}

impl<'de> IntoDeserializer<'de, Fault> for &'de Node {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Hands out the entries of a table or the items of a list, and gives a fault in one its line.
struct Children<'de, I> {
    rest: I,
    next: Option<&'de Node>,
}

fn placed<'de, S: de::DeserializeSeed<'de>>(seed: S, node: &'de Node) -> Result<S::Value, Fault> {
    seed.deserialize(node).map_err(|fault| fault.at(node.place()))
}

impl<'de, I: Iterator<Item = &'de Node>> de::SeqAccess<'de> for Children<'de, I> {
    type Error = Fault;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.rest.next().map(|node| placed(seed, node)).transpose()
    }
}

impl<'de, I: Iterator<Item = Result<(&'de str, &'de Node), Fault>>> de::MapAccess<'de>
    for Children<'de, I>
{
    type Error = Fault;

    fn next_key_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((key, node)) = self.rest.next().transpose()? else { return Ok(None) };
        self.next = Some(node);
        seed.deserialize(Key(key)).map(Some).map_err(|fault| fault.at(node.place()))
    }

    fn next_value_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        placed(seed, self.next.take().ok_or_else(|| Fault::new("a value has no key"))?)
    }
}

/// The one of `known` that `typed` spells.
fn spelt(what: &str, typed: &str, known: &'static [&'static str]) -> Result<&'static str, Fault> {
    let exact = known.iter().find(|word| **word == typed);
    let found = exact.or_else(|| known.iter().find(|word| Id::new(word) == Id::new(typed)));
    found.copied().ok_or_else(|| unknown(what, typed, known))
}

/// A path as any system takes it, so that a plan from Windows works elsewhere.
fn path(typed: &str, node: &Node) -> Result<String, Fault> {
    if typed.contains(char::is_control) && node.place().text.contains('\\') {
        return Err(Fault::new(
            "a backslash in \"double quotes\" turns the next letter into a control code",
        )
        .remedy("write the path with forward slashes, or put it in 'single quotes'"));
    }
    Ok(typed.trim().replace('\\', "/"))
}

/// A table's key.
struct Key<'de>(&'de str);

impl<'de> Deserializer<'de> for Key<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.0)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(spelt("choice", self.0, variants)?.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let number: Option<f64> = match &self.value {
                Value::Text(text) => text.trim().parse().ok().filter(|n: &f64| n.is_finite()),
                Value::Decimal(number) => Some(*number),
                _ => None,
            };
            match number {
                Some(n) if n.fract() == 0.0 && n.abs() < 1e15 => visitor.visit_i64(n as i64),
                Some(n) => visitor.visit_f64(n),
                None => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.value {
            Value::Text(text) => visitor.visit_str(text),
            Value::Whole(number) => visitor.visit_i64(*number),
            Value::Decimal(number) => visitor.visit_f64(*number),
            Value::Flag(flag) => visitor.visit_bool(*flag),
            Value::List(items) => visitor.visit_seq(Children { rest: items.iter(), next: None }),
            Value::Table(entries) => {
                let rest = entries.values().map(|(key, node)| Ok((key.as_str(), node)));
                visitor.visit_map(Children { rest, next: None })
            }
        }
    }

    numbers! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_u8
        deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f32 deserialize_f64
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.value {
            Value::Text(text) => match Id::new(text).as_str() {
                "true" | "yes" => visitor.visit_bool(true),
                "false" | "no" => visitor.visit_bool(false),
                _ => self.deserialize_any(visitor),
            },
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let wants_path = (&visitor as &dyn de::Expected).to_string() == "path string";
        match &self.value {
            Value::Text(text) if wants_path => visitor.visit_string(path(text, self)?),
            Value::Text(text) => visitor.visit_str(text.trim()),
            Value::Whole(number) => visitor.visit_string(number.to_string()),
            Value::Decimal(number) => visitor.visit_string(number.to_string()),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_string(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.value {
            Value::List(_) => self.deserialize_any(visitor),
            _ => visitor.visit_seq(Children { rest: std::iter::once(self), next: None }),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        match &self.value {
            // Unlike `Children`, this refuses a list that is too long.
            Value::List(items) => SeqDeserializer::new(items.iter()).deserialize_any(visitor),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match &self.value {
            Value::Table(entries) => {
                let rest = entries.values().map(|(key, node)| {
                    Ok((spelt("key", key, keys).map_err(|fault| fault.at(node.place()))?, node))
                });
                visitor.visit_map(Children { rest, next: None })
            }
            Value::List(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &visitor)),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match &self.value {
            Value::Table(entries) if entries.len() == 1 => {
                let (key, node) = &entries[0];
                let entry = std::iter::once((spelt("choice", key, variants)?, node));
                visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(entry)))
            }
            _ => {
                let variant = spelt("choice", &read::<String>(self)?, variants)?;
                visitor.visit_enum(variant.into_deserializer())
            }
        }
    }

    serde::forward_to_deserialize_any! {
        char bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use crate::input::{Id, Name, TextFile};

    #[derive(Debug, PartialEq, Deserialize)]
    enum Armour {
        PA,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    struct Group {
        troop_type: Id,
        count: u8,
        armour: Armour,
        names: Vec<Name>,
    }

    fn read(text: &str) -> Result<Group, String> {
        TextFile::new("x.toml", text).parse().and_then(|t| t.read()).map_err(|f| f.to_string())
    }

    const CLEAN: &str = "troop-type = 'man-at-arms'\ncount = 9\narmour = 'PA'\nnames = ['Al']";

    #[test]
    fn a_careless_file_reads_as_a_clean_one() {
        let careless = "Troop_Type='Man at Arms '\r\n COUNT = ' 9'\r\narmour='pa'\r\nnames=' Al'";
        assert_eq!(read(careless).unwrap(), read(CLEAN).unwrap());
    }

    #[test]
    fn a_pair_is_asked_for_in_plain_words() {
        for typed in ["'36, 24'", "[36]"] {
            let file = TextFile::new("x.toml", format!("at = {typed}"));
            let fault = file.parse().unwrap().read::<crate::input::Table<[f64; 2]>>().unwrap_err();
            assert!(fault.to_string().ends_with("give a list of 2 in [brackets]"), "{fault}");
        }
    }

    #[test]
    fn faults_name_file_line_cause_and_remedy() {
        let fault = |from, to| read(&CLEAN.replace(from, to)).unwrap_err();
        assert_eq!(
            fault("count", "cuont"),
            "x.toml:2: unknown key `cuont`\n  | cuont = 9\n  fix: did you mean `count`?"
        );
        assert!(fault("9", "-1").starts_with("x.toml:2: -1 does not belong here"));
        assert!(fault("'Al'", "''").starts_with("x.toml:4: a name is empty"));
        assert!(fault("'PA'", "“PA”").contains("straight"));
        assert!(fault("\n", "\r").contains("line ends"));
        assert!(fault("count ", "count\u{a0}").contains("no-break space"));
        assert!(fault("count = 9", "count = 9\nCount = 8").contains("x.toml:3: `count` is given"));
    }
}
