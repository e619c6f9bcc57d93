//! `playaid retinue battle`, and a battle in a plan.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{TYPED, retinues};
use crate::desk::Desk;

const LOST: &str = include_str!("../../samples/retinue-lost.toml");

fn battle(desk: &Desk, options: &str) -> Value {
    desk.json(&format!("retinue battle --seed oak {options}"))
}

fn of_sides(battle: &Value, key: &str) -> Value {
    json!([battle["sides"][0][key], battle["sides"][1][key]])
}

fn of_retinues(battle: &Value, key: &str) -> Value {
    retinues(battle).iter().map(|retinue| retinue[key].clone()).collect()
}

#[test]
fn lists_and_files_take_sides_in_order_and_each_side_has_its_totals() {
    let desk = Desk::new();
    desk.write("arden.toml", LOST);
    let fought = battle(&desk, "irish arden.toml scots-early --figures 10 --scenario ford");
    assert_eq!(of_retinues(&fought, "list"), json!(["irish", "english-early", "scots-early"]));
    assert_eq!(of_sides(&fought, "retinues"), json!([[0, 2], [1]]));
    assert_eq!(of_sides(&fought, "figures"), json!([20, 14]));
    assert_eq!(of_sides(&fought, "breaks-at"), json!([14, 10]));
    assert_eq!(fought["sides"][1]["commander"], "Hugh Verney");
    let strength = |seat: usize| fought["retinues"][seat]["strength"].as_u64().unwrap();
    assert_eq!(of_sides(&fought, "strength"), json!([strength(0) + strength(2), strength(1)]));
    assert_eq!(fought["table"], json!({"width": 72.0, "depth": 48.0}));

    let recruited = battle(&desk, "irish arden.toml irish --figures 5 --sides 2,1,1 --recruit");
    assert_eq!(of_sides(&recruited, "figures"), json!([25, 5]));
    assert_eq!(of_sides(&recruited, "handicap"), json!([0, 5]));
}

#[test]
fn a_lone_retinue_is_given_a_foe_and_the_dice_reach_every_scenario() {
    let desk = Desk::new();
    desk.write("mine", TYPED);
    assert_eq!(retinues(&battle(&desk, "--file mine")).len(), 2);
    assert_eq!(battle(&desk, "french-early")["retinues"][1]["list"], "english-early");
    let (first, mut seen) = (battle(&desk, "--figures 5"), BTreeSet::new());
    for seed in 0..60 {
        let other = battle(&desk, &format!("--figures 5 --map-seed {seed}"));
        assert_eq!(other["retinues"], first["retinues"]);
        seen.insert(other["scenario"].to_string());
        if seen.len() == 6 {
            return;
        }
    }
    panic!("{seen:?}");
}

#[test]
fn what_cannot_be_fought_is_refused_with_a_remedy() {
    let desk = Desk::new();
    for (options, said) in [
        ("--scenario fjord", "ford"),
        ("--table 2x2ft", "--table 30x24in"),
        ("--table 3x3ft --figures 300", "do not fit the zones"),
        ("--sides 1,1", "all the retinues are on one side"),
        ("--sides 1,3", "there is no side 3"),
        ("--count 49", "48"),
        ("irsh", "irish"),
        ("absent.toml", "absent.toml"),
    ] {
        let refusal = desk.refuses(&format!("retinue battle {options} --format json"));
        assert!(refusal.contains(said), "{options}: {refusal}");
    }
}

#[test]
fn a_plan_seats_its_players_on_two_sides() {
    let desk = Desk::new();
    let night = |keys: &str| {
        let plan = format!("players = ['Ann', 'Bo', 'Cy']\nseed = 'oak'\n[retinue]\n{keys}");
        desk.write("plan.toml", plan).json("night plan.toml")["games"]["retinue"][0].take()
    };
    let by_turns = night("battle = true");
    assert_eq!(of_retinues(&by_turns, "player"), json!(["Ann", "Bo", "Cy", null]));
    assert_eq!(of_sides(&by_turns, "retinues"), json!([[0, 2], [1, 3]]));
    let chosen = night("sides = [2, 1, 1]\nscenario = 'The Burning Raid'\ntable = '4x4ft'");
    assert_eq!(of_sides(&chosen, "retinues"), json!([[1, 2], [0]]));
    assert_eq!((&chosen["scenario"], &chosen["table"]["width"]), (&json!("raid"), &json!(48.0)));
    assert_eq!(night("battle = false\nscenario = 'raid'"), night(""));
    desk.write("plan.toml", "[retinue]\n\nscenario = 'fjord'");
    assert!(desk.refuses("night plan.toml --format json").contains("plan.toml:3"));
}

#[test]
fn a_battle_is_marked_as_ours_and_reprints_as_it_was() {
    let desk = Desk::new();
    let line = "retinue battle --seed oak --figures 5 --scenario rearguard";
    let text = desk.run(&format!("{line} --format text"));
    assert!(text.contains("The rearguard†") && text.contains("are ours†"), "{text}");
    assert_eq!(desk.pages(line), 4);
    assert_eq!(desk.json("reprint pages.pdf"), desk.json(line));
}

#[test]
fn the_paper_terrain_has_every_goal() {
    let desk = Desk::new();
    for (scenario, goals) in [("convoy", 4), ("ridge", 3), ("raid", 4)] {
        let line = format!("retinue battle --seed oak --table 4x3ft --scenario {scenario}");
        let fought = desk.json(&line);
        let named = |pieces: &str| {
            let source = desk.run(&format!("{line} --pieces {pieces} --format typ -o -"));
            let labelled = |goal: &&Value| source.contains(&format!("\"words\":{}", goal["name"]));
            fought["goals"].as_array().unwrap().iter().filter(labelled).count()
        };
        assert_eq!([named("figures"), named("floors,scenery"), named("mat")], [0, goals, goals]);
    }
}

#[test]
fn a_virtual_tabletop_has_the_walls_and_a_token_for_every_piece() {
    let desk = Desk::new();
    let line =
        "retinue battle irish irish --seed oak --figures 5 --table 3x2.5ft --scenario convoy";
    let terrain = desk.json(line)["terrain"].take();
    let count =
        |kind: &str| terrain.as_array().unwrap().iter().filter(|it| it["kind"] == kind).count();
    desk.run(&format!("{line} --format uvtt --dpi 30 -o map.uvtt"));
    let map: Value = serde_json::from_str(&desk.read("map.uvtt")).unwrap();
    assert_eq!(map["resolution"]["map_size"], json!({"x": 36, "y": 30}));
    let length = |key: &str| map[key].as_array().unwrap().len();
    assert_eq!(length("line_of_sight"), count("building") + count("yard") + count("hedge"));
    assert_eq!(
        [length("portals"), length("objects_line_of_sight")],
        [count("building"), count("wood")]
    );
    desk.run(&format!("{line} --only tokens --dpi 30 -o tokens/"));
    assert_eq!(std::fs::read_dir(desk.path("tokens")).unwrap().count(), 5 + 5 + 3);
    assert!(desk.refuses("retinue build --format uvtt").contains("a village or a battle"));
}
