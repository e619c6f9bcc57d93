//! The types of `data/retinue.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::art::people::{self, Weapon};
use crate::input::{Id, Table};
use crate::rules::{About, Note};

/// The id of no list: a typed retinue that is judged by the troop types alone.
pub const FREE: &str = "free";

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Rules {
    pub about: About,
    pub size: Size,
    pub morale: Morale,
    /// Lightest first.
    pub armour: Table<Armour>,
    pub melee: Melee,
    pub kit: Table<Kit>,
    pub missiles: Table<Missile>,
    pub arrowstorm: Arrowstorm,
    pub cannon: Cannon,
    pub scatter: Scatter,
    pub base_rules: BaseRules,
    pub special: Table<Special>,
    pub troops: Table<Troop>,
    pub lists: Table<List>,
    pub units: Units,
    pub build: Build,
    pub rating: Rating,
    pub wording: Wording,
    pub rulings: Table<Note>,
}

#[derive(Deserialize)]
pub struct Size {
    pub usual: u32,
    pub least: u32,
    pub shares: u32,
    /// One of `rulings`, unless a club has removed it.
    pub rounding: Id,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Morale {
    pub best: u8,
    pub top_one_in: u32,
    pub mixed: MixedMorale,
}

/// The grade on which a retinue of several grades tests.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MixedMorale {
    /// The higher in a tie.
    Commonest,
    Highest,
    Lowest,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Armour {
    pub name: String,
    pub who: String,
    pub margin: u8,
    pub shield_covers: Option<Id>,
    pub shield_leaves: Option<Id>,
    pub on_bare_horse: Option<Id>,
    #[serde(rename = "move")]
    pub pace: Option<Pace>,
    #[serde(default)]
    pub drawn: people::Armour,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Pace {
    pub foot: f64,
    pub horse: f64,
    pub protected_horse: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Melee {
    pub rider_against_foot: i8,
    /// What a figure with a missile weapon alone fights with.
    pub missile_men: Id,
    /// What a figure with no weapon fights with.
    pub others: Id,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Kit {
    pub name: String,
    pub melee: Option<i8>,
    /// Whether `melee` is our figure.
    #[serde(default)]
    pub ruling: bool,
    /// The word of its name for which alone `melee` is our figure.
    pub ruling_for: Option<String>,
    /// Its modifier in a rider's charge.
    pub charge: Option<i8>,
    pub bonus: Option<Bonus>,
    #[serde(default)]
    pub both_hands: bool,
    pub is: Option<Guard>,
    #[serde(default = "evens")]
    pub chance: u8,
    #[serde(default)]
    pub rating: u8,
    #[serde(default)]
    pub also_called: Vec<String>,
    /// The weapons that paper figures take turns to show for it.
    #[serde(default)]
    pub drawn: Vec<Weapon>,
    pub screen: Option<Screen>,
}

/// Kit that stands on the ground as cover.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    Pavise,
    Mantlet,
}

fn evens() -> u8 {
    50
}

#[derive(Deserialize)]
pub struct Bonus {
    pub add: i8,
    pub against: Vec<Id>,
}

/// Kit that changes an armour class.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    Shield,
    HorseArmour,
}

#[derive(Deserialize)]
pub struct Missile {
    pub range: Option<Range>,
    pub blocks: String,
    #[serde(default)]
    pub reload: u8,
    pub reloading: String,
    pub also: Option<String>,
}

#[derive(Deserialize)]
pub struct Range {
    pub short: f64,
    pub long: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Arrowstorm {
    pub weapon: Id,
    /// One of `special`, unless a club has removed it.
    pub rule: Id,
    pub die: u8,
    pub out_on: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Cannon {
    pub name: String,
    pub also_called: Vec<String>,
    pub troop: Id,
    pub range: Range,
    pub blocks: String,
    pub also: String,
    pub crew: u32,
    /// Turns, by the number of crew.
    pub reload: Table<u8>,
    pub blast: f64,
    pub blast_use: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Scatter {
    pub hit_on: u8,
    pub distances: Vec<f64>,
    pub title: String,
    pub dice: [String; 2],
    pub hit: String,
    pub drift: String,
    pub misfire: String,
    pub text: String,
    pub clock_use: String,
}

/// Where `rulebook.toml` holds the figures that the variant leaves to Pig Wars.
#[derive(Deserialize)]
pub struct BaseRules {
    /// On foot, then mounted.
    pub moves: Labels,
    /// Short, then long.
    pub ranges: Labels,
}

#[derive(Deserialize)]
pub struct Labels {
    pub group: String,
    pub labels: [String; 2],
}

/// A rule, and the figures that can use it.
#[derive(Deserialize)]
pub struct Special {
    pub topic: Topic,
    pub title: String,
    pub text: String,
    #[serde(default)]
    pub kit: Vec<Id>,
    #[serde(default)]
    pub armour: Vec<Id>,
    pub troop: Option<Id>,
    pub mounted: Option<bool>,
    pub least: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Melee,
    Movement,
    Morale,
    Formations,
    Shooting,
    Cannon,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Troop {
    pub name: String,
    pub plural: String,
    #[serde(default)]
    pub also_called: Vec<String>,
    pub armour: Vec<Id>,
    pub morale: Vec<u8>,
    pub foot: Option<Outfit>,
    pub mounted: Option<Outfit>,
    #[serde(default)]
    pub gentle: bool,
    #[serde(default = "three")]
    pub smallest_group: u32,
    /// What its paper figures show in place of the usual weapon.
    #[serde(default)]
    pub redrawn: BTreeMap<Weapon, Weapon>,
}

fn three() -> u32 {
    3
}

/// A troop's kit on foot, or mounted.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Outfit {
    pub always: Vec<Id>,
    pub may: Vec<Id>,
    pub one_of: Vec<Id>,
    pub needs_weapon: bool,
}

#[derive(Deserialize)]
pub struct List {
    pub name: String,
    pub names: Option<Id>,
    #[serde(default)]
    pub guns: u32,
    pub troops: Table<Share>,
}

/// A troop's place in a list.
#[derive(Deserialize)]
pub struct Share {
    pub least: u32,
    pub most: u32,
    pub armour: Option<Vec<Id>>,
    pub name: Option<String>,
    pub plural: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Build {
    pub mounted_chance: u8,
    pub group_for_every: u32,
    pub most_extras: usize,
    /// The lists of a night with no plan.
    pub sample: Vec<Id>,
}

#[derive(Deserialize)]
pub struct Units {
    /// Figures in one unit.
    pub most: u32,
}

#[derive(Deserialize)]
pub struct Rating {
    pub figure: u8,
    pub margin: u8,
    pub melee: u8,
    pub morale: u8,
    pub gun: u8,
    pub close: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Wording {
    pub period: String,
    pub melee: String,
    pub rider: String,
    pub movement: String,
    pub units: String,
    pub may_ride: String,
    pub must_ride: String,
    pub others_walk: String,
    pub kit: String,
    pub lists: String,
    pub rounded: String,
    pub guns_apart: String,
    pub daggers: String,
    pub set_piece: String,
    pub survivors: String,
}

/// An armour class as players write it: `FA`.
pub fn class(id: &Id) -> String {
    id.as_str().to_uppercase()
}

impl Troop {
    pub fn outfit(&self, mounted: bool) -> Option<&Outfit> {
        if mounted { self.mounted.as_ref() } else { self.foot.as_ref() }
    }

    /// The highest grade, if there are several and so it is capped.
    pub fn capped_grade(&self) -> Option<u8> {
        let top = *self.morale.iter().max()?;
        self.morale.iter().any(|&grade| grade < top).then_some(top)
    }
}

impl Outfit {
    pub fn allows(&self, kit: &Id) -> bool {
        self.always.contains(kit) || self.may.contains(kit)
    }

    /// What it always has, then those of `extras` that it may have, in the order of the rules.
    pub fn with(&self, extras: &[Id]) -> Vec<Id> {
        let extras = self.may.iter().filter(|id| extras.contains(id) && !self.always.contains(id));
        self.always.iter().chain(extras).cloned().collect()
    }
}

impl Cannon {
    /// Each crew that can work a gun and its turns to reload, smallest crew first.
    pub fn reloading(&self) -> Vec<(u32, u8)> {
        let parsed = |(crew, &turns): (&Id, &u8)| Some((crew.as_str().parse().ok()?, turns));
        let mut crews: Vec<(u32, u8)> = self.reload.iter().filter_map(parsed).collect();
        crews.sort_unstable();
        crews
    }
}
