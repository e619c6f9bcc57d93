//! Survivors, recruits and the division into units.

use serde_json::{Value, json};

use crate::desk::Desk;

const LOST: &str = include_str!("../../samples/retinue-lost.toml");

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("arden.toml", LOST);
    desk
}

fn first(desk: &Desk, line: &str) -> Value {
    desk.json(&format!("retinue {line} --seed oak"))["retinues"][0].take()
}

fn names(figures: &Value) -> Vec<&str> {
    figures.as_array().unwrap().iter().filter_map(|figure| figure["name"].as_str()).collect()
}

fn holders<'a>(figures: impl IntoIterator<Item = &'a Value>, role: &str) -> Vec<&'a Value> {
    figures.into_iter().filter(|it| it["role"] == role).map(|it| &it["name"]).collect()
}

#[test]
fn survivors_are_judged_as_raised_and_printed_as_they_stand() {
    let desk = desk();
    assert!(desk.run("retinue check arden.toml").contains("14 figures of 20 raised"));
    let retinue = first(&desk, "roster arden.toml");
    assert_eq!([&retinue["size"], &retinue["raised"], &retinue["lost"]], [14, 20, 6]);
    assert_eq!(retinue["rounded"], false);
    assert_eq!(names(&retinue["fallen"]), ["Sir Ralph Verney", "Hob", "Sim"]);
    let living = retinue["figures"].as_array().unwrap();
    assert_eq!(living.len(), 14);
    assert_eq!(holders(living, "leader"), ["Hugh Verney"]);
    assert_eq!(holders(living, "standard-bearer"), ["Giles Arden"]);
    let text = desk.run("retinue roster arden.toml --format text");
    assert!(text.contains("Hob, Sim and 3 billmen. Hugh Verney is now the leader."), "{text}");
}

#[test]
fn with_no_names_given_the_nameless_die_first_and_then_the_last() {
    let desk = desk();
    let unsaid = LOST.replace("fallen = [\"Hob\", \"Sim\"]\n", "").replace(", \"Col\"]", "]");
    let retinue = first(desk.write("arden.toml", unsaid), "roster arden.toml");
    assert_eq!(names(&retinue["fallen"]), ["Sir Ralph Verney", "Hodge"]);
    let uncounted = LOST.replace("lost = 2\n", "").replace("[\"Hob\", \"Sim\"]", "['hob', 'SIM']");
    let retinue = first(desk.write("arden.toml", uncounted), "roster arden.toml");
    assert_eq!(names(&retinue["fallen"]), ["Sir Ralph Verney", "Hob", "Sim"]);
}

#[test]
fn losses_that_cannot_be_are_breaches_with_their_lines() {
    for (typed, mistyped, said) in [
        ("lost = 3", "lost = 9", "arden.toml:44: billman: a group of 8 cannot have lost 9"),
        ("lost = 3", "lost = -1", "cannot have lost -1"),
        ("lost = 2", "lost = 1", "use lost = 2"),
        ("lost = 2", "lost = ['Hob', 'Sim']", "any names as `fallen`"),
        (
            "[\"Hob\", \"Sim\"]",
            "['Hob', 'Simm']",
            "arden.toml:37: longbowman: this group has no `Simm`",
        ),
        ("[\"Hob\", \"Sim\"]", "['Hob', 'Hob']", "no `Hob` to lose"),
        ("count = 8\narmour = \"PA\"", "count = 30\narmour = \"PA\"", "too many"),
    ] {
        let refusal = Desk::new()
            .write("arden.toml", LOST.replace(typed, mistyped))
            .refuses("retinue check arden.toml");
        assert!(refusal.contains(said), "{refusal}");
    }
}

#[test]
fn recruits_fill_the_ranks_under_the_men_who_lived() {
    let desk = desk();
    let retinue = first(&desk, "recruit arden.toml --save again.toml");
    assert_eq!(desk.read("arden.toml"), LOST);
    assert_eq!([&retinue["size"], &retinue["lost"]], [20, 0]);
    let now = names(&retinue["figures"]);
    assert!(["Hugh Verney", "Piers Lucy", "Wat", "Col"].iter().all(|name| now.contains(name)));
    assert!(["Sir Ralph Verney", "Hob", "Sim"].iter().all(|name| !now.contains(name)));
    assert_eq!(holders(retinue["figures"].as_array().unwrap(), "leader"), ["Hugh Verney"]);
    assert_eq!(first(&desk, "roster again.toml"), retinue);
}

#[test]
fn a_retinue_with_nobody_left_can_only_recruit() {
    let desk = Desk::new();
    let file = "list = 'scots-early'\n[[troops]]\ntroop = 'spearman'\ncount = 9\narmour = 'UA'\nmorale = 0\nlost = 9";
    let refusal = desk.write("dead.toml", file).refuses("retinue roster dead.toml");
    assert!(refusal.contains("nobody left") && refusal.contains("retinue recruit"), "{refusal}");
    let retinue = first(&desk, "recruit dead.toml");
    assert_eq!(retinue["size"], 9);
    assert_eq!(holders(retinue["figures"].as_array().unwrap(), "leader").len(), 1);
}

#[test]
fn a_plan_takes_survivors_as_they_stand_or_with_recruits() {
    let desk = desk();
    for (recruit, size) in [(false, 14), (true, 20)] {
        let plan = format!(
            "players = 1\n[retinue]\nfiles = ['arden.toml']\nrecruit = {recruit}\nsave = '{size}.toml'"
        );
        let night = desk.write("plan.toml", plan).json("night plan.toml");
        let retinue = &night["games"]["retinue"][0]["retinues"][0];
        assert_eq!(retinue["size"], size);
        assert_eq!(&first(&desk, &format!("roster {size}.toml")), retinue);
    }
}

#[test]
fn each_unit_is_of_one_type_and_has_its_officers() {
    let desk = Desk::new();
    for (figures, count) in [(20, 60), (130, 9)] {
        let line = format!(
            "retinue build --units --matched --figures {figures} --count {count} --seed oak"
        );
        for retinue in desk.json(&line)["retinues"].as_array().unwrap() {
            let (figures, mut placed) = (retinue["figures"].as_array().unwrap(), 0);
            for unit in retinue["units"].as_array().unwrap() {
                let men = Vec::from_iter(figures.iter().filter(|it| it["unit"] == unit["number"]));
                placed += men.len();
                assert!((2..=24).contains(&men.len()) && unit["size"] == men.len(), "{unit}");
                assert!(
                    men.iter().all(|man| man["troop"] == unit["troop"] && man["name"].is_string())
                );
                for role in ["leader", "standard-bearer"] {
                    let officers =
                        if unit["troop"] == "gunner" { json!([]) } else { json!([unit[role]]) };
                    assert_eq!(json!(holders(men.iter().copied(), role)), officers);
                }
            }
            assert_eq!(placed, figures.len());
        }
    }
}

#[test]
fn a_divided_retinue_is_saved_whole_and_keeps_its_leader() {
    let desk = Desk::new();
    let divided = first(&desk, "build french-late --units --save whole.toml");
    let whole = first(&desk, "roster whole.toml");
    assert_eq!((&whole["name"], &whole["strength"]), (&divided["name"], &divided["strength"]));
    assert_eq!(first(&desk, "roster whole.toml --units"), divided);
}
