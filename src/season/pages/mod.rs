//! A tournament's pages. All their words are worked out here, and `templates/season/` lays them out.

mod bracket;
mod champion;
mod standings;

use super::state::{Bout, State};
use super::tell::Teller;
use crate::fault::Result;
use crate::job::Pieces;
use crate::print::Part;
use crate::tournament::{Card, Knight, Papers, Paperwork, Sport};

pub fn parts(
    teller: &Teller<'_>,
    sport: &dyn Sport,
    paperwork: &Paperwork,
    pieces: &Pieces,
) -> Result<Vec<Part>> {
    let state = teller.state;
    let knights: Vec<Knight> = state.entrants.iter().map(|it| it.knight.clone()).collect();
    let (art, champions) = (sport.art(&knights)?, state.champions());
    let mut parts = Vec::from_iter(champion::part(teller, &champions, &art)?);
    parts.extend(bracket::part(teller, &art)?);
    parts.push(standings::part(teller, !champions.is_empty(), &art)?);
    parts.extend(papers(state, sport, paperwork, pieces, champions.is_empty())?);
    Ok(parts)
}

/// A tournament that no longer `goes_on` needs no cards, unless each knight's own sheet is asked for.
fn papers(
    state: &State,
    sport: &dyn Sport,
    paperwork: &Paperwork,
    pieces: &Pieces,
    goes_on: bool,
) -> Result<Vec<Part>> {
    let knights: Vec<Card> = state.tallies().iter().map(|tally| state.card(tally)).collect();
    let riding = state.still_riding(sport);
    let has_cards = !paperwork.no_cards && (goes_on || paperwork.hands);
    let has_slip = |(_, bout): &(usize, &Bout)| {
        !paperwork.no_slips
            && bout.is_unplayed()
            && bout.knights.iter().all(|it| riding.contains(it))
    };
    let slips = state.numbered(state.round()).filter(has_slip);
    let slips = slips.map(|(number, bout)| (number, bout.knights.clone())).collect();
    sport.papers(&Papers {
        terms: state.head.terms,
        is_knockout: state.is_knockout(),
        knights: &knights,
        cards: if has_cards { riding.clone() } else { Vec::new() },
        hands: paperwork.hands,
        round: state.round_title(state.round()),
        slips,
        riding,
        pieces,
    })
}
