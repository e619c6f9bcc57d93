//! The sheet for the wall: this round, the standings, the Orders' race, and the other rounds.

use askama::Template;
use serde::Serialize;

use crate::fault::Result;
use crate::input::{Id, Name};
use crate::print::{Line, Part, filters};
use crate::season::file::System;
use crate::season::standings::Tally;
use crate::season::state::{Bout, State};
use crate::season::tell::{Teller, called};
use crate::tournament::OrderPoints;
use crate::words::capital;

/// The latest rounds, whose results stand beside each knight.
const FORM_ROUNDS: usize = 7;
/// About the most bouts that are listed of earlier rounds, and of those to come.
const LISTED_BOUTS: usize = 128;
/// The lines of a table that fill a page.
const LINES_A_PAGE: usize = 34;

#[derive(Template)]
#[template(path = "season/standings.typ")]
struct StandingsPages<'a> {
    sheet: &'a Sheet<'a>,
    art: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Sheet<'a> {
    title: Option<&'a Name>,
    when: String,
    terms: String,
    /// By knight.
    names: Vec<&'a Name>,
    crowning: Option<Line>,
    /// Left out of a knockout, whose bracket has it, and of a tournament that is over.
    round: Option<Round>,
    shame: &'a str,
    /// Whether a winner may be about to roll for an advantage.
    has_prizes: bool,
    form_rounds: Vec<usize>,
    rows: Vec<Row>,
    can_draw: bool,
    notes: String,
    race: Vec<Lane>,
    order_points: Option<OrderPoints>,
    earlier: Listing,
    to_come: Listing,
}

#[derive(Serialize)]
struct Round {
    title: String,
    bouts: Vec<Pairing>,
    byes: Vec<usize>,
    away: Vec<Line>,
}

#[derive(Serialize)]
struct Pairing {
    number: usize,
    knights: Vec<usize>,
    played: bool,
    winner: Option<usize>,
    marked: bool,
    remark: String,
}

#[derive(Serialize)]
struct Row {
    knight: usize,
    place: usize,
    detail: String,
    gone: bool,
    form: Vec<Form>,
    won: usize,
    drawn: usize,
    lost: usize,
    points: u32,
    foes: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    Won,
    Drawn,
    Lost,
    Bye,
    Waiting,
    Away,
}

#[derive(Serialize)]
struct Lane {
    order: Id,
    name: String,
    place: usize,
    points: u32,
    knights: usize,
}

/// Some rounds, each a title and lines, and how many are left out.
#[derive(Serialize)]
struct Listing {
    rounds: Vec<(String, Vec<Line>)>,
    more: usize,
}

impl Listing {
    fn of(all: impl ExactSizeIterator<Item = (String, Vec<Line>)>) -> Self {
        let (count, mut listed) = (all.len(), 0);
        let has_room = |(_, lines): &(String, Vec<Line>)| {
            listed += lines.len().max(1);
            listed <= LISTED_BOUTS
        };
        let rounds: Vec<_> = all.take_while(has_room).collect();
        Self { more: count - rounds.len(), rounds }
    }

    fn lines(&self) -> usize {
        self.rounds.iter().map(|(_, lines)| 1 + lines.len().div_ceil(3)).sum()
    }
}

