//! `playaid pit`: charts, the arena, one-off fights and plans.

mod campaign;
mod corrections;
mod safety;
mod season;

use serde_json::{Value, json};

use crate::desk::Desk;

const SAMPLE: &str = include_str!("../samples/pit-campaign-1.toml");

fn sample(text: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("club.toml", text);
    desk
}

fn each<'v>(list: &'v Value, key: &str) -> Vec<&'v Value> {
    list.as_array().unwrap().iter().map(|item| &item[key]).collect()
}

#[test]
fn the_reference_is_three_pages_and_each_chart_one() {
    let desk = Desk::new();
    for setup in ["--paper a4", "--paper letter --ink low"] {
        assert_eq!(desk.pages(&format!("cards pit {setup}")), 3);
        assert_eq!(desk.pages(&format!("pit charts {setup}")), 8);
    }
}

#[test]
fn charts_come_as_json_and_text() {
    let desk = Desk::new();
    let charts = &desk.json("pit charts Witch_Elf")["charts"];
    assert_eq!(each(charts, "kind"), ["witch-elf"]);
    assert_eq!(charts[0]["reach"]["net"], json!([[-2, 0], [-1, -1], [0, -2], [1, -2], [2, -2]]));
    assert!(desk.run("pit charts skink --format text").contains("J       J       J"));
    assert!(desk.refuses("pit charts skunk").contains("did you mean `skink`?"));
}

