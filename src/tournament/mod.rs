//! Tournament draws for any game: leagues and knockouts that keep each group's members apart.
//!
//! [`Draw::new`] makes the result to store. [`Draw::programme`] joins it to the entrants' names,
//! for text and for the layouts in `templates/tournament/`. A game lists those in this order: `names`,
//! `league`, `bracket`, `sheets`; and calls the last one. `docs/methods.md` gives the method.
//!
//! A tournament that is kept in a file is in `crate::season`. It takes its [`pairing`] from here, and
//! each game's part as a [`Sport`].

mod bracket;
mod fixtures;
mod knockout;
mod league;
pub mod pairing;
mod programme;
mod sport;
mod timetable;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use programme::{Entrant, Programme, knockout_title};
pub use sport::{
    Card, Entries, Knight, LoadSport, Lore, OrderPoints, Papers, Paperwork, Points, SeasonWords,
    Showing, Sport, Terms,
};

use crate::dice::Dice;
use crate::fault::{Fault, Result};
use crate::limits::{self, Limit};
use crate::words::count;

pub const ENTRANTS: Limit = Limit::new(2, limits::KNIGHTS.most, "knights for a draw");

/// The kind of tournament that a host asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    League { rounds: usize },
    Knockout,
}

impl Contest {
    /// What the options `rounds` and `knockout` ask for, if anything.
    pub fn asked(rounds: Option<usize>, knockout: bool) -> Result<Option<Self>, Fault> {
        match (rounds, knockout) {
            (Some(_), true) => Err(Fault::new("a draw cannot be both a league and a knockout")
                .remedy("give `rounds` or `knockout`, and leave the other out")
                .about("rounds")),
            (Some(rounds), false) => Ok(Some(Self::League { rounds })),
            (None, _) => Ok(knockout.then_some(Self::Knockout)),
        }
    }
}

/// The rounds in which each of so many `entrants` meets every other.
pub fn round_robin(entrants: usize) -> usize {
    entrants.next_multiple_of(2).saturating_sub(1)
}

/// Two entrants by index, or one who has a bye.
pub type Bout = Vec<usize>;

/// Who meets whom.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Draw {
    /// Every round, each with its bye last.
    League(Vec<Vec<Bout>>),
    /// The first round, from the top of the bracket down. Neighbours' winners meet.
    Knockout(Vec<Bout>),
}

impl Draw {
    /// Draws for as many entrants as `groups` has items. Equal items are one group.
    pub fn new<G: PartialEq>(contest: Contest, groups: &[G], dice: &mut Dice) -> Result<Self> {
        let entrants = ENTRANTS.check(groups.len())?;
        let first_of = |group| groups.iter().take_while(|&other| other != group).count();
        let groups: Vec<usize> = groups.iter().map(first_of).collect();
        Ok(match contest {
            Contest::League { rounds } => Self::League(league::draw(
                &groups,
                check_rounds(rounds, entrants).map_err(|fault| fault.about("rounds"))?,
                dice,
            )?),
            Contest::Knockout => Self::Knockout(knockout::draw(&groups, dice)),
        })
    }

    /// The value of the JSON key `rounds`. Of a knockout, only the first is known.
    pub fn rounds(&self) -> &[Vec<Bout>] {
        match self {
            Self::League(rounds) => rounds,
            Self::Knockout(first) => std::slice::from_ref(first),
        }
    }
}

pub fn check_rounds(rounds: usize, entrants: usize) -> Result<usize, Fault> {
    let most = round_robin(entrants);
    let cause = match rounds {
        0 => "a league needs at least 1 round".to_owned(),
        _ if rounds > most => format!(
            "{rounds} rounds are too many for {entrants} knights: all have met after {}",
            count(most, "round", "rounds")
        ),
        _ => return Ok(rounds),
    };
    Err(Fault::new(cause).remedy(format!("keep the rounds from 1 to {most}")))
}

/// The `entrants` in their groups, largest first. Ties and members keep their order.
fn by_group(entrants: &[usize], groups: &[usize]) -> Vec<Vec<usize>> {
    let mut members = indexmap::IndexMap::<usize, Vec<usize>>::new();
    for &entrant in entrants {
        members.entry(groups[entrant]).or_default().push(entrant);
    }
    let mut members: Vec<Vec<usize>> = members.into_values().collect();
    members.sort_by_key(|group| std::cmp::Reverse(group.len()));
    members
}

/// `0..count` in a random order.
fn shuffled(count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    dice.shuffle(&mut order);
    order
}
