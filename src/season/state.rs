//! A tournament as it stands.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{Head, Named, System, Told};
use crate::fault::{Fault, Term};
use crate::input::{Name, unknown};
use crate::tournament::{self, Knight};
use crate::words::{count, series};

#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub head: Head,
    /// In the order in which they entered. Everything else names them by their place here.
    pub entrants: Vec<Entrant>,
    /// By each name's key.
    pub(super) places: BTreeMap<String, usize>,
    pub rounds: Vec<Vec<Bout>>,
    /// A league's rounds to come.
    pub fixtures: Vec<Vec<tournament::Bout>>,
    /// Whether the host has ended it.
    pub is_finished: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entrant {
    /// As he entered.
    pub knight: Knight,
    /// If he has left: a number that is higher for those who left later.
    pub left: Option<usize>,
    /// The numbers of the rounds that he misses.
    pub misses: BTreeSet<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bout {
    /// Two, or one who has a bye.
    pub knights: tournament::Bout,
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    /// None if it was drawn.
    pub winner: Option<usize>,
    pub rerolls: Vec<usize>,
    /// Its names are those of the time, so the fields above stand for them.
    pub told: Told,
}

impl Bout {
    pub fn new(knights: tournament::Bout) -> Self {
        Self { knights, verdict: None }
    }

    pub fn is_bye(&self) -> bool {
        self.knights.len() == 1
    }

    pub fn is_unplayed(&self) -> bool {
        !self.is_bye() && self.verdict.is_none()
    }

    pub fn is_forfeit(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.told.forfeit)
    }

    /// A bye is won.
    pub fn winner(&self) -> Option<usize> {
        match self.knights[..] {
            [only] => Some(only),
            _ => self.verdict.as_ref()?.winner,
        }
    }

    pub fn foe(&self, knight: usize) -> Option<usize> {
        self.knights.iter().copied().find(|&other| other != knight)
    }

    /// In the order of its knights.
    pub fn score(&self) -> Option<[u16; 2]> {
        let [a, b] = self.verdict.as_ref()?.told.score?.0;
        Some(if self.winner() == self.knights.get(1).copied() { [b, a] } else { [a, b] })
    }
}

/// Says that `words` of the fault's remedy stand for a command of `playaid tournament`.
pub fn by_command(fault: Fault, words: &str, command: &str) -> Fault {
    fault.mention(words, Term::Command(format!("tournament {command}")))
}

impl State {
    /// The number of the round that was last paired.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    /// The bouts of the round that was last paired.
    pub fn bouts(&self) -> &[Bout] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn unplayed(&self) -> impl Iterator<Item = &Bout> {
        self.bouts().iter().filter(|bout| bout.is_unplayed())
    }

    pub fn is_knockout(&self) -> bool {
        self.head.system == System::Knockout
    }

    pub fn can_draw(&self) -> bool {
        self.head.points.drawn.is_some() && !self.is_knockout()
    }

    pub fn has_advantages(&self) -> bool {
        self.head.terms.advantages == Some(true)
    }

    pub fn name(&self, knight: usize) -> &Name {
        &self.entrants[knight].knight.name
    }

    pub fn names(&self, knights: &[usize]) -> Vec<Name> {
        knights.iter().map(|&knight| self.name(knight).clone()).collect()
    }

    pub fn named(&self, bouts: &[tournament::Bout]) -> Named {
        bouts.iter().map(|bout| self.names(bout)).collect()
    }

    pub fn find(&self, name: &Name) -> Result<usize, Fault> {
        let names = self.entrants.iter().map(|entrant| entrant.knight.name.as_str());
        self.places.get(&name.key()).copied().ok_or_else(|| unknown("knight", name.as_str(), names))
    }

    /// His name as the file has it.
    pub fn spelt(&self, name: &Name) -> Result<Name, Fault> {
        self.find(name).map(|knight| self.name(knight).clone())
    }

    pub fn has_left(&self, knight: usize) -> bool {
        self.entrants[knight].left.is_some()
    }

    /// Whether he is there to be paired in the round of this number.
    pub fn attends(&self, knight: usize, round: usize) -> bool {
        !self.has_left(knight) && !self.entrants[knight].misses.contains(&round)
    }

    /// His bout or bye in the round of this number.
    pub fn bout_of(&self, knight: usize, round: usize) -> Option<&Bout> {
        self.rounds.get(round.checked_sub(1)?)?.iter().find(|bout| bout.knights.contains(&knight))
    }

