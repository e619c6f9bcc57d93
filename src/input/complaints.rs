//! Serde's complaints, in a user's words.

use std::fmt::{self, Display};

use serde::de;

use crate::fault::Fault;
use crate::words::clipped;

impl de::Error for Fault {
    /// Serde passes a nested fault as text, so its remedy is taken back out.
    fn custom<T: Display>(message: T) -> Self {
        let message = message.to_string();
        match message.split_once("\n  fix: ") {
            Some((cause, remedy)) => Self::new(cause).remedy(remedy),
            None => Self::new(message),
        }
    }

    fn invalid_type(found: de::Unexpected<'_>, wanted: &dyn de::Expected) -> Self {
        let found = match found {
            de::Unexpected::Map => "a section".to_owned(),
            de::Unexpected::Seq => "a list".to_owned(),
            de::Unexpected::Str(text) => format!("the text `{}`", clipped(text)),
            de::Unexpected::Signed(n) => n.to_string(),
            de::Unexpected::Float(n) => n.to_string(),
            de::Unexpected::Bool(flag) => flag.to_string(),
            other => other.to_string(),
        };
        Self::new(format!("{found} does not belong here")).remedy(format!("give {}", Plain(wanted)))
    }

    fn invalid_value(found: de::Unexpected<'_>, wanted: &dyn de::Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn invalid_length(found: usize, wanted: &dyn de::Expected) -> Self {
        Self::new(format!("a list of {found} does not belong here"))
            .remedy(format!("give {}", Plain(wanted)))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format!("`{key}` is missing")).remedy(format!("add a line `{key} = …` here"))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::new(format!("`{key}` is given twice, under two names")).remedy("keep one")
    }
}

/// What serde expected, in a user's words.
struct Plain<'a>(&'a dyn de::Expected);

impl Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wanted = self.0.to_string();
        let fixed = ["an array of length ", "a tuple of size "];
        if let Some(length) = fixed.iter().find_map(|start| wanted.strip_prefix(start)) {
            return write!(f, "a list of {length} in [brackets]");
        }
        f.write_str(match wanted.as_str() {
            "u8" => "a whole number from 0 to 255",
            "u16" => "a whole number from 0 to 65535",
            "a nonzero u8" => "a whole number from 1 to 255",
            "i8" => "a whole number from -128 to 127",
            "u32" | "u64" | "usize" => "a whole number, not negative and not vast",
            "i16" | "i32" | "i64" => "a whole number, not vast",
            "f32" | "f64" => "a number",
            "a boolean" => "true or false",
            "a string" | "path string" => "text in quotes",
            "a sequence" => "a list in [brackets]",
            other if other == "a map" || other.starts_with("struct") => "a [section] of keys",
            other => other,
        })
    }
}
