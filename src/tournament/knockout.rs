//! The first round of a knockout.

use super::{Bout, by_group, shuffled};
use crate::dice::Dice;

/// Fills a bracket whose size is the next power of two.
pub fn draw(groups: &[usize], dice: &mut Dice) -> Vec<Bout> {
    let places = groups.len().next_power_of_two() / 2;
    let byes = 2 * places - groups.len();
    let mut pool = shuffled(groups.len(), dice);
    let mut bouts = pair_off(&mut pool, places - byes, groups, dice);
    // Neighbours who both have byes are sure to meet, so they are kept apart too.
    let mut neighbours =
        pair_off(&mut pool, byes.saturating_sub(places / 2), groups, dice).concat();
    let has_bye = |place: usize| spread(place, places) < byes;
    let fill = |place: usize| match (has_bye(place), has_bye(place ^ 1)) {
        (false, _) => bouts.pop(),
        (true, true) => neighbours.pop().map(|entrant| vec![entrant]),
        (true, false) => pool.pop().map(|entrant| vec![entrant]),
    };
    (0..places).filter_map(fill).collect()
}

/// A place's turn for a bye. Reversing its bits shares the byes evenly between halves, quarters
/// and so on.
fn spread(place: usize, places: usize) -> usize {
    (0..places.ilog2()).fold(0, |turn, bit| turn << 1 | place >> bit & 1)
}

/// Takes `count` pairs from the front of `pool`, with as few inside one group as can be.
fn pair_off(pool: &mut Vec<usize>, count: usize, groups: &[usize], dice: &mut Dice) -> Vec<Bout> {
    let mut seen = vec![0; groups.len()];
    let (mut queue, surplus): (Vec<usize>, Vec<usize>) = pool.iter().partition(|&&entrant| {
        seen[groups[entrant]] += 1;
        seen[groups[entrant]] <= count
    });
    queue.extend(surplus);
    *pool = queue.split_off(2 * count);
    dice.shuffle(pool);
    let line = by_group(&queue, groups).concat();
    let mut pairs: Vec<Bout> = (0..count).map(|i| vec![line[i], line[i + count]]).collect();
    pairs.iter_mut().for_each(|pair| pair.sort_unstable());
    dice.shuffle(&mut pairs);
    pairs
}
