//! Larger papers, large text and single cards.

use crate::desk::Desk;

/// A PNG's width and height in pixels.
fn pixels(png: &[u8]) -> [u32; 2] {
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

#[test]
fn a_paper_is_taken_as_people_type_it() {
    let desk = Desk::new();
    let source = |line: &str| desk.run(&format!("{line} --seed oak --format typ -o -"));
    let planned = |paper: &str| {
        desk.write("plan.toml", format!("paper = '{paper}'\nplayers = 1\n[tilt]"));
        source("night plan.toml")
    };
    for (typed, paper) in [
        ("US Letter", "letter"),
        ("us-letter", "letter"),
        ("USLetter", "letter"),
        ("US Legal", "legal"),
        ("Ledger", "tabloid"),
        ("A3", "a3"),
    ] {
        let wanted = format!(r#""paper":"{paper}""#);
        assert!(source(&format!("test-page --paper '{typed}'")).contains(&wanted), "{typed}");
        assert!(planned(typed).contains(&wanted), "{typed}");
    }
}

#[test]
fn the_usual_arena_is_one_sheet_of_a3() {
    let desk = Desk::new();
    assert_eq!(desk.pages("pit arena"), 2 + 1);
    for setup in ["a3", "tabloid", "a3 --margins wide", "a3 --text large"] {
        assert_eq!(desk.pages(&format!("pit arena --paper {setup}")), 1 + 1, "{setup}");
    }
}

#[test]
fn single_cards_are_the_cards_alone_and_survive_a_reprint() {
    let desk = Desk::new();
    let line = "joust roster --knights 3 --rounds 2 --seed oak --cards single";
    assert_eq!(desk.pages(&format!("{line} --backs none")), 3);
    assert_eq!(desk.pages(&format!("{line} --bleed 0.125in")), 3 * 2);
    desk.says("reprint pages.pdf -o card.png");
    let at_150_dpi = |mm: f64| (mm / 25.4 * 150.0).round() as u32;
    assert_eq!(pixels(&desk.bytes("card-06.png")), [63.0 + 6.35, 88.0 + 6.35].map(at_150_dpi));
}

#[test]
fn a_raids_cards_alone_do_not_lead_to_its_loot() {
    let desk = Desk::new();
    let said = desk.says("village --players 2 --seed truffle --cards single");
    assert!(said.contains("village-single.pdf: 6 pages"), "{said}");
    desk.refuses("reprint output/village-single.pdf");
}

#[test]
fn what_cannot_be_single_or_bleed_is_told() {
    let desk = Desk::new();
    assert!(desk.refuses("pit arena --cards single").contains("--cards sheet"));
    assert!(desk.says("test-page --bleed 3mm").contains("--cards single"));
    for bleed in ["-1mm", "14mm", "3in", "nan", "wide"] {
        let output = desk.command(&format!("test-page --bleed {bleed}")).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("from 0 to 13 mm"), "{bleed}");
    }
}
