//! Pairs knights who have a past: a Swiss round, or what is left of a league.

use super::{Bout, Contest, Draw, round_robin};
use crate::dice::Dice;
use crate::fault::Result;
use crate::input::Id;

/// Fresh starts for a league's rounds, times the square of its knights.
const EFFORT: usize = 8192;

/// A knight who is to be paired.
#[derive(Debug, Clone)]
pub struct Rider {
    /// The index by which bouts name him.
    pub knight: usize,
    pub order: Option<Id>,
    pub points: u32,
    pub had_bye: bool,
    /// Whether he has met each knight.
    pub met: Vec<bool>,
}

impl Rider {
    fn shames(&self, foe: &Self) -> bool {
        self.order.is_some() && self.order == foe.order
    }
}

/// A round with no rematch and no second bye, if there is one. It changes the fewest of the bouts
/// to `keep`, then has the fewest within an Order, then the least sum of squared gaps in points.
pub fn swiss(riders: &[Rider], keep: &[Bout], dice: &mut Dice) -> Option<Vec<Bout>> {
    let mut riders: Vec<&Rider> = riders.iter().collect();
    dice.shuffle(&mut riders);
    // An odd field gains an empty seat. To meet it is a bye.
    let seats = riders.len().next_multiple_of(2);
    let widest = riders.iter().map(|rider| i128::from(rider.points)).max().unwrap_or(0);
    // Each costs more than all that ranks below it can, in a whole round.
    let shame = (widest * widest + 1) * seats as i128;
    let change = 2 * shame * seats as i128;
    let kept =
        |rider: &Rider| keep.iter().position(|it| it.len() == 2 && it.contains(&rider.knight));
    let kept: Vec<Option<usize>> = riders.iter().map(|rider| kept(rider)).collect();
    let pairs = cheapest(seats, |a, b| {
        let (rider, foe) = (riders[a], riders.get(b));
        let is_barred = foe.map_or(rider.had_bye, |foe| rider.met[foe.knight]);
        let gap = i128::from(rider.points.abs_diff(foe.map_or(0, |foe| foe.points)));
        let is_shameful = foe.is_some_and(|foe| rider.shames(foe));
        let is_kept = kept[a].is_some() && kept.get(b) == Some(&kept[a]);
        (!is_barred)
            .then(|| change * i128::from(!is_kept) + shame * i128::from(is_shameful) + gap * gap)
    });
    let rank = |rider: &&Rider| (std::cmp::Reverse(rider.points), rider.knight);
    let seat = |pair: &[usize; 2]| {
        let mut bout: Vec<&Rider> = pair.iter().filter_map(|&it| riders.get(it).copied()).collect();
        bout.sort_by_key(rank);
        bout
    };
    let mut bouts: Vec<Vec<&Rider>> = pairs.iter().map(seat).collect();
    bouts.sort_by_key(|bout| (bout.len() == 1, bout.first().map(rank)));
    let knights = |bout: Vec<&Rider>| bout.iter().map(|rider| rider.knight).collect();
    (2 * pairs.len() == seats).then(|| bouts.into_iter().map(knights).collect())
}

/// At `most` so many rounds, in which as many as can be meet those whom they have not met.
///
/// If the league has byes, a knight has one the first time that he lacks a foe. Otherwise he is
/// left out of that round.
pub fn league(riders: &[Rider], most: usize, dice: &mut Dice) -> Result<Vec<Vec<Bout>>> {
    if riders.len() < 2 || most == 0 {
        return Ok(Vec::new());
    }
    let is_fresh = riders.iter().all(|rider| !rider.had_bye && !rider.met.contains(&true));
    let mut rounds = if is_fresh {
        let contest = Contest::League { rounds: most.min(round_robin(riders.len())) };
        let groups: Vec<_> = riders.iter().map(|it| it.order.as_ref().ok_or(it.knight)).collect();
        Draw::new(contest, &groups, dice)?.rounds().to_vec()
    } else {
        with_byes(riders, best_rounds(riders, most, dice))
    };
    rounds.iter_mut().flatten().flatten().for_each(|seat| *seat = riders[*seat].knight);
    Ok(rounds)
}

type Pairs = Vec<[usize; 2]>;

