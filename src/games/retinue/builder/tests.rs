//! The builder, held to the judge.

use serde_json::{Value, json};

use super::edit::{Change, Edit};
use super::{Edited, Editing, Sketch};
use crate::dice::Dice;
use crate::games::retinue::force::Role;
use crate::games::retinue::judge::judge;
use crate::games::retinue::testing::{names, rules, seed};
use crate::input::{Id, TextFile};

const LOST: &str = include_str!("../../../../tests/samples/retinue-lost.toml");
const TYPED: &str = include_str!("../../../../tests/samples/retinue-typed.toml");

fn file(text: &str) -> TextFile {
    TextFile::new("mine.toml", text)
}

fn edited(text: Option<&str>, edits: Value) -> Edited {
    let edits = serde_json::from_value(edits).unwrap();
    let editing = Editing { file: text.map(file), edits, house: Vec::new(), entropy: [7; 32] };
    editing.answer_by(rules(), names()).unwrap()
}

fn view(edited: &Edited) -> Value {
    json!(edited.view)
}

fn is_legal(text: &str) -> bool {
    judge(&file(text), rules()).unwrap().0.is_legal()
}

fn any_edit(sketch: &Sketch<'_>, dice: &mut Dice) -> Edit {
    fn any<T>(table: &crate::input::Table<T>, dice: &mut Dice) -> Id {
        table.keys()[dice.below(table.len())].clone()
    }
    let (rules, group) = (rules(), dice.below(sketch.bands.len().max(1)));
    let change = match dice.below(16) {
        0 => return Edit::List(any(&rules.lists, dice)),
        1 if dice.percent(30) => return Edit::List(Id::new("free")),
        1 => return Edit::Figures(5 + dice.below(30)),
        2 => return Edit::Guns(dice.below(3)),
        3..=5 => return Edit::Add(any(&rules.troops, dice)),
        6 => Change::Count(1 + dice.below(12)),
        7 => Change::Split(1 + dice.below(3)),
        8 => Change::Armour(any(&rules.armour, dice)),
        9 | 10 => Change::Morale(dice.below(4) as u8),
        11 => Change::Mounted(dice.percent(50)),
        12 => Change::Take(any(&rules.kit, dice)),
        13 => Change::Drop(Id::new("sword")),
        14 => Change::Appoint { man: 0, role: dice.pick(&Role::ALL).copied() },
        _ => Change::Dead { man: dice.below(3), dead: true },
    };
    Edit::Group { group, change }
}

/// Sketches after some edits, good and bad, of an empty retinue or a rolled one.
fn sketches() -> impl Iterator<Item = (Sketch<'static>, Dice)> {
    (0..120).map(|round| {
        let mut dice = seed(round).dice("edits");
        let text = format!("list = '{}'", rules().lists.keys()[round % 9]);
        let mut sketch = Sketch::read(&file(&text), rules()).unwrap();
        if round % 2 == 0 {
            sketch.finish(&mut dice).unwrap();
        }
        for _ in 0..round % 14 {
            // An edit of a man who is not there is refused.
            drop(sketch.apply(any_edit(&sketch, &mut dice)));
        }
        (Sketch::read(&file(&sketch.text().unwrap()), rules()).unwrap(), dice)
    })
}

#[test]
fn it_finds_a_breach_exactly_when_the_judge_does() {
    let mut legal = 0;
    for (sketch, _) in sketches() {
        let text = sketch.text().unwrap();
        assert_eq!(sketch.breaches().unwrap().is_empty(), is_legal(&text), "{text}");
        assert_eq!(Sketch::read(&file(&text), rules()).unwrap().text().unwrap(), text);
        legal += usize::from(is_legal(&text));
    }
    assert!((5..115).contains(&legal), "{legal}");
}

