use serde_json::{Value, json};

use crate::desk::Desk;

const OWN: &str = include_str!("../samples/village-own.toml");

fn each<'v>(village: &'v Value, list: &str, key: &str) -> Vec<&'v Value> {
    village[list].as_array().unwrap().iter().map(|item| &item[key]).collect()
}

fn holds(bytes: &[u8], word: &str) -> bool {
    bytes.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}

#[test]
fn four_players_need_ten_pages_and_two_of_rules() {
    let desk = Desk::new();
    assert_eq!(desk.pages("village --players 4 --seed truffle --paper letter --ink low"), 10);
    for paper in ["a4", "letter"] {
        assert_eq!(desk.pages(&format!("cards village --paper {paper}")), 2, "{paper}");
    }
}

#[test]
fn the_players_copy_leads_to_no_loot() {
    let desk = Desk::new();
    let copy = "village --players 2 --seed truffle --only players";
    for format in ["json", "text", "typ"] {
        let print = |loot| desk.run(&format!("{copy} --loot-seed {loot} --format {format} -o -"));
        let printed = print("acorn");
        assert_eq!(printed, print("beech --fair"), "{format}");
        assert!(!printed.contains("truffle") && !printed.contains("pdf.attach"), "{format}");
    }
    assert!(desk.says(copy).contains("village-players-bramworth.pdf: 6 pages, seed truffle"));
    let pdf = desk.bytes("output/village-players-bramworth.pdf");
    assert!(!holds(&pdf, "truffle") && !holds(&pdf, "EmbeddedFile"));
}

#[test]
fn the_referee_is_told_how_to_keep_the_map() {
    let desk = Desk::new();
    let text = desk.run("village --players 2 --seed \"it's\" --loot-seed acorn --format text");
    assert!(text.contains("The map seed is it's, and the loot seed is acorn"), "{text}");
    let first = desk.json("village --players 2 --seed one");
    let second = desk.json("village --players 2 --seed two --map-seed one");
    assert_eq!(first["buildings"], second["buildings"]);
    assert_ne!(each(&first, "areas", "tile"), each(&second, "areas", "tile"));
}

#[test]
fn senseless_requests_are_refused() {
    let desk = Desk::new();
    for (options, cause) in [
        ("--players 25", "the limit is 24"),
        ("--players 0", "the least is 1"),
        ("--name Al --name al", "given twice"),
        ("--table 0x4ft", "has no area"),
        ("--table 72x48ft", "too large"),
        ("--table 1x1mm", "too small"),
        ("--players 12 --table 6x4ft", "the smallest like it that would do is"),
        ("--gold 0", "from 10 to 500"),
        ("--defenders -50", "from 10 to 500"),
        ("--own nowhere.toml", "no such file"),
    ] {
        let said = desk.refuses(&format!("village {options}"));
        assert!(said.contains(cause), "{options}: {said}");
    }
}

#[test]
fn a_village_is_built_from_what_the_club_owns() {
    let desk = Desk::new();
    desk.write("own.toml", OWN);
    let village = desk.json("village --players 4 --own own.toml --seed truffle");
    let mut names =
        Vec::from_iter(each(&village, "buildings", "name").iter().map(|n| n.to_string()));
    names.sort();
    let owned = r#""Church" "Hovel" "Hovel" "Hovel" "Hovel" "Old mill" "Watchtower""#;
    assert_eq!(names.join(" "), owned);
    assert_eq!(each(&village, "areas", "indoor").iter().filter(|it| ***it == true).count(), 11);
    assert!(each(&village, "buildings", "owned").iter().all(|owned| **owned == true));
    let models = village["models"].as_array().unwrap();
    let docile = models.iter().find(|model| model["id"] == "docile").unwrap();
    assert_eq!(docile["short"], docile["needed"].as_u64().unwrap() - 3);

    let said = desk.says("village --players 7 --own own.toml --seed truffle --format text");
    assert!(
        said.contains("You are 3 buildings short") && said.contains("docile villagers and are")
    );
}

#[test]
fn the_set_up_plan_marks_the_clubs_own_models() {
    let desk = Desk::new();
    desk.write("own.toml", OWN);
    let marks = |own: &str| {
        let source =
            desk.run(&format!("village --players 7 --seed truffle {own} --format typ -o -"));
        ["owned", "makeshift"]
            .map(|model| source.matches(&format!("\"model\":\"{model}\"")).count())
    };
    assert_eq!([marks("--own own.toml"), marks("")], [[7, 3], [0, 0]]);
}

