//! A knockout's bracket as it stands.

use askama::Template;
use serde::Serialize;

use crate::fault::Result;
use crate::print::{Part, filters};
use crate::season::state::{Bout, State};
use crate::season::tell::Teller;
use crate::tournament::{Draw, Entrant, Programme};

#[derive(Template)]
#[template(path = "season/bracket.typ")]
struct BracketPages<'a> {
    programme: &'a Programme,
    /// By the bouts' numbers, as far as they are paired.
    results: Vec<Outcome>,
    title: Option<String>,
    when: String,
    shame: &'a str,
    art: &'a str,
}

#[derive(Serialize)]
struct Outcome {
    winner: Option<usize>,
    manner: String,
    marked: bool,
}

pub fn part(teller: &Teller<'_>, art: &str) -> Result<Option<Part>> {
    let Teller { state, lore } = *teller;
    let rounds = if state.is_knockout() { from_the_top(state) } else { Vec::new() };
    let Some(first) = rounds.first() else { return Ok(None) };
    let entrant =
        |knight| Entrant { name: state.name(knight).to_string(), group: teller.order(knight) };
    let draw = Draw::Knockout(first.iter().map(|bout| bout.knights.clone()).collect());
    let programme = &draw.programme((0..state.entrants.len()).map(entrant).collect())?;
    let outcome = |bout: &Bout| Outcome {
        winner: bout.winner(),
        manner: bout.verdict.as_ref().map(|it| teller.manner(&it.told)).unwrap_or_default(),
        marked: state.is_shameful(&bout.knights),
    };
    let pages = BracketPages {
        programme,
        results: rounds.iter().flatten().filter(|bout| !bout.is_bye()).map(outcome).collect(),
        title: state.head.title.as_ref().map(ToString::to_string),
        when: teller.when(state.is_over()),
        shame: &lore.shame,
        art,
    };
    Ok(Some(Part::new(lore.layouts, &lore.about, "Knockout", &pages)?.pages(programme.pages())))
}

/// Each round's bouts from the top of the bracket down. A knight who was swapped in a later round
/// takes his earlier bouts with him.
fn from_the_top(state: &State) -> Vec<Vec<Bout>> {
    let mut rounds = state.rounds.clone();
    for later in (1..rounds.len()).rev() {
        let seats: Vec<usize> = rounds[later].iter().flat_map(|it| it.knights.clone()).collect();
        rounds[later - 1]
            .sort_by_key(|bout| seats.iter().position(|&it| Some(it) == bout.winner()));
    }
    rounds
}
