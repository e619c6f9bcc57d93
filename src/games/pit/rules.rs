//! `data/pit.toml`.

use serde::Deserialize;

use super::hex::{Hex, Move};
use super::profile::{Profile, Stat};
use super::style::Style;
use crate::fault::Fault;
use crate::input::{Id, Length, Name, Table, look_up};
use crate::rules::{About, Checker, DataFile, Note, RuleFile, data_file};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Rules {
    pub about: About,
    pub play: Play,
    pub arena: UsualArena,
    pub locations: Table<Location>,
    pub classes: Table<Class>,
    pub king: King,
    pub kinds: Table<Kind>,
    pub weapons: Table<Weapon>,
    pub escape: Escape,
    pub styles: Table<Style>,
    pub campaign: CampaignRules,
    pub skill_table: SkillTable,
    pub skills: Table<Skill>,
    pub rulings: Table<Note>,
    pub names: Names,
}

#[derive(Deserialize)]
pub struct Play {
    pub style: Id,
    pub turn: u8,
    pub spread: Vec<Stat>,
    pub start: String,
    pub steps: Vec<String>,
    pub locations: String,
    /// The group of `rulebook.toml` that holds armour values.
    pub armour: Id,
}

#[derive(Deserialize)]
pub struct UsualArena {
    pub hex: Length,
    pub radius: u8,
    pub counters: u8,
    pub markers: Vec<Name>,
    /// How to read its starting marks.
    pub start: String,
}

#[derive(Deserialize)]
pub struct Location {
    pub name: Name,
    pub drawn: Option<BodyPart>,
}

/// What can be pointed at on the drawing of a fighter.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BodyPart {
    Head,
    Arms,
    Body,
    Legs,
}

impl BodyPart {
    /// From top to bottom.
    pub const ALL: [Self; 4] = [Self::Head, Self::Arms, Self::Body, Self::Legs];
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Class {
    pub name: Name,
    pub plural: Name,
    pub profile: Profile,
    pub points: u8,
    #[serde(default)]
    pub stable: u8,
    pub stand_in: Option<StandIn>,
    #[serde(default)]
    pub champion: bool,
    pub moves: Vec<Move>,
}

/// How a class may take the place of others in a stable.
#[derive(Deserialize)]
pub struct StandIn {
    #[serde(rename = "for")]
    pub replaces: Vec<Id>,
    pub most: u8,
    pub percent: u8,
}

#[derive(Deserialize)]
pub struct King {
    pub name: Name,
    pub plural: Name,
    /// Who may be one, in words.
    pub kinds: String,
    pub profile: Profile,
    pub points: u8,
}

#[derive(Deserialize)]
pub struct Kind {
    pub name: Name,
    pub class: Id,
    pub kit: String,
    pub weapons: Vec<Id>,
    #[serde(default)]
    pub shield: bool,
    pub emblem: Option<Emblem>,
    pub moves: Option<Vec<Move>>,
    #[serde(default)]
    pub reach: Table<Vec<Hex>>,
    pub turn: Option<u8>,
    /// Where its chart comes from, if it is not a house chart.
    pub source: Option<Name>,
}

/// The drawings in `templates/pit/layout/emblems.typ`.
#[derive(Clone, Copy, Deserialize, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Emblem {
    Flail,
    Greatsword,
    Axe,
    Skull,
    Javelin,
    Net,
    Axes,
    Club,
    Crown,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Weapon {
    pub name: Name,
    pub mark: char,
    pub reach: Vec<Hex>,
    pub mighty_blow: Option<u8>,
    #[serde(default)]
    pub ensnares: bool,
    pub text: Option<String>,
}

#[derive(Deserialize)]
pub struct Escape {
    pub title: Name,
    /// What a foe with a net can do.
    pub threat: String,
    /// Beside the box that its wielder ticks.
    pub lost: String,
    pub die: u8,
    pub first: u8,
    pub easier: u8,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct CampaignRules {
    pub skill_every: u8,
    pub down_misses: u8,
    pub training: u8,
    /// The note that says how a campaign is won.
    pub goal: Id,
    pub notes: Table<Note>,
}

#[derive(Deserialize)]
pub struct SkillTable {
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Skill {
    pub name: Name,
    pub rolls: Vec<u8>,
    pub text: String,
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub each_foe: bool,
    #[serde(default)]
    pub needs_shield: bool,
    pub range: Option<u8>,
}

#[derive(Deserialize)]
pub struct Names {
    pub anyone: Vec<Name>,
    pub bynames: Vec<Name>,
    pub kinds: Table<Vec<Name>>,
}

impl RuleFile for Rules {
    const FILE: DataFile = data_file!("pit.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        super::check::rules(self, checker);
    }
}

impl Rules {
    pub fn kind(&self, id: &Id) -> Result<&Kind, Fault> {
        look_up(&self.kinds, id, "kind of fighter")
    }

