//! Changes to who rides: joining, missing a round, and swapping places.

use super::file::{Absence, Event, Joining, Swap, System};
use super::rounds::Reseating;
use super::state::State;
use crate::dice::Seed;
use crate::fault::{Fault, Result, Term};
use crate::input::Name;
use crate::limits;
use crate::tournament::{Entries, Knight, Sport};

impl State {
    /// Refuses a knight who would join in this round, if that is `now`, or else in the next.
    pub fn check_joining(&self, now: bool) -> Result<(), Fault> {
        self.check_open()?;
        if now {
            return self.check_reseat();
        }
        if self.rounds_left() > 0 {
            return Ok(());
        }
        Err(Fault::new(format!("round {} is the last, so there is none to join", self.round()))
            .remedy("seat him in this one with a late seat, or raise `rounds` in the file")
            .naming("a late seat", "now"))
    }

    /// A name of a knight who has left brings him back, as he was.
    pub fn joining(
        &self,
        sport: &dyn Sport,
        entries: &Entries<'_>,
        now: bool,
        seed: &Seed,
    ) -> Result<Event> {
        self.check_joining(now)?;
        Name::all_differ(entries.names).map_err(|fault| fault.about("name"))?;
        let has_left = |name: &Name| self.find(name).is_ok_and(|knight| self.has_left(knight));
        let (returning, names): (Vec<_>, Vec<_>) =
            entries.names.iter().cloned().partition(has_left);
        let mut joining = Joining { returning, ..Joining::default() };
        if !names.is_empty() || !entries.stated.is_empty() {
            let present: Vec<Knight> = self.entrants.iter().map(|it| it.knight.clone()).collect();
            joining.knights =
                sport.enrol(&Entries { names: &names, ..*entries }, &present, seed)?;
        } else if joining.returning.is_empty() {
            let fault = Fault::new("nobody is named to join").remedy("give his name");
            return Err(fault.naming("his name", "name").into());
        }
        limits::KNIGHTS
            .check(self.entrants.len() + joining.knights.len())
            .map_err(|fault| fault.remedy("add fewer: those who have left count too"))?;
        let after = |joining: &Joining| self.after(&Event::Join(joining.clone()));
        if now {
            let bouts = after(&joining)?.reseated(Reseating::Gently, seed);
            joining.bouts =
                bouts.map_err(|fault| fault.remedy("let him start in the next round"))?;
        }
        joining.fixtures = after(&joining)?.redrawn(seed)?;
        Ok(Event::Join(joining))
    }

    /// This round, if he has yet to ride in it or is down to miss it, and otherwise the next.
    pub fn round_to_miss(&self, knight: usize) -> usize {
        let round = self.round();
        let is_waiting = match self.bout_of(knight, round) {
            Some(bout) => bout.verdict.is_none(),
            None => self.entrants[knight].misses.contains(&round),
        };
        round + usize::from(!(is_waiting && self.unplayed().next().is_some()))
    }

    /// Refuses a round that he cannot miss, or that will never be.
    pub fn check_missing(&self, knight: usize, round: usize) -> Result<(), Fault> {
        self.check_absence(knight, round)?;
        match self.planned_rounds().filter(|&last| round > last) {
            Some(last) => Err(Fault::new(format!("there is no round {round}: the last is {last}"))
                .remedy("give an earlier one")),
            None => Ok(()),
        }
    }

    /// In a Swiss round that is paired already, his foe gets another if he can.
    pub fn missing(&self, knight: usize, round: usize, seed: &Seed) -> Result<Event> {
        self.check_missing(knight, round)?;
        let mut absence = self.absence(knight, round);
        if self.head.system == System::Swiss && self.bout_of(knight, round).is_some() {
            let bouts =
                self.after(&Event::Miss(absence.clone()))?.reseated(Reseating::Gently, seed);
            let forfeit = Term::Command("tournament record --forfeit".to_owned());
            absence.bouts = bouts.map_err(|fault| {
                fault.remedy("give his foe the bout with a forfeit").mention("a forfeit", forfeit)
            })?;
        }
        Ok(Event::Miss(absence))
    }

    /// With no `round`, it is the first that he was yet to miss.
    pub fn returning(&self, knight: usize, round: Option<usize>, seed: &Seed) -> Result<Event> {
        let misses = &self.entrants[knight].misses;
        let soonest = misses.range(self.round_to_miss(knight)..).next();
        let round = round.or(soonest.copied()).unwrap_or(self.round().max(1));
        let mut absence = self.absence(knight, round);
        let after = |absence: &Absence| self.after(&Event::Back(absence.clone()));
        if round == self.round() {
            let bouts = after(&absence)?.reseated(Reseating::Gently, seed);
            absence.bouts =
                bouts.map_err(|fault| fault.remedy("let him ride in the next round"))?;
            absence.fixtures = after(&absence)?.redrawn(seed)?;
        }
        Ok(Event::Back(absence))
    }

    fn absence(&self, knight: usize, round: usize) -> Absence {
        let knight = self.name(knight).clone();
        Absence { knight, round, bouts: Vec::new(), fixtures: Vec::new() }
    }

    pub fn swapping(&self, a: usize, b: usize, seed: &Seed) -> Result<Event> {
        let knights = [a, b].map(|knight| self.name(knight).clone());
        let mut swap = Swap { knights, fixtures: Vec::new() };
        let (after, check) = (self.after(&Event::Swap(swap.clone()))?, self.seat_check());
        check(a, b).and_then(|()| check(b, a))?;
        swap.fixtures = after.redrawn(seed)?;
        Ok(Event::Swap(swap))
    }
}
