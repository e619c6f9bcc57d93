//! What each event does. A file that was edited by hand meets the same refusals as a command.

use super::file::{Absence, Chronicle, Event, Head, Joining, LOG, Named, Pairing, System, Told};
use super::state::{Bout, Entrant, State, Verdict, by_command};
use crate::fault::Fault;
use crate::input::Name;
use crate::limits;
use crate::tournament::{self, Draw, ENTRANTS, Knight};

/// A fault, with the path of the entry that has it.
type Placed = (String, Fault);

impl Chronicle {
    pub fn replay(&self) -> Result<State, Placed> {
        let mut state = State::begin(self.head.clone())?;
        for (index, event) in self.log.iter().enumerate() {
            state.apply(event).map_err(|fault| (format!("{LOG}.{index}"), fault))?;
        }
        Ok(state)
    }
}

impl State {
    pub fn begin(head: Head) -> Result<Self, Placed> {
        let at = |path: &str| {
            let path = path.to_owned();
            move |fault| (path, fault)
        };
        super::find_sport(&head.game).map_err(at("game"))?;
        head.terms.check().map_err(at("terms.passes"))?;
        head.rounds.map(|rounds| limits::ROUNDS.check(rounds)).transpose().map_err(at("rounds"))?;
        ENTRANTS.check(head.knights.len()).map_err(at("knights"))?;
        let mut state = Self {
            head: head.clone(),
            entrants: Vec::new(),
            places: Default::default(),
            rounds: Vec::new(),
            fixtures: Vec::new(),
            is_finished: false,
        };
        for (index, knight) in head.knights.iter().enumerate() {
            state.enter(knight).map_err(at(&format!("knights.{index}")))?;
        }
        Ok(state)
    }

    /// This state, after one more event.
    pub fn after(&self, event: &Event) -> Result<Self, Fault> {
        let mut state = self.clone();
        state.apply(event).map(|()| state)
    }

    fn apply(&mut self, event: &Event) -> Result<(), Fault> {
        if !matches!(event, Event::Correction(_) | Event::Rename(_)) {
            self.check_not_finished()?;
        }
        match event {
            Event::Pairing(pairing) => self.pair(pairing)?,
            Event::Result(told) => self.record(told)?,
            Event::Correction(told) => self.correct(told)?,
            Event::Unplayed(who) => self.clear(self.find(&who.knight)?)?,
            Event::Join(joining) => self.join(joining)?,
            Event::Leave(who) => self.leave(self.find(&who.knight)?)?,
            Event::Miss(absence) => self.miss(absence)?,
            Event::Back(absence) => self.come_back(absence)?,
            Event::Swap(swap) => {
                self.swap(self.find(&swap.knights[0])?, self.find(&swap.knights[1])?)?;
                self.redraw(&swap.fixtures)?;
            }
            Event::Rename(it) => self.rename(self.find(&it.knight)?, &it.name)?,
            Event::Finish(_) => self.is_finished = self.check_finish().map(|()| true)?,
        }
        if !matches!(event, Event::Result(_)) {
            self.forfeit_for_leavers();
            self.drop_idle_fixtures();
        }
        Ok(())
    }

    fn enter(&mut self, knight: &Knight) -> Result<(), Fault> {
        limits::KNIGHTS.check(self.entrants.len() + 1)?;
        self.claim(&knight.name, self.entrants.len())?;
        self.entrants.push(Entrant { knight: knight.clone(), left: None, misses: [].into() });
        Ok(())
    }

    fn claim(&mut self, name: &Name, knight: usize) -> Result<(), Fault> {
        match self.places.insert(name.key(), knight) {
            None => Ok(()),
            Some(_) => {
                Err(Fault::new(format!("the tournament has a knight called {name} already"))
                    .remedy("tell the two apart, with an initial or a number"))
            }
        }
    }

    fn rename(&mut self, knight: usize, name: &Name) -> Result<(), Fault> {
        self.places.remove(&self.name(knight).key());
        self.entrants[knight].knight.name = name.clone();
        self.claim(name, knight)
    }

    /// Refuses bouts that are not of one or two knights, or that seat a knight twice.
    fn seat(&self, named: &Named, taken: &[Bout]) -> Result<Vec<tournament::Bout>, Fault> {
        let mut is_seated = vec![false; self.entrants.len()];
        taken.iter().flat_map(|bout| &bout.knights).for_each(|&knight| is_seated[knight] = true);
        let mut seat = |name: &Name| {
            let knight = self.find(name)?;
            if std::mem::replace(&mut is_seated[knight], true) {
                return Err(Fault::new(format!("{name} is paired twice in one round"))
                    .remedy("give each knight one bout or bye"));
            }
            Ok(knight)
        };
        let bout = |names: &Vec<Name>| match names.len() {
            1 | 2 => names.iter().map(&mut seat).collect(),
            count => Err(Fault::new(format!("a bout has {count} knights"))
                .remedy("give it two, or one for a bye")),
        };
        named.iter().map(bout).collect()
    }

