//! Files as values, and their schemas.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::engine::Engine;
use crate::engine::forms::{catalogue, read, write};
use crate::engine::testing::done;
use crate::input::{Id, TextFile};

fn values(kind: &str, text: &str) -> Value {
    read(&TextFile::new("x.toml", text), Some(&Id::new(kind))).unwrap()
}

fn rewritten(kind: &str, text: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut wanted = values(kind, text);
    change(&mut wanted);
    write(&TextFile::new("x.toml", text), Some(&Id::new(kind)), &wanted).unwrap()
}

fn starter() -> String {
    done(&mut Engine::default(), "plan --seed truffle", &[]).files.remove(0).text
}

#[test]
fn a_careless_plan_has_the_values_of_a_clean_one() {
    let careless = "Seed = 42\nplayers = '3'\nPaper = 'Letter'\n[Joust]\nnames = 'Al'\nNo_Slips = 'yes'\nrounds = '2'\nodd = 1";
    let joust = json!({"name": ["Al"], "no-slips": true, "rounds": 2, "odd": 1});
    let clean = json!({"seed": "42", "players": 3, "paper": "letter", "joust": joust});
    assert_eq!(values("plan", careless), clean);
    assert_eq!(rewritten("plan", careless, |_| ()).trim_end(), careless);
}

#[test]
fn a_change_keeps_the_spelling_the_comments_and_the_line_ends() {
    let plan = "# Friday\r\nPlayers = ['Al']  # who\r\n\r\n# raid\r\n[village]\r\n# even\r\nfair = true\r\n\r\n[tilt]\r\n";
    let changed = rewritten("plan", plan, |plan| {
        plan["players"] = json!(["Al", "Bo"]);
        plan["village"] = json!({"gold": 150});
        plan["tilt"] = Value::Null;
        plan["pit"] = json!({});
    });
    for kept in
        ["# Friday\r\nPlayers = [\"Al\", \"Bo\"]  # who\r\n", "# raid\r\n[village]", "# even"]
    {
        assert!(changed.contains(kept), "{changed}");
    }
    let wanted = json!({"players": ["Al", "Bo"], "village": {"gold": 150}, "pit": {}});
    assert_eq!(values("plan", &changed), wanted);
}

#[test]
fn the_entry_that_is_removed_is_the_one_that_goes() {
    let own = "[[buildings]]\nkind = 'church'\n\n[[buildings]]\nkind = 'barn'  # the mill\n";
    let changed =
        rewritten("own", own, |own| drop(own["buildings"].as_array_mut().unwrap().remove(0)));
    assert_eq!(changed.trim(), "[[buildings]]\nkind = 'barn'  # the mill");
}

#[test]
fn house_rules_are_spelt_as_the_built_in_ones() {
    let house = TextFile::new("house/joust.toml", "[Joust]\nPasses = '5'");
    assert_eq!(read(&house, None).unwrap(), json!({"joust": {"passes": 5}}));
    let joust = catalogue(&[house]).unwrap().rules.remove(0);
    assert_eq!((joust.game, &joust.built_in["joust"]["passes"]), (Some("joust"), &json!(3)));
    assert!(joust.values["joust"]["passes"] != json!(3) && !joust.comments.is_empty());
}

/// The keys of `value` that `schema` does not have, or whose values are not of its type.
fn misfits(value: &Value, schema: &Value, path: &str) -> Vec<String> {
    let kind = match value {
        Value::Object(_) => "object",
        Value::Array(_) => "array",
        Value::String(_) => "string",
        Value::Bool(_) => "boolean",
        _ => "integer",
    };
    let (is_choice, kinds) = (schema["oneOf"].is_array(), schema["type"].to_string());
    match value {
        _ if !is_choice && !kinds.contains(kind) => vec![path.to_owned()],
        Value::Array(items) => {
            items.iter().flat_map(|it| misfits(it, &schema["items"], path)).collect()
        }
        Value::Object(entries) => {
            let own =
                |key| schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
            entries.iter().flat_map(|(key, it)| misfits(it, own(key), key)).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn released_files_fit_their_schemas_and_a_slip_does_not() {
    let switched_on = starter()
        .lines()
        .map(|line| {
            let is_key = line
                .split('#')
                .nth(1)
                .is_some_and(|rest| rest.split(" = ").count() > 1 && !rest.contains(['`', ',']));
            format!("{}\n", if is_key { line.trim_start_matches("# ") } else { line })
        })
        .collect::<String>();
    for (kind, text, slips) in [
        ("plan", switched_on.as_str(), &[][..]),
        ("plan", "[village]\nfair = 3\nfare = true", &["fair", "fare"]),
        ("own", include_str!("../../../tests/samples/village-own.toml"), &[]),
        ("retinue", include_str!("../../../tests/samples/retinue-format-1.toml"), &[]),
        ("campaign", include_str!("../../../tests/samples/pit-campaign-1.toml"), &[]),
    ] {
        let schema = done(&mut Engine::default(), &format!("schema {kind}"), &[]).report;
        let typed: Value = toml::from_str(text).unwrap();
        assert_eq!(misfits(&typed, &serde_json::from_str(&schema).unwrap(), ""), slips, "{kind}");
    }
}

fn section() -> impl Strategy<Value = Value> {
    let value = prop_oneof![
        any::<bool>().prop_map(Value::from),
        any::<i32>().prop_map(Value::from),
        "[a-z\"#\\\\ é\n]{0,6}".prop_map(Value::from),
    ];
    let nested = value.prop_recursive(3, 12, 3, |inner| {
        let table =
            prop::collection::btree_map("[a-c]", inner.clone(), 0..3).prop_map(|it| json!(it));
        prop_oneof![
            table.clone(),
            prop::collection::vec(table, 0..3).prop_map(Value::from),
            prop::collection::vec(inner, 0..3).prop_map(Value::from)
        ]
    });
    prop::collection::btree_map("[a-c]", nested, 0..3).prop_map(|it| json!(it))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_read_back(first in section(), second in section()) {
        let mut file = TextFile::new("x.toml", "# Ours");
        for wanted in [first, second] {
            file.text = write(&file, None, &wanted).unwrap();
            prop_assert_eq!(read(&file, None).unwrap(), wanted, "{}", file.text);
            prop_assert!(file.text.contains("# Ours\n"));
        }
    }
}
