//! `playaid joust`, its reference cards, and `[joust]` in a plan.

use serde_json::{Value, json};

use crate::desk::Desk;

const HOUSE: &str = include_str!("../samples/joust-house.toml");

fn column(json: &Value, key: &str) -> Vec<Value> {
    json["knights"].as_array().unwrap().iter().map(|knight| knight[key].clone()).collect()
}

#[test]
fn odds_of_two_knights_are_text_unless_asked() {
    let desk = Desk::new();
    assert!(desk.run("joust odds Cabbage chicken").contains("with chance 0.482248"));
    let odds = desk.json("joust odds cabbage chicken");
    assert!((odds["win"].as_f64().unwrap() - 0.482248).abs() < 1e-6);
    assert_eq!(odds["opening"], json!({"helm": 1.0}));
    assert_eq!(odds["solo"]["table"][0]["rows"][0]["faces"].as_array().unwrap().len(), 6);
    assert_eq!(desk.pages("joust odds cabbage+strength unspeakable --paper letter"), 1);
}

#[test]
fn the_table_of_orders_is_one_honest_page() {
    let desk = Desk::new();
    assert_eq!(desk.pages("joust odds --paper letter"), 1);
    assert!(desk.run("joust odds --format text").contains("Helm is his best ploy"));
}

#[test]
fn a_league_keeps_orders_apart_or_marks_the_shame() {
    let desk = Desk::new();
    let knights = "--knight A=cabbage --knight B=cabbage+strength --knight C=chicken \
                   --knight D=chicken --seed 1";
    let two = desk.json(&format!("joust roster {knights} --rounds 2"));
    assert_eq!(column(&two, "order"), ["cabbage", "cabbage", "chicken", "chicken"]);
    assert_eq!(two["knights"][1]["advantages"], json!(["strength"]));
    assert_eq!((two["rounds"].as_array().unwrap().len(), &two["shameful"]), (2, &json!([])));
    let all = desk.run(&format!("joust roster {knights} --rounds 3 --format text"));
    assert_eq!(all.matches("(shameful)").count(), 2);
}

#[test]
fn a_late_knight_changes_nobody_and_another_seed_changes_all() {
    let desk = Desk::new();
    let knights = |line: &str| desk.json(&format!("joust roster {line}"))["knights"].clone();
    let (before, after) = (knights("--knights 8 --seed a"), knights("--knights 9 --seed a"));
    assert_eq!(before.as_array().unwrap()[..], after.as_array().unwrap()[..8]);
    assert_ne!(before, knights("--knights 8 --seed b"));
}

#[test]
fn senseless_requests_are_refused() {
    let desk = Desk::new();
    for (line, said) in [
        ("roster --knights 257", "the limit is 256"),
        ("roster --knights 129 --hands", "the limit is 128"),
        ("roster --knights 0", "too few knights"),
        ("roster --knights 4 --rounds 4", "from 1 to 3"),
        ("roster --knights 1 --knockout", "too few knights for a draw"),
        ("roster --rounds 2 --knockout", "both a league and a knockout"),
        ("roster --name Al --name AL", "given twice"),
        ("roster --knight Al", "like Red=cabbage+strength"),
        ("roster --knight Al=chiken", "did you mean `chicken`?"),
        ("roster --knights 1 --knight A=chicken --knight B=chicken", "2 knights are named"),
        ("odds --passes 21", "the limit is 20"),
        ("odds cabbage chicken --passes 0", "too few passes"),
        ("odds cabbage+armour chicken", "unknown advantage `armour`"),
    ] {
        let refusal = desk.refuses(&format!("joust {line}"));
        assert!(refusal.contains(said), "{line}: {refusal}");
    }
}

