//! Sliding the starts and yards, and keeping to the scenery that a club owns.

use serde_json::Value;

use super::checker::{check, spreads};
use super::{json, list, median, request, roll, rules};
use crate::games::village::{Collection, Request};
use crate::input::TextFile;

fn even(players: usize) -> Request {
    Request { even: true, ..request(players) }
}

#[test]
fn an_even_village_keeps_the_rules_and_reaches_its_spreads() {
    let rules = rules();
    for players in [5, 6] {
        let villages = Vec::from_iter((0..15).map(|seed| json(even(players), &rules, seed)));
        villages.iter().for_each(|it| assert_eq!(check(it), Ok(()), "{}", it["seed"]));
        let middle = |kind: usize| median(villages.iter().map(|it| spreads(it)[kind]).collect());
        assert!(middle(0) <= 0.03 && middle(1) <= 0.08, "{} {}", middle(0), middle(1));
    }
    for players in [1, 2, 3, 10] {
        assert_eq!(check(&json(even(players), &rules, "oak")), Ok(()), "{players}");
    }
}

#[test]
fn an_even_map_tells_nothing_of_the_loot() {
    let (rules, acorn) = (rules(), "acorn".parse().ok());
    let [plain, slid, redealt] = [
        request(5),
        even(5),
        Request { loot_seed: acorn, gold: "300".parse().unwrap(), ..even(5) },
    ]
    .map(|request| roll(request, &rules, "truffle").map);
    assert_eq!(slid, redealt);
    assert!(slid.buildings == plain.buildings && slid.starts != plain.starts);
}

fn inches(line: &Value, is_ring: bool) -> f64 {
    let mut points =
        Vec::from_iter(list(line).iter().map(|at| [0, 1].map(|it| at[it].as_f64().unwrap())));
    points.extend(points.first().copied().filter(|_| is_ring));
    points.windows(2).map(|it| (it[0][0] - it[1][0]).hypot(it[0][1] - it[1][1])).sum()
}

/// What a village calls for, in the order of `KEYS`.
fn used(village: &Value) -> [f64; 10] {
    let fenced = |fence: &str| {
        let yards = list(&village["yards"]).iter().filter(|yard| yard["fence"] == fence);
        yards.map(|yard| inches(&yard["outline"], true)).sum::<f64>()
    };
    let ways = |way: &str| {
        list(&village["stream"]["crossings"]).iter().filter(|it| it["kind"] == way).count()
    };
    let [woods, fields, trees] =
        ["woods", "fields", "trees"].map(|key| list(&village[key]).len() as f64);
    [
        list(&village["lanes"]).iter().map(|lane| inches(&lane["line"], false)).sum(),
        inches(&village["stream"]["line"], false),
        fenced("hedge") + list(&village["hedges"]).iter().map(|it| inches(it, false)).sum::<f64>(),
        fenced("wall"),
        ways("bridge") as f64,
        ways("ford") as f64,
        woods,
        fields,
        trees,
        f64::from(!village["green"].is_null()),
    ]
}

#[test]
fn a_village_keeps_within_the_scenery_that_is_owned() {
    const KEYS: [&str; 10] = [
        "lane", "stream", "hedge", "wall", "bridges", "fords", "woods", "fields", "trees", "wells",
    ];
    const ANY: u32 = 9999;
    let rules = rules();
    for owned in [
        [ANY, 0, 40, ANY, ANY, ANY, ANY, ANY, ANY, ANY],
        [60, 60, 40, 24, 1, 0, 2, 1, 3, 0],
        [0, ANY, 100, 0, 0, 0, 0, 0, 0, 1],
        [ANY, ANY, 0, 0, 0, 2, ANY, ANY, ANY, ANY],
    ] {
        let line = |(index, key): (usize, &&str)| {
            format!("{key} = '{}{}'\n", owned[index], if index < 4 { "in" } else { "" })
        };
        let text = format!("[scenery]\n{}", String::from_iter(KEYS.iter().enumerate().map(line)));
        for seed in 0..8 {
            let own = Collection::read(&TextFile::new("own.toml", &text), &rules).unwrap();
            let village =
                json(Request { own, even: seed == 0, ..request(3 + seed % 4) }, &rules, seed);
            for ((key, used), owned) in KEYS.iter().zip(used(&village)).zip(owned) {
                assert!(used <= f64::from(owned) + 0.02, "{seed}: {used} {key} in {text}");
            }
            let has_fences = owned[2] + owned[3] > 0;
            assert_eq!(
                check(&village),
                if has_fences { Ok(()) } else { Err("yards".into()) },
                "{seed} {text}"
            );
        }
    }
}
