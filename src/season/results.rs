//! Judges what a host says of a bout, and rolls the winner's advantage.

use super::file::{Event, Told};
use super::options::{BoutOutcome, NO_ADVANTAGE};
use super::state::{Bout, State, Verdict};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault};
use crate::input::{Id, Name, look_up};
use crate::tournament::{Card, Lore, Sport};

pub struct Judge<'a> {
    pub state: &'a State,
    pub sport: &'a dyn Sport,
    pub lore: &'a Lore,
    pub seed: &'a Seed,
}

impl Judge<'_> {
    pub fn record(&self, outcome: &BoutOutcome) -> Result<Event, Fault> {
        let state = self.state;
        state.check_not_finished()?;
        let knight = self.named(outcome)?;
        let bout = state.riding(knight, state.round())?;
        state.check_unplayed(bout)?;
        self.tell(outcome, bout, state.round(), None).map(Event::Result)
    }

    /// With no `round`, it is his latest result. What is not given stays, unless it is told
    /// `afresh`. Gives nothing if the bout stands so already.
    pub fn correct(
        &self,
        outcome: &BoutOutcome,
        round: Option<usize>,
        afresh: bool,
    ) -> Result<Option<Event>, Fault> {
        let (state, knight) = (self.state, self.named(outcome)?);
        let has_result =
            |&it: &usize| state.bout_of(knight, it).is_some_and(|it| it.verdict.is_some());
        let round = round.or((1..=state.round()).rfind(has_result)).unwrap_or(state.round());
        let bout = state.riding(knight, round)?;
        state.check_played(bout)?;
        state.check_correctable(bout, round)?;
        let Some(old) = &bout.verdict else { return Ok(None) };
        let is_same = old.winner == outcome.winner.as_ref().map(|_| knight);
        let outcome = if afresh { outcome.clone() } else { self.laid_over(outcome, old, is_same) };
        let keeps_prize = is_same && !old.told.forfeit && (!afresh || old.told.advantage.is_some());
        let told = self.tell(&outcome, bout, round, keeps_prize.then_some(&old.told))?;
        let reroll = state.names(&old.rerolls);
        let (winner, loser, drawn) = (told.winner.clone(), told.loser.clone(), told.drawn.clone());
        let stands = is_same && told == Told { winner, loser, drawn, reroll, ..old.told.clone() };
        Ok((!stands).then_some(Event::Correction(told)))
    }

    /// The score and ending belong to the old winner, so they go if he does.
    fn laid_over(&self, given: &BoutOutcome, old: &Verdict, is_same: bool) -> BoutOutcome {
        let mut outcome = given.clone();
        outcome.note = outcome.note.or(old.told.note.clone());
        if given.forfeit {
            return outcome;
        }
        if is_same {
            outcome.forfeit = old.told.forfeit && !given.tells_of_riding();
            outcome.score = outcome.score.or(old.told.score);
            outcome.ending = outcome.ending.or(old.told.ending.clone());
        }
        if outcome.reroll.is_empty() {
            outcome.reroll = self.state.names(&old.rerolls);
        }
        outcome
    }

    fn named(&self, outcome: &BoutOutcome) -> Result<usize, Fault> {
        match (&outcome.winner, &outcome.drawn) {
            (Some(name), None) => self.state.find(name).about("winner"),
            (None, Some(name)) => self.state.find(name).about("drawn"),
            _ => Err(Fault::new("a result needs either a winner, or a knight who drew")
                .remedy("give one of them")
                .about("winner")),
        }
    }

    /// The winner keeps the advantage of the `earlier` result, if there is one and he is given none.
    fn tell(
        &self,
        outcome: &BoutOutcome,
        bout: &Bout,
        round: usize,
        earlier: Option<&Told>,
    ) -> Result<Told, Fault> {
        let (state, knight) = (self.state, self.named(outcome)?);
        let BoutOutcome { forfeit, score, ending, note, .. } = outcome.clone();
        let mut told = Told { round, forfeit, score, ending, note, ..Told::default() };
        if outcome.winner.is_some() {
            told.winner = Some(state.name(knight).clone());
            told.loser = bout.foe(knight).map(|foe| state.name(foe).clone());
        } else {
            state.check_drawn()?;
            told.drawn = state.names(&bout.knights);
        }
        if forfeit && (outcome.drawn.is_some() || outcome.tells_of_riding()) {
            return Err(Fault::new(
                "a forfeit has a winner, and no score, ending, advantage or re-roll",
            )
            .remedy("leave those out, or record it as ridden")
            .about("forfeit"));
        }
        self.check_score(&told)?;
        let cards = self.cards_without(bout, round);
        told.reroll = self.rerolls(&outcome.reroll, bout, &cards).about("reroll")?;
        let has = &cards[knight].knight.advantages;
        let entered = outcome.advantage.as_ref().filter(|id| id.as_str() != NO_ADVANTAGE);
        match (entered, earlier) {
            (Some(id), _) => {
                told.advantage = Some(self.entered(id, &told, has).about("advantage")?)
            }
            _ if outcome.advantage.is_some() || forfeit => {}
            (None, Some(Told { advantage, rolled, his_choice, .. })) => {
                (told.advantage, told.rolled) = (advantage.clone(), rolled.clone());
                told.his_choice = *his_choice;
            }
            (None, None) => self.roll(&mut told, has),
        }
        Ok(told)
    }

    /// Every knight as he would stand if this bout had no result.
    fn cards_without(&self, bout: &Bout, round: usize) -> Vec<Card> {
        let mut state = self.state.clone();
        state.rounds[round - 1].retain(|other| other.knights != bout.knights);
        state.tallies().iter().map(|tally| state.card(tally)).collect()
    }

    fn check_score(&self, told: &Told) -> Result<(), Fault> {
        if let Some(ending) = &told.ending {
            look_up(&self.lore.endings, ending, "ending").about("ending")?;
        }
        let Some(score) = told.score else { return Ok(()) };
        let [own, foes] = score.0;
        let fault = match &told.winner {
            None if own != foes => Fault::new(format!("{score} is not a drawn score"))
                .remedy("make it level, or name a winner"),
            Some(winner) if own <= foes && self.sport.is_won_on_score(told.ending.as_ref()) => {
                Fault::new(format!("{score} does not win the bout for {winner}"))
                    .remedy("give the winner's score first")
            }
            _ => return Ok(()),
        };
        Err(fault.about("score"))
    }

    fn rerolls(&self, names: &[Name], bout: &Bout, cards: &[Card]) -> Result<Vec<Name>, Fault> {
        let knights = names.iter().map(|name| self.state.find(name));
        let knights = knights.collect::<Result<Vec<_>, _>>()?;
        for &knight in &knights {
            let (name, card) = (self.state.name(knight), &cards[knight]);
            let now = knights.iter().filter(|&&other| other == knight).count();
            let cause = match usize::from(self.sport.rerolls(&card.knight)?) {
                _ if !bout.knights.contains(&knight) => format!("{name} is not in this bout"),
                0 => format!("{name} has no re-roll that lasts the whole tournament"),
                most if usize::from(card.rerolls_spent) + now > most => {
                    format!("{name} has spent his re-roll already")
                }
                _ => continue,
            };
            return Err(Fault::new(cause).remedy("leave it out, or check the name"));
        }
        Ok(self.state.names(&knights))
    }

    fn entered(&self, id: &Id, told: &Told, has: &[Id]) -> Result<Id, Fault> {
        let Some(winner) = told.winner.as_ref().filter(|_| self.state.has_advantages()) else {
            return Err(Fault::new("this tournament gives no advantages").remedy("leave it out"));
        };
        let name = look_up(&self.lore.advantages, id, "advantage")?;
        if has.contains(id) {
            let is_full = self.lore.advantages.keys().all(|id| has.contains(id));
            let remedy = if is_full { "leave it out: he has them all" } else { "roll again" };
            return Err(Fault::new(format!("{winner} has {name} already")).remedy(remedy));
        }
        Ok(id.clone())
    }

    /// He rolls again for one that he has. If the die gives him his choice, it is made by lot.
    fn roll(&self, told: &mut Told, has: &[Id]) {
        let Some(winner) = told.winner.as_ref().filter(|_| self.state.has_advantages()) else {
            return;
        };
        let all = &self.lore.advantages;
        let open: Vec<&Id> = all.keys().filter(|id| !has.contains(id)).collect();
        let dice =
            &mut self.seed.dice(&format!("tournament/advantage/{}/{}", told.round, winner.key()));
        while told.advantage.is_none() && !open.is_empty() {
            let face = dice.roll(all.len() as u32 + 1);
            told.rolled.push(face);
            let named = all.get_index(face as usize - 1).map(|(id, _)| id);
            told.his_choice = named.is_none();
            let taken = named.or_else(|| dice.pick(&open).copied());
            told.advantage = taken.filter(|id| open.contains(id)).cloned();
        }
    }
}
