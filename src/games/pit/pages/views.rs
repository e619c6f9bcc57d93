//! What several of the pit's pages show.

use serde::Serialize;

use crate::games::pit::hex::Hex;
use crate::games::pit::profile::{Profile, Stat};
use crate::games::pit::rules::{Emblem, Rules, Skill, Weapon};
use crate::input::{Id, Name};
use crate::rules::Rulebook;

/// The boxes for a skill that works once against each foe.
const USUAL_FOES: u8 = 3;

/// A profile, each number with its name.
pub type Stats = [(Stat, u16); 5];

pub fn stats(profile: Profile) -> Stats {
    Stat::ALL.map(|stat| (stat, profile.get(stat)))
}

/// Who a fighter is, at the head of his entry.
#[derive(Serialize)]
pub struct Portrait<'a> {
    pub name: &'a Name,
    /// "Orc", or "Orc Pit King".
    pub what: String,
    /// None if the rules in force lack his kind.
    pub kit: Option<&'a str>,
    pub emblem: Option<Emblem>,
    pub king: bool,
    pub stats: Stats,
}

impl<'a> Portrait<'a> {
    pub fn new(rules: &'a Rules, name: &'a Name, id: &Id, king: bool, profile: Profile) -> Self {
        let kind = rules.kinds.get(id);
        Self {
            name,
            what: rules.title_of(id, king),
            kit: kind.map(|kind| kind.kit.as_str()),
            emblem: kind.and_then(|kind| kind.emblem),
            king,
            stats: stats(profile),
        }
    }
}

/// A weapon with the hexes that it reaches.
#[derive(PartialEq, Serialize)]
pub struct Reach<'a> {
    name: &'a Name,
    mark: char,
    text: Option<&'a str>,
    hexes: &'a [Hex],
    /// Those in which a Mighty Blow counts, if it does not in all.
    ringed: Vec<Hex>,
}

impl<'a> Reach<'a> {
    pub fn new(weapon: &'a Weapon, hexes: &'a [Hex]) -> Self {
        let is_near = |hex: &Hex| weapon.mighty_blow.is_some_and(|near| hex.distance() <= near);
        let ringed = hexes.iter().copied().filter(is_near).collect();
        Self { name: &weapon.name, mark: weapon.mark, text: weapon.text.as_deref(), hexes, ringed }
    }
}

/// A skill that has a range to draw.
#[derive(Serialize)]
pub struct Thrown<'a> {
    name: &'a Name,
    text: &'a str,
    range: u8,
    boxes: u8,
}

impl<'a> Thrown<'a> {
    pub fn among(rules: &'a Rules, wanted: impl Fn(&Id) -> bool) -> Vec<Self> {
        let skills = rules.skills.iter().filter(|(id, _)| wanted(id));
        skills
            .filter_map(|(_, skill)| {
                Some(Self {
                    name: &skill.name,
                    text: &skill.text,
                    range: skill.range?,
                    boxes: boxes(skill),
                })
            })
            .collect()
    }
}

/// The track for getting out of a net.
#[derive(Serialize)]
pub struct EscapeTrack<'a> {
    title: &'a Name,
    text: &'a str,
    tries: Vec<(u8, f64)>,
}

impl<'a> EscapeTrack<'a> {
    pub fn new(Rules { escape, .. }: &'a Rules) -> Self {
        Self { title: &escape.title, text: &escape.text, tries: escape.tries() }
    }
}

/// A skill that a fighter has.
#[derive(Serialize)]
pub struct KnownSkill<'a> {
    name: String,
    boxes: u8,
    text: &'a str,
}

impl<'a> KnownSkill<'a> {
    pub fn list<'i>(rules: &'a Rules, ids: impl IntoIterator<Item = &'i Id>) -> Vec<Self> {
        let known = |id| {
            let skill = rules.skills.get(id);
            Self {
                name: rules.skill_name(id),
                boxes: skill.map_or(0, boxes),
                text: skill.map_or("Not in the rules now in use.", |skill| &skill.text),
            }
        };
        ids.into_iter().map(known).collect()
    }
}

/// How many boxes there are to tick as a skill is used.
fn boxes(skill: &Skill) -> u8 {
    if skill.each_foe { USUAL_FOES } else { skill.once.into() }
}

/// What a club has entered as a kind's armour, for each hit location.
pub fn armour<'a>(rules: &Rules, rulebook: &'a Rulebook, kind: &Id) -> Vec<Option<&'a str>> {
    let group = rules.play.armour.as_str();
    let figure = |location| rulebook.figure(group, &format!("{kind} {location}"));
    rules.locations.keys().map(figure).collect()
}
