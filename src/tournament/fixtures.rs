//! Which seats meet in a league, whatever the round.

use std::collections::VecDeque;

use super::timetable::Timetable;

/// A graph on the seats in which all have the same number of foes.
pub struct Fixtures<'a> {
    groups: &'a [usize],
    meets: Vec<Vec<bool>>,
    inside: usize,
}

impl<'a> Fixtures<'a> {
    pub fn of(timetable: &Timetable, groups: &'a [usize]) -> Self {
        let meets = vec![vec![false; groups.len()]; groups.len()];
        let mut fixtures = Self { groups, meets, inside: 0 };
        timetable.rounds().concat().into_iter().for_each(|[a, b]| fixtures.toggle(a, b));
        fixtures
    }

    pub fn meet(&self, a: usize, b: usize) -> bool {
        self.meets[a][b]
    }

    /// The number of bouts inside a group.
    pub fn inside(&self) -> usize {
        self.inside
    }

    /// Trades away bouts inside groups, until `least` are left or no trade is found.
    pub fn mend(&mut self, least: usize) {
        let mut before = usize::MAX;
        while self.inside < before {
            before = self.inside;
            for seat in 0..self.groups.len() {
                if self.inside > least
                    && let Some(ring) = self.trade(seat)
                {
                    ring.windows(2).for_each(|pair| self.toggle(pair[0], pair[1]));
                }
            }
        }
    }

    fn toggle(&mut self, a: usize, b: usize) {
        let meet = !self.meets[a][b];
        (self.meets[a][b], self.meets[b][a]) = (meet, meet);
        if self.groups[a] == self.groups[b] {
            self.inside = if meet { self.inside + 1 } else { self.inside - 1 };
        }
    }

    fn could_meet(&self, a: usize, b: usize) -> bool {
        !self.meets[a][b] && self.groups[a] != self.groups[b]
    }

    /// A ring of seats, by breadth-first search, whose links are in turn a bout to add between
    /// groups and a bout to drop. The last to drop is one of `start`'s inside his own group.
    fn trade(&self, start: usize) -> Option<Vec<usize>> {
        let seats = 0..self.groups.len();
        let is_fellow = |&b: &usize| self.meets[start][b] && self.groups[start] == self.groups[b];
        let fellows: Vec<usize> = seats.clone().filter(is_fellow).collect();
        let (mut gained, mut lost) = (vec![false; seats.end], vec![false; seats.end]);
        let mut trails = VecDeque::from_iter(fellows.first().map(|_| vec![start]));
        while let Some(trail) = trails.pop_front() {
            let short = *trail.last()?;
            for over in seats.clone() {
                if gained[over] || !self.could_meet(short, over) || links(&trail, short, over) {
                    continue;
                }
                gained[over] = true;
                for next in seats.clone() {
                    if lost[next] || !self.meets[over][next] || links(&trail, over, next) {
                        continue;
                    }
                    lost[next] = true;
                    let trail = [&trail[..], &[over, next]].concat();
                    let closes = |&&end: &&usize| {
                        self.could_meet(next, end)
                            && !links(&trail, next, end)
                            && !links(&trail, end, start)
                    };
                    if let Some(&end) = fellows.iter().find(closes) {
                        return Some([&trail[..], &[end, start]].concat());
                    }
                    trails.push_back(trail);
                }
            }
        }
        None
    }
}

/// Whether `trail` already steps between `a` and `b`.
fn links(trail: &[usize], a: usize, b: usize) -> bool {
    trail.windows(2).any(|pair| pair == [a, b] || pair == [b, a])
}
