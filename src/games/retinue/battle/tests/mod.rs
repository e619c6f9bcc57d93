//! Battlefields of every scenario and many tables, before a checker that knows only their JSON.

mod checker;

use std::sync::LazyLock;

use serde_json::{Value, json};

use self::checker::{Survey, survey};
use super::sides::assign;
use super::{Battles, Venue};
use crate::art::table::Extent;
use crate::games::retinue::testing::seed;
use crate::input::Id;
use crate::rules::RuleSet;

static BATTLES: LazyLock<Battles> = LazyLock::new(|| RuleSet::default().load().unwrap());

const TABLES: [(f64, f64); 10] = [
    (72.0, 48.0),
    (30.0, 24.0),
    (48.0, 48.0),
    (36.0, 36.0),
    (48.0, 72.0),
    (70.866, 47.244),
    (60.0, 30.0),
    (96.0, 60.0),
    (120.0, 24.0),
    (30.0, 30.0),
];

fn field(scenario: &Id, (width, depth): (f64, f64), number: usize) -> (Value, usize) {
    let (seed, table) =
        (seed(format!("{scenario} {width} {number}")), Some(Extent { width, depth }));
    let laid = Venue { scenario: Some(scenario), table, seed: &seed }.roll(&BATTLES, [24.0; 2]);
    let (_, field, turns) = laid.unwrap_or_else(|fault| panic!("{seed}: {fault}"));
    field.verify().unwrap();
    (field.json(), turns)
}

/// Judges so many fields of each scenario on each table, and gives the worst figures found.
fn judge(tables: &[(f64, f64)], seeds: usize) -> String {
    let (mut clearest, mut ratio, mut favour, mut apart) = (1.0f64, 1.0f64, f64::MAX, f64::MAX);
    for (id, scenario) in &BATTLES.scenarios {
        for (&table, number) in tables.iter().flat_map(|table| (0..seeds).map(move |n| (table, n)))
        {
            let (json, turns) = field(id, table, number);
            let found = survey(&json);
            let Survey { gap, clear, cover, overlap, ref marches } = found;
            let what = format!("{id} on {table:?}, {number}: {found:?}");
            let depth = table.0.min(table.1).min(48.0);
            assert!(gap >= depth / 4.0 && clear >= 0.85 && overlap == 0.0, "{what}");
            assert!(marches.iter().flatten().all(Option::is_some), "{what}");
            for (side, marches) in scenario.sides.values().zip(marches) {
                let goals = json["goals"].as_array().unwrap().iter().zip(marches);
                let mut own =
                    goals.filter(|(goal, _)| side.goals.iter().any(|id| goal["id"] == id.as_str()));
                assert_eq!(own.clone().count(), side.goals.len(), "{what}");
                assert!(
                    own.all(|(_, march)| march.unwrap() <= 6.0 * turns as f64),
                    "{turns}: {what}"
                );
            }
            if let Some(side) = scenario.favoured() {
                favour = favour.min(cover[side] / cover[1 - side]);
                assert!(favour >= 1.2, "{what}");
            } else {
                ratio = ratio.max(cover[0] / cover[1]).max(cover[1] / cover[0]);
                assert!(ratio <= 1.25 && cover[0] > 0.0, "{what}");
            }
            (clearest, apart) = (clearest.min(clear), apart.min(gap / depth));
        }
    }
    format!("apart {apart:.2}, clear {clearest:.2}, cover {ratio:.2}, favoured {favour:.2}")
}

#[test]
fn zones_are_apart_and_clear_goals_can_be_reached_and_cover_is_fair() {
    judge(&TABLES, 2);
    judge(&TABLES[..1], 8);
}

#[test]
#[ignore = "takes minutes"]
fn the_same_holds_for_thousands_of_fields() {
    println!("{}", judge(&TABLES, 100));
    println!("{}", judge(&[(192.0, 192.0), (192.0, 24.0), (144.0, 72.0)], 10));
}

#[test]
fn the_checker_finds_what_is_wrong() {
    let (sound, _) = field(&Id::new("ford"), TABLES[0], 0);
    let spoilt = |change: &dyn Fn(&mut Vec<Value>)| {
        let mut json = sound.clone();
        change(json["terrain"].as_array_mut().unwrap());
        survey(&json)
    };
    let uncrossed =
        spoilt(&|pieces| pieces.retain(|it| it["kind"] != "ford" && it["kind"] != "bridge"));
    assert!(uncrossed.marches.iter().flatten().all(Option::is_none));
    let wood = json!({"kind": "wood", "outline": sound["sides"][0]["zone"]});
    let wooded = spoilt(&|pieces| pieces.push(wood.clone()));
    assert!(wooded.clear < 0.1 && wooded.cover[0] > 1.5 * wooded.cover[1], "{wooded:?}");
}

#[test]
fn the_table_grows_with_the_sides_and_one_too_small_is_refused_with_a_larger() {
    let roll = |table, need| {
        let venue = Venue { scenario: Some(&Id::new("convoy")), table, seed: &seed("oak") };
        venue.roll(&BATTLES, [need; 2]).map(|(_, field, _)| field.table.to_string())
    };
    assert_eq!(roll(None, 50.0).unwrap(), "6x4ft");
    let grown = roll(None, 600.0).unwrap();
    let refusal = roll(Some(Extent { width: 72.0, depth: 48.0 }), 600.0).unwrap_err();
    assert_ne!(grown, "6x4ft");
    assert_eq!(refusal.remedy, Some(format!("use a {grown} table")));
}

#[test]
fn retinues_with_no_side_go_to_the_one_with_fewer() {
    assert_eq!(assign(5, &[]).unwrap(), [vec![0, 2, 4], vec![1, 3]]);
    assert_eq!(assign(4, &[1, 1]).unwrap(), [vec![0, 1], vec![2, 3]]);
    assert!([&[1, 1][..], &[0], &[1, 3], &[1, 2, 1]].iter().all(|given| assign(2, given).is_err()));
}

#[test]
fn house_scenarios_that_cannot_be_laid_are_refused_on_their_line() {
    for (house, said) in [
        ("scenarios.ford.sides.wardens.zone = [[0, 20], [100, 40]]", "the zones meet"),
        ("scenarios.ford.sides.wardens = false", "two sides"),
        ("scenarios.ford.sides.wardens.goals = ['river']", "goal"),
        ("scenarios.rearguard.terrain.bridge.kind = 'spot'", "a river needs a crossing"),
        ("scenarios.convoy.terrain.road = false", "needs a road"),
        ("scenarios.ridge.terrain.crest.at = [50, 120]", "off the table"),
        ("scenarios.ridge.terrain.crest.kind = 'wood'", "needs a size"),
        ("play.pace = 0", "`play.pace` cannot be 0"),
    ] {
        let faults = RuleSet::with::<Battles>(house).load::<Battles>().err().unwrap().to_string();
        assert!(faults.contains(said) && faults.contains("house.toml:1"), "{faults}");
    }
}
