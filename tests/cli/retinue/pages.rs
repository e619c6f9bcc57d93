//! What the rosters and the reference say.

use super::check::typed;
use crate::desk::Desk;

/// The data that a command's pages are set from, without the layouts.
fn pages(desk: &Desk, line: &str) -> String {
    let source = desk.run(&format!("{line} --format typ -o -"));
    source.lines().filter(|line| line.starts_with("#retinue-")).collect()
}

fn assert_says(pages: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(pages.contains(phrase), "{phrase}\n{pages}"));
}

#[test]
fn a_roster_gives_a_charging_knight_his_lance() {
    let desk = Desk::new();
    desk.write("x.toml", typed("free", &["men-at-arms 5 FP 2; mounted = true"]));
    let roster = pages(&desk, "retinue roster x.toml");
    assert_says(&roster, &[r#""melee":"+2","charge":"+5""#, "*+3*, or *+6* on the charge"]);

    desk.write("house/retinue.toml", "melee.rider-against-foot = 2\nkit.lance.charge = 7");
    let roster = pages(&desk, "retinue roster x.toml --rules house");
    assert_says(&roster, &[r#""charge":"+7""#, "*+4*, or *+9* on the charge"]);
}

#[test]
fn a_roster_answers_what_the_variant_leaves_open() {
    let desk = Desk::new();
    let groups = ["pikemen 5 PA 0", "crossbowmen 3 PA 0", "gunners 2 UA 0"];
    let roster = pages(desk.write("x.toml", typed("free", &groups)), "retinue roster x.toml");
    assert_says(
        &roster,
        &[
            "*commonest grade* among the living",
            "PP blocks a hit *1 pip* better than FA, and FP *2 pips*",
            "*2 pips more easily*†",
            "*does not move*†",
            "a circle *2″ across*",
            r#""melee":"+1†""#,
        ],
    );
}

#[test]
fn the_reference_marks_our_rulings_and_not_the_lance() {
    assert_says(
        &pages(&Desk::new(), "cards retinue"),
        &[
            r#"("+5","Lance on the charge""#,
            "dagger†; club; spear; lance; pike†",
            "axe or warhammer†",
            r#"("+1","Extra for any rider against foot""#,
            "Worth *one class*",
            "men-at-arms and sergeants",
        ],
    );
}

#[test]
fn no_page_names_a_flag() {
    let desk = Desk::new();
    for line in ["cards retinue", "retinue lists", "retinue build --count 30 --matched --seed 1"] {
        let pages = pages(&desk, line);
        assert!(pages.contains("†") && !pages.contains("--"), "{line}");
    }
}
