//! Paper figures for retinues, raiders and pit fighters.

use serde_json::{Value, json};

use crate::desk::Desk;

const CROSSBOWS: &str = "list = 'free'\nguns = 1\n\
    [[troops]]\ntroop = 'billman'\ncount = 4\narmour = 'FA'\nmorale = 1\n\
    [[troops]]\ntroop = 'crossbowman'\ncount = 6\narmour = 'PA'\nmorale = 0\nkit = ['pavise']\n\
    [[troops]]\ntroop = 'gunner'\ncount = 4\narmour = 'UA'\nmorale = 0\nkit = ['mantlet']\n";

/// The result without what figures add, and their count by kind.
fn split(mut json: Value) -> (Value, Value) {
    let keys = json.as_object_mut().unwrap();
    keys.remove("paper-equipment");
    let figures = keys.remove("paper-figures").unwrap();
    (json, figures)
}

fn total(figures: &Value) -> u64 {
    figures.as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn there_is_a_figure_for_everyone_and_no_roll_changes() {
    let desk = Desk::new();
    desk.write("club.toml", include_str!("../samples/pit-campaign-1.toml"));
    for (line, count) in [
        ("retinue build irish scots-early --figures 12", 24),
        ("pit fight --players 5", 5),
        ("pit charts", 8),
        ("pit arena", 24),
    ] {
        let line = format!("{line} --seed oak");
        let (result, figures) = split(desk.json(&format!("{line} --pieces figures")));
        assert_eq!((result, total(&figures)), (desk.json(&line), count), "{line}");
    }
    let (roster, figures) = split(desk.json("pit roster club.toml --pieces figures"));
    let stables = roster["schools"].as_array().unwrap().iter().map(|it| &it["fighters"]);
    assert_eq!(total(&figures), stables.map(|it| it.as_array().unwrap().len() as u64).sum::<u64>());
}

#[test]
fn twenty_on_foot_take_two_sheets_even_with_pikes() {
    let desk = Desk::new();
    let pikes =
        "list = 'free'\n[[troops]]\ntroop = 'pikeman'\ncount = 20\narmour = 'PA'\nmorale = 0";
    desk.write("pikes.toml", pikes);
    for line in ["retinue roster pikes.toml", "retinue build english-early --on-foot"] {
        assert_eq!(desk.pages(&format!("{line} --seed oak --pieces figures")), 1 + 2, "{line}");
    }
}

#[test]
fn only_what_the_club_lacks_is_printed() {
    let desk = Desk::new();
    desk.write("x.toml", CROSSBOWS);
    desk.write("own.toml", "[troops]\nbillmen = 9\ncrossbowmen = 2\nguns = 1");
    let line = "retinue roster x.toml x.toml --pieces figures";
    let all = desk.json(line);
    assert_eq!(all["paper-figures"], json!({"billman": 8, "crossbowman": 12, "gunner": 8}));
    assert_eq!(all["paper-equipment"], json!({"guns": 2, "mantlets": 2, "pavises": 0}));
    let lacking = desk.json(&format!("{line} --own own.toml"));
    assert_eq!(lacking["paper-figures"], json!({"crossbowman": 10, "gunner": 8}));
    assert_eq!(lacking["paper-equipment"], json!({"guns": 1, "mantlets": 2, "pavises": 2}));
    assert!(desk.pages(&format!("{line} --own own.toml")) > 4);
    assert!(desk.refuses("retinue roster x.toml --own own.toml").contains("--pieces figures"));
}

#[test]
fn paper_makes_up_a_retinue_for_which_the_models_are_too_few() {
    let desk = Desk::new();
    desk.write("few.toml", "[troops]\nkern = 3")
        .write("many.toml", "[troops]\nkern = 20\ngallowglas = 20");
    let line = "retinue build irish --seed oak --own";
    desk.refuses(&format!("{line} few.toml"));
    assert_eq!(total(&split(desk.json(&format!("{line} few.toml --pieces figures"))).1), 17);
    let (result, figures) = split(desk.json(&format!("{line} many.toml --pieces figures")));
    assert_eq!((result, figures), (desk.json(&format!("{line} many.toml")), json!({})));
}

#[test]
fn a_band_keeps_its_kit_when_others_come_and_on_a_reprint() {
    let desk = Desk::new();
    let kit = |line: &str| {
        let source = desk.run(&format!("{line} --format typ -o -"));
        let sheet = source
            .split("#village-band-sheet(")
            .find(|it| it.contains(r#""name":"Ann""#) && it.starts_with("\n  part"));
        let paper = sheet.unwrap().split_once("paper: ").unwrap().1;
        paper.split_once(r#""lines":"#).unwrap().1.split_once(r#""remark""#).unwrap().0.to_owned()
    };
    let line = "village --seed oak --pieces figures --name Ann";
    let alone = kit(line);
    assert_eq!(alone.matches(" and dagger").count(), 3, "{alone}");
    assert_eq!(kit(&format!("{line} --name Bo --loot-seed elm")), alone);
    desk.pages(line);
    assert_eq!(kit("reprint pages.pdf"), alone);
}
