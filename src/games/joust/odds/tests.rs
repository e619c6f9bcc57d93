//! The solver against figures from outside it.

use super::*;

pub fn rules(house: &str) -> Rules {
    RuleSet::with::<Rules>(house).load().unwrap()
}

fn report(rules: &Rules, knights: [&str; 2], passes: usize) -> Report {
    Odds { knights: Some(knights.map(|it| it.parse().unwrap())), passes }.solve(rules).unwrap()
}

#[track_caller]
fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-6, "{found} is not {wanted}");
}

#[test]
fn the_orders_match_a_separate_solver() {
    let table = Odds { knights: None, passes: 3 }.solve(&rules("")).unwrap().orders;
    for (order, figures) in [
        ("cabbage", [0.387100, 0.5, 0.482248, 0.532880, 0.444457, 0.511591]),
        ("other-boot", [0.340622, 0.467120, 0.442599, 0.5, 0.392166, 0.464853]),
    ] {
        table[order].values().zip(figures).for_each(|(found, wanted)| assert_close(*found, wanted));
    }
}

#[test]
fn advantages_match_a_separate_solver() {
    let rules = rules("");
    for (knights, wanted) in [
        (["cabbage+initiative", "cabbage+toughness"], 0.448040),
        (["chicken", "cabbage+initiative"], 0.432391),
        (["chicken+initiative", "cabbage+initiative"], 0.517752),
    ] {
        assert_close(report(&rules, knights, 3).win, wanted);
    }
}

#[test]
fn changing_ends_changes_nothing_even_over_twenty_passes() {
    let rules = rules("");
    let [a, b] = ["bloody-rose+toughness", "unspeakable+heavy-armour+initiative"];
    assert_close(report(&rules, [a, b], 20).win + report(&rules, [b, a], 20).win, 1.0);
    assert_close(report(&rules, [a, a], 5).win, 0.5);
}

/// With one ploy and no saves, each attack unpigs one time in four. The Chicken strikes first, so
/// he wins 1/4 ÷ (1 − (3/4)²) = 4/7 of jousts of any length.
#[test]
fn a_bare_joust_has_its_closed_form() {
    let rules = rules(
        "ploys = { helm = false, crest = false, pig = false, swipe = false, dodge = false }
         orders.unspeakable = false
         orders.cabbage.gift.ward = 0
         knight.save = 0
         sudden-death.save = 0",
    );
    for passes in [1, 3, 20] {
        assert_close(report(&rules, ["chicken", "cabbage"], passes).win, 4.0 / 7.0);
    }
}

#[test]
fn a_joust_that_nobody_can_win_is_even() {
    let rules = rules("knight.t = 10\npig.t = 10\nploys.crest.aim = 'none'");
    assert_close(report(&rules, ["bloody-rose", "other-boot"], 3).win, 0.5);
}

#[test]
fn every_house_rule_moves_the_odds() {
    let win = |house| {
        let rules = rules(&format!("ploys.helm.strength = 0\n{house}"));
        let pairs =
            [["cabbage+initiative", "chicken+heavy-armour"], ["bloody-rose+strength", "cabbage"]];
        pairs.map(|knights| report(&rules, knights, 3).win)
    };
    let usual = win("");
    for house in [
        "spear.strength = 0",
        "hit.level = 3",
        "wound.from = 1",
        "save.worse-above-strength = 2",
        "sudden-death.save = 4",
        "pig.t = 2",
        "orders.cabbage.gift.ward = 5",
        "ploys.crest.spears = 5\nploys.crest.hit = 2",
        "ploys.pig.rebound = 0",
        "choices.ties = 'a tie on the same ploy'",
        "choices.ward = 'spares'",
        "choices.dodge = 'does not protect'",
        "choices.rebound = 'denies'",
        "choices.sudden-death = 'no longer worsens'",
        "choices.reroll = ['crest']",
    ] {
        assert_ne!(win(house), usual, "{house}");
    }
}

#[test]
fn the_solo_opponent_varies_and_pays_a_little_for_it() {
    let report = report(&rules(""), ["cabbage", "chicken"], 3);
    let cost = 1.0 - report.win - report.solo.win;
    assert!((0.001..0.08).contains(&cost), "{cost}");
    assert_eq!(report.solo.favourite.as_str(), "helm");
}

#[test]
fn too_much_to_keep_track_of_is_refused() {
    for (house, said) in [
        ("orders.other-boot.gift.rerolls = 4", "the limit is 10"),
        ("orders.chicken.gift.rerolls = 4", "too many positions"),
    ] {
        let fault = Odds { knights: None, passes: 20 }.solve(&rules(house)).unwrap_err();
        assert!(fault.cause.contains(said), "{fault}");
    }
}