    pub fn class_of(&self, kind: &Id) -> Result<&Class, Fault> {
        look_up(&self.classes, &self.kind(kind)?.class, "class")
    }

    pub fn style(&self, id: &Id) -> Result<&Style, Fault> {
        look_up(&self.styles, id, "style")
    }

    /// A kind's name, or its id if these rules lack it: a campaign outlives its house rules.
    pub fn kind_name(&self, id: &Id) -> String {
        self.kinds.get(id).map_or_else(|| id.to_string(), |kind| kind.name.to_string())
    }

    /// "Orc", or "Orc Pit King".
    pub fn title_of(&self, kind: &Id, king: bool) -> String {
        let name = self.kind_name(kind);
        if king { format!("{name} {}", self.king.name) } else { name }
    }

    /// As [`Self::kind_name`], for a style.
    pub fn style_name(&self, id: &Id) -> String {
        self.styles.get(id).map_or_else(|| id.to_string(), |style| style.name.to_string())
    }

    /// As [`Self::kind_name`], for a skill.
    pub fn skill_name(&self, id: &Id) -> String {
        let spelt = || Vec::from_iter(id.as_str().split('-').map(crate::words::capital)).join(" ");
        self.skills.get(id).map_or_else(spelt, |skill| skill.name.to_string())
    }

    /// A kind's moves, each with the number that a player writes down.
    pub fn moves(&self, id: &Id) -> Result<Vec<(usize, Move)>, Fault> {
        let moves = self.kind(id)?.moves.as_ref().unwrap_or(&self.class_of(id)?.moves);
        let first = usize::from(moves.first().is_none_or(|first| first.to != Hex::CENTRE));
        Ok((first..).zip(moves.iter().copied()).collect())
    }

    /// The rings of hexes that a kind's chart shows.
    pub fn chart_radius(&self, id: &Id) -> Result<u8, Fault> {
        const LEAST: u8 = 2;
        let reach = self.arms(self.kind(id)?).into_iter().flat_map(|(.., hexes)| hexes).copied();
        let moves = self.moves(id)?.into_iter().map(|(_, step)| step.to);
        Ok(reach.chain(moves).map(Hex::distance).fold(LEAST, u8::max))
    }

    /// Those of a kind's weapons that ensnare, with the hexes that they reach in his hands.
    pub fn nets<'r>(&'r self, kind: &'r Kind) -> impl Iterator<Item = (&'r Weapon, &'r [Hex])> {
        let nets = self.arms(kind).into_iter().filter(|(_, weapon, _)| weapon.ensnares);
        nets.map(|(_, weapon, hexes)| (weapon, hexes))
    }

    /// A kind's weapons, each with its id and the hexes that it reaches in his hands.
    pub fn arms<'r>(&'r self, kind: &'r Kind) -> Vec<(&'r Id, &'r Weapon, &'r [Hex])> {
        let held = kind.weapons.iter().filter_map(|id| self.weapons.get_key_value(id));
        held.map(|(id, arm)| (id, arm, &kind.reach.get(id).unwrap_or(&arm.reach)[..])).collect()
    }
}

impl Escape {
    /// The roll needed at each try and the chance of being out by then, until it is certain.
    pub fn tries(&self) -> Vec<(u8, f64)> {
        const MOST_SHOWN: u8 = 10;
        let (mut tries, mut held) = (Vec::new(), 1.0);
        for earlier in 0..MOST_SHOWN {
            let needs = self.first.saturating_sub(self.easier.saturating_mul(earlier)).max(1);
            held *= (f64::from(needs - 1) / f64::from(self.die)).min(1.0);
            tries.push((needs, 1.0 - held));
            if needs == 1 {
                break;
            }
        }
        tries
    }
}
