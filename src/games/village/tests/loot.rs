//! The bag, the loot table and fairness.

use std::collections::BTreeMap;

use serde_json::Value;

use super::checker::spreads;
use super::{json, list, median, request, roll, rules};
use crate::dice::Seed;
use crate::games::village::loot::{Haul, Scale, chits, deal};
use crate::games::village::own::pull_list;
use crate::games::village::{Request, Rules};
use crate::input::{Id, Table};
use crate::rules::RuleSet;

/// An English Scrabble set, from A to Z and then the blanks.
const SET: [u32; 27] =
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2];

fn dealt(rules: &Rules, count: usize, seed: u32) -> Vec<Id> {
    deal(rules, count, &mut seed.to_string().parse::<Seed>().unwrap().dice("village/tiles"))
}

fn counts(tiles: &[Id]) -> [u32; 27] {
    let ids = ('a'..='z').map(String::from).chain(["blank".to_owned()]);
    let counts = ids.map(|id| tiles.iter().filter(|tile| tile.as_str() == id).count() as u32);
    Vec::from_iter(counts).try_into().unwrap()
}

fn scale(gold: &str, defenders: &str) -> Scale {
    Scale { gold: gold.parse().unwrap(), defenders: defenders.parse().unwrap() }
}

fn holds(id: &str, rules: &Rules, scale: Scale) -> String {
    let haul = Haul::of(&Id::new(id), rules, scale).unwrap();
    format!("{}; {}", haul.lines(false).join(", "), haul.gold)
}

fn tiles(village: &Value) -> Vec<&str> {
    list(&village["areas"]).iter().map(|area| area["tile"].as_str().unwrap()).collect()
}

#[test]
fn the_bag_is_one_scrabble_set() {
    let rules = rules();
    assert_eq!(counts(&dealt(&rules, 100, 0)), SET);
    assert_eq!(dealt(&rules, 200, 0).len(), 100);
    let points = rules.tiles.values().map(|tile| u32::from(tile.value) * u32::from(tile.count));
    assert_eq!(points.sum::<u32>(), 187);
}

#[test]
fn tiles_come_up_at_their_true_chances_and_are_not_put_back() {
    const DEALS: u32 = 3000;
    let rules = rules();
    let deals: Vec<_> = (0..DEALS).map(|seed| dealt(&rules, 20, seed)).collect();
    for deal in &deals {
        assert!(counts(deal).iter().zip(SET).all(|(&drawn, most)| drawn <= most), "{deal:?}");
    }
    for area in [0, 7, 19] {
        let seen = counts(&Vec::from_iter(deals.iter().map(|deal| deal[area].clone())));
        let expected = SET.map(|count| f64::from(count * DEALS) / 100.0);
        let misfit = seen.iter().zip(expected).map(|(&n, due)| (f64::from(n) - due).powi(2) / due);
        // The 99.9% point of χ² with 26 degrees of freedom.
        assert!(misfit.sum::<f64>() < 54.05, "area {area}: {seen:?}");
    }
}

#[test]
fn a_deal_is_pinned() {
    assert_eq!(
        tiles(&json(request(3), &rules(), "truffle")).join(" "),
        "E Z T E F E E blank I N R A R"
    );
}

#[test]
fn the_loot_table_is_the_scenarios() {
    let rules = rules();
    let plain = Scale::default();
    assert_eq!(holds("d", &rules, plain), "1 docile villager, 4 pigs; 10");
    assert_eq!(holds("o", &rules, plain), "1 angry villager, 1 horse; 0");
    assert_eq!(holds("blank", &rules, plain), "4 town guards; 10");
    let bag = dealt(&rules, 100, 0);
    let hauls = Vec::from_iter(bag.iter().map(|id| Haul::of(id, &rules, plain).unwrap()));
    assert_eq!(hauls.iter().map(|haul| haul.gold).sum::<u32>(), 440);
    assert_eq!(hauls.iter().map(Haul::danger).sum::<u32>(), 131);
    assert_eq!((rules.band_size(), rules.morale_tests()), (12, vec![4, 8]));
}

