//! The option for paper pieces, and the inhabitants and knights that it prints.

use serde_json::{Map, Value, json};

use crate::desk::Desk;

const OWN: &str = include_str!("../samples/village-own.toml");

fn inhabitants(raid: &Value) -> Map<String, Value> {
    let mut printed = raid["paper-figures"].as_object().unwrap().clone();
    printed.remove("raider");
    printed
}

/// Those in view and on every tile, counted from the map and not from the list of models.
fn needed(raid: &Value, id: &str) -> u64 {
    let list = |key: &str| raid[key].as_array().unwrap().iter();
    let dealt: u64 = list("areas").filter_map(|area| area["figures"][id].as_u64()).sum();
    dealt + list("in-view").filter(|figure| figure["id"] == id).count() as u64
}

#[test]
fn every_inhabitant_in_view_or_dealt_is_printed() {
    let raid = Desk::new().json("village --players 16 --seed oak --pieces figures");
    let printed = inhabitants(&raid);
    assert_eq!(printed.len(), 11);
    for (id, count) in printed {
        assert_eq!(count, needed(&raid, &id), "{id}");
    }
}

#[test]
fn only_what_the_club_lacks_is_printed() {
    let desk = Desk::new();
    desk.write("club.toml", OWN).write("troops.toml", "[troops]\nlongbowman = 8");
    let line = "village --seed oak --pieces figures";
    let raid = desk.json(&format!("{line} --own club.toml"));
    let printed = inhabitants(&raid);
    for (id, owned) in [("docile", 3), ("angry", 12), ("guard", 6), ("pig", 10), ("goose", 0)] {
        let count = printed.get(id).map_or(0, |count| count.as_u64().unwrap());
        assert_eq!(count, needed(&raid, id).saturating_sub(owned), "{id}");
    }
    let notes = raid["shortfalls"].to_string();
    assert!(notes.contains("paper figures") && !notes.contains("coin"), "{notes}");
    let uncounted = desk.json(&format!("{line} --own troops.toml"));
    assert_eq!(inhabitants(&uncounted), inhabitants(&desk.json(line)));
    assert!(desk.says("village --own club.toml --format json").contains("--pieces all"));
}

#[test]
fn a_copy_for_players_has_no_inhabitants() {
    let desk = Desk::new();
    let line = "village --seed oak --pieces figures --only players";
    assert!(inhabitants(&desk.json(line)).is_empty());
    desk.write("plan.toml", "players = 2\npieces = 'figures'\n[village]");
    let has_them = |line: &str| {
        desk.run(&format!("{line} --format typ -o -")).contains("#village-inhabitants(part")
    };
    assert!(has_them("night plan.toml --only referee"));
    assert!(!has_them("night plan.toml --only players") && !has_them(line));
}

#[test]
fn pieces_change_no_roll() {
    let desk = Desk::new();
    for (line, knights) in [("joust roster --knights 5 --rounds 2", 5), ("tilt --knights 3", 3)] {
        let mut with = desk.json(&format!("{line} --seed oak --pieces all"));
        let printed = with.as_object_mut().unwrap().remove("paper-figures");
        assert_eq!(printed, Some(json!({"knight": knights})));
        assert_eq!(with, desk.json(&format!("{line} --seed oak")));
    }
}

#[test]
fn a_reprint_has_the_pieces() {
    let desk = Desk::new();
    desk.says("tilt --name Ann --name Bo --pieces figures --figure-height 32mm -o first.pdf");
    desk.says("reprint first.pdf -o again.pdf");
    assert!(desk.bytes("first.pdf") == desk.bytes("again.pdf"));
    assert_eq!(desk.json("reprint first.pdf")["paper-figures"]["knight"], 2);
}

#[test]
fn a_flag_wins_over_a_section_and_a_section_over_the_plan() {
    let desk = Desk::new();
    let plan =
        "players = 2\npieces = ['Figures', 'floors']\n[joust]\n[tilt]\npieces = []\n[village]";
    desk.write("plan.toml", plan);
    let printed = |flags: &str| {
        let games = &desk.json(&format!("night plan.toml {flags}"))["games"];
        ["joust", "tilt", "village"].map(|game| games[game][0].get("paper-figures").is_some())
    };
    assert_eq!(printed(""), [true, false, true]);
    assert_eq!(printed("--pieces figures"), [true; 3]);
    assert_eq!(printed("--pieces none"), [false; 3]);
}

#[test]
fn a_kind_that_a_game_lacks_is_named() {
    let desk = Desk::new();
    let said = desk.refuses("tilt --pieces figures --pieces mat");
    assert!(said.contains("has no mat") && said.contains("only pieces are figures"), "{said}");
    desk.write("section.toml", "players = 2\n[joust]\npieces = ['floors']");
    assert!(desk.refuses("night section.toml").contains("section.toml:3: this game has no floors"));
    desk.write("top.toml", "players = 2\npieces = ['figures', 'floors']\n[joust]");
    assert!(desk.says("night top.toml --format json").contains("have no floors"));
    assert!(desk.says("retinue lists --pieces figures").contains("no such pieces"));
    assert!(desk.says("tilt --figure-height 32 --format json").contains("--pieces figures"));
    assert!(desk.refuses("tilt --pieces figures --figure-height 55").contains("15 to 54"));
}
