//! `night`, with and without a plan.

use crate::desk::Desk;

const PLAN: &str = r#"title = "Friday club"
players = ["Ann", "Bo", "Cy"]
seed = "truffle"
[village]
fair = true
[joust]
rounds = 2
[retinue]
"#;

fn with_plan(plan: &str) -> Desk {
    let desk = Desk::new();
    desk.write("plan.toml", plan);
    desk
}

/// The line of Typst that describes each part, in order.
fn parts(desk: &Desk, flags: &str) -> Vec<String> {
    let source = desk.run(&format!("night plan.toml --format typ -o - {flags}"));
    source.lines().filter(|line| line.starts_with("#let part = ")).map(str::to_owned).collect()
}

fn chapters(parts: &[String]) -> Vec<&str> {
    let mut chapters: Vec<&str> =
        parts.iter().map(|part| part.split('"').nth(7).unwrap()).collect();
    chapters.dedup();
    chapters
}

#[test]
fn the_sample_is_under_40_pages_and_says_what_it_wrote() {
    let desk = Desk::new();
    let said = desk.says("night --seed Acorn");
    let pages = said.strip_prefix("Wrote output/night-acorn.pdf: ").unwrap();
    assert!(pages.strip_suffix(" pages, seed Acorn\n").unwrap().parse::<u32>().unwrap() < 40);
    assert!(desk.pages("night --paper letter --ink low --seed 5") < 40);
}

#[test]
fn a_seed_decides_the_result() {
    let desk = Desk::new();
    let games = |seed: &str| desk.json(&format!("night --seed {seed}"))["games"].take();
    assert_eq!(games("a"), games("a"));
    let (a, b) = (games("a"), games("b"));
    assert_ne!(a["village"][0]["areas"], b["village"][0]["areas"]);
    assert_ne!(a["joust"][0]["knights"], b["joust"][0]["knights"]);
    assert_ne!(a["retinue"][0]["retinues"], b["retinue"][0]["retinues"]);
}

#[test]
fn a_pack_is_collated_by_player_with_secrets_last() {
    let parts = parts(&with_plan(PLAN), "");
    let chapters = chapters(&parts);
    assert_eq!(chapters[0], "Game night");
    assert_eq!(chapters[4..], ["Ann", "Bo", "Cy", "Referee only"]);
    for part in &parts {
        assert_eq!(part.contains("truffle"), part.contains(r#""kind":"referee""#), "{part}");
    }
}

#[test]
fn a_host_can_print_a_part() {
    let desk = with_plan(PLAN);
    assert_eq!(chapters(&parts(&desk, "--player bo")), ["Bo"]);
    assert_eq!(chapters(&parts(&desk, "--only referee")), ["Referee only"]);
    let joust = parts(&desk, "--game Joust");
    assert!(
        joust[1..].iter().all(|part| part.contains("Pig Jousting") && !part.contains("truffle"))
    );
    let references =
        |flags| parts(&desk, flags).iter().filter(|p| p.contains(r#""kind":"reference""#)).count();
    assert!(references("--have joust") < references(""));
    assert_eq!(references("--no-reference"), 0);
    assert!(desk.refuses("night plan.toml --player Anne").contains("did you mean `Ann`?"));
    assert!(desk.refuses("night plan.toml --game pit").contains("the plan has no `pit`"));
}

#[test]
fn a_players_copy_does_not_lead_to_the_seed() {
    let desk = with_plan(PLAN);
    for flags in ["--player Ann", "--only players"] {
        let source = desk.run(&format!("night plan.toml {flags} --format typ -o -"));
        assert!(!source.contains("truffle") && !source.contains("pdf.attach"));
        assert!(desk.refuses(&format!("night plan.toml {flags} --format json")).contains("loot"));
    }
    assert!(
        desk.says("night plan.toml --player Ann")
            .starts_with("Wrote output/night-player-ann-plan.pdf")
    );
    assert!(
        desk.refuses("reprint output/night-player-ann-plan.pdf")
            .contains("carries no playaid result")
    );
}

#[test]
fn a_new_game_or_a_late_player_rerolls_only_what_it_must() {
    let games = |plan: &str| with_plan(plan).json("night plan.toml")["games"].take();
    let before = games(PLAN);
    let with_tilt = games(&format!("{PLAN}[tilt]\n"));
    assert!(["joust", "village", "retinue"].iter().all(|game| with_tilt[game] == before[game]));

    let late = games(&PLAN.replace(r#""Cy"]"#, r#""Cy", "Di"]"#));
    for (game, list) in [("joust", "knights"), ("retinue", "retinues")] {
        assert_eq!(
            late[game][0][list].as_array().unwrap()[..3],
            before[game][0][list].as_array().unwrap()[..]
        );
    }

    let new_village = games(&PLAN.replace("fair = true", "fair = true\nseed = 'again'"));
    assert_eq!(new_village["joust"], before["joust"]);
    assert_ne!(new_village["village"][0]["areas"], before["village"][0]["areas"]);
}

#[test]
fn a_plan_gives_the_same_result_however_it_was_saved() {
    let clean = with_plan(PLAN).json("night plan.toml");
    let careless =
        PLAN.replace("[village]", "[ Village ]").replace("fair", "  FAIR").replace('2', "'2'");
    let utf16: Vec<u8> =
        format!("\u{feff}{PLAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{feff}{}", careless.replace('\n', " \r\n")).into_bytes(), utf16] {
        assert_eq!(Desk::new().write("plan.toml", saved).json("night plan.toml"), clean);
    }
}

#[test]
fn a_bad_plan_is_refused_with_line_and_cause() {
    for (from, to, message) in [
        (
            "fair",
            "fiar",
            "plan.toml:5: unknown key `fiar`\n  | fiar = true\n  fix: did you mean `fair`?",
        ),
        ("[village]", "[vilage]", "did you mean `village`?"),
        ("fair = true", "paper = 'a4'", "move it above the first section"),
        ("title", "titel", "did you mean `title`?"),
        ("\"Bo\"", "\"ann\"", "plan.toml:2: the name `ann` is given twice"),
        (r#"["Ann", "Bo", "Cy"]"#, "25", "plan.toml:2: 25 is too many players: the limit is 24"),
        (r#"["Ann", "Bo", "Cy"]"#, "'Ann, Bo'", "one player or several"),
        ("rounds = 2", "rounds = 9", "plan.toml:7:"),
        ("title = \"Friday club\"", "format = 2\nnew = 1", "format 2"),
    ] {
        let said = with_plan(&PLAN.replace(from, to)).refuses("night plan.toml");
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn paths_are_relative_to_the_plan() {
    let desk = Desk::new();
    desk.write("club/plan.toml", "players = 2\nrules = 'house'\n[village]\nown = 'rule_set.toml'");
    desk.write("club/house/rulebook.toml", "[block.figures]\nUA = 'nine or more'");
    desk.write("club/rule_set.toml", "[inhabitants]\npig = 3");
    assert!(desk.run("night club/plan.toml --format typ -o -").contains("nine or more"));
}

#[test]
fn the_starter_plan_prints_and_replaces_nothing() {
    let desk = Desk::new();
    desk.says(r#"plan --name 'A "B" \C' --name Þór --name Cy --seed x"#);
    assert_eq!(desk.json("night plan.toml")["players"][0], r#"A "B" \C"#);
    assert!(desk.refuses("plan").contains("already exists"));
}
