//! Corrections keep what is not restated, and a file edited by hand is warned of.

use serde_json::json;

use super::campaign::{club, fighter, record, refuses, roster};
use super::{SAMPLE, sample};

#[test]
fn a_restated_fight_keeps_its_criticals_and_injuries() {
    let desk = sample(SAMPLE);
    let fight = "pit correct club.toml 1 --style free --side B1 --side A1";
    assert!(desk.run(&format!("{fight} --down A1:B1")).contains("nothing changed"));
    assert_eq!(desk.read("club.toml"), SAMPLE);
    let report = desk.run(&format!("{fight} --down A1"));
    let changed = "Changed:
  A1 Otto Longshanks, fate: was taken down by Barrow Ribtickler; now taken down, to nobody's credit.
As things now stand:
  B1 Barrow Ribtickler (Undead) WS 31 S 31 T 36 I 34 W 10
";
    assert!(report.ends_with(changed), "{report}");
    let text = desk.read("club.toml");
    assert!(
        ["\"A1: 2\"", "Lost an eye", "3 January", "\"one\""].iter().all(|it| text.contains(it))
    );
}

#[test]
fn one_detail_is_corrected_or_cleared_alone() {
    for (detail, changed) in [
        ("1 --misses A1:3", "A1 Otto Longshanks, fights to miss: was 2; now 3."),
        ("1 --clear A1:misses", "A1 Otto Longshanks, fights to miss: was 2; now 1."),
        ("1 --train B1:t", "B1 Barrow Ribtickler, training: was WS+1; now T+1."),
        ("1 --clear b1:training", "B1 Barrow Ribtickler, training: was WS+1; now none."),
        ("1 --clear A1:injury", "lasting injury: was “Lost an eye, WS-5”; now none."),
        ("1 --clear A1:credit", "now taken down, to nobody's credit."),
        ("1 --note Friday", "Note: was 3 January; now Friday."),
        ("1 --clear note", "Note: was 3 January; now none."),
        ("1 --style classic", "Style: was Free; now Classic."),
        ("2 --skill A2:21", "A2 Gorbluk Half-Hand, skill: was Disarm; now Bruiser."),
        ("2 --clear A2:skill", "A2 Gorbluk Half-Hand, skill: was Disarm; now none."),
        ("4 --down A2:C5", "now taken down by Krumm the Lucky."),
    ] {
        let report = sample(SAMPLE).run(&format!("pit correct club.toml {detail}"));
        let lines = report.split("Changed:\n").nth(1).expect(detail).lines();
        let lines: Vec<&str> = lines.take_while(|line| line.starts_with("  ")).collect();
        assert!(lines.len() == 1 && lines[0].ends_with(changed), "{detail}\n{report}");
    }
    let desk = sample(SAMPLE);
    refuses(&desk, "correct club.toml 1 --clear B1:injury", "no `B1:injury` to clear");
    refuses(&desk, "correct club.toml 1 --clear A1:fall", "not over");
    refuses(&desk, "correct club.toml 1 --down B1:A1", "--clear ID:fall");
    desk.run("pit correct club.toml 4 --down C5:A2 --clear A2:fall");
    let [king, ogre] = ["A2", "C5"].map(|id| fighter(&desk, id));
    assert_eq!(json!([king["king"], king["misses"], ogre["misses"]]), json!([true, 0, 1]));
}

#[test]
fn an_injury_outlives_a_mistaken_death_and_goes_only_with_a_word() {
    let desk = club("");
    record(&desk, "free --side A1 --side B1 --down B1:A1 --misses B1:3");
    desk.run("pit injure club.toml B1 Limp --loss i-5");
    let report = desk.run("pit correct club.toml 1 --slain B1");
    for change in
        ["now slain by Muzgob the Grim", "fights to miss: was 3; now none", "Recruit B6: was none"]
    {
        assert!(report.contains(change), "{report}");
    }
    desk.run("pit correct club.toml 1 --down B1");
    assert_eq!(fighter(&desk, "B1")["injuries"][0]["name"], "Limp");
    let report = desk.run("pit correct club.toml 1 --side A1 --side B2 --down B2:A1");
    assert!(report.contains("lasting injury: was “Limp, I-5”; now none"), "{report}");
}

