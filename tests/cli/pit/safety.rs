//! Nothing in a campaign file is lost.

use std::process::Stdio;
use std::time::Duration;

use super::campaign::{club, record, roster};
use super::{SAMPLE, sample};
use crate::desk::Desk;

const DUEL: &str = "alliance --side A5 --side B5 --down B5:A5";

#[test]
fn records_at_once_are_all_kept() {
    let desk = Desk::new();
    let letters = || ('A'..='X').collect::<Vec<_>>();
    desk.run(&format!(
        "pit new club.toml {}",
        letters().iter().map(|letter| format!("--school {letter} ")).collect::<String>()
    ));
    let start = |pair: &[char]| {
        let line = format!(
            "pit record club.toml --style alliance --side {0}5 --side {1}5 --slain {1}5:{0}5",
            pair[0], pair[1]
        );
        desk.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    // Each duel is sent twice, and only the first can find its loser alive.
    let running: Vec<_> = [letters(), letters()].concat().chunks(2).map(start).collect();
    let kept = running
        .into_iter()
        .filter_map(|mut child| child.wait().ok())
        .filter(|status| status.success())
        .count();
    assert_eq!((kept, &roster(&desk)["fights"]), (12, &12.into()));
}

#[test]
fn two_writers_of_whom_one_is_killed_lose_nothing_that_was_reported() {
    let desk = club("");
    let start = |line: &str| {
        desk.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    for round in 1..=10_u32 {
        let mut doomed = start(&format!("pit join club.toml --school Late{round} --owner Cy"));
        let mut spared = start(&format!("pit retire club.toml A{round}"));
        std::thread::sleep(Duration::from_millis(1 << (round - 1)));
        doomed.kill().unwrap();
        let joined = doomed.wait().unwrap().success();
        assert!(spared.wait().unwrap().success());
        let roster = roster(&desk);
        assert_eq!(roster["retired"].as_array().unwrap().len(), round as usize);
        assert!(!joined || roster["schools"].to_string().contains(&format!("Late{round}")));
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_is_killed_leaves_the_old_campaign() {
    let desk = sample(SAMPLE);
    for signal in ["", "trap '' XFSZ;"] {
        let script = format!(
            "{signal} ulimit -c 0; ulimit -f 1; exec \"$0\" pit record club.toml --style {DUEL}"
        );
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_playaid")])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_eq!(desk.read("club.toml"), SAMPLE);
    }
    assert!(record(&desk, DUEL).starts_with("Fight 5"));
}

#[test]
fn comments_survive_every_change() {
    let desk = sample(format!("{SAMPLE}# under the last fight"));
    record(&desk, &format!("{DUEL} --note 'not # a comment'"));
    let fight = desk.read("club.toml").replace(
        "down = [\"B5 by A5\"]",
        "# inside\ndown = [ # listed\n \"B5 by A5\", # item\n] # beside",
    );
    desk.write("club.toml", fight + "# at the end\n");
    for command in [
        "rename club.toml A Reds",
        "refit club.toml A3 --points i+10",
        "injure club.toml A1 Limp",
        "join club.toml --school Late",
        "correct club.toml 1 --style free --side A1 --side B1 --down A1",
        "undo club.toml",
        "undo club.toml",
        "undo club.toml",
        "undo club.toml",
        "undo club.toml",
    ] {
        desk.run(&format!("pit {command}"));
        let text = desk.read("club.toml");
        for comment in [
            "A campaign",
            "Ann's",
            "Opening night.",
            "a broken arm",
            "under the last fight",
            "inside",
            "listed",
            "item",
            "beside",
            "at the end",
        ] {
            assert_eq!(
                text.matches(&format!("# {comment}")).count(),
                1,
                "{command}: {comment}\n{text}"
            );
        }
    }
    assert!(!desk.read("club.toml").contains("a comment"));
}

#[test]
fn a_file_saved_carelessly_is_the_same_campaign() {
    let clean = sample(SAMPLE);
    let windows = SAMPLE.replace('\n', "\r\n");
    let shouted = SAMPLE
        .replace("[[fights]]", "[[ Fights ]]")
        .replace("name =", "NAME=")
        .replace("by A2", "BY a2");
    for text in [format!("\u{feff}{windows}"), shouted] {
        let desk = sample(&text);
        assert_eq!(roster(&desk), roster(&clean));
        record(&desk, DUEL);
        desk.run("pit undo club.toml");
        assert_eq!(desk.read("club.toml"), text.trim_start_matches('\u{feff}'));
        desk.run("pit rename club.toml B6 Nyssa");
    }
}

#[test]
fn a_damaged_or_later_file_is_named_and_left_alone() {
    for (text, cause) in [
        (
            SAMPLE.replace("format = 1", "format = 3\nnovelty = 1"),
            "club.toml:2: this file is in format 3",
        ),
        (SAMPLE[..700].to_owned(), "not TOML"),
        (SAMPLE.split("down = [\"A2\"]").next().unwrap().to_owned(), "in fight 4, nobody is down"),
        (SAMPLE.replace("slain = [\"B3 by A2\"]", ""), "recruits do not match"),
        (SAMPLE.replace("[\"C5\"]", "[\"B3\"]"), "was slain in fight 2"),
        (SAMPLE.replace("\"B6\"", "\"B3\""), "cannot have the id B3"),
        (SAMPLE.replace("crowned", "crownd"), "did you mean `crowned`?"),
        (SAMPLE.replace("skill-every = 3", "skill-every = 0"), "club.toml:5:"),
        ("players = ['Ann']".to_owned(), "not a campaign"),
        ("#".repeat(5 << 20), "the limit is 4 MB"),
        (String::new(), "not a campaign"),
    ] {
        let desk = sample(&text);
        for command in
            ["roster club.toml", "undo club.toml", &format!("record club.toml --style {DUEL}")]
        {
            let said = desk.refuses(&format!("pit {command}"));
            assert!(said.contains(cause), "{said}");
        }
        assert_eq!(desk.read("club.toml"), text);
    }
    assert!(Desk::new().refuses("pit undo club.toml").contains("no such file"));
}

#[test]
fn ten_thousand_fights_are_read_and_one_more_is_refused() {
    let desk = club("");
    let fight = "\n[[fights]]\nstyle = 'free'\nsides = [['A1'], ['B1']]\ndown = ['B1 by A1']\n";
    desk.write("club.toml", desk.read("club.toml") + &fight.repeat(10_000));
    let roster = roster(&desk);
    assert_eq!([&roster["schools"][0]["takedowns"], &roster["log"][0]["number"]], [10_000, 9_801]);
    assert!(
        desk.refuses(&format!("pit record club.toml --style {DUEL}")).contains("limit is 10000")
    );
}
