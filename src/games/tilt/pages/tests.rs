//! What the pages say.

use crate::engine::testing::pages;
use crate::print::proof::letters;

/// The letters of each page that `line` prints.
fn printed(line: &str) -> Vec<String> {
    pages(line, &[]).iter().map(|(_, page)| letters(page)).collect()
}

#[test]
fn the_rules_and_each_sheet_say_who_goes_first() {
    for page in printed("tilt") {
        assert!(page.contains("Whogoesfirst†") && page.contains("behindinthescoreplaceslast"));
    }
}

#[test]
fn the_rules_page_puts_play_before_chances() {
    let page = &printed("cards tilt")[0];
    let places = ["Starteachtilt", "TestForce", "Aheavyblow†", "Lowering.", "Force5"];
    assert!(places.map(|words| page.find(words).expect(words)).is_sorted());
}

#[test]
fn only_a_sheet_with_unseating_has_heavy_blows() {
    let sheet = |line| printed(line).pop().unwrap();
    let (spot, counter) = (1, 1);
    assert_eq!(sheet("tilt --unseating").matches("Heavyblow").count(), spot + counter);
    assert!(!sheet("tilt").to_lowercase().contains("heavyblow"));
}
