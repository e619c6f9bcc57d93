//! Pairs a round, and says when there is none left.

use super::file::{Event, Named, Pairing, System};
use super::state::{State, by_command};
use crate::dice::{Dice, Seed};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::tournament::pairing::{self, Rider};
use crate::tournament::{Bout, Contest, Draw};
use crate::words::count;

/// Whether a round that is paired again keeps what bouts it can.
#[derive(Clone, Copy, PartialEq)]
pub enum Reseating {
    Afresh,
    Gently,
}

impl State {
    fn dice(&self, seed: &Seed) -> Dice {
        match self.round() {
            0 => seed.dice(&format!("{}/draw", self.head.game)),
            round => seed.dice(&format!("tournament/draw/{round}")),
        }
    }

    /// Those who `ride`, with all that has been paired so far as their past.
    fn riders(&self, rides: impl Fn(usize) -> bool) -> Vec<Rider> {
        let is_swiss = self.head.system == System::Swiss;
        let rider = |tally: super::standings::Tally| Rider {
            knight: tally.knight,
            order: self.entrants[tally.knight].knight.order.clone(),
            points: if is_swiss { tally.points } else { 0 },
            had_bye: tally.byes > 0,
            met: vec![false; self.entrants.len()],
        };
        let mut riders: Vec<Rider> = self.tallies().into_iter().map(rider).collect();
        for bout in self.rounds.iter().flatten() {
            if let [a, b] = bout.knights[..] {
                (riders[a].met[b], riders[b].met[a]) = (true, true);
            }
        }
        riders.retain(|rider| rides(rider.knight));
        riders
    }

    /// The most that may still be paired.
    pub fn rounds_left(&self) -> usize {
        self.head.rounds.unwrap_or(limits::ROUNDS.most).saturating_sub(self.round())
    }

    /// How many rounds it has in all, if that is known.
    pub fn planned_rounds(&self) -> Option<usize> {
        match self.head.system {
            _ if self.is_finished => Some(self.round()),
            System::Knockout => Some(self.entrants.len().next_power_of_two().ilog2() as usize),
            System::League if self.round() > 0 => Some(self.round() + self.to_come().len()),
            _ => self.head.rounds.map(|rounds| rounds.max(self.round())),
        }
    }

    /// A league's rounds to come. A knight whose foe will not be there has a bye.
    pub fn to_come(&self) -> Vec<Vec<Bout>> {
        let attended = |(bouts, round): (&Vec<Bout>, usize)| {
            let mut bouts = bouts.clone();
            bouts.iter_mut().for_each(|bout| bout.retain(|&knight| self.attends(knight, round)));
            bouts.retain(|bout| !bout.is_empty());
            bouts.sort_by_key(|bout| bout.len() == 1);
            bouts
        };
        let most = if self.is_finished { 0 } else { self.rounds_left() };
        self.fixtures.iter().zip(self.round() + 1..).take(most).map(attended).collect()
    }

    fn league(&self, seed: &Seed) -> Result<Vec<Vec<Bout>>> {
        let riders = self.riders(|knight| !self.has_left(knight));
        pairing::league(&riders, self.rounds_left(), &mut self.dice(seed))
    }

    /// Whether the fixtures have no rematch, and have every bout that is owed or else fill the
    /// rounds that are left with everybody.
    fn do_fixtures_serve(&self) -> bool {
        let mut riders = self.riders(|_| true);
        let present = || (0..self.entrants.len()).filter(|&knight| !self.has_left(knight));
        let mut is_drawn = vec![false; riders.len()];
        for bout in self.fixtures.iter().flatten() {
            bout.iter().for_each(|&knight| is_drawn[knight] = true);
            if let [a, b] = bout[..] {
                if riders[a].met[b] {
                    return false;
                }
                (riders[a].met[b], riders[b].met[a]) = (true, true);
            }
        }
        let meets_all = |a: usize| present().all(|b| a == b || riders[a].met[b]);
        let is_full = self.fixtures.len() >= self.rounds_left();
        present().all(meets_all) || is_full && present().all(|knight| is_drawn[knight])
    }

    /// A league's rounds to come, drawn anew if need be. Other systems have none.
    pub fn redrawn(&self, seed: &Seed) -> Result<Vec<Named>> {
        let is_drawn = self.head.system == System::League && self.round() > 0;
        let is_stale = is_drawn && !self.do_fixtures_serve();
        let rounds = if is_stale { self.league(seed)? } else { Vec::new() };
        Ok(rounds.iter().map(|round| self.named(round)).collect())
    }

    fn swiss(&self, rides: impl Fn(usize) -> bool, seed: &Seed) -> Option<Vec<Bout>> {
        let riders = Some(self.riders(rides)).filter(|riders| riders.len() > 1)?;
        pairing::swiss(&riders, &[], &mut self.dice(seed))
    }

    /// Whether no round is left, even if everybody came to it.
    pub fn is_over(&self) -> bool {
        if self.round() == 0 || self.unplayed().next().is_some() {
            return false;
        }
        match self.head.system {
            System::Knockout => self.bouts().len() == 1,
            _ if self.is_finished || self.rounds_left() == 0 => true,
            System::League => self.fixtures.is_empty(),
            System::Swiss => self.swiss(|it| !self.has_left(it), &self.head.seed).is_none(),
        }
    }

