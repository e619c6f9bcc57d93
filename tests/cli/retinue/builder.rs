//! Finishing a retinue, printing a draft, and the muster form.

use super::{figures, retinues};
use crate::desk::Desk;

const BEGUN: &str = include_str!("../../samples/retinue-unfinished.toml");

#[test]
fn finish_keeps_what_is_typed_and_rolls_the_rest() {
    let desk = Desk::new();
    desk.write("begun.toml", BEGUN);
    assert!(desk.refuses("retinue roster begun.toml").contains("7 figures of the 15"));
    let json = desk.json("retinue finish begun.toml --seed oak --save done.toml");
    assert_eq!(retinues(&json)[0]["size"], 15);
    assert_eq!(figures(&json, "name", "Sir Hew Kerr"), 1);
    assert_eq!(json["seed"], "oak");
    assert_eq!(desk.json("retinue check done.toml")["legal"], true);
    assert_eq!(desk.read("begun.toml"), BEGUN);
    assert_eq!(retinues(&desk.json("retinue finish done.toml --figures 30"))[0]["size"], 30);
}

#[test]
fn a_draft_is_printed_only_when_asked_for_and_says_so() {
    let desk = Desk::new();
    desk.write("begun.toml", BEGUN);
    let text = desk.run("retinue roster begun.toml --draft --format text");
    assert!(text.contains("7 figures (a draft, not yet legal)"), "{text}");
}

#[test]
fn a_plan_finishes_its_files_and_prints_forms() {
    let desk = Desk::new();
    let plan = "players = ['Ann']\n[retinue]\nfiles = ['begun.toml']\nfinish = true\nforms = 2";
    desk.write("begun.toml", BEGUN).write("plan.toml", plan);
    let text = desk.run("night plan.toml --format text");
    assert!(text.contains("Scots, early: 15 figures"), "{text}");
    assert_eq!(text.matches("Muster form: Any list, 20 figures").count(), 2);
}

#[test]
fn a_muster_form_is_one_page() {
    let desk = Desk::new();
    assert_eq!(desk.pages("retinue form --paper letter"), 1);
    assert_eq!(desk.pages("retinue form french-late free --paper letter"), 2);
    let text = desk.run("retinue form english-early --format text");
    assert!(text.contains("Longbowmen (8–12): PA or UA, morale 0 or 1; has longbow"), "{text}");
}
