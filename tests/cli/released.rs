//! What was stored in a released format keeps opening. The files in `tests/samples/` never change.

use serde_json::Value;

use crate::desk::Desk;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/format-1");

/// Whether `now` has all that `then` had; keys may have been added.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, value)| holds(&now[key], value)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

fn stored(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(format!("{FORMAT_1}/{name}.json")).unwrap()).unwrap()
}

#[test]
fn pdfs_of_format_1_reprint_whole() {
    let desk = Desk::new();
    for name in ["night", "odds", "lists", "check"] {
        let reprint = format!("reprint '{FORMAT_1}/{name}.pdf'");
        assert!(holds(&desk.json(&reprint), &stored(name)), "{name}");
        assert!(desk.pages(&reprint) > 0);
    }
}

#[test]
fn a_plan_and_house_rules_of_format_1_give_the_same_night() {
    let night = Desk::new().json(&format!("night '{FORMAT_1}/plan.toml'"));
    assert!(holds(&night, &stored("night")));
}
