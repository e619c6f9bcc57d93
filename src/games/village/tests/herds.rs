//! Those who start in plain view.

use serde_json::Value;

use super::{json, list, request, rules};
use crate::games::village::{Request, Rules};
use crate::rules::RuleSet;

/// Who stands near each start.
fn herds(village: &Value) -> Vec<Vec<&str>> {
    let near = |start: &Value| {
        let own = list(&village["in-view"]).iter().filter(|it| it["start"] == start["letter"]);
        own.map(|it| it["id"].as_str().unwrap()).collect()
    };
    list(&village["starts"]).iter().map(near).collect()
}

#[test]
fn every_band_has_a_herder_and_animals_of_the_same_worth() {
    let worth = |id: &&str| match *id {
        "chicken" | "goose" => 1,
        "goat" | "sheep" | "pig" => 3,
        "cow" => 5,
        "horse" => 6,
        other => panic!("{other} is no animal of a herd"),
    };
    for seed in 0..4 {
        let village = json(request(5), &rules(), seed);
        let mut leads = Vec::new();
        for herd in herds(&village) {
            assert_eq!((herd[0], herd[1..].iter().map(worth).sum()), ("docile", 9));
            leads.push(herd[1]);
        }
        leads.sort_unstable();
        assert_eq!(leads, ["cow", "goat", "horse", "pig", "sheep"]);
    }
}

#[test]
fn herds_come_from_the_seed_of_the_map() {
    let (rules, seed) = (rules(), || "truffle".parse().ok());
    let first = json(request(3), &rules, "truffle");
    let same_map = Request { map_seed: seed(), ..request(3) };
    let same_loot = Request { loot_seed: seed(), ..request(3) };
    assert_eq!(json(same_map, &rules, "acorn")["in-view"], first["in-view"]);
    assert_ne!(json(same_loot, &rules, "acorn")["in-view"], first["in-view"]);
}

#[test]
fn herds_are_pinned() {
    let village = json(request(2), &rules(), "truffle");
    let figures = list(&village["in-view"]).iter().map(|it| format!("{} {}", it["id"], it["at"]));
    assert_eq!(
        Vec::from_iter(figures).join(" ").replace('"', ""),
        "docile [58.5,13.5] cow [57.5,11.5] chicken [59.5,15.5] chicken [60.0,11.5] chicken [56.0,13.5] chicken [61.0,13.5] docile [10.0,31.0] goat [11.0,33.0] goat [11.5,29.0] goat [12.5,31.0]"
    );
}

#[test]
fn the_models_are_those_in_view_and_those_on_the_tiles() {
    let rules = rules();
    let village = json(request(4), &rules, "truffle");
    for id in rules.inhabitants.keys().map(|id| id.as_str()) {
        let hidden = list(&village["areas"]).iter().filter_map(|it| it["figures"][id].as_u64());
        let seen = list(&village["in-view"]).iter().filter(|it| it["id"] == id).count() as u64;
        let model = list(&village["models"]).iter().find(|model| model["id"] == id);
        assert_eq!(
            model.map_or(0, |it| it["needed"].as_u64().unwrap()),
            hidden.sum::<u64>() + seen
        );
    }
}

#[test]
fn house_rules_reach_the_herds() {
    let near_a = |house: &str| {
        let rules: Rules = RuleSet::with::<Rules>(house).load().unwrap();
        herds(&json(request(1), &rules, "house"))[0].join(" ")
    };
    assert_eq!(near_a("[in-view]\nworth = 0\n[inhabitants.docile]\nherders = 0"), "");
    assert_eq!(
        near_a("[in-view]\nworth = 2\n[inhabitants]\nchicken = false"),
        "docile goose goose"
    );
}
