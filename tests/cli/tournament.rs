//! A tournament's file, as a host keeps it.

use std::process::Stdio;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::released::holds;

static SWISS: LazyLock<String> = LazyLock::new(|| stored("tournament-1.toml"));
static LEAGUE: LazyLock<String> = LazyLock::new(|| stored("tournament-1-league.toml"));

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn sample(text: &str) -> Desk {
    let desk = Desk::new();
    desk.write("cup.toml", text);
    desk
}

fn show(desk: &Desk) -> Value {
    desk.json("tournament show cup.toml")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The command that records a bout of the Swiss sample.
fn record() -> String {
    let view = show(&sample(&SWISS));
    let mut bouts = list(&view["rounds"]).iter().flat_map(list);
    let waiting = bouts.find(|bout| bout["state"] == "unplayed").unwrap();
    format!("tournament record cup.toml --winner {}", waiting["knights"][0])
}

#[test]
fn what_cannot_be_done_has_a_remedy_and_changes_nothing() {
    let desk = sample(&SWISS);
    for (line, remedy) in [
        ("leave cup.toml Gus", "`playaid tournament join`"),
        ("join cup.toml", "--name"),
        ("miss cup.toml Bo --round 9", "an earlier one"),
        ("correct cup.toml --round 9 --winner Bo", "one that has been paired"),
        ("new big.toml --game tilt --knights 257", "from 2 to 256"),
    ] {
        let said = desk.refuses(&format!("tournament {line}"));
        assert!(said.split_once("fix:").unwrap().1.contains(remedy), "{said}");
        assert_eq!(desk.bytes("cup.toml"), SWISS.as_bytes());
    }
}

#[test]
fn files_of_format_1_stand_as_they_did_under_any_rules() {
    for name in ["tournament-1", "tournament-1-league"] {
        let desk = sample(&stored(&format!("{name}.toml")));
        let then: Value = serde_json::from_str(&stored(&format!("{name}.json"))).unwrap();
        assert!(holds(&show(&desk), &then));
        desk.write("house/joust.toml", "standings.win = 3\npoints.other-order = 5");
        desk.write("house/tilt.toml", "tournament.win = 7");
        assert!(holds(&desk.json("tournament show cup.toml --rules house"), &then));
    }
}

#[test]
fn a_knight_whom_the_rules_do_not_know_keeps_his_place() {
    let desk = sample(&SWISS);
    desk.write("house/joust.toml", "orders.cabbage = false");
    let said = desk.says("tournament show cup.toml --rules house -o cup.pdf");
    assert!(said.contains("gets no card or slip"), "{said}");
    assert_eq!(desk.json("reprint cup.pdf")["rounds"], show(&desk)["rounds"]);
}

#[test]
fn records_at_once_are_each_kept_once() {
    let desk = Desk::new();
    desk.run("tournament new cup.toml --game joust --knights 16");
    let view = show(&desk);
    // Both knights of each bout claim it.
    let knights = list(&view["rounds"][0]).iter().flat_map(|bout| list(&bout["knights"]));
    let start = |name| {
        let mut command = desk.command(&format!("tournament record cup.toml --winner {name}"));
        (name, command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    };
    let mut running: Vec<_> = knights.map(start).collect();
    running.retain_mut(|(_, child)| child.wait().unwrap().success());
    let view = show(&desk);
    let winners = list(&view["rounds"][0]).iter().map(|bout| &bout["winner"]);
    assert_eq!(Vec::from_iter(running.iter().map(|(name, _)| *name)), Vec::from_iter(winners));
}

#[cfg(unix)]
#[test]
fn a_kill_leaves_the_old_file_or_the_new() {
    let (desk, record) = (sample(&SWISS), record());
    let script = format!("ulimit -c 0; ulimit -f 1; exec \"$0\" {record}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_playaid")]).current_dir(desk.path(""));
    assert!(!shell.output().unwrap().status.success());
    assert_eq!(desk.read("cup.toml"), *SWISS);
    let start = std::time::Instant::now();
    desk.run(&record);
    let (whole, new) = (start.elapsed(), desk.read("cup.toml"));
    for twentieths in 1..=20 {
        let mut command = desk.write("cup.toml", &*SWISS).command(&record);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole * twentieths / 20);
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!([&*SWISS, &new].contains(&&desk.read("cup.toml")));
    }
    desk.run("tournament undo cup.toml");
}