#[test]
fn a_skill_that_is_no_longer_earned_goes_or_is_warned_of() {
    let desk = club("--skill-every 2");
    record(&desk, "free --side A1 --side B1 --down B1:A1");
    record(&desk, "free --side A1 --side C1 --down C1:A1 --skill A1:bruiser");
    let before = desk.read("club.toml");
    assert!(desk.run("pit correct club.toml 2 --down C1").contains("was Bruiser; now none"));
    desk.write("club.toml", before);
    let said = desk.says("pit correct club.toml 1 --down B1");
    assert!(said.contains("warning: A1 Muzgob the Grim keeps Bruiser"), "{said}");
    assert!(said.contains("pit correct FILE 2 --clear A1:skill"), "{said}");
    desk.run("pit correct club.toml 2 --clear A1:skill");
    assert_eq!(fighter(&desk, "A1")["skills"], json!([]));
}

#[test]
fn no_change_leaves_a_characteristic_at_nothing() {
    let desk = club("");
    desk.run("pit injure club.toml A1 Maimed --loss ws-32");
    refuses(&desk, "refit club.toml A1 --points s+10", "would be left with WS 0");
    record(&desk, "free --side A1 --side B1 --down B1 --train A1:ws");
    desk.run("pit injure club.toml A1 Worse --loss ws-1");
    refuses(&desk, "correct club.toml 1 --train A1:s", "would be left with WS 0");
}

#[test]
fn slips_of_the_hand_open_with_a_warning_on_their_line() {
    assert!(!sample(SAMPLE).says("pit roster club.toml --format text").contains("warning"));
    for (right, wrong, warning) in [
        ("[\"counter\"]", "[\"bruser\"]", "club.toml:23: unknown skill `bruser`"),
        ("\"disarm\"", "\"disarn\"", "did you mean `disarm`?"),
        ("\"empire\"", "\"umpire\"", "club.toml:11: unknown kind of fighter `umpire`"),
        ("\"sigmar\"", "\"sigma\"", "club.toml:41: unknown style `sigma`"),
        ("A1 by B1", "A1 by A1", "club.toml:34: only a foe takes a fighter down"),
        ("B2 by A2", "B2 by B1", "`B2 by B1` names his own side"),
        ("down = [\"A2\"]", "down = [\"A2\", \"C5\"]", "all are down"),
        ("crowned = \"A2\"", "crowned = \"B1\"", "B1 is crowned in a fight in which he fell"),
        ("fighter = \"B5\"", "fighter = \"B4\"", "B5 suffers this injury"),
        ("WS-5", "WS-50", "A1 Otto Longshanks is left with WS 0"),
    ] {
        let desk = sample(SAMPLE.replace(right, wrong));
        for command in ["roster club.toml --format text", "correct club.toml 3 --note Friday"] {
            let said = desk.says(&format!("pit {command}"));
            assert!(said.matches("warning").count() == 1 && said.contains(warning), "{said}");
        }
    }
    let desk = sample(SAMPLE.replace("A1 by B1", "A1 by A1"));
    assert!(desk.says("pit correct club.toml 1 --note Friday").contains("`A1 by A1` names"));
    assert!(!desk.says("pit correct club.toml 1 --down A1:B1").contains("warning"));
}

#[test]
fn single_brackets_are_mended_and_other_layouts_are_refused_on_their_line() {
    let desk = club("");
    let (founded, fight) = (desk.read("club.toml"), "free --side A1 --side C1 --down C1");
    let first = "\n[fights] # typed\nstyle = 'free'\nsides = [['A1'], ['B1']]\ndown = ['B1']\n";
    desk.write("club.toml", founded.clone() + first);
    let warning = format!("club.toml:{}: `[fights]` is taken as", founded.lines().count() + 2);
    assert!(desk.says("pit roster club.toml --format text").contains(&warning));
    record(&desk, fight);
    assert!(roster(&desk)["fights"] == 2 && desk.read("club.toml").contains("[[fights]] # typed"));
    desk.write("club.toml", format!("\nfights = []\n{founded}"));
    refuses(&desk, &format!("record club.toml --style {fight}"), "club.toml:2: playaid cannot");
}
