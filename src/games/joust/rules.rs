//! The rules of Pig Jousting, as `data/joust.toml` gives them.

use serde::{Deserialize, Serialize};

use crate::input::{Id, Table};
use crate::rules::{About, Note};
use crate::tournament::{OrderPoints, SeasonWords};

/// Every roll of the game is on a D6.
pub const SIDES: u8 = 6;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Rules {
    pub about: About,
    pub joust: Joust,
    pub knight: Rider,
    pub pig: Steed,
    pub spear: Spear,
    pub hit: ToHit,
    pub wound: ToWound,
    pub save: ToSave,
    pub sudden_death: SuddenDeath,
    pub points: OrderPoints,
    pub standings: Standings,
    pub season: SeasonWords,
    pub draw: DrawWords,
    pub choices: Choices,
    pub solo: SoloRules,
    pub orders: Table<Order>,
    pub ploys: Table<Ploy>,
    #[serde(default)]
    pub advantages: Table<Advantage>,
    pub setting: Table<Note>,
    pub pass: Table<Note>,
    pub ending: Table<Note>,
    pub tournament: Table<Note>,
    pub rulings: Table<Note>,
}

#[derive(Debug, Deserialize)]
pub struct Joust {
    pub passes: usize,
    /// In inches.
    pub apart: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Rider {
    pub ws: i32,
    pub s: i32,
    pub t: i32,
    pub save: u8,
    pub text: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Steed {
    pub ws: i32,
    pub s: i32,
    pub t: i32,
}

#[derive(Debug, Deserialize)]
pub struct Spear {
    pub strength: i32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ToHit {
    pub higher: u8,
    pub level: u8,
    pub outclassed: u8,
    pub outclassed_times: i32,
    pub always_misses: u8,
    pub always_hits: u8,
}

#[derive(Debug, Deserialize)]
pub struct ToWound {
    /// The Strength minus Toughness to which the first roll belongs.
    pub from: i32,
    pub rolls: Vec<u8>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ToSave {
    pub worse_above_strength: i32,
    pub always_fails: u8,
    pub text: String,
    /// The wording for ward saves.
    pub ward: String,
}

#[derive(Debug, Deserialize)]
pub struct SuddenDeath {
    pub save: u8,
}

/// A knight's own points in a league.
#[derive(Debug, Deserialize)]
pub struct Standings {
    pub win: u8,
    pub bye: u8,
    pub text: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DrawWords {
    /// The mark of a bout within one Order.
    pub shame: String,
    /// When the winner rolls for one.
    pub advantage: String,
}

/// The rulings that go one way or the other, in words that their wording can quote.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Choices {
    pub ties: Ties,
    pub ward: WardedSpear,
    pub dodge: DodgedPig,
    pub rebound: ReboundWard,
    pub sudden_death: SuddenStrength,
    /// The rolls on which the odds spend a free re-roll.
    pub reroll: Vec<Roll>,
}

#[derive(Debug, PartialEq, Deserialize)]
pub enum Ties {
    #[serde(rename = "any tie")]
    Any,
    #[serde(rename = "a tie on the same ploy")]
    SamePloy,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WardedSpear {
    Breaks,
    Spares,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DodgedPig {
    Protects,
    #[serde(rename = "does not protect")]
    Exposed,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReboundWard {
    Allows,
    Denies,
}

#[derive(Debug, PartialEq, Deserialize)]
pub enum SuddenStrength {
    #[serde(rename = "still worsens")]
    Counts,
    #[serde(rename = "no longer worsens")]
    Ignored,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SoloRules {
    /// The faces of the die for his cheapest ploy, his next cheapest, and so on.
    pub faces: Vec<u8>,
    /// In percentage points of his chance to win.
    pub most_cost: f64,
    /// What the daggers on the odds mean.
    pub text: String,
}

#[derive(Debug, Deserialize)]
pub struct Order {
    pub name: String,
    short: Option<String>,
    pub helmet: Option<String>,
    pub crest: Option<Crest>,
    pub lore: Option<String>,
    #[serde(default)]
    pub gift: Effect,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Crest {
    Rose,
    Cabbage,
    Chicken,
    Boot,
    Fish,
    Robe,
}

#[derive(Debug, Deserialize)]
pub struct Advantage {
    pub name: String,
    short: Option<String>,
    pub effect: Effect,
}

/// What a gift or an advantage does. `data/joust.toml` explains each key.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Effect {
    pub ws: i32,
    pub s: i32,
    pub t: i32,
    pub initiative: i32,
    pub save: u8,
    pub ward: u8,
    pub wins_ties: bool,
    pub first_attacks: Vec<Sure>,
    pub reroll_first_failed: Vec<Roll>,
    pub rerolls: u8,
    pub never: Vec<Id>,
    pub counts_as: Table<Id>,
}

/// How an attack goes without a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sure {
    Miss,
    Hit,
}

/// A roll that can be re-rolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Roll {
    Hit,
    Wound,
    Crest,
    Save,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Ploy {
    pub number: u8,
    pub name: String,
    short: Option<String>,
    pub picture: Option<Picture>,
    pub aim: Aim,
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub hit: i32,
    #[serde(default)]
    pub strength: i32,
    #[serde(default)]
    pub foe_hit: i32,
    #[serde(default)]
    pub knock_off: u8,
    #[serde(default)]
    pub spears: u8,
    /// The Strength of the hit that the attacker takes if he fails to wound the pig; 0 for none.
    #[serde(default)]
    pub rebound: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    Knight,
    Crest,
    Pig,
    None,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Shield,
    Helm,
    Crest,
    Pig,
    Swipe,
    Dodge,
}

macro_rules! short_names {
    ($($entry:ty),*) => {$(
        impl $entry {
            /// Its name where room is short.
            pub fn short(&self) -> &str {
                self.short.as_deref().unwrap_or(&self.name)
            }
        }
    )*};
}

short_names!(Order, Advantage, Ploy);

impl Ploy {
    /// The most spears that it can score.
    pub fn best_score(&self) -> u8 {
        match self.aim {
            Aim::Knight => 1,
            Aim::Crest => self.spears,
            Aim::Pig | Aim::None => 0,
        }
    }
}

impl Rules {
    /// Every gift and advantage, with its path in the file.
    pub fn effects(&self) -> impl Iterator<Item = (String, &Effect)> {
        let gifts = self.orders.iter().map(|(id, it)| (format!("orders.{id}.gift"), &it.gift));
        let advantages = self.advantages.iter();
        gifts.chain(advantages.map(|(id, it)| (format!("advantages.{id}.effect"), &it.effect)))
    }

    /// The most spears that a knight can score in one pass.
    pub fn best_score(&self) -> u8 {
        self.ploys.values().map(Ploy::best_score).fold(0, u8::max)
    }

    /// The places of the ploys that any knight may pick in any pass. There is at least one.
    pub fn staple_ploys(&self) -> impl Iterator<Item = usize> {
        let is_barred = |id: &Id| self.effects().any(|(_, effect)| effect.never.contains(id));
        let staples = self.ploys.iter().enumerate().filter(move |(_, (id, ploy))| {
            let may_run_out = |(_, effect): (String, &Effect)| {
                let becomes = effect.counts_as.get(*id).and_then(|other| self.ploys.get(other));
                becomes.is_some_and(|other| other.once)
            };
            !ploy.once && !is_barred(id) && !self.effects().any(may_run_out)
        });
        staples.map(|(place, _)| place)
    }
}
