//! What was stored in a released format keeps opening. The files in `tests/samples/` never change.

use serde_json::Value;

use crate::desk::Desk;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/format-1");

/// Whether `now` has all that `then` had; keys may have been added.
pub fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, value)| holds(&now[key], value)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// A village's models count those in plain view, which a stored village may not have.
fn leave_out_the_herds(village: &mut Value, then: &Value) {
    let in_view = village["in-view"].as_array().unwrap().clone();
    village["models"].as_array_mut().unwrap().retain_mut(|model| {
        let seen = in_view.iter().filter(|figure| figure["id"] == model["id"]).count() as u64;
        model["needed"] = (model["needed"].as_u64().unwrap() - seen).into();
        // The name is singular or plural to suit the number.
        let mut stored = then["models"].as_array().unwrap().iter();
        if let Some(same) = stored.find(|it| it["id"] == model["id"]).filter(|_| seen > 0) {
            model["name"] = same["name"].clone();
        }
        model["needed"] != 0
    });
}

fn stored(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(format!("{FORMAT_1}/{name}.json")).unwrap()).unwrap()
}

#[test]
fn pdfs_of_format_1_reprint_whole() {
    let desk = Desk::new();
    for name in ["night", "odds", "lists", "check", "battle"] {
        let reprint = format!("reprint '{FORMAT_1}/{name}.pdf'");
        assert!(holds(&desk.json(&reprint), &stored(name)), "{name}");
        assert!(desk.pages(&reprint) > 0);
    }
}

#[test]
fn a_plan_and_house_rules_of_format_1_give_the_same_night() {
    let mut night = Desk::new().json(&format!("night '{FORMAT_1}/plan.toml'"));
    leave_out_the_herds(&mut night["games"]["village"][0], &stored("night")["games"]["village"][0]);
    assert!(holds(&night, &stored("night")));
}

#[test]
fn a_seed_gives_the_same_battle_for_good() {
    let line = "retinue battle irish scots-early --seed truffle --figures 5 --table 30x24in";
    let battle = Desk::new().json(&format!("{line} --scenario rearguard --units"));
    assert!(holds(&battle, &stored("battle")));
}
