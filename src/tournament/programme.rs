//! A draw as it is shown: named entrants, and numbered bouts in titled rounds.

use serde::Serialize;

use super::bracket::{self, Bracket};
use super::{Bout, Draw, ENTRANTS};
use crate::fault::{Fault, Result};

/// An entrant as he is printed.
#[derive(Debug, Clone, Serialize)]
pub struct Entrant {
    pub name: String,
    /// His group's title. A bout between two of one title is marked.
    pub group: Option<String>,
}

/// What `draw-sheets` and `draw-slips` take, as `{{ programme|lit }}`.
#[derive(Debug, Serialize)]
pub struct Programme {
    entrants: Vec<Entrant>,
    rounds: Vec<Round>,
    /// A knockout's pages; none for a league.
    brackets: Vec<Bracket>,
}

#[derive(Debug, Serialize)]
pub(super) struct Round {
    pub title: String,
    pub bouts: Vec<Pairing>,
    pub byes: Vec<usize>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Pairing {
    /// Counted from 1, through the whole tournament.
    pub number: usize,
    pub sides: [Side; 2],
    /// Whether both are of one group.
    pub marked: bool,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Side {
    Entrant(usize),
    /// Whoever wins the bout of this number.
    Winner(usize),
}

impl Draw {
    /// Joins the draw to its entrants, in the order in which their groups were given.
    pub fn programme(&self, entrants: Vec<Entrant>) -> Result<Programme> {
        self.check(ENTRANTS.check(entrants.len())?)?;
        let mut programme = Programme { entrants, rounds: Vec::new(), brackets: Vec::new() };
        match self {
            Self::League(rounds) => {
                for (round, number) in rounds.iter().zip(1..) {
                    programme.add_round(format!("Round {number}"), &sides(round));
                }
            }
            Self::Knockout(first) => programme.add_knockout(first),
        }
        Ok(programme)
    }

    /// Refuses a stored draw that does not fit its entrants.
    pub fn check(&self, entrants: usize) -> Result<(), Fault> {
        let seats_all = |round: &Vec<Bout>| {
            let mut seated = round.concat();
            seated.sort_unstable();
            seated.into_iter().eq(0..entrants) && round.iter().all(|b| matches!(b.len(), 1 | 2))
        };
        let is_shaped = match self {
            Self::League(rounds) => !rounds.is_empty(),
            Self::Knockout(first) => 2 * first.len() == entrants.next_power_of_two(),
        };
        if is_shaped && self.rounds().iter().all(seats_all) {
            return Ok(());
        }
        Err(Fault::new("the draw does not match its knights").remedy("make the draw again"))
    }
}

/// What a knockout calls the round of this number, which has so many `places` for bouts and byes.
pub fn knockout_title(round: usize, places: usize) -> String {
    match places {
        1 => "Final".to_owned(),
        2 => "Semi-finals".to_owned(),
        4 => "Quarter-finals".to_owned(),
        _ => format!("Round {round}"),
    }
}

fn sides(round: &[Bout]) -> Vec<Vec<Side>> {
    round.iter().map(|bout| bout.iter().copied().map(Side::Entrant).collect()).collect()
}

impl Programme {
    /// Some bouts of one round, each with its number, for their slips.
    pub fn of_round(entrants: Vec<Entrant>, title: &str, bouts: &[(usize, Bout)]) -> Self {
        let (numbers, bouts): (Vec<usize>, Vec<Bout>) = bouts.iter().cloned().unzip();
        let mut programme = Self { entrants, rounds: Vec::new(), brackets: Vec::new() };
        programme.add_round(title.to_owned(), &sides(&bouts));
        let added = programme.rounds.iter_mut().flat_map(|round| &mut round.bouts);
        added.zip(numbers).for_each(|(bout, number)| bout.number = number);
        programme
    }

    /// Adds a round, and gives who comes out of each of its bouts and byes.
    fn add_round(&mut self, title: String, bouts: &[Vec<Side>]) -> Vec<Side> {
        let before = self.bouts();
        let mut round = Round { title, bouts: Vec::new(), byes: Vec::new() };
        let mut onward = Vec::new();
        for bout in bouts {
            if let [a, b] = bout[..] {
                let number = before + round.bouts.len() + 1;
                let marked = self.group(a).is_some() && self.group(a) == self.group(b);
                round.bouts.push(Pairing { number, sides: [a, b], marked });
                onward.push(Side::Winner(number));
            } else if let [Side::Entrant(entrant)] = bout[..] {
                round.byes.push(entrant);
                onward.push(Side::Entrant(entrant));
            }
        }
        self.rounds.push(round);
        onward
    }

    fn add_knockout(&mut self, first: &[Bout]) {
        let mut bouts = sides(first);
        let mut columns = Vec::new();
        loop {
            let title = knockout_title(self.rounds.len() + 1, bouts.len());
            let onward = self.add_round(title, &bouts);
            let next = onward.chunks(2).map(<[Side]>::to_vec).collect();
            columns.push(onward);
            if bouts.len() == 1 {
                break;
            }
            bouts = next;
        }
        self.brackets = bracket::pages(&self.rounds, &columns);
    }

    fn group(&self, side: Side) -> Option<&str> {
        match side {
            Side::Entrant(entrant) => self.entrants[entrant].group.as_deref(),
            Side::Winner(_) => None,
        }
    }

    fn name(&self, side: Side) -> String {
        match side {
            Side::Entrant(entrant) => self.entrants[entrant].name.clone(),
            Side::Winner(bout) => format!("the winner of bout {bout}"),
        }
    }

    /// The number of bouts, byes aside: one slip for each.
    pub fn bouts(&self) -> usize {
        self.rounds.iter().map(|round| round.bouts.len()).sum()
    }

    /// Each bout of the first round, after its title.
    pub fn first_bouts(&self) -> impl Iterator<Item = (String, [usize; 2])> {
        self.rounds.iter().take(1).flat_map(|round| {
            round.bouts.iter().filter_map(move |bout| {
                let [Side::Entrant(a), Side::Entrant(b)] = bout.sides else { return None };
                Some((format!("{} · Bout {}", round.title, bout.number), [a, b]))
            })
        })
    }

    /// "League" or "Knockout", for a part's title.
    pub fn title(&self) -> &'static str {
        if self.brackets.is_empty() { "League" } else { "Knockout" }
    }

    /// Every round, with the word `mark` after each bout inside a group.
    pub fn text(&self, mark: &str) -> String {
        let bout = |bout: &Pairing| {
            let [a, b] = bout.sides.map(|side| self.name(side));
            let mark = if bout.marked { format!(" ({mark})") } else { String::new() };
            format!("  {}. {a} v {b}{mark}\n", bout.number)
        };
        let bye = |&entrant: &usize| format!("  Bye: {}\n", self.entrants[entrant].name);
        let round = |round: &Round| {
            let lines = round.bouts.iter().map(bout).chain(round.byes.iter().map(bye));
            format!("{}\n{}", round.title, lines.collect::<String>())
        };
        self.rounds.iter().map(round).collect::<Vec<_>>().join("\n")
    }

    /// About how many pages `draw-sheets` fills.
    pub fn pages(&self) -> usize {
        const PAGE_MM: usize = 250;
        if !self.brackets.is_empty() {
            return self.brackets.len();
        }
        let letters: usize = self.entrants.iter().map(|e| e.name.chars().count()).sum();
        let wrapping = 3 * (letters / self.entrants.len() / 28);
        let rows = self.entrants.len().div_ceil(2).div_ceil(3);
        let rounds = self.rounds.len() * (9 + rows * (16 + 2 * wrapping));
        (40 + rounds + self.entrants.len() * (8 + wrapping)).div_ceil(PAGE_MM)
    }

    /// How many pages `draw-slips` fills, when the game's part of a slip is `middle_mm` high.
    pub fn slip_pages(&self, middle_mm: usize) -> usize {
        const SHEET_MM: usize = 264;
        let has_long_name = self.entrants.iter().any(|e| e.name.chars().count() > 40);
        let slip = middle_mm + if has_long_name { 37 } else { 29 };
        self.bouts().div_ceil(2 * (SHEET_MM / slip).max(1))
    }
}
