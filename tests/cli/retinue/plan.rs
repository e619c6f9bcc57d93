//! `[retinue]` in a plan.

use serde_json::Value;

use super::TYPED;
use crate::desk::Desk;

/// The `retinues` anywhere in a night's JSON.
fn find_retinues(json: &Value) -> Option<&Vec<Value>> {
    match json {
        Value::Object(keys) if keys.contains_key("retinues") => keys["retinues"].as_array(),
        Value::Object(keys) => keys.values().find_map(find_retinues),
        Value::Array(items) => items.iter().find_map(find_retinues),
        _ => None,
    }
}

fn night(desk: &Desk, players: &str, section: &str) -> Vec<Value> {
    desk.write("club/plan.toml", format!("seed = 1\nplayers = [{players}]\n[retinue]\n{section}"));
    find_retinues(&desk.json("night club/plan.toml")).unwrap().clone()
}

fn dealt(retinues: &[Value]) -> Vec<String> {
    retinues.iter().map(|r| format!("{} {}", r["player"], r["list"]).replace('"', "")).collect()
}

#[test]
fn a_late_player_re_rolls_nobody() {
    let desk = Desk::new();
    for section in ["", "lists = ['irish', 'scots-late']"] {
        let early = night(&desk, "'Ann', 'Bo', 'Cy'", section);
        assert_eq!(night(&desk, "'Ann', 'Bo', 'Cy', 'Di'", section)[..3], early);
    }
    assert_eq!(night(&desk, "'Di', 'Ann'", "")[1], night(&desk, "'Ann'", "")[0]);
}

#[test]
fn saved_retinues_go_to_their_players_and_the_rest_are_built() {
    let desk = Desk::new();
    desk.write("club/any.toml", TYPED).write("club/cy.toml", format!("player = 'cy'\n{TYPED}"));
    let section =
        "files = ['any.toml', 'cy.toml']\nlists = ['scots-late']\ncount = 2\nmatched = true";
    let retinues = night(&desk, "'Ann', 'Bo', 'Cy'", section);
    assert_eq!(
        dealt(&retinues),
        ["Ann scots-early", "Bo scots-late", "Cy scots-early", "null scots-late"]
    );
    let strength = |index: usize| retinues[index]["strength"].as_u64().unwrap();
    assert!(strength(0).abs_diff(strength(1)) <= 3);
    assert_eq!(desk.pages("night club/plan.toml --player Bo"), 1);
}

#[test]
fn saved_retinues_use_up_owned_models() {
    let desk = Desk::new();
    desk.write("club/any.toml", TYPED)
        .write("club/own.toml", "[troops]\nman-at-arms = 4\nspearman = 36");
    let built = night(&desk, "'Ann', 'Bo'", "files = 'any.toml'\nown = 'own.toml'");
    assert!(
        built[1]["figures"].as_array().unwrap().iter().all(|figure| figure["troop"] == "spearman")
    );
    desk.write("club/own.toml", "[troops]\nman-at-arms = 3\nspearman = 36");
    assert!(desk.refuses("night club/plan.toml").contains("`man-at-arms` is short by 1"));
}
