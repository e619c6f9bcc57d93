//! The players of a night.

use std::fmt;

use schemars::JsonSchema;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Deserializer, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::input::Name;
use crate::limits;

pub const USUAL: [&str; 4] = ["Red", "Green", "Blue", "Gold"];

/// At least one, all different. A plan gives their names, or their number.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[schemars(inline, extend("type" = ["array", "integer"]))]
pub struct Players(pub Vec<Name>);

impl Players {
    pub fn named(names: Vec<Name>) -> Result<Self, Fault> {
        limits::PLAYERS.check(names.len())?;
        Name::all_differ(&names).map(|()| Self(names))
    }

    pub fn usual() -> Result<Self, Fault> {
        Self::named(USUAL.iter().map(|name| name.parse()).collect::<Result<_, _>>()?)
    }

    pub fn are_numbered(&self) -> bool {
        Self::numbered(self.0.len()).is_ok_and(|numbered| numbered.0 == self.0)
    }

    fn numbered(count: usize) -> Result<Self, Fault> {
        let numbers = 1..=limits::PLAYERS.check(count)?;
        Self::named(numbers.map(|n| format!("Player {n}").parse()).collect::<Result<_, _>>()?)
    }
}

impl<'de> Deserialize<'de> for Players {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Players;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of names in [brackets], or a number of players")
    }

    fn visit_i64<E: de::Error>(self, count: i64) -> Result<Players, E> {
        let count = usize::deserialize(IntoDeserializer::<E>::into_deserializer(count))?;
        Players::numbered(count).map_err(E::custom)
    }

    fn visit_f64<E: de::Error>(self, count: f64) -> Result<Players, E> {
        if count.fract() == 0.0 {
            return self.visit_i64(count as i64);
        }
        Err(E::invalid_value(de::Unexpected::Float(count), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Players, E> {
        if let Ok(count) = text.trim().parse() {
            return Players::numbered(count).map_err(E::custom);
        }
        match text.parse::<Name>().map_err(E::custom)? {
            name if name.may_be_several() => Err(E::custom(
                Fault::new("this may be one player or several")
                    .remedy("list them like players = [\"Red\", \"Green\"]"),
            )),
            name => Ok(Players(vec![name])),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Players, A::Error> {
        let names = Vec::deserialize(SeqAccessDeserializer::new(names))?;
        Players::named(names).map_err(de::Error::custom)
    }
}
