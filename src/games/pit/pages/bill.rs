//! A one-off fight: its bill, and each fighter's sheet.

use std::cmp::Reverse;

use askama::Template;

use super::chart::{self, Holder};
use super::part;
use super::views::Portrait;
use crate::fault::Result;
use crate::games::pit::fight::Contender;
use crate::games::pit::{Fight, Rules, Sides, Style};
use crate::input::Name;
use crate::print::{Part, Reader, filters};
use crate::rules::Rulebook;
use crate::words::{capital, dagger};

const FIGHTERS_A_PAGE: usize = 10;

#[derive(Template)]
#[template(path = "pit/bill.typ")]
struct BillPage<'a> {
    style: &'a Style,
    line_up: String,
    ending: &'a str,
    sides: Vec<Vec<Portrait<'a>>>,
    /// Each fighter's Initiative and name, the quickest first.
    order: Vec<(u16, &'a Name)>,
    steps: &'a [String],
}

pub fn parts(rules: &Rules, rulebook: &Rulebook, fight: &Fight) -> Result<Vec<Part>> {
    let (style, sides) = (rules.style(&fight.style)?, fight.sides());
    let is_duel = style.sides == Sides::Each && sides.len() == 2;
    let ending = &(style.ending_for(sides.len()) + dagger(is_duel));
    let mut order: Vec<_> = fight.fighters.iter().map(|one| (one.profile.i, &one.name)).collect();
    order.sort_by_key(|(initiative, _)| Reverse(*initiative));
    let portraits = |side: Vec<_>| side.into_iter().map(|one| portrait(rules, one)).collect();
    let bill = BillPage {
        style,
        line_up: capital(&style.line_up()),
        ending,
        sides: sides.into_iter().map(portraits).collect(),
        order,
        steps: &rules.play.steps,
    };
    let pages = 1 + fight.fighters.len() / FIGHTERS_A_PAGE;
    let mut parts = vec![part(rules, "The fight", &bill)?.pages(pages)];
    for fighter in &fight.fighters {
        let side = match style.sides {
            Sides::Each => String::new(),
            Sides::Lone | Sides::Teams => format!(", side {}", fighter.side + 1),
        };
        let holder = Holder {
            name: &fighter.name,
            king: fighter.king,
            profile: fighter.profile,
            about: format!("{} style{side}: until {ending}", style.name),
            skills: &[],
        };
        let reader = fighter.player.clone().map_or(Reader::Table, Reader::Player);
        parts.push(chart::filled(rules, rulebook, &fighter.kind, &holder)?.reader(reader));
    }
    Ok(parts.into_iter().map(|part| part.seed(&fight.seed)).collect())
}

fn portrait<'a>(rules: &'a Rules, fighter: &'a Contender) -> Portrait<'a> {
    Portrait::new(rules, &fighter.name, &fighter.kind, fighter.king, fighter.profile)
}