#[test]
fn no_flag_is_named_on_a_page_or_in_the_text() {
    let desk = Desk::new();
    for command in ["village --players 2", "village --players 2 --fair", "cards village"] {
        for format in ["typ", "text"] {
            let printed = desk.run(&format!("{command} --format {format} -o -"));
            let named = printed.lines().find(|line| line.contains("--") && !line.starts_with("//"));
            assert_eq!(named, None, "{command}");
        }
    }
}

#[test]
fn a_lone_model_does_not_set_the_size_of_the_rest() {
    let desk = Desk::new();
    desk.write("own.toml", "[[buildings]]\nkind = 'barn'\nsize = '10x5in'");
    let village = desk.json("village --players 5 --table 6x4ft --own own.toml --seed truffle");
    assert_eq!(village["buildings"][0]["kind"], "barn");
    assert_eq!(
        village["shortfalls"][0],
        "You have no church. Your largest building stands in: Barn."
    );
    assert!(village["shortfalls"][1].as_str().unwrap().starts_with("You are 9 buildings short"));
}

#[test]
fn a_mistake_in_the_own_file_is_placed() {
    let desk = Desk::new();
    for (from, to, cause) in [
        ("\"church\"", "\"chruch\"", "did you mean `church`?"),
        ("pig =", "pigg =", "did you mean `pig`?"),
        ("9x4.5in", "9x4.5ft", "cannot be 108x54in"),
        ("rooms = 2", "rooms = 0", "cannot be 0"),
    ] {
        desk.write("own.toml", OWN.replacen(from, to, 1));
        let line = OWN.lines().position(|line| line.contains(from)).unwrap() + 1;
        let said = desk.refuses("village --own own.toml");
        assert!(said.contains(&format!("own.toml:{line}:")) && said.contains(cause), "{said}");
    }
}

#[test]
fn a_house_rule_reaches_the_deal_and_the_page() {
    let desk = Desk::new();
    let house = "[tiles.E]\ncount = 200\ngold = 77\n[changes.riders]\ncharge = 9";
    desk.write("house/village.toml", house);
    let village = desk.json("village --players 2 --seed truffle --rules house");
    assert!(each(&village, "areas", "gold").contains(&&json!(77)));
    let cards = desk.run("cards village --rules house --format typ -o -");
    assert!(cards.contains("\"gold\":77") && cards.contains("*+9* on the charge"));
}

#[test]
fn a_plan_gives_the_commands_village_and_a_reprint_the_same_again() {
    let desk = Desk::new();
    let name = format!("#[*_$\\{}", "W".repeat(74));
    let options = "--table 4x5ft --gold 150 --fair --own club/own.toml --seed truffle";
    let command = format!("village --name '{name}' --name Þóra {options}");
    desk.write("club/own.toml", OWN).write(
        "club/plan.toml",
        format!(
            "players = ['{name}', 'Þóra']\n[village]\ntable = '4x5ft'\ngold = 150\nfair = true\n\
             own = 'own.toml'"
        ),
    );
    let text = desk.run(&format!("{command} --format text"));
    assert!(desk.run("night club/plan.toml --seed truffle --format text").contains(text.trim()));
    desk.says(&format!("{command} -o first.pdf"));
    assert_eq!(desk.run("reprint first.pdf --format text"), text);
}

#[test]
fn a_section_may_count_or_name_its_raiders() {
    let desk = Desk::new();
    let plan =
        |keys: &str| desk.write("plan.toml", format!("players = ['A', 'B']\n[village]\n{keys}"));
    let raiders = |keys: &str| {
        let night = plan(keys).json("night plan.toml --seed truffle");
        let names = each(&night["games"]["village"][0], "starts", "name");
        let mut names = Vec::from_iter(names.iter().map(|name| name.as_str().unwrap()));
        names.sort_unstable();
        names.join(", ")
    };
    assert_eq!(raiders("players = 1"), "A");
    assert_eq!(raiders("players = 3"), "A, B, Player 3");
    assert_eq!(raiders("name = ['B', 'Guest']"), "B, Guest");
    assert!(plan("players = 2\nname = 'A'").refuses("night plan.toml").contains("not both"));
}

#[test]
fn an_owned_inhabitant_may_go_by_its_printed_name() {
    let desk = Desk::new();
    desk.write("ids.toml", "[inhabitants]\ngoose = 2\nguard = 1\npig = 3");
    desk.write("names.toml", "[inhabitants]\nGeese = 2\n'Town Guard' = 1\npigs = 2\npig = 1");
    let raid = |file: &str| desk.json(&format!("village --players 2 --seed truffle --own {file}"));
    assert_eq!(raid("names.toml"), raid("ids.toml"));
}