#[test]
fn comments_and_careless_saving_survive_a_change_and_its_undoing() {
    let (clean, record) = (show(&sample(&SWISS)), record());
    let shouted = SWISS.replace("[[log]]", "[[ Log ]] # next").replace("winner =", "WINNER=");
    for text in [(SWISS.clone() + "# the end\n").replace('\n', "\r\n"), shouted] {
        let desk = sample(&text);
        assert_eq!(show(&desk), clean);
        desk.run(&record);
        assert!(desk.read("cup.toml").starts_with(&text));
        desk.run("tournament undo cup.toml");
        assert_eq!(desk.read("cup.toml"), text);
    }
}

#[test]
fn a_damaged_or_later_file_is_named_and_left_alone() {
    for (text, cause) in [
        (SWISS.replace("format = 1", "format = 2"), "this file is in format 2"),
        (SWISS.replacen("winner = ", "winer = ", 1), "did you mean `winner`?"),
        (SWISS.replacen("round = 2", "round = 3", 1), "cannot follow round 1"),
        (SWISS.replacen("winner = \"", "winner = \"Sir ", 1), "unknown knight"),
        (SWISS.replace("\"joust\"", "\"pit\""), "unknown game"),
        (stored("pit-campaign-1.toml"), "not a tournament"),
    ] {
        let desk = sample(&text);
        for command in ["next", "undo"] {
            let said = desk.refuses(&format!("tournament {command} cup.toml"));
            assert!(said.contains(cause) && said.contains("cup.toml"), "{said}");
        }
        desk.refuses("tournament new cup.toml --game tilt");
        assert_eq!(desk.read("cup.toml"), text);
    }
}

#[test]
fn a_plan_takes_in_a_tournament() {
    let desk = Desk::new();
    desk.write("club/cup.toml", &*SWISS).write("club/lists.toml", &*LEAGUE);
    let plan =
        "pieces = 'figures'\n[joust]\ntournament = 'cup.toml'\n[tilt]\ntournament = 'lists.toml'\n";
    desk.write("club/plan.toml", plan);
    let games = &desk.json("night club/plan.toml")["games"];
    let alone = |file| desk.json(&format!("tournament show club/{file}.toml --pieces figures"));
    assert_eq!(games, &json!({"joust": [alone("cup")], "tilt": [alone("lists")]}));
    assert_eq!(alone("cup")["paper-figures"], json!({"knight": 10}));
    for (plan, cause) in [
        ("[tilt]\ntournament = 'cup.toml'", "move it under [joust]"),
        ("[joust]\ntournament = 'cup.toml'\nrounds = 2", "whose own file settles it"),
        ("[tilt]\nno-slips = true", "goes only with a tournament"),
    ] {
        let said = desk.write("club/plan.toml", plan).refuses("night club/plan.toml");
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn the_most_knights_ride_the_most_rounds() {
    let desk = Desk::new();
    assert!(desk.refuses("tournament new cup.toml --game tilt --knights 257").contains("256"));
    assert!(desk.refuses("tournament new cup.toml --game tilt --rounds 256").contains("255"));
    desk.run("tournament new cup.toml --game tilt --knights 256 --system league");
    assert!(desk.refuses("tournament join cup.toml --name Late").contains("the limit is 256"));
    let (view, mut text) = (show(&desk), desk.read("cup.toml"));
    let first = list(&view["rounds"][0]).iter().map(|bout| bout["knights"].clone()).collect();
    for (bouts, round) in [&first].into_iter().chain(list(&view["fixtures"])).zip(1..) {
        if round > 1 {
            text += &format!("[[log]]\nevent = 'pairing'\nround = {round}\nbouts = {bouts}\n");
        }
        for bout in list(bouts) {
            let winner = list(bout).iter().filter_map(Value::as_str).min().unwrap();
            text += &format!("[[log]]\nevent = 'result'\nround = {round}\nwinner = '{winner}'\n");
        }
    }
    let said = desk.write("cup.toml", text).run("tournament bulletin cup.toml --format text");
    assert!(
        said.contains("255 rounds\nKnight 1 is the champion\n\n1. Knight 1: 510 points"),
        "{said}"
    );
}