#[test]
fn house_rules_reach_the_generator_and_the_page() {
    let desk = Desk::new();
    desk.write("house/pit.toml", "[classes.ogre.profile]\nw = 77\n[kinds.ogre]\nsource = 'Our book'\nmoves = [[0, -3, 2], [0, -3, 4]]");
    desk.write("house/rulebook.toml", "[pit-armour.figures]\n'ogre LEGS' = '9 or so'");
    assert_eq!(
        desk.json("pit fight --style sigmar --fighter ogre --rules house")["fighters"][0]["w"],
        77
    );
    let chart = &desk.json("pit charts ogre --rules house")["charts"][0];
    assert_eq!(
        [&chart["numbers"], &chart["facings"], &chart["house"]],
        [&json!([1, 2]), &json!([2, 4]), &json!(false)]
    );
    for command in ["cards pit", "pit charts ogre"] {
        let source = desk.run(&format!("{command} --rules house --format typ -o -"));
        assert!(source.contains(r#"("W",77,)"#) && source.contains("9 or so"));
    }
    assert_eq!(desk.pages("pit charts ogre --rules house"), 1);
}

#[test]
fn the_arena_is_tiled_and_senseless_sizes_are_refused() {
    let desk = Desk::new();
    assert_eq!(desk.pages("pit arena --paper letter"), 3);
    let arena = desk.json("pit arena --hex 2in --radius 3");
    assert_eq!([&arena["hex"], &arena["hexes"]], [&json!(2.0), &json!(37)]);
    for (option, cause) in [
        ("--hex 0mm", "15mm"),
        ("--hex -3cm", "15mm"),
        ("--hex 9m", "100mm"),
        ("--hex 30", "unit"),
        ("--radius 0", "least is 1"),
        ("--radius 9999", "limit is 20"),
    ] {
        assert!(desk.refuses(&format!("pit arena {option}")).contains(cause), "{option}");
    }
}

#[test]
fn a_fight_follows_its_wishes_or_names_the_rule() {
    let desk = Desk::new();
    let fighters =
        &desk.json("pit fight --style Sigmar --name Ann --name Bob --fighter orc:king")["fighters"];
    assert_eq!(each(fighters, "player"), ["Ann", "Bob", "Bob", "Bob"]);
    assert_eq!(each(fighters, "king"), [true, false, false, false]);
    assert_eq!(fighters[0]["kind"], "orc");
    for (options, rule) in [
        ("--style classic --fighter skink", "only classic fighters and Troll Slayers"),
        ("--style free --fighter orc:king", "Pit King"),
        ("--style sigmar --players 5", "1 against 3"),
        ("--style sigmar --fighter any --fighter ogre", "fight only alone"),
        ("--style alliance --fighter ogre:king", "no Ogre is ever a Pit King"),
        ("--style alliance --champions 3", "limit is 2"),
        ("--style alliance --teams 0", "least is 2"),
        ("--players 25", "limit is 24"),
        ("--name Al --name AL", "twice"),
    ] {
        let said = desk.refuses(&format!("pit fight {options}"));
        assert!(said.contains(rule), "{said}");
    }
    assert_eq!(
        desk.pages(&format!("pit fight --name '#panic() *Þór* \\' --name {}", "W".repeat(80))),
        3
    );
}

#[test]
fn a_plan_hands_each_player_his_pages() {
    let desk = Desk::new();
    desk.write("club/winter.toml", SAMPLE);
    let plan = "players = ['Ann', 'the crows']\n[pit]\ncampaign = 'winter.toml'\nstyle = 'pursuit'\nschools.ann = 'Red Sand'";
    desk.write("club/plan.toml", plan);
    let source = desk.run("night club/plan.toml --format typ -o -");
    for (title, player) in
        [("School A", "Ann"), ("School C", "the crows"), ("Fighter’s sheet", "Ann")]
    {
        assert!(
            source.contains(&format!(
                r#""title":"{title}","reader":(:"kind":"player","name":"{player}""#
            )),
            "{title} {player}"
        );
    }
    assert!(desk.refuses("night club/plan.toml -o club/winter.toml").contains("is an input"));
}

#[test]
fn every_result_can_be_reprinted() {
    let desk = Desk::new();
    desk.write("club.toml", SAMPLE);
    for command in [
        "charts orc",
        "arena --hex 1in --radius 2",
        "fight --players 2 --seed 1",
        "roster club.toml --sheet A2",
    ] {
        desk.run(&format!("pit {command} -o first.pdf"));
        assert_eq!(desk.json("reprint first.pdf"), desk.json(&format!("pit {command}")));
    }
}

#[test]
fn sparse_and_wordy_house_rules_still_print() {
    let desk = Desk::new();
    desk.write("club.toml", SAMPLE);
    let removed = |section: &str| -> String {
        let built_in = desk.json("cards pit");
        let table = built_in["pit"].pointer(&format!("/{}", section.replace('.', "/"))).unwrap();
        table.as_object().unwrap().keys().map(|id| format!("{section}.{id} = false\n")).collect()
    };
    let words = "On and on. ".repeat(100);
    let house = format!(
        "{}play.steps = []\narena.markers = ['{}']\nweapons.net.text = '{words}'\nlocations.tail.name = 'Tail'
        kinds.orc = {{ name = '{}', kit = '{words}', moves = [[0, 0, 3], [0, -4, 1], [0, -4]] }}",
        ["skills", "rulings", "campaign.notes"].map(removed).concat(),
        &words[..70],
        "Orc".repeat(26),
    );
    desk.write("house/pit.toml", house);
    for (command, least) in
        [("cards pit", 3), ("pit charts orc", 2), ("pit arena --hex 15mm --radius 1", 2)]
    {
        assert!(desk.pages(&format!("{command} --rules house")) >= least, "{command}");
    }
    assert!(desk.says("pit roster club.toml --rules house").contains("unknown skill `counter`"));
}

#[test]
fn a_section_with_nothing_to_print_is_refused() {
    let desk = Desk::new();
    desk.write("plan.toml", "players = 2\n[pit]\nfight = false");
    assert!(desk.refuses("night plan.toml").contains("plan.toml:2: with `fight = false`"));
}

#[test]
fn a_sheet_has_nets_and_knives_only_if_its_fighter_can_need_them() {
    let desk = sample(SAMPLE.replace("[\"counter\"]", "[\"throwing-knife\"]"));
    // For each sheet: the escape track, a foe's net, his own net, and a knife.
    let blocks = |command: &str| -> Vec<[bool; 4]> {
        let source = desk.run(&format!("pit {command} --format typ -o -"));
        let lacks = [r#""escape":none"#, r#""nets":()"#, r#""own-nets":()"#, r#""thrown":()"#];
        let sheets = source.lines().filter(|line| line.starts_with("#pit-chart("));
        sheets.map(|sheet| lacks.map(|lack| !sheet.contains(lack))).collect()
    };
    assert_eq!(blocks("fight --style classic --players 2"), [[false; 4]; 2]);
    assert_eq!(
        blocks("fight --players 2 --fighter witch-elf --fighter orc"),
        [[false, false, true, false], [true, true, false, false]]
    );
    assert_eq!(blocks("charts orc"), [[true, false, false, false]]);
    assert_eq!(blocks("roster club.toml --sheet B2"), [[true, false, false, true]]);
}

#[test]
fn a_night_has_an_arena_and_its_fight_starts_on_the_outer_ring() {
    let desk = Desk::new();
    assert_eq!(desk.json("night --seed 1")["games"]["pit"][1]["hexes"], 37);
    for (players, ring) in [(2, 2), (13, 3)] {
        desk.write("plan.toml", format!("players = {players}\n[pit]\nradius = 2"));
        let source = desk.run("night plan.toml --format typ -o -");
        assert!(source.contains(&format!(r#""number":1,"hex":(0,-{ring},),"radius":{ring}"#)));
    }
}