#[test]
fn scaling_rounds_halves_up_and_keeps_a_defender() {
    let rules = rules();
    assert_eq!(holds("t", &rules, scale("50", "50")), "2 angry villagers; 3");
    assert_eq!(holds("x", &rules, scale("10%", "10")), "1 town guard, 1 angry villager; 1");
    assert_eq!(holds("p", &rules, scale("500", "250")), "3 angry villagers, 1 docile villager; 0");
    assert_eq!(chits(&rules, scale("150", "100"), 30), [(8, 30), (15, 23)]);
}

#[test]
fn a_fair_deal_is_the_straight_one_evened_out() {
    let rules = rules();
    for players in [5, 6] {
        let fair = |seed| json(Request { fair: true, ..request(players) }, &rules, seed);
        let villages = Vec::from_iter((0..11).map(fair));
        let middle = |kind: usize| median(villages.iter().map(|it| spreads(it)[kind]).collect());
        assert!(middle(0) <= 0.12 && middle(1) <= 0.25, "{} {}", middle(0), middle(1));
        let (fair, straight) = (&villages[0], json(request(players), &rules, 0));
        let sorted = |village| {
            let mut tiles = tiles(village);
            tiles.sort_unstable();
            tiles
        };
        assert_eq!((sorted(fair), &fair["buildings"]), (sorted(&straight), &straight["buildings"]));
        let shown = straight["spread"]["danger"].as_f64().unwrap();
        assert!((shown - spreads(&straight)[1]).abs() < 0.001);
    }
}

#[test]
fn the_map_and_the_loot_have_seeds_of_their_own() {
    let (rules, other) = (rules(), || "acorn".parse().ok());
    let first = roll(request(4), &rules, "truffle");
    let new_loot = roll(Request { loot_seed: other(), ..request(4) }, &rules, "truffle");
    let new_map = roll(Request { map_seed: other(), ..request(4) }, &rules, "truffle");
    let late_player = roll(request(5), &rules, "truffle");
    assert!(new_loot.map == first.map && new_map.map != first.map);
    let [first, new_loot, new_map, late_player] =
        [first, new_loot, new_map, late_player].map(|raid| raid.secrets.unwrap().tiles);
    assert!(new_loot != first && new_map == first && late_player.starts_with(&first));
}

#[test]
fn a_small_bag_limits_the_village() {
    let none = Vec::from_iter(('b'..='z').map(|tile| format!("{tile} = false")));
    let house = format!("[tiles]\n{}", none.join("\n"));
    let rules: Rules = RuleSet::with::<Rules>(&house).load().unwrap();
    let village = json(request(4), &rules, "small");
    let mut seen = BTreeMap::new();
    tiles(&village).into_iter().for_each(|tile| *seen.entry(tile).or_insert(0) += 1);
    assert_eq!(Vec::from_iter(seen), [("A", 9), ("blank", 2)]);
    let refusal = request(6).roll(&rules, &"small".parse().unwrap()).err().unwrap().to_string();
    assert!(refusal.contains("6 players need 13 tiles, and the bag holds 11"), "{refusal}");
}

#[test]
fn no_spare_model_stands_in_twice() {
    let table = |entries: &[(&str, u32)]| -> Table<u32> {
        entries.iter().map(|&(id, number)| (Id::new(id), number)).collect()
    };
    let needed = table(&[("goat", 3), ("sheep", 2), ("pig", 5)]);
    let owned = table(&[("sheep", 6), ("pig", 1)]);
    let offers = pull_list(&rules(), &needed, Some(&owned)).into_iter().map(|pull| pull.stand_in);
    let expected = [Some("3 sheep"), None, Some("1 sheep and 3 coins or counters")];
    assert_eq!(Vec::from_iter(offers), expected.map(|offer| offer.map(String::from)));
}
