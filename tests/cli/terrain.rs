//! The village's paper floors, buildings, scenery and mat.

use crate::desk::Desk;

const OWN: &str = include_str!("../samples/village-own.toml");

fn source(desk: &Desk, line: &str) -> String {
    desk.run(&format!("{line} --format typ -o -"))
}

/// The call that prints one `kind` of set, if there is one.
fn set<'a>(source: &'a str, kind: &str) -> Option<&'a str> {
    let kind = format!(", \"{kind}\", (");
    source.lines().find(|line| line.starts_with("#model-sheets(") && line.contains(&kind))
}

/// The numbers in rings on a set's pieces, in order.
fn areas(set: &str) -> Vec<u64> {
    let labels = set.split(r#""style":"area","words":""#).skip(1);
    let mut areas = Vec::from_iter(labels.map(|it| it.split('"').next().unwrap().parse().unwrap()));
    areas.sort_unstable();
    areas.dedup();
    areas
}

#[test]
fn five_players_floors_fit_eight_sheets() {
    let desk = Desk::new();
    for seed in 0..8 {
        let source = source(&desk, &format!("village --players 5 --seed {seed} --pieces floors"));
        let sheets = set(&source, "floors").unwrap().matches(r#"((:"shape":"#).count();
        assert!((1..=8).contains(&sheets), "seed {seed}: {sheets}");
    }
}

#[test]
fn every_area_has_its_number_on_a_floor_or_a_signpost() {
    let (desk, line) = (Desk::new(), "village --players 8 --seed oak");
    let (raid, source) = (desk.json(line), source(&desk, &format!("{line} --pieces all")));
    for (kind, indoor) in [("floors", true), ("scenery", false)] {
        let wanted = raid["areas"].as_array().unwrap().iter().filter(|it| it["indoor"] == indoor);
        let wanted = Vec::from_iter(wanted.map(|area| area["number"].as_u64().unwrap()));
        assert_eq!(areas(set(&source, kind).unwrap()), wanted, "{kind}");
    }
}

#[test]
fn only_the_buildings_that_the_club_lacks_are_printed() {
    let desk = Desk::new();
    desk.write("club.toml", OWN);
    let line = "village --players 8 --seed oak --own club.toml --pieces all";
    let (raid, mut lacking, mut next) = (desk.json(line), Vec::new(), 1);
    for building in raid["buildings"].as_array().unwrap() {
        let rooms = building["rooms"].as_u64().unwrap();
        lacking.extend((next..next + rooms).filter(|_| building["lacking"] == true));
        next += rooms;
    }
    let printed = source(&desk, line);
    assert!(!lacking.is_empty());
    assert_eq!(areas(set(&printed, "floors").unwrap()), lacking);
    assert!(!set(&printed, "buildings").unwrap().contains("Church"));
    assert!(raid["shortfalls"].to_string().contains("Use the paper buildings for"));

    let line = "village --players 2 --seed oak --own club.toml --pieces all";
    let printed = source(&desk, line);
    let sets = ["floors", "buildings", "scenery"].map(|kind| set(&printed, kind).is_some());
    assert_eq!(sets, [false, false, true]);
    assert!(desk.says(&format!("{line} --format json")).contains("You own every building"));
}

#[test]
fn only_the_scenery_that_the_club_lacks_is_printed() {
    let desk = Desk::new();
    desk.run("village --players 2 --seed oak --save oak.toml --format json");
    let trees = desk.json("village --from oak.toml")["trees"].as_array().unwrap().len();
    let printed = |scenery: &str| {
        desk.write("club.toml", format!("[scenery]\n{scenery}"));
        let source = source(&desk, "village --from oak.toml --own club.toml --pieces scenery");
        let set = set(&source, "scenery").unwrap();
        ["Lane 1", "Hedgerow", "Lone tree", "Start"].map(|name| set.contains(name))
    };
    assert_eq!(printed(""), [true; 4]);
    assert_eq!(printed("lane = '99ft'"), [false, true, true, true]);
    assert_eq!(printed(&format!("hedge = '99ft'\ntrees = {trees}")), [true, false, false, true]);
    assert_eq!(printed(&format!("lane = '1in'\nhedge = 0\ntrees = {}", trees - 1)), [true; 4]);
}

#[test]
fn a_mat_for_a_print_shop_is_one_page_with_no_secrets() {
    let desk = Desk::new();
    let line = "village --players 1 --table 32x32in --seed truffle --only mat --mat one-page";
    let [one, other] = ["elm", "ash"].map(|it| source(&desk, &format!("{line} --loot-seed {it}")));
    assert!(one == other && !one.contains("truffle"));
    assert!(!desk.says(&format!("{line} --format json")).contains("warning"));
    assert!(desk.says(&format!("{line} --pieces floors --format json")).contains("no floors"));
    assert_eq!(desk.pages(line), 1);
    desk.refuses("reprint pages.pdf");
}

#[test]
fn sheets_of_bare_grass_are_left_out() {
    let source = source(&Desk::new(), "village --players 2 --table 8x6ft --seed oak --only mat");
    let mat = source.lines().find(|line| line.starts_with("#model-tiled-mat(")).unwrap();
    let number = |key: &str| -> usize {
        mat.split_once(key).unwrap().1.split(',').next().unwrap().parse().unwrap()
    };
    let (all, printed) =
        (number(r#""columns":"#) * number(r#""rows":"#), mat.matches(r#""column":"#).count());
    assert!((all / 4..all).contains(&printed), "{printed} of {all}");
}

#[test]
fn a_plan_prints_terrain_for_the_table_and_not_for_the_referee() {
    let desk = Desk::new();
    desk.write("plan.toml", "players = 2\n[village]\npieces = ['floors', 'scenery']");
    let has = |flags: &str| {
        let source = source(&desk, &format!("night plan.toml --seed oak {flags}"));
        ["floors", "buildings", "scenery"].map(|kind| set(&source, kind).is_some())
    };
    assert_eq!(has("--only players"), [true, false, true]);
    assert_eq!(has("--only referee"), [false; 3]);
}
