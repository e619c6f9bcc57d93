//! Maps.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::checker::check;
use super::{json, list, on, request, roll, rules};
use crate::games::village::{Request, Rules};
use crate::rules::RuleSet;

fn few(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1066);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The table that a refusal offers.
fn offered(request: Request, rules: &Rules) -> String {
    let refusal = request.roll(rules, &"x".parse().unwrap()).err().unwrap().to_string();
    assert!(refusal.contains("too small"), "{refusal}");
    refusal.split("a table of ").nth(1).unwrap().split(',').next().unwrap().to_owned()
}

proptest! {
    #![proptest_config(few(8))]

    #[test]
    fn any_seed_obeys_the_rules(players in 1..=8usize, seed: u32) {
        prop_assert_eq!(check(&json(request(players), &rules(), seed)), Ok(()));
    }

    #[test]
    fn a_stated_table_is_used_or_a_better_one_named(
        players in 1..=8usize,
        width in 20..110u32,
        depth in 20..80u32,
    ) {
        let (rules, mut table) = (rules(), format!("{width}x{depth}in"));
        if on(&table, players).roll(&rules, &"x".parse().unwrap()).is_err() {
            table = offered(on(&table, players), &rules);
        }
        prop_assert_eq!(check(&json(on(&table, players), &rules, "x")), Ok(()));
    }
}

#[test]
fn the_table_grows_with_the_players() {
    let rules = rules();
    for (players, width, depth) in
        [(1, 72, 48), (7, 72, 48), (8, 96, 48), (12, 96, 60), (24, 144, 72)]
    {
        let village = json(request(players), &rules, "grow");
        assert_eq!(village["table"], json!({"width": f64::from(width), "depth": f64::from(depth)}));
        assert_eq!(check(&village), Ok(()), "{players} players");
    }
}

#[test]
fn the_promised_tables_are_enough() {
    let rules = rules();
    for seed in 0..4 {
        assert_eq!(check(&json(on("6x4ft", 7), &rules, seed)), Ok(()));
        assert_eq!(check(&json(on("38x38in", 2), &rules, seed)), Ok(()));
        assert_eq!(check(&json(on("120x120cm", 3), &rules, seed)), Ok(()));
    }
}

#[test]
fn the_table_offered_is_the_smallest() {
    let rules = rules();
    assert_eq!(offered(on("3x3ft", 7), &rules), "59x59in");
    assert_eq!(offered(on("58x58in", 7), &rules), "59x59in");
    assert_eq!(offered(on("16x1ft", 2), &rules), "192x30in");
}

#[test]
fn the_checker_sees_what_is_wrong() {
    let sound = json(request(4), &rules(), "truffle");
    let spoilt = |pointer: &str, value| {
        let mut village = sound.clone();
        *village.pointer_mut(pointer).unwrap() = value;
        check(&village).unwrap_err()
    };
    let house = sound["buildings"][1]["outline"].clone();
    assert!(spoilt("/starts/0/at", json!([36, 10])).contains("marches"));
    assert!(spoilt("/buildings/1/outline/0", json!([2, 2])).contains("middle"));
    assert!(spoilt("/in-view/0/at", sound["areas"][0]["at"].clone()).contains("hidden"));
    assert!(spoilt("/buildings/0/doors", json!([[1, 1]])).contains("no door"));
    assert!(spoilt("/lanes/0/line", house.clone()).contains("on a lane"));
    assert!(spoilt("/hedges", json!([house])).contains("on a hedge"));
    assert!(spoilt("/stream/line", house).contains("in the water"));
}

#[test]
fn a_map_is_pinned() {
    let village = json(request(3), &rules(), "truffle");
    let starts = list(&village["starts"]).iter().map(|it| format!("{} {}", it["name"], it["at"]));
    assert_eq!(village["name"], "Bramworth");
    assert_eq!(
        village["buildings"][0]["outline"].to_string(),
        "[[30.0,19.25],[39.0,19.25],[39.0,23.75],[30.0,23.75]]"
    );
    assert_eq!(
        Vec::from_iter(starts).join(" ").replace('"', ""),
        "Player 1 [58.0,1.0] Player 3 [58.5,46.5] Player 2 [2.5,24.5]"
    );
}

#[test]
fn seeds_give_different_villages() {
    let [one, other] = ["one", "other"].map(|seed| roll(request(4), &rules(), seed).map);
    let shared = one.buildings.iter().filter(|it| other.buildings.contains(it)).count();
    assert!(shared == 0 && one.lanes != other.lanes);
}

#[test]
fn house_rules_reach_the_layout() {
    let house = "[table]\nleast-rooms = 1\nmost-rooms = 1\nyards-per-player = 0\nstream-chance = 0
        sizes = ['5x5ft']\n[buildings]\nbarn = false";
    let village = json(request(6), &RuleSet::with::<Rules>(house).load().unwrap(), "house");
    assert_eq!(list(&village["areas"]).len(), 7);
    assert!(village["stream"].is_null() && village["table"]["depth"] == 60.0);
    assert!(list(&village["buildings"]).iter().all(|building| building["kind"] != "barn"));
}

#[test]
fn unusable_rules_are_refused_on_their_line() {
    for (house, cause) in [
        ("[table]\nmiddle = 100", "`table.middle` cannot be 100"),
        ("[table]\nmost-rooms = 1", "`table.most-rooms` cannot be 1"),
        ("[tiles.a]\nholds = { goos = 1 }", "did you mean `goose`?"),
        ("[band]\nmorale-parts = 0", "`band.morale-parts` cannot be 0"),
        ("[buildings.inn]\nsite = 'centre'", "exactly one kind"),
        ("[buildings.inn]\nmodels = [{ size = '9x4ft', rooms = 1 }]", "cannot be 108x48in"),
        ("[groups.light]\narmour = ['pp']", "unknown armour class `pp`"),
        ("[inhabitants.pig]\nherd = 40", "`inhabitants.pig.herd` cannot be 40"),
        ("[names]\nstems = []", "is empty"),
    ] {
        let refusal = RuleSet::with::<Rules>(house).load::<Rules>().err().unwrap().to_string();
        assert!(refusal.contains("house.toml:2") && refusal.contains(cause), "{refusal}");
    }
}
