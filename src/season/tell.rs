//! A tournament's bouts and events in words, for reports, pages and bulletins alike.

use super::file::{Event, Told};
use super::state::{Bout, State};
use crate::input::{Id, Table};
use crate::print::Line;
use crate::tournament::{self, Lore};
use crate::words::{capital, count, plain, series};

pub struct Teller<'a> {
    pub state: &'a State,
    pub lore: &'a Lore,
}

/// What the rules in force call it. One that only other house rules know goes by its id.
pub fn called(names: &Table<String>, id: &Id) -> String {
    names.get(id).map_or_else(|| capital(&id.as_str().replace('-', " ")), |name| plain(name))
}

impl Teller<'_> {
    pub fn title(&self) -> String {
        let own = self.state.head.title.as_ref().map(ToString::to_string);
        own.unwrap_or_else(|| self.lore.about.title.clone())
    }

    /// Like "Round 2 of 5", "After round 2" or "Semi-finals".
    pub fn when(&self, is_over: bool) -> String {
        let state = self.state;
        let round = state.round();
        let planned = state.planned_rounds().filter(|_| !state.is_knockout());
        let of = planned.map(|rounds| format!(" of {rounds}")).unwrap_or_default();
        match state.unplayed().next() {
            _ if round == 0 => "Before the first round".to_owned(),
            _ if is_over => format!("Ended after {}", count(round, "round", "rounds")),
            Some(_) => format!("{}{of}", state.round_title(round)),
            None => format!("After {}{of}", state.round_words(round)),
        }
    }

    /// Like "Swiss · 9 knights · 3 passes a joust".
    pub fn terms(&self) -> String {
        let head = &self.state.head;
        let passes = head.terms.passes.map(|it| format!("{} a joust", count(it, "pass", "passes")));
        let unseating = (head.terms.unseating == Some(true)).then(|| "with unseating".to_owned());
        let knights = count(self.state.entrants.len(), "knight", "knights");
        let facts = [head.system.title().to_owned(), knights].into_iter().chain(passes);
        facts.chain(unseating).collect::<Vec<_>>().join(" · ")
    }

    /// Wording for how points are scored, by the file's own numbers, and how ties are broken.
    pub fn scoring(&self) -> String {
        let tournament::Points { win, drawn, bye } = self.state.head.points;
        let drawn = drawn.filter(|_| self.state.can_draw()).map(|it| format!("a draw *{it}*"));
        let scores = [format!("A win scores *{win}*")].into_iter().chain(drawn);
        let scores = series(scores.chain([format!("a bye *{bye}*")]), "and");
        format!("{scores}†. {}", self.lore.words.ties)
    }

    pub fn order(&self, knight: usize) -> Option<String> {
        let order = self.state.entrants[knight].knight.order.as_ref();
        order.map(|id| called(&self.lore.orders, id))
    }

    pub fn advantages(&self, ids: &[Id]) -> Vec<String> {
        ids.iter().map(|id| called(&self.lore.advantages, id)).collect()
    }

    /// Like "Ann and Bo", in bold.
    pub fn knights(&self, knights: &[usize]) -> Line {
        let name = |&knight: &usize| Line::new().name(self.state.name(knight));
        match knights {
            [start @ .., last] if !start.is_empty() => {
                Line::joined(start.iter().map(name), ", ").words(" and ").then(name(last))
            }
            _ => Line::joined(knights.iter().map(name), ""),
        }
    }

    pub fn crowning(&self, champions: &[usize]) -> Option<Line> {
        const NAMED: usize = 4;
        Some(match champions.len() {
            0 => return None,
            1 => self.knights(champions).words(" is the champion"),
            2..=NAMED => self.knights(champions).words(" share the title"),
            many => Line::new().words(format!("{many} knights share the title")),
        })
    }

    pub fn pairing(&self, knights: &[usize]) -> Line {
        let [a, b] = *knights else { return self.knights(knights).words(" has a bye") };
        let line = self.knights(&[a]).words(" v ").then(self.knights(&[b]));
        let shame = self.state.is_shameful(knights).then(|| plain(&self.lore.shame).to_lowercase());
        line.words(shame.map(|shame| format!(" ({shame})")).unwrap_or_default())
    }

    /// Like "2–1, Unpigged". It may be empty.
    pub fn manner(&self, told: &Told) -> String {
        let score = told.score.map(|score| score.to_string().replace('-', "–"));
        let ending = told.ending.as_ref().map(|id| called(&self.lore.endings, id));
        let forfeit = told.forfeit.then(|| "Forfeit".to_owned());
        [score, ending, forfeit].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// Like "Ann beat Bo (2–1, Unpigged)", or its pairing if it has no result.
    pub fn bout(&self, bout: &Bout) -> Line {
        let Some(verdict) = &bout.verdict else { return self.pairing(&bout.knights) };
        let line = match verdict.winner.and_then(|winner| Some((winner, bout.foe(winner)?))) {
            Some((winner, loser)) => {
                self.knights(&[winner]).words(format!(" beat {}", self.state.name(loser)))
            }
            None => self.knights(&bout.knights).words(" drew"),
        };
        let manner = Some(self.manner(&verdict.told)).filter(|manner| !manner.is_empty());
        line.words(manner.map(|manner| format!(" ({manner})")).unwrap_or_default())
    }

    /// What was won and spent in it.
    pub fn spoils(&self, bout: &Bout) -> Vec<Line> {
        let Some(verdict) = &bout.verdict else { return Vec::new() };
        let gained = verdict.winner.zip(verdict.told.advantage.as_ref()).map(|(winner, id)| {
            self.knights(&[winner]).words(format!(" gains {}", called(&self.lore.advantages, id)))
        });
        let spent =
            verdict.rerolls.iter().map(|&it| self.knights(&[it]).words(" spent his re-roll"));
        gained.into_iter().chain(spent).collect()
    }

    /// The bout, its spoils and its note.
    pub fn account(&self, bout: &Bout) -> Line {
        let note = bout.verdict.as_ref().and_then(|verdict| verdict.told.note.as_ref());
        let note = note.map(|note| Line::new().words(note));
        Line::joined([self.bout(bout)].into_iter().chain(self.spoils(bout)).chain(note), "; ")
    }

    /// Who takes no part in this round, though he has not left.
    pub fn away(&self) -> Vec<Line> {
        let (state, round) = (self.state, self.state.round());
        let is_absent = |&knight: &usize| !state.has_left(knight) && !state.attends(knight, round);
        let absent: Vec<usize> = (0..state.entrants.len()).filter(is_absent).collect();
        let lists = [("Away: ", absent), ("Not in this round: ", state.resting())];
        let told = lists.into_iter().filter(|(_, knights)| !knights.is_empty());
        told.map(|(heading, knights)| Line::new().words(heading).then(self.knights(&knights)))
            .collect()
    }

    /// The round of this number, a line for each bout.
    pub fn round(&self, round: usize) -> String {
        let state = self.state;
        let bouts =
            state.numbered(round).map(|(number, it)| format!("{number}. {}", self.account(it)));
        let byes = state.rounds[round - 1].iter().filter(|bout| bout.is_bye());
        let away = if round == state.round() { self.away() } else { Vec::new() };
        let others = byes.map(|bye| self.bout(bye)).chain(away).map(|line| line.to_string());
        let lines: String = bouts.chain(others).map(|line| format!("  {line}\n")).collect();
        format!("{}\n{lines}", state.round_title(round))
    }

    /// The champion, or what is left of this round.
    fn progress(&self) -> String {
        let state = self.state;
        let round = state.round_words(state.round());
        match (self.crowning(&state.champions()), state.unplayed().count()) {
            (Some(crowning), _) => format!("The tournament is over. {crowning}.\n"),
            _ if state.round() == 0 => String::new(),
            (None, 0) => {
                let is_endless = state.planned_rounds().is_none();
                let or = if is_endless { ", or finish the tournament" } else { "" };
                format!("Every bout of {round} has its result. Pair the next round{or}.\n")
            }
            (None, left) => format!("{} left in {round}.\n", count(left, "bout is", "bouts are")),
        }
    }

    /// What `event` did. The teller's state is the one after it.
    pub fn report(&self, event: &Event, before: &State) -> String {
        let state = self.state;
        let round = || self.round(state.round());
        let reseated = || if before.bouts() == state.bouts() { String::new() } else { round() };
        let told = match event {
            Event::Pairing(_) if state.unplayed().next().is_some() => return round(),
            Event::Pairing(_) => round(),
            Event::Result(told) => self.result(told),
            Event::Correction(told) if before.round() > told.round => {
                let later = match state.is_knockout() {
                    true => reseated(),
                    false => "The rounds that are paired already stand.\n".to_owned(),
                };
                format!("Corrected. {}{later}", self.result(told))
            }
            Event::Correction(told) => format!("Corrected. {}", self.result(told)),
            Event::Unplayed(who) => format!("{}'s bout has no result now.\n", who.knight),
            Event::Join(_) => return self.joined(before) + &reseated() + &self.redrawn(before),
            Event::Leave(who) => {
                let gone = state.bouts().iter().zip(before.bouts()).filter(|(now, was)| now != was);
                let forfeits: String =
                    gone.map(|(now, _)| format!("{}.\n", self.bout(now))).collect();
                format!("{} has left.\n{forfeits}", who.knight)
            }
            Event::Miss(it) => {
                let (name, round) = (&it.knight, it.round);
                return format!(
                    "{name} misses round {round}, and keeps his points.\n{}",
                    reseated()
                );
            }
            Event::Back(it) => {
                let back = format!("{} will be there for round {}.\n", it.knight, it.round);
                return back + &reseated() + &self.redrawn(before);
            }
            Event::Swap(_) => return round() + &self.redrawn(before),
            Event::Rename(it) => return format!("{} is now called {}.\n", it.knight, it.name),
            Event::Finish(_) => String::new(),
        };
        told + &self.progress()
    }

    fn result(&self, told: &Told) -> String {
        let state = self.state;
        let knight = told.winner.iter().chain(&told.drawn).find_map(|name| state.find(name).ok());
        let Some(bout) = knight.and_then(|knight| state.bout_of(knight, told.round)) else {
            return String::new();
        };
        let rolled = match &told.rolled[..] {
            [] => String::new(),
            faces => {
                let faces: Vec<String> = faces.iter().map(u32::to_string).collect();
                let choice = ", his choice: one was taken by lot, and a correction can change it";
                format!(
                    " (rolled {}{})",
                    faces.join(", then "),
                    if told.his_choice { choice } else { "" }
                )
            }
        };
        let mut spoils: Vec<String> = self.spoils(bout).iter().map(Line::to_string).collect();
        spoils.iter_mut().take(1).for_each(|gained| *gained += &rolled);
        let lines = [format!("{}: {}", state.round_title(told.round), self.bout(bout))];
        lines.into_iter().chain(spoils).map(|line| line + ".\n").collect()
    }

    fn joined(&self, before: &State) -> String {
        let state = self.state;
        let line = |knight: usize| {
            let round = state.round() + usize::from(state.bout_of(knight, state.round()).is_none());
            let order = self.order(knight).map(|order| format!(" ({order})")).unwrap_or_default();
            let verb = if knight < before.entrants.len() { "is back" } else { "joins" };
            format!("{}{order} {verb} from round {round}.\n", state.name(knight))
        };
        let is_new = |&knight: &usize| {
            knight >= before.entrants.len() || before.has_left(knight) && !state.has_left(knight)
        };
        (0..state.entrants.len()).filter(is_new).map(line).collect()
    }

    fn redrawn(&self, before: &State) -> String {
        let state = self.state;
        let rounds = state.planned_rounds().filter(|_| before.fixtures != state.fixtures);
        let told =
            |rounds| format!("The later rounds are drawn anew: the league has {rounds} in all.\n");
        rounds.map(told).unwrap_or_default()
    }
}

impl Event {
    /// Like "Ann's win in round 2", for saying what is undone.
    pub fn summary(&self) -> String {
        let result = |told: &Told| match &told.winner {
            Some(winner) => format!("{winner}'s win in round {}", told.round),
            None => format!("the draw of {} in round {}", series(&told.drawn, "and"), told.round),
        };
        match self {
            Self::Pairing(it) => format!("the pairing of round {}", it.round),
            Self::Result(told) => result(told),
            Self::Correction(told) => format!("the correction to {}", result(told)),
            Self::Unplayed(it) => format!("the removal of {}'s result", it.knight),
            Self::Join(it) => {
                let names = it.knights.iter().map(|knight| &knight.name).chain(&it.returning);
                format!("the joining of {}", series(names, "and"))
            }
            Self::Leave(it) => format!("the leaving of {}", it.knight),
            Self::Miss(it) => format!("{}'s missing round {}", it.knight, it.round),
            Self::Back(it) => format!("{}'s coming back for round {}", it.knight, it.round),
            Self::Swap(it) => format!("the swap of {}", series(&it.knights, "and")),
            Self::Rename(it) => format!("the renaming of {}", it.knight),
            Self::Finish(_) => "the finish".to_owned(),
        }
    }
}