pub fn part(teller: &Teller<'_>, is_over: bool, art: &str) -> Result<Part> {
    let Teller { state, lore } = *teller;
    let (now, standings) = (state.round(), state.standings());
    let round = (now > 0 && !is_over && !state.is_knockout()).then(|| this_round(teller));
    let form_rounds: Vec<usize> = (now.saturating_sub(FORM_ROUNDS) + 1..=now).collect();
    let listed = if state.is_knockout() { 0 } else { now - usize::from(round.is_some()) };
    let earlier = (1..listed + 1).rev().map(|round| {
        let line = |bout: &Bout| match bout.is_bye() {
            true => teller.knights(&bout.knights).words(" had a bye"),
            false => teller.bout(bout),
        };
        (state.round_title(round), state.rounds[round - 1].iter().map(line).collect())
    });
    let to_come = state.to_come().into_iter().enumerate().map(|(ahead, bouts)| {
        (state.round_title(now + 1 + ahead), bouts.iter().map(|it| teller.pairing(it)).collect())
    });
    let lane = |it: crate::season::standings::OrderTally| Lane {
        name: called(&lore.orders, &it.order),
        order: it.order,
        place: it.place,
        points: it.points,
        knights: it.knights,
    };
    let sheet = &Sheet {
        title: state.head.title.as_ref(),
        when: teller.when(is_over),
        terms: teller.terms(),
        names: (0..state.entrants.len()).map(|knight| state.name(knight)).collect(),
        crowning: teller.crowning(&state.champions()),
        shame: &lore.shame,
        has_prizes: state.has_advantages() && state.unplayed().next().is_some(),
        rows: standings.iter().map(|tally| row(teller, tally, &form_rounds)).collect(),
        can_draw: state.can_draw(),
        notes: notes(teller),
        race: state.race().into_iter().map(lane).collect(),
        order_points: state.head.order_points,
        earlier: Listing::of(earlier),
        to_come: Listing::of(to_come),
        form_rounds,
        round,
    };
    let pairings = sheet.round.as_ref().map_or(0, |round| round.bouts.len() * 2 / 3);
    let lines = 8 + pairings + sheet.rows.len() + sheet.earlier.lines() + sheet.to_come.lines();
    let title = if sheet.round.is_some() { "Pairings and standings" } else { "Standings" };
    let part = Part::new(lore.layouts, &lore.about, title, &StandingsPages { sheet, art })?;
    Ok(part.pages(lines.div_ceil(LINES_A_PAGE)))
}

fn this_round(teller: &Teller<'_>) -> Round {
    let state = teller.state;
    let pairing = |(number, bout): (usize, &Bout)| {
        let told = bout.verdict.as_ref().map(|verdict| &verdict.told);
        let gained = told.and_then(|told| told.advantage.as_ref());
        let remarks = [
            told.filter(|_| bout.winner().is_none()).map(|_| "Drawn".to_owned()),
            told.map(|told| teller.manner(told)).filter(|manner| !manner.is_empty()),
            gained.map(|id| format!("Gains {}", called(&teller.lore.advantages, id))),
            told.and_then(|told| told.note.as_ref()).map(Name::to_string),
        ];
        Pairing {
            number,
            knights: bout.knights.clone(),
            played: told.is_some(),
            winner: bout.winner(),
            marked: state.is_shameful(&bout.knights),
            remark: remarks.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        }
    };
    Round {
        title: state.round_title(state.round()),
        bouts: state.numbered(state.round()).map(pairing).collect(),
        byes: state.bouts().iter().filter(|bout| bout.is_bye()).filter_map(Bout::winner).collect(),
        away: teller.away(),
    }
}

fn row(teller: &Teller<'_>, tally: &Tally, rounds: &[usize]) -> Row {
    let state = teller.state;
    let gained = Some(teller.advantages(&tally.advantages).join(", ")).filter(|it| !it.is_empty());
    let remarks = teller.remarks(tally).into_iter().map(|remark| capital(&remark));
    let detail = teller.order(tally.knight).into_iter().chain(gained).chain(remarks);
    Row {
        knight: tally.knight,
        place: tally.place,
        detail: detail.collect::<Vec<_>>().join(" · "),
        gone: state.has_left(tally.knight),
        form: rounds.iter().map(|&round| form(state, tally.knight, round)).collect(),
        won: tally.won,
        drawn: tally.drawn,
        lost: tally.lost,
        points: tally.points,
        foes: tally.foes_points,
    }
}

fn form(state: &State, knight: usize, round: usize) -> Form {
    let Some(bout) = state.bout_of(knight, round) else { return Form::Away };
    match bout.winner() {
        _ if bout.is_bye() => Form::Bye,
        _ if bout.is_unplayed() => Form::Waiting,
        None => Form::Drawn,
        Some(winner) if winner == knight => Form::Won,
        Some(_) => Form::Lost,
    }
}

/// The rulings that bear on this tournament.
fn notes(teller: &Teller<'_>) -> String {
    let Teller { state, lore } = *teller;
    let system = match state.head.system {
        System::Swiss => Some(&lore.words.swiss),
        System::League => Some(&lore.words.league),
        System::Knockout => None,
    };
    let forfeit =
        state.rounds.iter().flatten().any(Bout::is_forfeit).then_some(&lore.words.forfeit);
    let more = system.into_iter().chain(forfeit).cloned();
    [teller.scoring()].into_iter().chain(more).collect::<Vec<_>>().join(" ")
}
