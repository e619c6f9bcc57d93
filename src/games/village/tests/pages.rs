//! What the pages are given to say.

use super::{request, roll, rules};
use crate::games::village::Request;
use crate::games::village::pages::reference;
use crate::print::{Part, Printable, Reader, Room};
use crate::rules::{RuleSet, Rulebook};

fn parts(request: Request, rule_set: &RuleSet) -> Vec<Part> {
    roll(request, &rules(), "truffle").parts(rule_set, &Room::default()).unwrap()
}

fn body(parts: &[Part], title: &str) -> String {
    parts.iter().find(|part| part.title == title).unwrap().body.replace('"', "")
}

#[test]
fn only_the_referees_pages_change_with_the_loot() {
    let deal = |seed: &str| Request { loot_seed: seed.parse().ok(), ..request(3) };
    let [one, other] = ["acorn", "beech"].map(|seed| parts(deal(seed), &RuleSet::default()));
    for (one, other) in one.iter().zip(&other) {
        let is_secret = one.reader == Reader::Referee;
        assert_eq!((one.body != other.body, one.seed.is_some()), (is_secret, is_secret));
    }
    assert!(one.iter().any(|part| part.title == "Set-up plan" && part.reader == Reader::Table));
}

#[test]
fn a_band_sheet_has_armour_margins_morale_and_the_clubs_moves() {
    let house = RuleSet::with::<Rulebook>("[movement.figures]\n'PA on foot' = '7in'");
    let sheet = body(&parts(request(1), &house), "Band sheet");
    for expected in [
        "name:UA,wears:Cloth, fur or none,margin:1,shielded:PA,rate:none",
        "name:PA,wears:Leather,margin:2,shielded:FA,rate:7in",
        "name:FA,wears:Mail or plate,margin:4,shielded:FA,rate:none",
        "armour:(UA,PA,)",
        "grade:2",
        "muster:4",
    ] {
        assert!(sheet.contains(expected), "{expected}");
    }
}

#[test]
fn only_defenders_move_on_the_inhabitants_card() {
    let cards = body(&parts(request(1), &RuleSet::default()), "Turn cards and gold");
    assert!(cards.contains("*Angry villagers and guards* who see a raider move"));
    assert!(cards.contains("The rest stand still"));
}

#[test]
fn an_even_deal_is_marked_as_ours() {
    let key =
        |fair| body(&parts(Request { fair, ..request(2) }, &RuleSet::default()), "Referee’s key");
    assert!(key(true).contains("rearranged†") && !key(false).contains("rearranged"));
}

#[test]
fn the_reference_has_a_rule_wherever_a_table_would_stall() {
    let sheet = body(&reference(&RuleSet::default()).unwrap(), "Playing the raid");
    for expected in [
        "A wall, hedge or stream costs *half a move*",
        "*ending a move on it*†",
        "A dead captor’s captives stay where he fell",
        "roll a die for each†",
        "title:Shield wall,text:",
        "Untrained morale: grade 0†",
        "Average morale: grade 1†",
    ] {
        assert!(sheet.contains(expected), "{expected}");
    }
    assert!(rules().about.bring.iter().any(|item| item.contains("chart")));
}
