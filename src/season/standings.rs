//! Each knight's record and place, and the Orders' race.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::state::{Bout, State};
use crate::input::Id;
use crate::tournament::{Card, Knight, Sport};

#[derive(Debug, Clone, Default)]
pub struct Tally {
    pub knight: usize,
    /// Shared by those whom nothing parts.
    pub place: usize,
    pub points: u32,
    pub foes_points: u32,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub byes: usize,
    /// In the order in which he met them.
    pub foes: Vec<usize>,
    pub beaten: Vec<usize>,
    pub advantages: Vec<Id>,
    pub rerolls_spent: u8,
    /// The round in which he was knocked out.
    pub out: Option<usize>,
}

pub struct OrderTally {
    pub order: Id,
    pub place: usize,
    pub points: u32,
    pub knights: usize,
}

impl State {
    /// By knight, with no places.
    pub fn tallies(&self) -> Vec<Tally> {
        let fresh = |(knight, entrant): (usize, &super::state::Entrant)| Tally {
            knight,
            advantages: entrant.knight.advantages.clone(),
            ..Tally::default()
        };
        let mut tallies: Vec<Tally> = self.entrants.iter().enumerate().map(fresh).collect();
        for (bouts, round) in self.rounds.iter().zip(1..) {
            for bout in bouts {
                bout.knights.iter().for_each(|&it| self.count(&mut tallies[it], bout, round));
            }
        }
        let points: Vec<u32> = tallies.iter().map(|tally| tally.points).collect();
        for tally in &mut tallies {
            tally.foes_points = tally.foes.iter().map(|&foe| points[foe]).sum();
        }
        tallies
    }

    fn count(&self, tally: &mut Tally, bout: &Bout, round: usize) {
        let points = self.head.points;
        let Some(foe) = bout.foe(tally.knight) else {
            tally.byes += 1;
            tally.points += u32::from(points.bye);
            return;
        };
        let Some(verdict) = &bout.verdict else { return };
        tally.foes.push(foe);
        for _ in verdict.rerolls.iter().filter(|&&knight| knight == tally.knight) {
            tally.rerolls_spent = tally.rerolls_spent.saturating_add(1);
        }
        match verdict.winner {
            None => {
                tally.drawn += 1;
                tally.points += u32::from(points.drawn.unwrap_or(0));
            }
            Some(winner) if winner == foe => {
                tally.lost += 1;
                tally.out = self.is_knockout().then_some(round);
            }
            Some(_) => {
                tally.won += 1;
                tally.points += u32::from(points.win);
                tally.beaten.push(foe);
                let gained = verdict.told.advantage.clone();
                let gained = gained.filter(|it| !tally.advantages.contains(it));
                tally.advantages.extend(gained);
            }
        }
    }

    /// In rank order: by points, then the foes' points, then the bouts between those still level.
    /// In a knockout, those who went further come first.
    pub fn standings(&self) -> Vec<Tally> {
        let mut tallies = self.tallies();
        let merit = |it: &Tally| Reverse((it.out.unwrap_or(usize::MAX), it.points, it.foes_points));
        tallies.sort_by_key(merit);
        let mut ahead = 0;
        for level in tallies.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            let betters = betters(level);
            for (tally, own) in level.iter_mut().zip(&betters) {
                tally.place = ahead + 1 + betters.iter().filter(|&other| other < own).count();
            }
            level.sort_by_key(|tally| tally.place);
            ahead += level.len();
        }
        tallies
    }

    /// Those in first place, once it is over.
    pub fn champions(&self) -> Vec<usize> {
        let standings = if self.is_over() { self.standings() } else { Vec::new() };
        standings.iter().take_while(|tally| tally.place == 1).map(|tally| tally.knight).collect()
    }

    /// The Orders that have a knight, in rank order. A forfeit scores as a bye does.
    pub fn race(&self) -> Vec<OrderTally> {
        let Some(points) = self.head.order_points else { return Vec::new() };
        let order = |knight: usize| self.entrants[knight].knight.order.as_ref();
        let mut race = IndexMap::<&Id, OrderTally>::new();
        for order in (0..self.entrants.len()).filter_map(order) {
            let fresh = || OrderTally { order: order.clone(), place: 0, points: 0, knights: 0 };
            race.entry(order).or_insert_with(fresh).knights += 1;
        }
        for bout in self.rounds.iter().flatten() {
            if let Some(tally) = bout.winner().and_then(order).and_then(|it| race.get_mut(it)) {
                tally.points += u32::from(match bout {
                    _ if bout.is_bye() || bout.is_forfeit() => points.bye,
                    _ if self.is_shameful(&bout.knights) => points.own_order,
                    _ => points.other_order,
                });
            }
        }
        let mut race: Vec<OrderTally> = race.into_values().collect();
        race.sort_by_key(|tally| (Reverse(tally.points), tally.order.clone()));
        for at in 0..race.len() {
            race[at].place = 1 + race.iter().filter(|it| it.points > race[at].points).count();
        }
        race
    }

    /// Those who have not left or been knocked out, and whom the rules in force know.
    pub fn still_riding(&self, sport: &dyn Sport) -> Vec<usize> {
        let rides = |tally: &Tally| {
            let is_known = sport.rerolls(&self.card(tally).knight).is_ok();
            is_known && !self.has_left(tally.knight) && tally.out.is_none()
        };
        self.tallies().into_iter().filter(rides).map(|tally| tally.knight).collect()
    }

    /// The knight of this tally, with all that he has won and spent.
    pub fn card(&self, tally: &Tally) -> Card {
        let entered = self.entrants[tally.knight].knight.clone();
        Card {
            knight: Knight { advantages: tally.advantages.clone(), ..entered },
            rerolls_spent: tally.rerolls_spent,
            is_new: tally.foes.is_empty(),
        }
    }
}

/// For each of these knights, how many of them have beaten him, or beaten one who has, and so on.
/// Knights who beat each other in a ring do not count against each other.
fn betters(level: &[Tally]) -> Vec<usize> {
    let beat = |a: &Tally| level.iter().map(|b| a.beaten.contains(&b.knight)).collect();
    let mut over: Vec<Vec<bool>> = level.iter().map(beat).collect();
    for via in 0..level.len() {
        let under = over[via].clone();
        for row in over.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&under).for_each(|(cell, more)| *cell |= more);
        }
    }
    let count = |b: usize| (0..level.len()).filter(|&a| over[a][b] && !over[b][a]).count();
    (0..level.len()).map(count).collect()
}