    fn pair(&mut self, Pairing { round, bouts, fixtures }: &Pairing) -> Result<(), Fault> {
        if *round == self.round() && *round > 0 {
            self.reseat(bouts)?;
            return self.redraw(fixtures);
        }
        if *round != self.round() + 1 {
            return Err(Fault::new(format!("round {round} cannot follow round {}", self.round()))
                .remedy("keep the rounds in order"));
        }
        limits::ROUNDS.check(*round)?;
        self.check_complete()?;
        let bouts = self.seat(bouts, &[])?;
        if self.is_knockout() && *round == 1 {
            Draw::Knockout(bouts.clone()).check(self.entrants.len())?;
        } else if self.is_knockout() && (bouts.is_empty() || bouts != self.onward()) {
            return Err(Fault::new(
                "these are not the winners of the round before, in their order",
            )
            .remedy("remove this round, and pair it again"));
        }
        self.rounds.push(bouts.into_iter().map(Bout::new).collect());
        self.fixtures.drain(..self.fixtures.len().min(1));
        self.redraw(fixtures)
    }

    /// Replaces this round's byes and unplayed bouts, if there are any to put in their place.
    fn reseat(&mut self, named: &Named) -> Result<(), Fault> {
        if named.is_empty() {
            return Ok(());
        }
        self.check_reseat()?;
        let played = self.bouts().iter().filter(|bout| bout.verdict.is_some());
        let mut fresh = self.seat(named, &played.cloned().collect::<Vec<_>>())?;
        let Some(round) = self.rounds.last_mut() else { return Ok(()) };
        // Bouts that stand keep their places, and so the numbers on their slips.
        let is_same =
            |a: &[usize], b: &[usize]| a.len() == b.len() && a.iter().all(|it| b.contains(it));
        let stands = |bout: Bout| {
            let again = fresh.iter().position(|it| !bout.is_bye() && is_same(it, &bout.knights));
            (again.map(|at| fresh.remove(at)).is_some() || bout.verdict.is_some()).then_some(bout)
        };
        let places: Vec<Option<Bout>> = round.drain(..).map(stands).collect();
        let mut fresh = fresh.into_iter().map(Bout::new);
        round.extend(places.into_iter().filter_map(|bout| bout.or_else(|| fresh.next())));
        round.extend(fresh);
        round.sort_by_key(Bout::is_bye);
        Ok(())
    }

    pub fn check_reseat(&self) -> Result<(), Fault> {
        match self.round() {
            0 => Err(Fault::new("no round has been paired yet").remedy("pair the first")),
            _ if self.is_knockout() => Err(Fault::new("a knockout's bracket is not drawn again")
                .remedy("swap two knights instead")),
            _ => Ok(()),
        }
    }

