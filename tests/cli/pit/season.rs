//! Owners, comings and goings, one school's pages, and the bulletin.

use serde_json::{Value, json};

use super::campaign::{club, fighter, record, refuses, roster};
use super::{SAMPLE, each, sample};

const SECOND: &str = include_str!("../../samples/pit-campaign-2.toml");

/// Whether `new` is `old` but for added keys.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn format_1_opens_as_it_did_and_stays_format_1_while_it_can() {
    let desk = sample(SAMPLE);
    let released = serde_json::from_str(include_str!("../../samples/pit-campaign-1.json")).unwrap();
    assert!(extends(&roster(&desk), &released));
    let duel = "record club.toml --style alliance --side A5 --side B5 --down B5";
    for (change, format, back) in [
        (duel, 1, "undo club.toml"),
        (&format!("{duel} --date Friday"), 2, "undo club.toml"),
        ("leave club.toml B", 2, "undo club.toml"),
        ("retire club.toml A1", 2, "undo club.toml"),
        ("owner club.toml A Ann", 2, "owner club.toml A"),
    ] {
        desk.run(&format!("pit {change}"));
        assert!(desk.read("club.toml").contains(&format!("\nformat = {format}\n")), "{change}");
        desk.run(&format!("pit {back}"));
        assert_eq!(desk.read("club.toml"), SAMPLE, "{change}");
    }
}

#[test]
fn the_sample_of_format_2_reads_the_same() {
    let desk = sample(SECOND);
    let roster = roster(&desk);
    assert_eq!(each(&roster["schools"], "left"), [false, false, true]);
    assert_eq!(each(&roster["standings"], "letter"), ["A", "B"]);
    assert_eq!(each(&roster["schools"][0]["fighters"], "id"), ["A1", "A2", "A3", "A5", "A6"]);
    assert_eq!(
        [&roster["schools"][0]["slain"], &roster["retired"][0]["id"]],
        [&json!(0), &json!("A4")]
    );
    assert_eq!(roster["log"][0]["down"], json!(["C4 by A1"]));
    assert_eq!(roster["log"][0]["told"]["events"], "Otto Longshanks took down Velka the Red.");
    let text = desk.run("pit roster club.toml --format text");
    assert!(text.contains("1. Red Sand (Ann): won 2 of 3") && text.contains("Left: The Crows"));
    let log = "Iron Ring left the campaign.
Fight 2, 14 March, Classic style: Otto Longshanks (Red Sand) v Cadwal One-Ear (The Crows)
  Otto Longshanks slew Cadwal One-Ear. Otto Longshanks learnt Bruiser.
  “In the rain”
Iron Ring came back.
";
    assert!(text.contains(log), "{text}");
}

#[test]
fn a_school_that_has_left_does_nothing_until_it_is_back() {
    let desk = sample(SECOND);
    for (command, rule) in [
        ("record club.toml --style free --side A1 --side C3 --down C3", "pit rejoin FILE C"),
        ("retire club.toml C3", "The Crows has left"),
        ("join club.toml --school 'the crows'", "pit rejoin FILE C"),
        ("roster club.toml --sheet C3", "has left"),
        ("leave club.toml C", "already left"),
        ("rejoin club.toml A", "has not left"),
        ("leave club.toml Crow", "unknown school"),
        ("record club.toml --style free --side A4 --side B1 --down B1", "has retired"),
    ] {
        refuses(&desk, command, rule);
    }
    desk.run("pit rejoin club.toml 'The Crows'");
    record(&desk, "free --side A1 --side C3 --down C3");
    assert_eq!(roster(&desk)["schools"][2]["fights"], 4);
}

#[test]
fn a_swap_keeps_the_stable_legal_and_a_correction_minds_it() {
    let desk = club("--owner Ann");
    record(&desk, "free --side A1 --side B1 --down A1:B1");
    refuses(&desk, "swap club.toml A1 --kind skink", "not a legal stable");
    let report = desk.run("pit swap club.toml A1 --kind chaos --name Hroth");
    assert!(report.starts_with("Muzgob the Grim retired from Ash, and Hroth ("), "{report}");
    let new = fighter(&desk, "A6");
    assert_eq!(json!([new["kind"], new["misses"], new["fights"]]), json!(["chaos", 0, 0]));
    desk.run("pit refit club.toml A6 --points w+10");
    desk.run("pit injure club.toml A6 Gout --loss w-1");
    assert_eq!(fighter(&desk, "A6")["w"], 19);
    refuses(&desk, "correct club.toml 1 --slain A1", "the retirement of Muzgob the Grim could not");
    refuses(&desk, "join club.toml --school E --owner X --owner Y", "more owners than schools");
}