#[test]
fn any_sketch_is_finished_legally() {
    for (mut sketch, mut dice) in sketches() {
        let before = sketch.text().unwrap();
        sketch.finish(&mut dice).unwrap();
        assert!(is_legal(&sketch.text().unwrap()), "{before}");
        assert_eq!(sketch.size(), sketch.figures);
    }
}

#[test]
fn taking_the_fixes_in_any_order_ends_in_a_legal_retinue() {
    for (mut sketch, mut dice) in sketches() {
        for _ in 0..200 {
            let mut breaches = sketch.breaches().unwrap();
            dice.shuffle(&mut breaches);
            let Some(mut breach) = breaches.pop() else { break };
            for edit in breach.fixes.remove(0).edits {
                match edit {
                    Edit::Finish => drop(sketch.finish(&mut dice).unwrap()),
                    edit => drop(sketch.apply(edit).unwrap()),
                }
            }
        }
        let text = sketch.text().unwrap();
        assert!(is_legal(&text), "{text}");
    }
}

#[test]
fn gauges_are_of_the_size_that_it_is_meant_to_be() {
    let begun = edited(None, json!([{"list": "english-early"}, {"add": "longbowman"}]));
    let shares = view(&begun)["shares"].clone();
    let gauge = |i: usize| ["count", "least", "most"].map(|key| shares[i][key].clone());
    assert_eq!(json!([gauge(0), gauge(1), gauge(2)]), json!([[0, 4, 4], [8, 8, 12], [0, 4, 8]]));
    assert!(begun.view.breaches.iter().all(|breach| breach.is_lack));
    assert!(begun.text.contains("figures = 20\n") && !is_legal(&begun.text));

    let done = edited(Some(&begun.text), json!(["finish"]));
    assert!(is_legal(&done.text) && !done.text.contains("figures = "));
    let archer = shares[1]["groups"][0]["men"][7]["name"].as_str().unwrap();
    assert!(done.brief.contains(archer) && !done.briefest.contains(archer));
    assert!(is_legal(&done.briefest));
}

#[test]
fn a_full_retinue_swaps_its_excess() {
    let heads = |troop, count| json!({"heads": {"troop": troop, "count": count}});
    let edits = json!([heads("man-at-arms", 4), heads("longbowman", 14), heads("billman", 2)]);
    let breaches = edited(None, edits).view.breaches;
    assert_eq!(breaches[0].cause, "Too many: 20 figures allow 8–12.");
    assert_eq!(breaches[0].fixes[0].label, "Swap 2 longbowmen for 2 billmen");
}

#[test]
fn a_typed_file_is_read_as_the_judge_reads_it() {
    for text in [LOST, TYPED] {
        let judged = judge(&file(text), rules()).unwrap().1.unwrap();
        assert_eq!(Sketch::read(&file(text), rules()).unwrap().retinue(), judged);
        assert_eq!(edited(Some(text), json!([])).text, text);
    }
    let faults = Sketch::read(&file(&LOST.replace("\"billman", "\"bilman")), rules()).err();
    assert_eq!(faults.unwrap().0[0].remedy.as_deref(), Some("did you mean `billman`?"));
}

#[test]
fn the_dead_are_marked_and_replaced_and_comments_stay() {
    let tap = json!([{"group": {"group": 3, "change": {"dead": {"man": 0, "dead": true}}}}]);
    let marked = edited(Some(LOST), tap);
    assert!(marked.text.starts_with("# A retinue after a battle"));
    assert!(marked.brief.contains("fallen = [\"Wat\", \"Hob\", \"Sim\"]"), "{}", marked.brief);
    assert_eq!(view(&marked)["officers"][0]["name"], "Hugh Verney");

    let recruited = edited(Some(&marked.text), json!(["recruit"]));
    assert_eq!((&view(&marked)["living"], &view(&recruited)["living"]), (&json!(13), &json!(20)));
    assert!(recruited.brief.contains("Long Tom") && !recruited.brief.contains("\"Wat\""));
    assert!(is_legal(&recruited.text));
}