    fn redraw(&mut self, fixtures: &[Named]) -> Result<(), Fault> {
        if fixtures.is_empty() {
            return Ok(());
        }
        if self.head.system != System::League {
            return Err(Fault::new("only a league has fixtures").remedy("check the `system`"));
        }
        limits::ROUNDS.check(self.round() + fixtures.len())?;
        self.fixtures = fixtures.iter().map(|it| self.seat(it, &[])).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn bout_mut(&mut self, knight: usize, round: usize) -> Option<&mut Bout> {
        let round = self.rounds.get_mut(round.checked_sub(1)?)?;
        round.iter_mut().find(|bout| bout.knights.contains(&knight))
    }

    /// The bout that is `told` of, and its verdict.
    fn judge(&self, told: &Told) -> Result<(&Bout, Verdict), Fault> {
        let (first, second) = match (&told.winner, &told.drawn[..]) {
            (Some(winner), []) => (winner, told.loser.as_ref()),
            (None, [first, rest @ ..]) if rest.len() < 2 => (first, rest.first()),
            _ => {
                return Err(Fault::new("a result needs either a winner, or two who drew")
                    .remedy("give `winner` or `drawn`"));
            }
        };
        let knight = self.find(first)?;
        let bout = self.riding(knight, told.round)?;
        let rides = |name: &Name| match self.find(name)? {
            found if bout.knights.contains(&found) => Ok(found),
            _ => {
                Err(Fault::new(format!("{name} is not in {first}'s bout")).remedy("check the name"))
            }
        };
        second.map(rides).transpose()?;
        if told.winner.is_none() {
            self.check_drawn()?;
        }
        let rerolls = told.reroll.iter().map(rides).collect::<Result<_, _>>()?;
        let winner = told.winner.as_ref().map(|_| knight);
        Ok((bout, Verdict { winner, rerolls, told: told.clone() }))
    }

    pub fn check_drawn(&self) -> Result<(), Fault> {
        let what = if self.is_knockout() { "a knockout" } else { "this game" };
        let fault = Fault::new(format!("no bout of {what} is drawn")).about("drawn");
        if self.can_draw() { Ok(()) } else { Err(fault.remedy("ride on until one of them wins")) }
    }

    fn settle(&mut self, knight: usize, round: usize, verdict: Option<Verdict>) {
        if let Some(bout) = self.bout_mut(knight, round) {
            bout.verdict = verdict;
        }
    }

    /// Refuses a bout that has its result.
    pub fn check_unplayed(&self, bout: &Bout) -> Result<(), Fault> {
        if bout.verdict.is_none() {
            return Ok(());
        }
        let names = crate::words::series(self.names(&bout.knights), "and");
        let fault = Fault::new(format!("the bout between {names} is recorded already"));
        Err(by_command(fault.remedy("change it with a correction"), "a correction", "correct"))
    }

    /// Refuses a bout that has no result to change.
    pub fn check_played(&self, bout: &Bout) -> Result<(), Fault> {
        if bout.verdict.is_some() {
            return Ok(());
        }
        let names = crate::words::series(self.names(&bout.knights), "and");
        Err(Fault::new(format!("the bout between {names} has no result yet")).remedy("record it"))
    }

    fn record(&mut self, told: &Told) -> Result<(), Fault> {
        let (bout, verdict) = self.judge(told)?;
        self.check_unplayed(bout)?;
        self.settle(bout.knights[0], told.round, Some(verdict));
        Ok(())
    }

    fn correct(&mut self, told: &Told) -> Result<(), Fault> {
        let (bout, verdict) = self.judge(told)?;
        self.check_played(bout)?;
        self.check_correctable(bout, told.round)?;
        let through = bout.winner().zip(verdict.winner).filter(|_| self.is_knockout());
        self.settle(bout.knights[0], told.round, Some(verdict));
        if let Some((old, new)) = through
            && let Some(next) = self.bout_mut(old, told.round + 1)
        {
            next.knights.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
        }
        Ok(())
    }

    /// Refuses to take away the result of a bout in this round, if it could not be ridden again.
    pub fn check_clear(&self, bout: &Bout) -> Result<(), Fault> {
        self.check_not_finished()?;
        self.check_played(bout)?;
        let Some(&gone) = bout.knights.iter().find(|&&it| self.has_left(it)) else { return Ok(()) };
        Err(Fault::new(format!("{} has left, so the bout cannot be ridden again", self.name(gone)))
            .remedy("give it another result instead"))
    }

    fn clear(&mut self, knight: usize) -> Result<(), Fault> {
        self.check_clear(self.riding(knight, self.round())?)?;
        self.settle(knight, self.round(), None);
        Ok(())
    }

    pub fn check_open(&self) -> Result<(), Fault> {
        if self.is_knockout() {
            return Err(Fault::new("nobody can join a knockout once its bracket is drawn")
                .remedy("start it again with every knight"));
        }
        self.check_not_finished()
    }

    fn join(&mut self, joining: &Joining) -> Result<(), Fault> {
        self.check_open()?;
        joining.knights.iter().try_for_each(|knight| self.enter(knight))?;
        for name in &joining.returning {
            let knight = self.find(name)?;
            self.entrants[knight].left = None;
        }
        self.reseat(&joining.bouts)?;
        self.redraw(&joining.fixtures)
    }

    pub fn check_present(&self, knight: usize) -> Result<(), Fault> {
        match self.has_left(knight) {
            true => {
                let fault = Fault::new(format!("{} has left already", self.name(knight)));
                Err(by_command(
                    fault.remedy("if he is back, enter him with a join"),
                    "a join",
                    "join",
                ))
            }
            false => self.check_not_finished(),
        }
    }

    fn leave(&mut self, knight: usize) -> Result<(), Fault> {
        self.check_present(knight)?;
        let latest = self.entrants.iter().filter_map(|entrant| entrant.left).max();
        self.entrants[knight].left = Some(latest.map_or(0, |latest| latest + 1));
        Ok(())
    }

    /// Drops a league's later rounds in which each bout has a leaver, or was moved to this round.
    fn drop_idle_fixtures(&mut self) {
        let mut fixtures = std::mem::take(&mut self.fixtures);
        let foe = |knight| self.bout_of(knight, self.round()).and_then(|bout| bout.foe(knight));
        let is_due = |bout: &tournament::Bout| matches!(bout[..], [a, b] if !self.has_left(a) && !self.has_left(b) && foe(a) != Some(b));
        fixtures.retain(|round| round.iter().any(is_due));
        self.fixtures = fixtures;
    }

    /// If both knights of a bout have left, the first to go forfeits it.
    fn forfeit_for_leavers(&mut self) {
        let round = self.round();
        let stay = |&knight: &usize| self.entrants[knight].left.unwrap_or(usize::MAX);
        for bout in self.rounds.last_mut().into_iter().flatten().filter(|it| it.is_unplayed()) {
            if bout.knights.iter().any(|knight| stay(knight) < usize::MAX) {
                let told = Told { round, forfeit: true, ..Told::default() };
                let winner = bout.knights.iter().copied().max_by_key(stay);
                bout.verdict = Some(Verdict { winner, rerolls: Vec::new(), told });
            }
        }
    }

    /// Refuses a change to whether he is there for the round of this number.
    pub fn check_absence(&self, knight: usize, round: usize) -> Result<(), Fault> {
        if self.is_knockout() {
            return Err(Fault::new("nobody can miss a round of a knockout")
                .remedy("wait for him, or record his bout as a forfeit"));
        }
        self.check_present(knight)?;
        limits::ROUNDS.check(round).map_err(|fault| fault.about("round"))?;
        let has_ridden = self.bout_of(knight, round).is_some_and(|bout| bout.verdict.is_some());
        if round < self.round() || has_ridden {
            return Err(Fault::new(format!("round {round} is over for {}", self.name(knight)))
                .remedy("name a later one")
                .about("round"));
        }
        Ok(())
    }

    fn miss(
        &mut self,
        Absence { knight: name, round, bouts, fixtures }: &Absence,
    ) -> Result<(), Fault> {
        let knight = self.find(name)?;
        self.check_absence(knight, *round)?;
        if !self.entrants[knight].misses.insert(*round) {
            let fault = Fault::new(format!("{name} misses round {round} already"));
            return Err(fault.remedy("give another round, if he will miss that too"));
        }
        if let Some(round) = self.rounds.get_mut(round - 1) {
            round.iter_mut().for_each(|bout| bout.knights.retain(|&it| it != knight));
        }
        self.reseat(bouts)?;
        if let Some(round) = self.rounds.last_mut() {
            round.retain(|bout| !bout.knights.is_empty());
            round.sort_by_key(Bout::is_bye);
        }
        self.redraw(fixtures)
    }

    fn come_back(
        &mut self,
        Absence { knight: name, round, bouts, fixtures }: &Absence,
    ) -> Result<(), Fault> {
        let knight = self.find(name)?;
        self.check_absence(knight, *round)?;
        if !self.entrants[knight].misses.remove(round) {
            return Err(Fault::new(format!("{name} was not going to miss round {round}")));
        }
        self.reseat(bouts)?;
        self.redraw(fixtures)
    }

    /// His bye or unplayed bout in this round, in which another may take his place.
    pub fn open_seat(&self, knight: usize) -> Result<&Bout, Fault> {
        self.check_present(knight)?;
        let bout = self.bout_of(knight, self.round());
        let bout = bout.map_or_else(|| self.riding(knight, self.round()), Ok)?;
        self.check_unplayed(bout)
            .map_err(|fault| fault.remedy("swap only those who have yet to ride"))?;
        Ok(bout)
    }

    fn swap(&mut self, a: usize, b: usize) -> Result<(), Fault> {
        if self.open_seat(a)?.knights == self.open_seat(b)?.knights {
            return Err(Fault::new("both are in the same bout, so a swap would change nothing")
                .remedy("name knights of two different bouts"));
        }
        let seats = self.rounds.last_mut().into_iter().flatten().flat_map(|bout| &mut bout.knights);
        seats.filter(|it| [a, b].contains(it)).for_each(|it| *it = a + b - *it);
        Ok(())
    }

    pub fn check_finish(&self) -> Result<(), Fault> {
        self.check_not_finished()?;
        if self.is_knockout() {
            return Err(Fault::new("a knockout ends only with its final")
                .remedy("record the bouts that are left, as forfeits if need be"));
        }
        self.check_reseat()?;
        self.check_complete()
    }
}
