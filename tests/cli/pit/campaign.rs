//! The campaign rules, and the changes that a club makes.

use serde_json::{Value, json};

use super::{SAMPLE, each};
use crate::desk::Desk;

/// Schools A to D, each with an orc, an empire, a skink, a witch elf and an ogre.
pub fn club(more: &str) -> Desk {
    let desk = Desk::new();
    let schools = ["Ash", "Birch", "Cedar", "Dogwood"]
        .map(|name| format!("--school {name} --stable orc,empire,skink,witch-elf,ogre"));
    desk.run(&format!("pit new club.toml {} --seed 1 {more}", schools.join(" ")));
    desk
}

pub fn record(desk: &Desk, fight: &str) -> String {
    desk.run(&format!("pit record club.toml --seed 1 --style {fight}"))
}

pub fn roster(desk: &Desk) -> Value {
    desk.json("pit roster club.toml")
}

/// A living fighter, or null.
pub fn fighter(desk: &Desk, id: &str) -> Value {
    let roster = roster(desk);
    let mut living =
        each(&roster["schools"], "fighters").into_iter().flat_map(|list| list.as_array().unwrap());
    living.find(|fighter| fighter["id"] == id).cloned().unwrap_or_default()
}

pub fn refuses(desk: &Desk, command: &str, rule: &str) {
    let before = desk.bytes("club.toml");
    let said = desk.refuses(&format!("pit {command}"));
    assert!(said.contains(rule), "{command}\n{said}");
    assert_eq!(desk.bytes("club.toml"), before);
}

#[test]
fn the_sample_of_format_1_reads_the_same_under_any_rules() {
    let desk = Desk::new();
    desk.write("club.toml", SAMPLE);
    let roster = roster(&desk);
    assert_eq!([&roster["winner"], &roster["fights"]], [&json!("Red Sand"), &json!(4)]);
    assert_eq!(each(&roster["schools"][1]["fighters"], "id"), ["B1", "B2", "B4", "B5", "B6"]);
    for (id, expected) in [
        ("A1", json!([28, 32, 35, 30, 11, 0, [], 0, false])),
        ("A2", json!([32, 35, 34, 31, 10, 3, ["disarm"], 1, false])),
        ("B1", json!([31, 31, 36, 34, 10, 1, [], 0, false])),
        ("B2", json!([32, 33, 43, 23, 10, 4, ["counter"], 2, false])),
        ("B5", json!([33, 52, 45, 9, 30, 0, [], 0, false])),
    ] {
        let fighter = fighter(&desk, id);
        assert_eq!(
            json!(
                ["ws", "s", "t", "i", "w", "takedowns", "skills", "misses", "king"]
                    .map(|key| &fighter[key])
            ),
            expected,
            "{id}"
        );
    }
    let house = "kinds.orc = false\nskills.disarm = false\nstyles.alliance = false\ncampaign = { training = 4, skill-every = 1, down-misses = 3 }";
    desk.write("house/pit.toml", house);
    assert_eq!(desk.json("pit roster club.toml --rules house"), roster);
    let said = desk.says("pit roster club.toml --rules house --paper letter -o roster.pdf");
    assert!(said.contains("6 pages") && said.matches("warning").count() == 3, "{said}");
    assert!(
        desk.run("pit roster club.toml --format text")
            .contains("1. Red Sand: won 1 of 3, 3 takedowns, 0 slain")
    );
}

#[test]
fn new_is_pinned_and_never_overwrites() {
    let desk = club("");
    assert_eq!(
        desk.read("club.toml").lines().nth(10).unwrap().trim(),
        r#"{ id = "A1", name = "Muzgob the Grim", kind = "orc", ws = 33, s = 32, t = 32, i = 33, w = 10 },"#
    );
    refuses(&desk, "new club.toml --school X", "already exists");
    refuses(&desk, "new other.toml --school X --school x", "twice");
    refuses(&desk, "new other.toml --school X --skill-every 0", "least is 1");
    refuses(
        &desk,
        "new other.toml --school X --stable orc,troll-slayer,troll-slayer,skink,ogre",
        "not a legal stable",
    );
    refuses(
        &desk,
        "new other.toml --school X --stable orc,orc,skink,skink,troll-slayer",
        "not a legal stable",
    );
    let crowd: String = (0..33).map(|n| format!(" --school S{n}")).collect();
    refuses(&desk, &format!("new other.toml{crowd}"), "limit is 32");
    assert!(!desk.path("other.toml").exists());
}

