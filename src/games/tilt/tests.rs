//! The tilt's results, and house rules reaching them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::roster::Request;
use super::{Printout, Rules};
use crate::print::{Printable, Room};
use crate::rules::RuleSet;

fn rolled(names: impl IntoIterator<Item = impl AsRef<str>>, rule_set: &RuleSet) -> Printout {
    let names = names.into_iter().map(|name| name.as_ref().parse().ok()).collect();
    let request = Request { names, unseating: false, contest: None };
    Printout::roll(request, &rule_set.load().unwrap(), &"oak".parse().unwrap()).unwrap()
}

fn arms(printout: &Printout) -> Vec<Value> {
    printout.knights.iter().map(|knight| json!(knight.arms)).collect()
}

#[test]
fn the_stored_result_is_pinned() {
    let stored = json!({
        "seed": "oak",
        "knights": [
            {"name": "Ann", "arms": {"field": "quarterly", "charge": "crescent", "tincture": "blue"}},
            {"name": "Bo", "arms": {"field": "bend", "charge": "lily", "tincture": "purple"}},
            {"name": "Cy", "arms": {"field": "saltire", "charge": "heart", "tincture": "gold"}},
        ],
        "unseating": false,
        "draw": {"league": [[[0, 1], [2]], [[1, 2], [0]], [[0, 2], [1]]]},
        "reference": false,
    });
    assert_eq!(json!(rolled(["Ann", "Bo", "Cy"], &RuleSet::default())), stored);
}

#[test]
fn a_late_knight_changes_nobody_s_arms() {
    let rule_set = RuleSet::default();
    let early = arms(&rolled(["Ann", "Bo"], &rule_set));
    assert_eq!(early, arms(&rolled(["Ann", "Bo", "Cy"], &rule_set))[..2]);
}

#[test]
fn arms_differ_for_as_long_as_they_can() {
    let arms = arms(&rolled((0..240).map(|n| format!("K{n}")), &RuleSet::default()));
    let kinds = |count: usize, keys: &[&str]| {
        let kind = |arms: &Value| keys.iter().map(|&key| arms[key].to_string()).collect::<String>();
        arms[..count].iter().map(kind).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(kinds(5, &["tincture"]), 5);
    assert_eq!(kinds(8, &["charge"]), 8);
    assert_eq!(kinds(48, &["charge", "field"]), 48);
    assert_eq!(kinds(240, &["charge", "field", "tincture"]), 240);
}

#[test]
fn a_house_rule_reaches_the_odds_the_draw_and_the_page() {
    let house = "strike.broken = 8\ntournament.rounds = 1\nunseating.always = true";
    let rule_set = RuleSet::with::<Rules>(house);
    let printout = rolled(["Ann", "Bo", "Cy"], &rule_set);
    let json = printout.json(&rule_set).unwrap();
    assert_eq!(json["strikes"][17]["points"]["exact"], "3");
    assert_eq!(json["rounds"].as_array().unwrap().len(), 1);
    assert_eq!(json["unseating"], true);
    let sheet = printout.parts(&rule_set, &Room::default()).unwrap().pop().unwrap();
    assert!(sheet.body.contains("worth *8* instead"));
    assert_eq!(sheet.reader, crate::print::Reader::Player("Cy".parse().unwrap()));
}

#[test]
fn senseless_rules_are_refused_on_their_line() {
    let cases = ["joust.die = 0", "joust.tilts = 0", "attributes.most = 7", "attributes.start = 6"];
    for case in cases.into_iter().chain(["round.dice = 40", "round.point = 0", "strike.floor = 2"])
    {
        let faults = RuleSet::with::<Rules>(case).load::<Rules>().err().unwrap().to_string();
        assert!(faults.contains("house.toml:1:") && faults.contains("cannot be"), "{faults}");
    }
    let wordy = RuleSet::with::<Rules>("attributes.aim.title = 'Steadiness of the hand'");
    assert!(wordy.load::<Rules>().err().unwrap().to_string().contains("keep it to 14"));
}
