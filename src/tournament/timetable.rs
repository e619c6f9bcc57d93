//! Bouts sorted into rounds, so that no seat has two at once.

use super::fixtures::Fixtures;
use crate::dice::Dice;

/// How often a bout may fail to find a round, for each seat, before the search gives up.
const SETBACKS: usize = 200;

/// Each seat's foe in each round.
pub struct Timetable(Vec<Vec<Option<usize>>>);

impl Timetable {
    /// The start of a round robin by the circle method, for an even number of `seats`.
    pub fn circle(seats: &[usize], rounds: usize) -> Self {
        let mut timetable = Self(vec![vec![None; rounds]; seats.len()]);
        let ring = seats.len() - 1;
        for round in 0..rounds {
            timetable.book(seats[ring], seats[round], round);
            for step in 1..seats.len() / 2 {
                let (a, b) = ((round + step) % ring, (round + ring - step) % ring);
                timetable.book(seats[a], seats[b], round);
            }
        }
        timetable
    }

    pub fn rounds(&self) -> Vec<Vec<[usize; 2]>> {
        let bouts = |round: usize| {
            let foes = self.0.iter().enumerate();
            foes.filter_map(|(a, foes)| foes[round].filter(|&b| a < b).map(|b| [a, b])).collect()
        };
        (0..self.0[0].len()).map(bouts).collect()
    }

    /// Changes the bouts to those of `fixtures`. If that fails, the timetable is left with gaps.
    pub fn refit(&mut self, fixtures: &Fixtures<'_>, dice: &mut Dice) -> bool {
        let seats = self.0.len();
        let mut waiting = Vec::new();
        for (a, foes) in self.0.iter_mut().enumerate() {
            let mut booked = vec![false; seats];
            for foe in foes {
                *foe = foe.filter(|&b| fixtures.meet(a, b));
                foe.iter().for_each(|&b| booked[b] = true);
            }
            waiting.extend((0..a).filter(|&b| fixtures.meet(a, b) && !booked[b]).map(|b| [a, b]));
        }
        let mut setbacks = 0;
        while !waiting.is_empty() && setbacks < SETBACKS * seats {
            let bout = waiting.swap_remove(dice.below(waiting.len()));
            if let Some(ousted) = self.fit(bout, dice) {
                waiting.push(ousted);
                setbacks += 1;
            }
        }
        waiting.is_empty()
    }

    /// Books a bout, and gives back the one that had to make way for it, if any.
    fn fit(&mut self, [a, b]: [usize; 2], dice: &mut Dice) -> Option<[usize; 2]> {
        let free = |seat: usize| -> Vec<usize> {
            (0..self.0[seat].len()).filter(|&round| self.0[seat][round].is_none()).collect()
        };
        let (for_a, for_b) = (free(a), free(b));
        if let Some(&round) = for_a.iter().find(|&&round| self.0[b][round].is_none()) {
            self.book(a, b, round);
            return None;
        }
        // Both seats lack this bout, so each has a round free.
        let (round, other) = (for_a[dice.below(for_a.len())], for_b[dice.below(for_b.len())]);
        self.swap_along(b, round, other);
        if self.0[a][round].is_none() {
            self.book(a, b, round);
            return None;
        }
        // The chain led to `a`, and these two rounds are stuck. A third shakes them loose.
        let third = dice.below(self.0[b].len());
        self.swap_along(b, third, round);
        let ousted = self.0[a][third];
        ousted.iter().for_each(|&foe| self.0[foe][third] = None);
        self.book(a, b, third);
        ousted.map(|foe| [foe, a])
    }

    /// Frees `seat` in round `busy`, by swapping it with round `free` along his chain of foes.
    fn swap_along(&mut self, seat: usize, mut busy: usize, mut free: usize) {
        let mut next = Some(seat);
        while let Some(seat) = next {
            next = self.0[seat][busy];
            self.0[seat].swap(busy, free);
            (busy, free) = (free, busy);
        }
    }

    fn book(&mut self, a: usize, b: usize, round: usize) {
        (self.0[a][round], self.0[b][round]) = (Some(b), Some(a));
    }
}