#[test]
fn a_fight_is_removed_from_the_middle() {
    let desk = sample(SECOND);
    let said = desk.says("pit remove club.toml 1");
    assert!(said.contains("Otto Longshanks keeps Bruiser"), "{said}");
    let roster = roster(&desk);
    assert_eq!(each(&roster["changes"], "after_fight"), [0, 1, 1, 2]);
    assert_eq!(each(&roster["log"], "style"), ["classic", "free"]);
    assert!(desk.read("club.toml").contains("# Bob has exams.\n[[changes]]"));
    refuses(&desk, "remove club.toml 3", "no fight 3");
    desk.run("pit retire club.toml B1");
    record(&desk, "free --side A1 --side B6 --slain B6");
    record(&desk, "free --side A1 --side B7 --down B7");
    refuses(&desk, "remove club.toml 3", "fight 4 could not then have happened");
}

#[test]
fn a_half_edited_change_is_refused_on_its_line() {
    for (right, wrong, cause) in [
        ("after-fight = 3", "after-fight = 4", "club.toml:81: after fight 4, there is a change"),
        ("retired = \"A4\"", "", "a change is one of"),
        ("returned = \"B\"", "left = \"B\"", "Iron Ring has already left"),
        ("id = \"A6\"", "id = \"A4\"", "cannot have the id A4"),
    ] {
        refuses(&sample(SECOND.replace(right, wrong)), "undo club.toml", cause);
    }
}

#[test]
fn one_school_has_its_pages_alone_and_its_owner_is_handed_them() {
    let desk = sample(SECOND);
    assert_eq!(desk.pages("pit roster club.toml --only 'iron ring'"), 1);
    assert_eq!(desk.pages("pit roster club.toml --school C --sheet C3"), 2);
    assert_eq!(each(&desk.json("pit roster club.toml --only B")["schools"], "owner"), ["Bob"]);
    refuses(&desk, "roster club.toml --only B --sheet A1", "Red Sand, which is left out");
    let plan = "players = ['bob']\nreference = false\n[pit]\ncampaign = 'club.toml'\nonly = 'B'";
    desk.write("plan.toml", plan);
    let source = desk.run("night plan.toml --format typ -o -");
    assert!(source.contains(r#""title":"School B","reader":(:"kind":"player","name":"bob""#));
    assert!(!source.contains("School A"));
}

#[test]
fn the_bulletin_is_one_picture_or_a_few_lines() {
    let desk = sample(SECOND);
    let expected = "The Spring League
After 3 fights · 14 March

1. Red Sand: 2 wins
2. Iron Ring: 1 win

Latest fights
• Ilthara the Sly (Iron Ring) beat Borri Ironjaw (Red Sand), Vorgath the Bitter (The Crows)
• Otto Longshanks (Red Sand) beat Cadwal One-Ear (The Crows)

Deaths
• Cadwal One-Ear (The Crows) was slain by Otto Longshanks

Skills and crowns
• Otto Longshanks (Red Sand) learnt Bruiser

Comings and goings
• The Crows left the campaign.
• Itzi of the Cellars retired from Red Sand, and Borri Ironjaw (Troll Slayer) took his place.
• Iron Ring came back.

Due to meet
• Red Sand v Iron Ring

Not fit
• Red Sand: Borri Ironjaw for 2 fights
";
    assert_eq!(desk.run("pit bulletin club.toml --format text"), expected);
    let text =
        desk.run("pit bulletin club.toml --format text --style alliance --next A5 --next B5");
    assert!(text.contains("Alliance style\n• Gutrag One-Ear (Red Sand) v Blubb"), "{text}");
    refuses(&desk, "bulletin club.toml --next A6 --next B1", "not fit");
    desk.run("pit bulletin club.toml");
    assert_eq!(desk.bytes("output/pit-bulletin-club.png")[16..20], 1080_u32.to_be_bytes());
}

#[test]
fn choices_drop_what_no_longer_applies_and_say_what_to_clear() {
    let desk = sample(SECOND);
    let choices = |told: &str| -> Value {
        serde_json::from_str(&desk.run(&format!("pit choices club.toml {told}"))).unwrap()
    };
    let lone = choices("--style sigmar --side A1 --down B1:A1 --train B1:s");
    assert_eq!(json!([lone["outcome"]["down"], lone["outcome"]["train"]]), json!([[], []]));
    let joins =
        lone["fighters"].as_array().unwrap().iter().filter(|it| it["may_join"] == json!([1]));
    assert_eq!(Vec::from_iter(joins.map(|it| &it["id"])), ["B1", "B2", "B3", "B4"]);
    assert_eq!(lone["undo"], "the leaving of The Crows");
    let older = choices("--fight 3 --style free --side A6 --side B3 --down A6:B3");
    assert_eq!(json!([older["clear"], older["fault"]]), json!([["date", "A6:misses"], null]));
}