fn best_rounds(riders: &[Rider], most: usize, dice: &mut Dice) -> Vec<Pairs> {
    let owes =
        |a: &Rider| riders.iter().map(|b| a.knight != b.knight && !a.met[b.knight]).collect();
    let owed: Vec<Vec<bool>> = riders.iter().map(owes).collect();
    let (debts, full) = (debts(&owed), riders.len() / 2);
    let bouts = debts.iter().sum::<usize>() / 2;
    let needed = debts.into_iter().fold(bouts.div_ceil(full), usize::max);
    let flaws = |rounds: &[Pairs]| (bouts - rounds.concat().len(), rounds.len());
    let ideal = (bouts.saturating_sub(most * full), needed.min(most));
    let mut attempt = || rounds(riders, owed.clone(), most, most < needed, dice);
    let mut best = attempt();
    for _ in 0..(EFFORT / riders.len().pow(2)).min(128) {
        if flaws(&best) == ideal {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(), |rounds| flaws(rounds));
    }
    best
}

fn debts(owed: &[Vec<bool>]) -> Vec<usize> {
    owed.iter().map(|foes| foes.iter().filter(|&&owed| owed).count()).collect()
}

/// Fills one round after another, first with those who have the most foes to meet. A league that
/// `is_short` of rounds for all its bouts also shares out its byes, and keeps each Order apart.
fn rounds(
    riders: &[Rider],
    mut owed: Vec<Vec<bool>>,
    most: usize,
    is_short: bool,
    dice: &mut Dice,
) -> Vec<Pairs> {
    let count = riders.len();
    let mut was_idle: Vec<bool> = riders.iter().map(|rider| rider.had_bye).collect();
    let mut rounds = Vec::new();
    while rounds.len() < most {
        let (debts, seats) = (debts(&owed), super::shuffled(count, dice));
        let slack = |a: usize| count - debts[a] + count * usize::from(is_short && !was_idle[a]);
        let pairs = cheapest(count, |a, b| {
            let (a, b) = (seats[a], seats[b]);
            let shame = usize::from(is_short && riders[a].shames(&riders[b]));
            owed[a][b].then(|| ((slack(a) + slack(b)) * count + shame) as i128)
        });
        if pairs.is_empty() {
            break;
        }
        let seated = |[a, b]: [usize; 2]| [seats[a].min(seats[b]), seats[a].max(seats[b])];
        let mut pairs: Pairs = pairs.into_iter().map(seated).collect();
        pairs.sort_unstable();
        pairs.iter().for_each(|&[a, b]| (owed[a][b], owed[b][a]) = (false, false));
        idle(&pairs, count).for_each(|seat| was_idle[seat] = true);
        rounds.push(pairs);
    }
    rounds
}

fn idle(pairs: &[[usize; 2]], count: usize) -> impl Iterator<Item = usize> {
    (0..count).filter(|seat| !pairs.as_flattened().contains(seat))
}

fn with_byes(riders: &[Rider], rounds: Vec<Pairs>) -> Vec<Vec<Bout>> {
    let has_byes = riders.len() % 2 == 1 || riders.iter().any(|rider| rider.had_bye);
    let mut is_due: Vec<bool> = riders.iter().map(|rider| has_byes && !rider.had_bye).collect();
    let round = |pairs: Pairs| {
        let byes = idle(&pairs, riders.len()).filter(|&seat| std::mem::take(&mut is_due[seat]));
        pairs.iter().map(|pair| pair.to_vec()).chain(byes.map(|seat| vec![seat])).collect()
    };
    rounds.into_iter().map(round).collect()
}