#[test]
fn an_illegal_fight_is_refused_with_its_rule() {
    let desk = club("");
    record(&desk, "alliance --side A1,A2 --side D1,D2 --down D1:A1 --slain D2:A1");
    let duel = "free --side A1 --side B1 --down B1:A1";
    for (fight, rule) in [
        ("classic --side A1 --side B3 --down B3", "only classic fighters and Troll Slayers"),
        ("free --side A1 --side B5 --down A1", "(Ogre)"),
        ("free --side A1 --down A1", "two sides"),
        ("free --side A1 --side A2 --down A1", "a school sends one fighter"),
        ("free --side A1 --side A1 --down A1", "twice"),
        ("free --side A1,A2 --side B1 --down B1", "each for himself"),
        ("free --side A1 --side D1 --down A1", "not fit"),
        ("free --side A1 --side D2 --down A1", "slain in fight 1"),
        ("free --side A1 --side Z9 --down A1", "no fighter Z9"),
        (
            "free --side A1 --side B1 --side C1 --side D3 --down A1 --down B1",
            "until 3 fighters are down, but 2 of these 4",
        ),
        ("free --side A1 --side B1 --down A1 --down B1", "somebody standing"),
        ("free --side A1 --side B1 --down B1:C1", "not in this fight"),
        ("free --side A1 --side B1 --down B1:B1", "only a foe"),
        ("free --side A1 --side B1 --slain B1 --train B1:s", "was slain"),
        ("sigmar --side A1 --side B1,B2 --down A1", "1 against 3"),
        ("sigmar --side A1 --side B1,B2,B5 --down A1", "fight only alone"),
        ("sigmar --side A1 --side B1,B2,B3 --down B1", "not over"),
        ("alliance --side A1,A5 --side B1,B2 --down B1 --down B2", "as many Ogres and Pit Kings"),
        ("frea --side A1 --side B1", "did you mean `free`?"),
        (&format!("{duel} --train A1:s --train A1:t"), "one characteristic"),
        (&format!("{duel} --train A1:luck"), "unknown characteristic"),
        (&format!("{duel} --skill A1:bruiser"), "a skill takes 5 foes"),
        (&format!("{duel} --sit-out dogwood"), "could send D3"),
    ] {
        refuses(&desk, &format!("record club.toml --style {fight}"), rule);
    }
    assert_eq!(desk.command("pit record club.toml").output().unwrap().status.code(), Some(2));
}

#[test]
fn only_the_worst_penalty_and_only_his_own_schools_fights_count() {
    let desk = club("");
    record(&desk, "free --side A1 --side B1 --down B1:A1 --misses B1:2 --misses B1:1");
    record(&desk, "free --side A1 --side C1 --down C1:A1");
    assert_eq!(fighter(&desk, "B1")["misses"], 2);
    record(&desk, "free --side A1 --side B2 --down B2:A1");
    assert_eq!(fighter(&desk, "B1")["misses"], 1);
    let report = record(&desk, "classic --side A1 --side D1 --down D1:A1 --sit-out Birch");
    assert_eq!(report.matches("is fit again").count(), 2, "{report}");
}

#[test]
fn a_school_with_nobody_fit_is_not_stuck() {
    let desk = club("");
    record(
        &desk,
        "alliance --side A1,A2,A3,A4,A5 --side B1,B2,B3,B4,B5 --down B1 --down B2 --down B3 --down B4 --down B5",
    );
    assert_eq!(record(&desk, "alliance --sit-out B").matches("is fit again").count(), 5);
}

#[test]
fn owners_choose_and_playaid_says_what_it_chose() {
    let desk = club("--skill-every 1");
    let report = record(
        &desk,
        "free --side a1 --side b2 --side c2 --down b2:a1 --down c2:a1 --train a1:w --skill a1:54",
    );
    assert!(
        report.contains("trains W to 11; learns Shield Bash; learns")
            && report.contains("playaid rolled"),
        "{report}"
    );
    assert_eq!(report.matches("chosen by playaid").count(), 2);
    refuses(
        &desk,
        "record club.toml --style free --side A2 --side D1 --down D1:A2 --skill 'A2:Shield Bash'",
        "has no shield for Shield Bash",
    );
    refuses(
        &desk,
        "record club.toml --style free --side A1 --side D1 --down D1:A1 --skill A1:shield-bash",
        "already",
    );
}

#[test]
fn a_fighter_learns_all_18_skills_and_still_fits() {
    let desk = club("--skill-every 1");
    for round in 0..7 {
        let foes = ["B", "C", "D"]
            .map(|school| format!("--side {school}{0} --down {school}{0}:A1", 1 + round % 2));
        record(&desk, &format!("free --side A1 {}", foes.join(" ")));
    }
    assert_eq!(fighter(&desk, "A1")["skills"].as_array().unwrap().len(), 18);
    assert_eq!(desk.pages("pit roster club.toml"), 7);
}

