//! The JSON Schema of each kind of file that people type.
//!
//! A schema describes a file as playaid writes it. The reader forgives more, such as capitals in
//! keys and one value for a list of one.

use indexmap::IndexMap;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::games::GAMES;
use super::options::Heading;
use crate::fault::Fault;
use crate::input::{Id, unknown};
use crate::job::{Piece, PieceOptions, SeedOptions};
use crate::season;

const DIALECT: &str = "http://json-schema.org/draft-07/schema#";

/// The schema of the file that is called `kind`, like `plan`.
pub fn of(kind: &Id) -> Result<Value, Fault> {
    let mut settings = SchemaSettings::draft07();
    settings.inline_subschemas = true;
    let generator = &mut settings.into_generator();
    let mut all =
        IndexMap::from([("plan", plan(generator)), ("tournament", season::schema(generator))]);
    for (kind, part) in
        GAMES.iter().flat_map(|game| (game.file_schemas)(generator)).collect::<Vec<_>>()
    {
        // Several games may each have sections in one file.
        match all.get_mut(kind) {
            Some(whole) => add_keys(whole, &part),
            None => drop(all.insert(kind, part)),
        }
    }
    let mut schema = all
        .get(kind.as_str())
        .cloned()
        .ok_or_else(|| unknown("kind of file", kind.as_str(), all.keys()))?;
    RecursiveTransform(as_toml).transform(&mut schema);
    schema.insert("$schema".to_owned(), DIALECT.into());
    schema.insert("title".to_owned(), kind.as_str().into());
    Ok(schema.into())
}

fn plan(generator: &mut SchemaGenerator) -> Schema {
    let mut plan = Heading::json_schema(generator);
    for game in GAMES {
        let mut section = (game.section.schema)(generator);
        add_keys(&mut section, &SeedOptions::json_schema(generator));
        add_keys(&mut section, &PieceOptions::json_schema(generator));
        if let Some(keys) = keys(&mut section).filter(|_| !game.pieces.contains(&Piece::Mat)) {
            keys.shift_remove("mat");
        }
        keys(&mut plan)
            .into_iter()
            .for_each(|keys| drop(keys.insert(game.id.to_owned(), json!(section))));
    }
    plan
}

fn keys(schema: &mut Schema) -> Option<&mut Map<String, Value>> {
    schema.get_mut("properties")?.as_object_mut()
}

fn add_keys(schema: &mut Schema, other: &Schema) {
    let more = other.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
    keys(schema).into_iter().for_each(|keys| keys.extend(more.clone()));
}

/// TOML has no null, a key may have other spellings, and an unknown key is refused.
fn as_toml(schema: &mut Schema) {
    let Some(fields) = schema.as_object_mut() else { return };
    if let Some([only, null]) = fields.get("anyOf").and_then(Value::as_array).map(Vec::as_slice)
        && null["type"] == "null"
    {
        let only = only.as_object().cloned().unwrap_or_default();
        fields.shift_remove("anyOf");
        only.into_iter().for_each(|(key, value)| _ = fields.entry(key).or_insert(value));
    }
    fields.retain(|key, value| !value.is_null() && (key != "format" || !value.is_string()));
    for key in ["type", "enum"] {
        if let Some(Value::Array(choices)) = fields.get_mut(key) {
            choices.retain(|choice| !choice.is_null() && (key == "enum" || choice != "null"));
            if let ([only], "type") = (&choices[..], key) {
                fields[key] = only.clone();
            }
        }
    }
    if let Some(Value::Object(keys)) = fields.get_mut("properties") {
        for (key, own) in keys.clone() {
            for alias in own["x-aliases"].as_array().into_iter().flatten().filter_map(Value::as_str)
            {
                let description = format!("Another spelling of `{key}`");
                keys.insert(
                    alias.to_owned(),
                    json!({"description": description, "x-alias-of": key}),
                );
            }
        }
        fields.insert("additionalProperties".to_owned(), false.into());
    }
}
