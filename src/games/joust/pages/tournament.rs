//! A roster's pages: the draw with the Orders' scores, the knights' cards, and bout slips.

use askama::Template;
use serde::Serialize;

use super::CARDS_ON_A_SHEET;
use super::faces::{Heraldry, Numbers};
use super::slips::{BoutSlips, most_spears};
use super::{Meeting, Rider};
use crate::fault::{Fault, Result};
use crate::games::joust::knight::{Profile, Token};
use crate::games::joust::roster::Knight;
use crate::games::joust::{LAYOUTS, Roster, Rules};
use crate::input::{Id, Name};
use crate::print::{Part, Reader, filters};
use crate::tournament::Programme;

/// The height of what a slip says under the two names.
const SLIP_MM: usize = 12;
/// The knight, his Order, and how to joust.
const CARDS_BESIDE_A_HAND: usize = 3;

#[derive(Serialize)]
struct KnightFace<'a> {
    name: &'a Name,
    alias: Option<&'a Name>,
    order: &'a Id,
    advantages: &'a [Id],
    numbers: Numbers<'a>,
    /// The places of his boxes that are crossed already.
    spent: Vec<usize>,
}

#[derive(Serialize)]
struct Slips<'a> {
    programme: &'a Programme,
    /// Each entrant's Order.
    orders: &'a [&'a Id],
    passes: usize,
    /// The most that a knight can score.
    spears: usize,
    height: usize,
    /// The first round's. Later ones can have no numbers, since its winners gain advantages.
    known: BoutSlips<'a>,
}

#[derive(Template)]
#[template(path = "joust/draw.typ")]
struct DrawSheets<'a> {
    rules: &'a Rules,
    heraldry: &'a Heraldry<'a>,
    programme: &'a Programme,
    orders: &'a [&'a Id],
    passes: usize,
}

#[derive(Template)]
#[template(path = "joust/knights.typ")]
struct SharedCards<'a> {
    heraldry: &'a Heraldry<'a>,
    knights: &'a [KnightFace<'a>],
    /// For a spare card.
    plain: Numbers<'a>,
    slips: Option<Slips<'a>>,
}

#[derive(Template)]
#[template(path = "joust/hand.typ")]
struct Hand<'a> {
    rules: &'a Rules,
    heraldry: &'a Heraldry<'a>,
    knight: &'a KnightFace<'a>,
}

pub fn tournament(rules: &Rules, roster: &Roster) -> Result<Vec<Part>> {
    let passes = crate::limits::PASSES.check(roster.passes)?;
    let heraldry = &Heraldry::new(rules);
    let faces = roster.knights.iter().map(|knight| face(rules, knight, 0));
    let faces = faces.collect::<Result<Vec<_>, _>>()?;
    let orders = &faces.iter().map(|face| face.order).collect::<Vec<_>>();
    let programme = roster.programme(rules)?;
    let mut parts = Vec::new();
    if let Some(programme) = &programme {
        let sheets = DrawSheets { rules, heraldry, programme, orders, passes };
        parts.push(
            Part::new(LAYOUTS, &rules.about, programme.title(), &sheets)?.pages(programme.pages()),
        );
    }
    let slips = programme.as_ref().filter(|_| roster.paperwork.slips).map(|programme| {
        let (spears, known) = (most_spears(rules, passes), known(rules, roster, programme)?);
        Ok::<_, Fault>(Slips { programme, orders, passes, spears, height: SLIP_MM, known })
    });
    let slips = slips.transpose()?;
    parts.extend(card_parts(rules, &faces, roster.paperwork.hands, slips)?);
    let riders = roster.knights.iter().map(|knight| (&knight.name, &knight.honours.order));
    parts.extend(super::figures(rules, riders, &roster.pieces)?);
    Ok(parts.into_iter().map(|part| part.seed(&roster.seed)).collect())
}

/// The cards of knights who have each spent so many re-rolls, or with `hands` a sheet for each.
pub fn cards(rules: &Rules, knights: &[&(Knight, u8)], hands: bool) -> Result<Vec<Part>> {
    let faces = knights.iter().map(|(knight, spent)| face(rules, knight, *spent));
    card_parts(rules, &faces.collect::<Result<Vec<_>, _>>()?, hands, None)
}

fn card_parts(
    rules: &Rules,
    faces: &[KnightFace<'_>],
    hands: bool,
    slips: Option<Slips<'_>>,
) -> Result<Vec<Part>> {
    let heraldry = &Heraldry::new(rules);
    let (shared, own) = faces.split_at(if hands { 0 } else { faces.len() });
    let plain = Numbers::new(rules, &Profile::plain(rules), &Profile::plain(rules));
    let shared = shared_cards(rules, SharedCards { heraldry, knights: shared, plain, slips })?;
    let mut parts = Vec::from_iter(shared);
    for knight in own {
        let hand = Part::new(
            LAYOUTS,
            &rules.about,
            "Knight and ploys",
            &Hand { rules, heraldry, knight },
        )?;
        let pages = (knight.numbers.ploys.len() + CARDS_BESIDE_A_HAND).div_ceil(CARDS_ON_A_SHEET);
        parts.push(hand.reader(Reader::Player(knight.name.clone())).pages(pages).cards());
    }
    Ok(parts)
}

fn face<'a>(rules: &'a Rules, knight: &'a Knight, spent: u8) -> Result<KnightFace<'a>, Fault> {
    let Knight { name, alias, honours } = knight;
    let profile = honours.profile(rules)?;
    let rerolls = (0..profile.tokens.len()).filter(|&at| profile.tokens[at] == Token::Reroll);
    Ok(KnightFace {
        name,
        alias: alias.as_ref(),
        order: &honours.order,
        advantages: &honours.advantages,
        spent: rerolls.take(spent.into()).collect(),
        numbers: Numbers::new(rules, &profile, &Profile::plain(rules)),
    })
}

fn known<'a>(
    rules: &'a Rules,
    roster: &'a Roster,
    programme: &Programme,
) -> Result<BoutSlips<'a>, Fault> {
    let rider = |entrant: usize| {
        let Knight { name, honours, .. } = &roster.knights[entrant];
        Rider { name, honours, rerolls_spent: 0 }
    };
    let meetings = programme.first_bouts();
    let meetings: Vec<_> =
        meetings.map(|(title, entrants)| Meeting { title, riders: entrants.map(rider) }).collect();
    BoutSlips::new(rules, roster.passes, &meetings)
}

impl Slips<'_> {
    fn pages(&self) -> usize {
        let (all, short) = (self.programme.bouts(), self.programme.slip_pages(SLIP_MM));
        let later = all - self.programme.first_bouts().count();
        self.known.pages() + short * later / all.max(1)
    }
}

/// Cards and slips share sheets, to save paper.
fn shared_cards(rules: &Rules, cards: SharedCards<'_>) -> Result<Option<Part>> {
    let title = match (cards.knights, &cards.slips) {
        ([], None) => return Ok(None),
        ([], Some(_)) => "Bout slips",
        (_, None) => "Knights’ cards",
        (_, Some(_)) => "Knights’ cards and bout slips",
    };
    let slip_pages = cards.slips.as_ref().map_or(0, Slips::pages);
    let pages = cards.knights.len().div_ceil(CARDS_ON_A_SHEET) + slip_pages;
    let part = Part::new(LAYOUTS, &rules.about, title, &cards)?.pages(pages);
    Ok(Some(if cards.knights.is_empty() { part.cut() } else { part.cards() }))
}
