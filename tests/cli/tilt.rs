//! `playaid tilt`.

use serde_json::json;

use crate::desk::Desk;

#[test]
fn two_knights_get_the_rules_and_a_sheet_each() {
    let desk = Desk::new();
    assert_eq!(desk.pages("cards tilt --paper letter"), 1);
    assert_eq!(desk.pages("tilt"), 3);
    assert_eq!(desk.json("tilt")["rounds"], json!([]));
}

#[test]
fn the_longest_names_add_no_page() {
    let names = format!("--name {} --name '#panic(\"*\") \\ $x_ Þór Żółć'", "W".repeat(80));
    let line = format!("tilt {names} --name Cy --unseating --paper letter --ink low");
    assert_eq!(Desk::new().pages(&line), 7);
}

#[test]
fn unseating_divides_the_broken_lances() {
    let desk = Desk::new();
    let plain = &desk.json("tilt")["strikes"][17];
    assert_eq!((&plain["aim"], &plain["force"]), (&json!(4), &json!(3)));
    assert_eq!(plain["broken"]["exact"], "1/3");
    assert!(plain.get("unseating").is_none());
    let foe = &desk.json("tilt --unseating")["strikes"][17]["unseating"][1];
    assert_eq!(foe["balance"], 2);
    assert_eq!(["broken", "unseated", "points"].map(|k| &foe[k]["exact"]), ["1/9", "2/9", "11/9"]);
    let text = desk.run("tilt --unseating --format text");
    assert!(text.contains("  4      3   1/3    1/3     1/3     1.00"), "{text}");
    assert!(text.contains("The chance to unseat him"));
}

#[test]
fn more_than_two_get_a_draw() {
    let desk = Desk::new();
    let rounds = |line: &str| desk.json(line)["rounds"].as_array().unwrap().len();
    assert_eq!(rounds("tilt --name A --name B --name C"), 3);
    assert_eq!(rounds("tilt --knights 256 --rounds 255"), 255);
    assert_eq!(rounds("tilt --knights 5 --knockout"), 1);
    assert!(desk.run("tilt --knights 5 --knockout --format text").contains("Final\n  4. "));
    assert_eq!(desk.pages("tilt --knights 3 --knockout"), 6);
}

#[test]
fn senseless_requests_are_refused() {
    let desk = Desk::new();
    for (line, cause) in [
        ("--knights 0", "too few"),
        ("--knights 99999999999", "the limit is 256"),
        ("--knights 4 --rounds 4", "all have met after 3 rounds"),
        ("--name Ann --knockout", "too few knights for a draw"),
        ("--name Ann --name ann", "given twice"),
        ("--knights 256 --rounds 255", "pages in one PDF"),
    ] {
        assert!(desk.refuses(&format!("tilt {line}")).contains(cause), "{line}");
    }
}

#[test]
fn a_plan_gives_each_player_his_sheet() {
    let desk = Desk::new();
    desk.write("plan.toml", "players = ['Ann', 'Bo', 'Cy']\n[tilt]\nknockout = true");
    assert_eq!(desk.json("night plan.toml")["games"]["tilt"][0]["knights"][2]["name"], "Cy");
    assert_eq!(desk.pages("night plan.toml --player Bo"), 1);
    desk.write("plan.toml", "players = 4\n[tilt]\nknockout = true\nrounds = 2");
    assert!(desk.refuses("night plan.toml").contains("both a league and a knockout"));
}

#[test]
fn a_reprint_is_the_same_result() {
    let desk = Desk::new();
    let line = "tilt --name Ann --name Bo --name Cy --seed oak";
    desk.run(&format!("{line} -o first.pdf"));
    assert_eq!(desk.json("reprint first.pdf"), desk.json(line));
}

#[test]
fn each_player_of_the_sample_night_has_a_sheet() {
    let night = Desk::new().json("night");
    let knights = night["games"]["tilt"][0]["knights"].as_array().unwrap();
    let names: Vec<_> = knights.iter().map(|knight| &knight["name"]).collect();
    assert_eq!(json!(names), night["players"]);
}
