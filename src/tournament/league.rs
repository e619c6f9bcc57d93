//! A league: a pattern of rounds for the groups' sizes, with the entrants seated in it by lot.

use super::fixtures::Fixtures;
use super::timetable::Timetable;
use super::{Bout, by_group, shuffled};
use crate::dice::{Dice, Seed};
use crate::fault::Result;

/// Fresh starts for a pattern, times its seats: a large field gets few, since each is slow.
const EFFORT: usize = 512;

pub fn draw(groups: &[usize], rounds: usize, dice: &mut Dice) -> Result<Vec<Vec<Bout>>> {
    let members = by_group(&shuffled(groups.len(), dice), groups);
    let mut sizes: Vec<usize> = members.iter().map(Vec::len).collect();
    // An odd field gains an empty seat, in a group of its own. To meet it is a bye.
    sizes.extend((groups.len() % 2 == 1).then_some(1));
    let seated = members.concat();
    let seat = |pair: [usize; 2]| {
        let mut bout: Bout = pair.iter().filter_map(|&seat| seated.get(seat).copied()).collect();
        bout.sort_unstable();
        bout
    };
    let mut drawn: Vec<Vec<Bout>> = Vec::new();
    for round in pattern(&sizes, rounds)? {
        let mut round: Vec<Bout> = round.into_iter().map(seat).collect();
        round.sort_by_key(|bout| (bout.len() == 1, bout.first().copied()));
        drawn.push(round);
    }
    dice.shuffle(&mut drawn);
    let is_inside = |bout: &&Bout| matches!(bout[..], [a, b] if groups[a] == groups[b]);
    drawn.sort_by_cached_key(|round| round.iter().filter(is_inside).count());
    drawn.truncate(rounds);
    Ok(drawn)
}

/// At least `rounds` rounds for an even number of seats, in groups of `sizes`, largest first.
///
/// Its dice are fixed, so a sweep of the sizes speaks for every seed.
fn pattern(sizes: &[usize], rounds: usize) -> Result<Vec<Vec<[usize; 2]>>> {
    let groups: Vec<usize> =
        sizes.iter().enumerate().flat_map(|(g, &size)| vec![g; size]).collect();
    // Half a round robin costs no more in each round than one round does, and fixtures so dense
    // can be split into rounds, which sparse ones often cannot.
    let rounds = rounds.max(groups.len() / 2);
    let least = least_inside(sizes, rounds);
    let dice = &mut "league".parse::<Seed>()?.dice("draw/pattern");
    let mut best = Timetable::circle(&shuffled(groups.len(), dice), rounds);
    let mut fewest = Fixtures::of(&best, &groups).inside();
    for _ in 0..EFFORT / groups.len() {
        if fewest == least {
            break;
        }
        let mut timetable = Timetable::circle(&shuffled(groups.len(), dice), rounds);
        let mut fixtures = Fixtures::of(&timetable, &groups);
        fixtures.mend(least);
        if fixtures.inside() < fewest && timetable.refit(&fixtures, dice) {
            (best, fewest) = (timetable, fixtures.inside());
        }
    }
    Ok(best.rounds())
}

/// A floor under the bouts inside groups, for an even field in groups of `sizes`, largest first.
pub(super) fn least_inside(sizes: &[usize], rounds: usize) -> usize {
    let seats: usize = sizes.iter().sum();
    let short_of_foes = |&size: &usize| (size * (rounds + size).saturating_sub(seats)).div_ceil(2);
    let mut least = sizes.iter().map(short_of_foes).sum();
    let (mut crowd, mut pairs_across) = (0, 0);
    for size in sizes {
        pairs_across += crowd * size;
        crowd += size;
        let among_crowd = rounds * crowd.saturating_sub(seats / 2);
        least = among_crowd.saturating_sub(pairs_across).max(least);
    }
    least
}