#[test]
fn a_changed_number_reaches_the_cards_and_the_odds() {
    let desk = Desk::new();
    desk.write("house/joust.toml", "[orders.cabbage]\ngift.ward = 4");
    let cards = desk.run("joust roster --knight A=cabbage --rules house --format typ -o -");
    assert!(cards.contains("a *4+* ward save") && cards.contains(r#"("Ward","4+",)"#));
    assert!(desk.json("joust odds cabbage chicken --rules house")["win"].as_f64().unwrap() > 0.55);
}

#[test]
fn added_orders_ploys_and_advantages_are_printed_and_solved() {
    let desk = Desk::new();
    desk.write("house/joust.toml", HOUSE);
    let odds = desk.json("joust odds turnip+lucky cabbage --passes 1 --rules house");
    assert!(odds["ploys"]["lunge"]["lunge"].is_f64());
    assert!(desk.pages("cards joust --rules house --ink low") > 4);
    assert!(
        desk.pages("joust roster --knight A=turnip+lucky --name B --knockout --rules house") > 1
    );
}

#[test]
fn the_barest_rules_still_print() {
    let desk = Desk::new();
    desk.write(
        "house/joust.toml",
        "advantages = false
         ploys = { shield = false, helm = false, crest = false, swipe = false, dodge = false }
         [orders]
         bloody-rose = false
         chicken = false
         other-boot = false
         whale-fish = false
         unspeakable = false",
    );
    desk.write("plan.toml", "players = 2\n[joust]\nknockout = true\nodds = true");
    assert_eq!(desk.pages("night plan.toml --rules house"), 9);
}

#[test]
fn the_reference_is_four_pages_on_the_shorter_paper() {
    assert_eq!(Desk::new().pages("cards joust --paper letter"), 4);
}

#[test]
fn every_orders_knight_fits_one_card_under_a_long_name() {
    let desk = Desk::new();
    let orders = ["bloody-rose", "cabbage", "chicken", "other-boot", "whale-fish", "unspeakable"];
    let names = ["Al", "Margaret Woodham", "Maximilian Wormwood-Montgomery"];
    let players: Vec<String> = names
        .iter()
        .flat_map(|name| (1..=orders.len()).map(move |n| format!("{name} {n}")))
        .collect();
    let stated = players.iter().zip(orders.iter().cycle());
    let stated: Vec<String> =
        stated.map(|(name, order)| format!("{name}={order}+strength")).collect();
    desk.write(
        "plan.toml",
        format!("players = {players:?}\n[joust]\nhands = false\nknight = {stated:?}"),
    );
    let (contents, two_full_sheets) = (1, 2);
    assert_eq!(desk.pages("night plan.toml --no-reference --seed fit"), contents + two_full_sheets);
}

#[test]
fn each_player_of_a_plan_gets_one_sheet_whatever_his_name() {
    let desk = Desk::new();
    let long = "W".repeat(80);
    let plan = format!(
        "players = ['{long}', '#x *y* \"z\"']\n[joust]\nrounds = 1\nknight = '{long}=other-boot'"
    );
    desk.write("plan.toml", plan);
    assert_eq!(desk.pages(&format!("night plan.toml --player {long}")), 1);
    let roster = &desk.json("night plan.toml")["games"]["joust"][0];
    assert_eq!(column(roster, "name"), [&long, "#x *y* \"z\""]);
    assert!(column(roster, "alias").iter().all(Value::is_string));
    desk.write("plan.toml", "players = ['Red', 'Blue']\n[joust]\nknight = ['Rde=chicken']");
    assert!(desk.refuses("night plan.toml").contains("did you mean `Red`?"));
}

#[test]
fn a_reprint_has_the_same_knights_and_draw() {
    let desk = Desk::new();
    let line = "joust roster --knights 3 --knockout --seed again";
    desk.run(&format!("{line} -o first.pdf"));
    assert_eq!(desk.json("reprint first.pdf"), desk.json(line));
}

#[test]
fn our_rulings_are_marked_where_they_are_played() {
    let desk = Desk::new();
    let cards = desk.run("cards joust --format typ -o -");
    for ruling in [
        "The foe is at −2 to hit you, and to hit your pig†. A sure hit still lands†.",
        "Crest aimed at you is Helm, its number too†.",
        "Sudden Death: spears scored†",
        "Against Dodge†, hit on",
    ] {
        assert!(cards.contains(ruling), "{ruling}");
    }
    for format in ["text", "typ -o -"] {
        let odds = desk.run(&format!("joust odds cabbage chicken --format {format}"));
        assert!(odds.contains("† The opponent on paper is ours"), "{format}");
    }
    desk.write("house/joust.toml", "choices.dodge = 'does not protect'");
    let cards = desk.run("cards joust --rules house --format typ -o -");
    assert!(cards.contains("to hit you, but not to hit your pig†."));
}

#[test]
fn a_league_of_nine_is_one_page_before_its_cards_and_slips() {
    for paper in ["a4", "letter"] {
        let line = format!("joust roster --knights 9 --rounds 3 --seed oak --paper {paper}");
        assert_eq!(Desk::new().pages(&line), 1 + 1 + 2);
    }
}