/// The cheapest of the largest sets of pairs among `count` seats. A pair with no `cost` is barred.
fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<i128>) -> Pairs {
    let cell = |at: usize| (at / count < at % count).then(|| cost(at / count, at % count))?;
    let costs: Vec<Option<i128>> = (0..count * count).map(cell).collect();
    // One more pair outweighs any costs.
    let worth = (costs.iter().flatten().max().unwrap_or(&0) + 1) * count as i128;
    let weights: Vec<i128> = costs.iter().map(|cost| cost.map_or(0, |cost| worth - cost)).collect();
    let mates = integer_blossom::max_weight_matching(&weights, count).into_iter().enumerate();
    mates.filter_map(|(a, b)| b.filter(|&b| a < b).map(|b| [a, b])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    fn field(count: usize, dice: &mut Dice) -> Vec<Rider> {
        let (orders, density) = (dice.below(4), dice.uniform(0.0, 0.8));
        let most = *dice.pick(&[1, 4, 25_000]).unwrap();
        let rider = |knight| Rider {
            knight,
            order: (orders > 0).then(|| Id::new(&dice.below(orders).to_string())),
            points: dice.below(most) as u32,
            had_bye: dice.chance(density),
            met: vec![false; count],
        };
        let mut riders: Vec<Rider> = (0..count).map(rider).collect();
        for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let met = dice.chance(density);
            (riders[a].met[b], riders[b].met[a]) = (met, met);
        }
        riders
    }

    /// The bouts within an Order and the squared gaps, or nothing if the round is not legal.
    fn cost(riders: &[Rider], round: &[Bout]) -> Option<(usize, u64)> {
        round.iter().try_fold((0, 0), |(shames, gaps), bout| {
            let (a, b) = (&riders[bout[0]], bout.get(1).map(|&b| &riders[b]));
            let gap = u64::from(a.points.abs_diff(b.map_or(0, |b| b.points)));
            let shame = b.is_some_and(|b| a.order.is_some() && a.order == b.order);
            let is_legal = b.map_or(!a.had_bye, |b| !a.met[b.knight]);
            is_legal.then_some((shames + usize::from(shame), gaps + gap * gap))
        })
    }

    fn every_round(knights: &[usize]) -> Vec<Vec<Bout>> {
        let Some((&first, rest)) = knights.split_first() else { return vec![Vec::new()] };
        let bye = (knights.len() % 2 == 1).then(|| vec![first]);
        let with = |bout: Bout| {
            let others: Vec<usize> = rest.iter().copied().filter(|it| !bout.contains(it)).collect();
            every_round(&others).into_iter().map(move |round| [vec![bout.clone()], round].concat())
        };
        rest.iter().map(|&foe| vec![first, foe]).chain(bye).flat_map(with).collect()
    }

    #[test]
    fn a_swiss_round_is_as_good_as_the_best_by_brute_force() {
        let dice = &mut "brute".parse::<Seed>().unwrap().dice("test");
        let mut impossible = 0;
        for count in 2..=10 {
            let all: Vec<usize> = (0..count).collect();
            let rounds = every_round(&all);
            for _ in 0..300 {
                let riders = field(count, dice);
                let best = rounds.iter().filter_map(|round| cost(&riders, round)).min();
                let Some(round) = swiss(&riders, &[], dice) else {
                    assert_eq!(best, None, "{riders:?}");
                    impossible += 1;
                    continue;
                };
                let mut seated = round.concat();
                seated.sort_unstable();
                assert_eq!((&seated, round.len()), (&all, count.div_ceil(2)));
                assert!(best.is_some() && cost(&riders, &round) == best, "{riders:?}");
            }
        }
        assert!((100..1500).contains(&impossible), "{impossible}");
    }

    #[test]
    fn a_league_that_is_paired_again_owes_nobody_a_bout() {
        let dice = &mut "owed".parse::<Seed>().unwrap().dice("test");
        for count in (2..=14).cycle().take(130) {
            let mut riders = field(count, dice);
            let most = riders.iter().map(|it| it.met.iter().filter(|met| !**met).count()).max();
            let rounds = league(&riders, 255, dice).unwrap();
            assert!(
                rounds.len() <= most.unwrap(),
                "one more round than the busiest needs, at most"
            );
            for round in &rounds {
                let seated = round.concat();
                assert_eq!(std::collections::BTreeSet::from_iter(&seated).len(), seated.len());
                assert!(cost(&riders, round).is_some());
                for bout in round {
                    match bout[..] {
                        [a, b] => (riders[a].met[b], riders[b].met[a]) = (true, true),
                        _ => riders[bout[0]].had_bye = true,
                    }
                }
            }
            assert!(riders.iter().all(|it| it.met.iter().filter(|met| !**met).count() == 1));
        }
    }
}