    /// Those who are there for this round, and have no bout or bye in it.
    pub fn resting(&self) -> Vec<usize> {
        let round = self.round();
        let rests = |&knight: &usize| {
            !self.is_knockout()
                && self.attends(knight, round)
                && self.bout_of(knight, round).is_none()
        };
        (0..self.entrants.len()).filter(rests).collect()
    }

    pub fn is_shameful(&self, knights: &[usize]) -> bool {
        let order = |knight: usize| self.entrants[knight].knight.order.as_ref();
        matches!(*knights, [a, b] if order(a).is_some() && order(a) == order(b))
    }

    /// "Round 2", or a knockout's "Semi-finals".
    pub fn round_title(&self, round: usize) -> String {
        match self.is_knockout() {
            true => {
                tournament::knockout_title(round, self.entrants.len().next_power_of_two() >> round)
            }
            false => format!("Round {round}"),
        }
    }

    /// The round of this number, as a sentence names it.
    pub fn round_words(&self, round: usize) -> String {
        let title = self.round_title(round).to_lowercase();
        if title.starts_with("round") { title } else { format!("the {title}") }
    }

    /// Each bout of a round with its number, byes aside. A bracket's run on from round to round.
    pub fn numbered(&self, round: usize) -> impl Iterator<Item = (usize, &Bout)> {
        let (earlier, rest) = self.rounds.split_at(round.saturating_sub(1));
        let earlier = if self.is_knockout() { earlier } else { &[] };
        let first = 1 + earlier.iter().flatten().filter(|bout| !bout.is_bye()).count();
        (first..).zip(rest.iter().take(1).flatten().filter(|bout| !bout.is_bye()))
    }

    /// His bout in the round of this number, or why he has none.
    pub fn riding(&self, knight: usize, round: usize) -> Result<&Bout, Fault> {
        if !(1..=self.round()).contains(&round) {
            let held = count(self.round(), "round has", "rounds have");
            let fault = Fault::new(format!("there is no round {round}: {held} been paired"));
            return Err(fault.remedy("give one that has been paired"));
        }
        let why = match self.bout_of(knight, round) {
            Some(bout) if !bout.is_bye() => return Ok(bout),
            Some(_) => "has a bye",
            None if self.has_left(knight) => "has left",
            None if self.is_knockout() => "is knocked out",
            None if !self.attends(knight, round) => "misses it",
            None => "has no foe in it",
        };
        let (name, round) = (self.name(knight), self.round_words(round));
        let fault = Fault::new(format!("{name} is not riding in {round}, but {why}"));
        Err(by_command(
            fault.remedy("check the name against the standings"),
            "the standings",
            "show",
        ))
    }

    pub fn check_not_finished(&self) -> Result<(), Fault> {
        let fault =
            Fault::new("the tournament has been finished").remedy("open it again with undo");
        if self.is_finished { Err(by_command(fault, "undo", "undo")) } else { Ok(()) }
    }

    /// Refuses while a bout of this round has no result.
    pub fn check_complete(&self) -> Result<(), Fault> {
        const LISTED: usize = 4;
        let pair = |bout: &Bout| {
            format!("{} v {}", self.name(bout.knights[0]), self.name(bout.knights[1]))
        };
        let mut waiting: Vec<String> = self.unplayed().take(LISTED).map(pair).collect();
        if waiting.is_empty() {
            return Ok(());
        }
        let more = self.unplayed().count() - waiting.len();
        waiting.extend((more > 0).then(|| format!("{more} more")));
        let round = self.round_words(self.round());
        Err(Fault::new(format!("in {round}, there is no result yet for {}", series(waiting, "or")))
            .remedy("record each, as a forfeit if it will not be ridden"))
    }

    /// Refuses to change a knockout's bout once its winner has ridden again.
    pub fn check_correctable(&self, bout: &Bout, round: usize) -> Result<(), Fault> {
        let winner = bout.winner().filter(|_| self.is_knockout());
        let rode = |&it: &usize| self.bout_of(it, round + 1).is_some_and(|it| it.verdict.is_some());
        let Some(winner) = winner.filter(rode) else { return Ok(()) };
        let fault = Fault::new(format!(
            "{} has ridden again since, and a knockout cannot change the bout that let him through",
            self.name(winner)
        ));
        Err(by_command(
            fault.remedy("first take back his later results, with undo"),
            "undo",
            "undo",
        ))
    }

    /// A knockout's next round: neighbours' winners meet.
    pub fn onward(&self) -> Vec<tournament::Bout> {
        let winners: Vec<usize> = self.bouts().iter().filter_map(Bout::winner).collect();
        winners.chunks_exact(2).map(<[usize]>::to_vec).collect()
    }
}
