//! A one-off fight: its bill, and each fighter's sheet.

use std::cmp::Reverse;

use askama::Template;
use serde::Serialize;

use super::chart::{self, Holder, Place};
use super::part;
use super::views::Portrait;
use crate::fault::Result;
use crate::games::pit::fight::Contender;
use crate::games::pit::start::Start;
use crate::games::pit::{Fight, Rules, Sides, Style};
use crate::print::{Part, Reader, filters};
use crate::rules::Rulebook;
use crate::words::{capital, dagger};

const FIGHTERS_A_PAGE: usize = 9;

#[derive(Template)]
#[template(path = "pit/bill.typ")]
struct BillPage<'a> {
    rules: &'a Rules,
    style: &'a Style,
    line_up: String,
    ending: &'a str,
    radius: u8,
    sides: Vec<Vec<Billed<'a>>>,
    /// Each fighter's Initiative and number, the quickest first.
    order: Vec<(u16, usize)>,
}

#[derive(Serialize)]
struct Billed<'a> {
    /// Counted from 1, clockwise round the arena.
    number: usize,
    start: Start,
    #[serde(flatten)]
    portrait: Portrait<'a>,
}

pub fn parts(rules: &Rules, rulebook: &Rulebook, fight: &Fight) -> Result<Vec<Part>> {
    let (style, sides) = (rules.style(&fight.style)?, fight.sides());
    let is_duel = style.sides == Sides::Each && sides.len() == 2;
    let ending = &(style.ending_for(sides.len()) + dagger(is_duel));
    let (radius, starts) = fight.starts(rules)?;
    let placed: Vec<_> = (1..).zip(sides.concat()).zip(starts).collect();
    let mut order: Vec<_> =
        placed.iter().map(|((number, one), _)| (one.profile.i, *number)).collect();
    order.sort_by_key(|(initiative, _)| Reverse(*initiative));
    let teams = placed.chunk_by(|((_, one), _), ((_, next), _)| one.side == next.side);
    let billed = teams.map(|team| {
        team.iter().map(|&((number, one), start)| Billed::new(rules, one, number, start)).collect()
    });
    let line_up = capital(&style.line_up());
    let bill = BillPage { rules, style, line_up, ending, radius, sides: billed.collect(), order };
    let pages = 1 + fight.fighters.len() / FIGHTERS_A_PAGE;
    let mut parts = vec![part(rules, "The fight", &bill)?.pages(pages)];
    for fighter in &fight.fighters {
        let side = match style.sides {
            Sides::Each => String::new(),
            Sides::Lone | Sides::Teams => format!(", side {}", fighter.side + 1),
        };
        let foes = fight.fighters.iter().filter(|other| other.side != fighter.side);
        let place = placed.iter().find(|((_, one), _)| std::ptr::eq(*one, fighter));
        let holder = Holder {
            name: &fighter.name,
            king: fighter.king,
            profile: fighter.profile,
            about: format!("{} style{side}: until {ending}", style.name),
            skills: &[],
            foes: Some(foes.map(|foe| &foe.kind).collect()),
            start: place.map(|&((number, _), Start { hex, .. })| Place { number, hex, radius }),
            to_go: None,
        };
        let reader = fighter.player.clone().map_or(Reader::Table, Reader::Player);
        parts.push(chart::filled(rules, rulebook, &fighter.kind, &holder)?.reader(reader));
    }
    Ok(parts.into_iter().map(|part| part.seed(&fight.seed)).collect())
}

impl<'a> Billed<'a> {
    fn new(rules: &'a Rules, fighter: &'a Contender, number: usize, start: Start) -> Self {
        let Contender { name, kind, king, profile, .. } = fighter;
        Self { number, start, portrait: Portrait::new(rules, name, kind, *king, *profile) }
    }
}