#[test]
fn the_crown_is_won_and_lost_and_the_first_winner_stays() {
    let desk = club("");
    record(&desk, "sigmar --side D5 --side A3,B3,C3 --down A3 --down B3 --down C3");
    assert_eq!(roster(&desk)["winner"], Value::Null);
    let report =
        record(&desk, "sigmar --side B1,C1,D1 --side A1 --down B1:A1 --down C1:A1 --down D1:A1");
    assert!(report.contains("Ash wins the campaign") && fighter(&desk, "A1")["king"] == true);
    refuses(&desk, "record club.toml --style free --side A1 --side B2 --down B2", "(Pit King)");
    assert!(record(&desk, "alliance --side A1 --side B5 --down A1:B5").contains("loses his crown"));
    record(&desk, "sigmar --side B2 --side C2,C3,C4 --down C2 --down C3 --down C4");
    assert_eq!(
        [&roster(&desk)["winner"], &fighter(&desk, "A1")["king"], &fighter(&desk, "B2")["king"]],
        [&json!("Ash"), &json!(false), &json!(true)]
    );
}

#[test]
fn a_club_renames_refits_injures_and_joins() {
    let desk = club("");
    desk.run("pit refit club.toml A2 --kind 'Troll Slayer' --points ws+4,w+6");
    refuses(&desk, "refit club.toml A3 --kind troll-slayer", "not a legal stable");
    refuses(&desk, "refit club.toml A3 --points ws+11", "adds 10 points");
    record(&desk, "free --side A2 --side B1 --slain B1:A2 --train A2:ws");
    refuses(&desk, "refit club.toml A2 --points ws+10", "has fought");
    refuses(&desk, "refit club.toml B6 --kind empire", "same kind");
    desk.run(r##"pit rename club.toml B6 'Ægir "#1" \n'"##);
    assert_eq!(fighter(&desk, "B6")["name"], r##"Ægir "#1" \n"##);
    desk.run("pit injure club.toml A2 'Lost an eye' --loss ws-5");
    refuses(&desk, "injure club.toml A2 Worse --loss w-16", "no less than 1");
    assert_eq!([&fighter(&desk, "A2")["ws"], &fighter(&desk, "A2")["w"]], [30, 16]);
    desk.run("pit join club.toml --school Elm");
    desk.run("pit rename club.toml birch Beech");
    refuses(&desk, "join club.toml --school ELM", "already a school");
    refuses(&desk, "rename club.toml A elm", "already a school");
    desk.run("pit undo club.toml");
    assert_eq!(
        each(&roster(&desk)["schools"], "name"),
        ["Ash", "Beech", "Cedar", "Dogwood", "Elm"]
    );
    assert!(
        fighter(&desk, "A2")["ws"] == 34
            && fighter(&desk, "B6").is_null()
            && !fighter(&desk, "B1").is_null()
    );
    refuses(&desk, "undo club.toml", "no fight to undo");
}

#[test]
fn a_correction_keeps_rolls_and_later_fights() {
    let desk = club("--skill-every 2");
    record(&desk, "free --side A1 --side B1 --side C1 --slain B1:A1 --down C1");
    record(&desk, "free --side A1 --side B6 --down B6:A1");
    let (mut hero, recruit) = (fighter(&desk, "A1"), fighter(&desk, "B6"));
    let fight = "correct club.toml 1 --style free --side A1 --side B1 --side C1";
    desk.run(&format!("pit {fight} --slain B1:A1 --down C1:A1"));
    hero["takedowns"] = 3.into();
    assert_eq!((fighter(&desk, "A1"), fighter(&desk, "B6")), (hero, recruit));
    refuses(
        &desk,
        &format!("{fight} --slain A1 --slain B1"),
        "fight 2 could not then have happened",
    );
    refuses(&desk, "correct club.toml 3 --style free", "no fight 3");
    assert!(
        desk.run(&format!("pit {fight} --slain B1 --down A1"))
            .contains("Fight 2 stands as recorded")
    );
}

#[test]
fn a_refusal_names_the_value_at_fault() {
    let desk = club("");
    let fight = "record club.toml --style free --side A1 --side B1 --down B1";
    refuses(&desk, &format!("{fight} --misses B1:4000"), "nobody can miss `4000` fights");
    refuses(&desk, "rename club.toml A Birch", "already a school `Birch`");
    refuses(&desk, "roster club.toml --log -2", "-2 is negative");
    refuses(&desk, "roster club.toml --log 99999999999999999999", "far too many");
}
