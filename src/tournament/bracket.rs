//! A knockout cut into brackets of a page each.

use serde::Serialize;

use super::programme::{Pairing, Round, Side};

/// The most rounds on a page, which gives it sixteen lines.
const ROUNDS: usize = 4;
/// The fewest on the last of several pages, which the final alone would leave nearly blank.
const LAST_ROUNDS: usize = 3;

#[derive(Debug, Serialize)]
pub struct Bracket {
    columns: Vec<Column>,
}

/// One round's share of a bracket.
#[derive(Debug, Serialize)]
struct Column {
    title: String,
    forks: Vec<Fork>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Fork {
    Bout(Pairing),
    Bye(usize),
}

/// `onward` has, for each of the `rounds`, who comes out of each of its places from the top down.
pub(super) fn pages(rounds: &[Round], onward: &[Vec<Side>]) -> Vec<Bracket> {
    let early = if rounds.len() > ROUNDS { ROUNDS.min(rounds.len() - LAST_ROUNDS) } else { 0 };
    let mut brackets = Vec::new();
    for stage in [0..early, early..rounds.len()] {
        let (rounds, onward) = (&rounds[stage.clone()], &onward[stage]);
        let pages = onward.first().map_or(0, |bouts| (2 * bouts.len()).div_ceil(1 << ROUNDS));
        brackets.extend((0..pages).map(|page| {
            let share = |(round, places): (&Round, &Vec<Side>)| {
                column(round, places.chunks(places.len() / pages).nth(page).unwrap_or_default())
            };
            Bracket { columns: rounds.iter().zip(onward).map(share).collect() }
        }));
    }
    brackets
}

fn column(round: &Round, places: &[Side]) -> Column {
    let fork = |place: &Side| match *place {
        Side::Entrant(entrant) => Some(Fork::Bye(entrant)),
        Side::Winner(number) => {
            round.bouts.iter().find(|bout| bout.number == number).copied().map(Fork::Bout)
        }
    };
    Column { title: round.title.clone(), forks: places.iter().filter_map(fork).collect() }
}
