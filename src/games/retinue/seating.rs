//! Who has which retinue.

use super::build::{Seat, Source};
use super::force::Retinue;
use super::options::BuildOptions;
use crate::fault::{Concerning, Fault, Result};
use crate::input::{Id, Name};
use crate::limits;

impl BuildOptions {
    /// `count` of each list.
    pub(super) fn wanted(&self) -> Result<usize, Fault> {
        let wanted = self.count.unwrap_or(1).saturating_mul(self.lists.len().max(1));
        limits::RETINUES.check(wanted).about("count")
    }

    /// The lists take turns, so that neighbours are opponents.
    pub(super) fn source(&self, turn: usize) -> Source {
        let list = turn.checked_rem(self.lists.len()).map(|index| Id::new(&self.lists[index]));
        list.map_or(Source::AnyList, Source::List)
    }
}

/// A saved retinue goes to the player whom it names, or else to the first without one. The other
/// players take the lists in turn. What is left of the files, or of `count`, is printed as spares.
pub fn seats(players: &[Name], saved: Vec<Retinue>, options: &BuildOptions) -> Result<Vec<Seat>> {
    let mut held: Vec<Option<Retinue>> = vec![None; players.len()];
    let mut unclaimed = Vec::new();
    for retinue in saved {
        let owner = retinue.player.as_ref().map(Name::key);
        match players.iter().position(|player| Some(player.key()) == owner) {
            Some(seat) if held[seat].is_some() => {
                let fault = Fault::new(format!("two saved retinues are for `{}`", players[seat]));
                return Err(fault
                    .remedy("change the `player` of one of them")
                    .about("files")
                    .into());
            }
            Some(seat) => held[seat] = Some(retinue),
            None => unclaimed.push(retinue),
        }
    }
    // An absent player's retinue stays a spare, or he would take it from someone by turning up.
    let (ownerless, absent): (Vec<_>, Vec<_>) =
        unclaimed.into_iter().partition(|r| r.player.is_none());
    let mut ownerless = ownerless.into_iter();
    let mut built = 0;
    let mut seats = Vec::new();
    for (player, held) in players.iter().zip(held) {
        let source = held.or_else(|| ownerless.next()).map(Source::Saved).unwrap_or_else(|| {
            built += 1;
            options.source(built - 1)
        });
        seats.push(Seat { player: Some(player.clone()), source });
    }
    let wanted = if options.count.is_some() { options.wanted()? } else { 0 };
    let spare_files = ownerless.chain(absent).map(|r| Source::Saved(Retinue { player: None, ..r }));
    let spares = spare_files.chain((built..wanted).map(|turn| options.source(turn)));
    seats.extend(spares.map(|source| Seat { player: None, source }));
    Ok(seats)
}
