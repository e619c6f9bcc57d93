//! What a game offers, so that a tournament of it can be kept in a file.

use std::collections::BTreeMap;
use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Bout;
use crate::art::heraldry::Arms;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, Table};
use crate::job::Pieces;
use crate::limits;
use crate::options::options;
use crate::print::{Layouts, Part};
use crate::rules::{About, RuleSet};

/// Gives a game's [`Sport`] under these rules.
pub type LoadSport = fn(&RuleSet) -> Result<Box<dyn Sport>>;

/// A game of two knights, under the rules in force.
pub trait Sport {
    fn lore(&self) -> Lore;

    /// What the host `asked` for, with the game's defaults. Refuses what the game does not have.
    fn terms(&self, asked: Terms) -> Result<Terms, Fault>;

    /// Rolls newcomers, who will ride with those `present`.
    fn enrol(&self, entries: &Entries, present: &[Knight], seed: &Seed) -> Result<Vec<Knight>>;

    /// Whether a bout that ends so is won by the higher score.
    fn is_won_on_score(&self, ending: Option<&Id>) -> bool;

    /// His re-rolls for the whole tournament. Refuses a knight whom these rules do not know.
    fn rerolls(&self, knight: &Knight) -> Result<u8, Fault>;

    /// A Typst dictionary of the knights' pictures: see `templates/season/layout/standings.typ`.
    fn art(&self, knights: &[Knight]) -> Result<String>;

    /// The knights' cards, and the slips of a round.
    fn papers(&self, papers: &Papers<'_>) -> Result<Vec<Part>>;
}

/// A game's names and numbers for a tournament.
pub struct Lore {
    /// With the files of `templates/season/layout/`, and those that its art needs.
    pub layouts: Layouts,
    pub about: About,
    pub orders: Table<String>,
    /// In the order of the die, whose next face is the winner's choice.
    pub advantages: Table<String>,
    pub endings: Table<String>,
    /// The mark of a bout within one Order.
    pub shame: String,
    pub words: SeasonWords,
    pub points: Points,
    pub order_points: Option<OrderPoints>,
}

/// The `[season]` section of a game's data.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SeasonWords {
    /// What a bout's score counts.
    pub score: String,
    pub ties: String,
    pub forfeit: String,
    pub swiss: String,
    pub league: String,
}

/// A knight as he entered, or as he now stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Knight {
    pub name: Name,
    pub order: Option<Id>,
    #[serde(default)]
    pub advantages: Vec<Id>,
    #[schemars(with = "Option<BTreeMap<String, String>>")]
    pub arms: Option<Arms>,
}

/// How each bout is ridden.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Terms {
    #[schemars(range(min = 1, max = 20))]
    pub passes: Option<usize>,
    pub unseating: Option<bool>,
    /// Whether winners gain advantages.
    pub advantages: Option<bool>,
}

/// What a knight scores.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Points {
    pub win: u8,
    /// Left out if no bout can be drawn.
    pub drawn: Option<u8>,
    pub bye: u8,
}

/// What a win scores for the winner's Order.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct OrderPoints {
    pub other_order: u8,
    pub own_order: u8,
    pub bye: u8,
}

/// Who is to be rolled.
pub struct Entries<'a> {
    pub names: &'a [Name],
    /// Knights as the game writes them, like `Ann=cabbage+strength`.
    pub stated: &'a [String],
    /// The number in all, made up with knights whom the game names.
    pub total: Option<usize>,
}

options! {
    /// Which papers are printed besides the standings.
    pub struct Paperwork {
        /// Give each knight a sheet of his own, with his ploys or his counters
        #[arg(long, conflicts_with = "no_cards")]
        pub hands: bool,
        /// Leave out the knights' cards
        #[arg(long)]
        pub no_cards: bool,
        /// Leave out the bout slips
        #[arg(long)]
        pub no_slips: bool,
    }
}

/// A tournament that a plan takes in.
pub struct Showing<'a> {
    pub game: &'static str,
    pub file: &'a Path,
    pub paperwork: Paperwork,
}

impl Showing<'_> {
    /// For a plan with no tournament. Refuses the first of these keys that is given, which need one.
    pub fn none(keys: &[(&'static str, bool)]) -> Result<Option<Self>, Fault> {
        let Some((key, _)) = keys.iter().find(|(_, is_given)| *is_given) else { return Ok(None) };
        Err(Fault::new(format!("`{key}` goes only with a tournament"))
            .remedy("take it out of the plan, or give the `tournament`")
            .about(key))
    }

    /// Refuses the first of a plan's keys that is given, since the tournament's file settles it.
    pub fn refuse_keys(self, keys: &[(&'static str, bool)]) -> Result<Self, Fault> {
        let Some((key, _)) = keys.iter().find(|(_, is_given)| *is_given) else { return Ok(self) };
        Err(Fault::new(format!("`{key}` does not go with a tournament, whose own file settles it"))
            .remedy("take it out of the plan")
            .about(key))
    }
}

/// What is to be printed for the table.
pub struct Papers<'a> {
    pub terms: Terms,
    pub is_knockout: bool,
    pub knights: &'a [Card],
    /// Those of the `knights` who get a card.
    pub cards: Vec<usize>,
    pub hands: bool,
    /// The round's title, and each bout that gets a slip with its number.
    pub round: String,
    pub slips: Vec<(usize, Bout)>,
    /// Those of the `knights` who still ride, and what they get to stand on the table.
    pub riding: Vec<usize>,
    pub pieces: &'a Pieces,
}

/// A knight as he now stands.
pub struct Card {
    pub knight: Knight,
    pub rerolls_spent: u8,
    /// Whether he has yet to ride.
    pub is_new: bool,
}

impl Terms {
    pub fn check(self) -> Result<Self, Fault> {
        self.passes.map(|passes| limits::PASSES.check(passes)).transpose().map(|_| self)
    }
}
