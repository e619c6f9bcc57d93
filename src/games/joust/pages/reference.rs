//! `playaid cards joust`: two sheets of rules, the Orders' cards and two hands of ploys.

use askama::Template;
use serde::Serialize;

use super::CARDS_ON_A_SHEET;
use super::faces::{Heraldry, Numbers};
use crate::fault::Result;
use crate::games::joust::combat::Need;
use crate::games::joust::knight::Profile;
use crate::games::joust::{LAYOUTS, Rules};
use crate::print::{Part, Reader, filters};
use crate::rules::RuleSet;
use crate::words::signed;

#[derive(Template)]
#[template(path = "joust/rules.typ")]
struct RulesSheets<'a> {
    rules: &'a Rules,
    heraldry: &'a Heraldry<'a>,
    plain: &'a Numbers<'a>,
    wounds: Vec<(String, Need)>,
    dice: Dice,
}

#[derive(Template)]
#[template(path = "joust/cards.typ")]
struct Cards<'a> {
    heraldry: &'a Heraldry<'a>,
    plain: &'a Numbers<'a>,
}

/// How to roll on the two tables.
#[derive(Serialize)]
struct Dice {
    orders: String,
    advantages: String,
}

pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    let rules: &Rules = &rule_set.load()?;
    let (heraldry, knight) = (&Heraldry::new(rules), &Profile::plain(rules));
    let plain = &Numbers::new(rules, knight, knight);
    let dice =
        Dice { orders: die(rules.orders.len()), advantages: die(rules.advantages.len() + 1) };
    let sheets = RulesSheets { rules, heraldry, plain, wounds: wounds(rules), dice };
    let cards = rules.orders.len() + 2 * rules.ploys.len();
    let parts = [
        Part::new(LAYOUTS, &rules.about, "Rules", &sheets)?.pages(2),
        Part::new(LAYOUTS, &rules.about, "Order and ploy cards", &Cards { heraldry, plain })?
            .pages(cards.div_ceil(CARDS_ON_A_SHEET))
            .cards(),
    ];
    Ok(parts.map(|part| part.reader(Reader::Reference)).into())
}

/// How to pick evenly among so many `entries` with a real die.
fn die(entries: usize) -> String {
    match [6, 8, 10, 12, 20].into_iter().find(|&sides| sides >= entries) {
        Some(sides) if sides > entries => format!("Roll a D{sides}, and again if over {entries}"),
        _ => format!("Roll a D{entries}"),
    }
}

/// The roll to wound under each run of Strength minus Toughness that shares it.
fn wounds(rules: &Rules) -> Vec<(String, Need)> {
    let margins: Vec<i32> =
        (0..=rules.wound.rolls.len() as i32).map(|n| rules.wound.from - n).collect();
    let runs = margins.chunk_by(|&a, &b| rules.roll_to_wound(a) == rules.roll_to_wound(b));
    let column = |run: &[i32]| {
        let (high, low) = (run[0], run[run.len() - 1]);
        let need = rules.roll_to_wound(high);
        let label = match high {
            _ if high == rules.wound.from => format!("{} or more", signed(low)),
            _ if need == Need::NEVER => format!("{} or less", signed(high)),
            _ if high == low => signed(high),
            _ => format!("{} to {}", signed(high), signed(low)),
        };
        (label, need)
    };
    runs.map(column).collect()
}