    fn no_round_left(&self) -> Fault {
        let round = self.round() + 1;
        let present = (0..self.entrants.len()).filter(|&it| self.attends(it, round)).count();
        let why = match self.head.system {
            System::Knockout => "the final has been ridden".to_owned(),
            _ if self.rounds_left() == 0 => {
                format!("the tournament ends after {}", count(self.round(), "round", "rounds"))
            }
            _ if present < 2 => "fewer than two knights are there to ride".to_owned(),
            System::League => "the league has had all its rounds".to_owned(),
            System::Swiss => "every pairing has a rematch or a second bye".to_owned(),
        };
        let fault = Fault::new(format!("no legal round is left: {why}"));
        if !self.is_over() {
            return fault.remedy("wait for those who would miss it, or finish the tournament");
        }
        let remedy = "it is over: print the champion's page with the standings";
        by_command(fault.remedy(remedy), "the standings", "show")
    }

    pub fn next(&self, seed: &Seed) -> Result<Event> {
        self.check_not_finished()?;
        self.check_complete()?;
        let round = self.round() + 1;
        let mut fixtures = Vec::new();
        let bouts = match self.head.system {
            System::Knockout if round == 1 => Some(self.bracket(seed)?),
            System::Knockout => Some(self.onward()).filter(|bouts| !bouts.is_empty()),
            _ if self.rounds_left() == 0 => None,
            System::Swiss => self.swiss(|knight| self.attends(knight, round), seed),
            System::League if round == 1 => {
                let drawn = Self { fixtures: self.league(seed)?, ..self.clone() };
                fixtures.extend(drawn.fixtures.iter().skip(1).map(|round| self.named(round)));
                drawn.to_come().into_iter().next()
            }
            System::League => self.to_come().into_iter().next(),
        };
        let bouts = self.named(&bouts.ok_or_else(|| self.no_round_left())?);
        Ok(Event::Pairing(Pairing { round, bouts, fixtures }))
    }

    fn bracket(&self, seed: &Seed) -> Result<Vec<Bout>> {
        let entrants = self.entrants.iter().enumerate();
        let groups: Vec<_> = entrants.map(|(at, it)| it.knight.order.as_ref().ok_or(at)).collect();
        Ok(Draw::new(Contest::Knockout, &groups, &mut self.dice(seed))?.rounds().concat())
    }

    /// Bouts for all who are there for this round and have yet to ride in it.
    pub fn reseated(&self, how: Reseating, seed: &Seed) -> Result<Named, Fault> {
        self.check_not_finished()?;
        self.check_reseat()?;
        let (round, mut past) = (self.round(), self.clone());
        past.rounds[round - 1].retain(|bout| bout.verdict.is_some());
        let riders = past.riders(|it| past.attends(it, round) && past.bout_of(it, round).is_none());
        let keep = self.unplayed().filter(|_| how == Reseating::Gently);
        let keep: Vec<Bout> = keep.map(|bout| bout.knights.clone()).collect();
        let bouts = pairing::swiss(&riders, &keep, &mut self.dice(seed)).ok_or_else(|| {
            Fault::new(format!(
                "those who have yet to ride in round {round} cannot be paired without a rematch or \
                 a second bye"
            ))
        })?;
        Ok(self.named(&bouts))
    }

    /// Pairs this round's byes and unplayed bouts afresh.
    pub fn again(&self, seed: &Seed) -> Result<Event> {
        let (round, bouts) = (self.round(), self.check_again(seed)?);
        let mut pairing = Pairing { round, bouts, fixtures: Vec::new() };
        pairing.fixtures = self.after(&Event::Pairing(pairing.clone()))?.redrawn(seed)?;
        Ok(Event::Pairing(pairing))
    }

    pub fn check_again(&self, seed: &Seed) -> Result<Named, Fault> {
        let bouts = self.reseated(Reseating::Afresh, seed)?;
        if bouts.iter().all(|bout| bout.len() < 2) {
            return Err(Fault::new(format!("round {} has no bout left to pair", self.round()))
                .remedy("pair the next one"));
        }
        Ok(bouts)
    }

    /// The test of whether one knight may take another's open seat. Both must be asked.
    pub fn seat_check(&self) -> impl Fn(usize, usize) -> Result<(), Fault> {
        let mut past = self.clone();
        past.rounds.pop();
        let riders = past.riders(|_| true);
        let mut foes = vec![None; riders.len()];
        for bout in self.bouts() {
            bout.knights.iter().for_each(|&knight| foes[knight] = bout.foe(knight));
        }
        move |knight, seat| {
            let name = self.name(knight);
            let cause = match foes[seat] {
                Some(foe) if riders[knight].met[foe] => {
                    format!("{name} has met {} already", self.name(foe))
                }
                None if riders[knight].had_bye && foes[knight].is_some() => {
                    format!("{name} has had a bye already")
                }
                _ => return Ok(()),
            };
            Err(Fault::new(cause).remedy("swap him with somebody else"))
        }
    }
}
