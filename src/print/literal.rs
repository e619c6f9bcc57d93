//! Writing data as Typst literals. Users' text reaches Typst only inside string literals.

use std::fmt::{self, Write};

use serde_json::Value;

/// Askama's escaper for `.typ` templates: right inside a Typst string literal.
#[derive(Debug, Clone, Copy)]
pub struct StringEscaper;

impl askama::filters::Escaper for StringEscaper {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| match c {
            '"' | '\\' => write!(out, "\\{c}"),
            _ if c.is_control() => write!(out, "\\u{{{:x}}}", u32::from(c)),
            _ => out.write_char(c),
        })
    }
}

/// Bring this into scope beside a template that uses `|lit`.
pub mod filters {
    use askama::filters::Safe;

    /// Any serialisable value as a Typst literal: `null` is `none`, and a struct a dictionary.
    #[askama::filter_fn]
    pub fn lit<T: serde::Serialize>(
        value: T,
        _: &dyn askama::Values,
    ) -> askama::Result<Safe<String>> {
        let mut literal = String::new();
        super::write_value(
            &mut literal,
            &serde_json::to_value(value).map_err(askama::Error::custom)?,
        )?;
        Ok(Safe(literal))
    }
}

fn write_string(out: &mut String, text: &str) -> fmt::Result {
    out.push('"');
    askama::filters::Escaper::write_escaped_str(&StringEscaper, &mut *out, text)?;
    out.write_char('"')
}

fn write_value(out: &mut String, value: &Value) -> fmt::Result {
    match value {
        Value::Null => out.write_str("none"),
        Value::Bool(flag) => write!(out, "{flag}"),
        Value::Number(number) => write!(out, "{number}"),
        Value::String(text) => write_string(out, text),
        Value::Array(items) => {
            out.push('(');
            for item in items {
                write_value(out, item)?;
                out.push(',');
            }
            out.write_char(')')
        }
        Value::Object(entries) => {
            out.push_str("(:");
            for (key, item) in entries {
                write_string(out, key)?;
                out.push(':');
                write_value(out, item)?;
                out.push(',');
            }
            out.write_char(')')
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_cannot_leave_its_literal() {
        let mut out = String::new();
        let value = serde_json::json!({"a\"": ["\") #panic() \\\n", null, -1.5], "b": {}});
        super::write_value(&mut out, &value).unwrap();
        assert_eq!(out, r#"(:"a\"":("\") #panic() \\\u{a}",none,-1.5,),"b":(:),)"#);
    }
}
