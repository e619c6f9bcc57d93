//! The campaign file, format 1. What a key means here must never change.

use std::collections::BTreeSet;
use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::notation::{Fall, FighterId, For, Letter};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::pit::profile::{Change, Profile};
use crate::input::{Id, Name};

pub const FORMAT: u32 = 1;

/// A Pit Fighter campaign: the stables as founded, then the fights in order.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Ledger {
    pub format: u32,
    pub title: Option<Name>,
    /// From which the first stables were rolled.
    pub seed: Option<Seed>,
    pub skill_every: NonZeroU8,
    pub schools: Vec<Stable>,
    #[serde(default)]
    pub fights: Vec<Bout>,
}

/// A school as it was founded.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Stable {
    pub letter: Letter,
    pub name: Name,
    pub fighters: Vec<Recruit>,
}

/// A fighter as he joined his school.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Recruit {
    pub id: FighterId,
    pub name: Name,
    pub kind: Id,
    pub ws: u16,
    pub s: u16,
    pub t: u16,
    pub i: u16,
    pub w: u16,
    pub replaces: Option<FighterId>,
    /// This and `skills` are for a veteran of a campaign that began on paper.
    pub takedowns: Option<u16>,
    #[serde(default)]
    pub skills: Vec<Id>,
    /// Those from before his first fight.
    #[serde(default)]
    pub injuries: Vec<Injury>,
}

/// A fight, with all that was rolled and changed. One with no sides is only sat out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Bout {
    pub style: Id,
    pub note: Option<Name>,
    #[serde(default)]
    pub sides: Vec<Vec<FighterId>>,
    #[serde(default)]
    pub sat_out: Vec<Letter>,
    #[serde(default)]
    pub down: Vec<Fall>,
    #[serde(default)]
    pub slain: Vec<Fall>,
    #[serde(default)]
    pub misses: Vec<For<u8>>,
    #[serde(default)]
    pub trained: Vec<For<Change>>,
    #[serde(default)]
    pub skills: Vec<Learnt>,
    #[serde(default)]
    pub injuries: Vec<Injury>,
    #[serde(default)]
    pub recruits: Vec<Recruit>,
    pub crowned: Option<FighterId>,
    /// From which playaid rolled whatever the owners left to it.
    pub seed: Option<Seed>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Learnt {
    pub fighter: FighterId,
    pub skill: Id,
    /// Each D66 that playaid rolled; none if the owner rolled.
    #[serde(default)]
    pub rolled: Vec<u8>,
}

/// An injury for good.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Injury {
    pub fighter: FighterId,
    pub name: Name,
    #[serde(default)]
    pub changes: Vec<Change>,
}

impl Ledger {
    /// Everyone who ever joined a school, each with the path to his entry.
    pub fn recruits(&self) -> impl Iterator<Item = (String, &Recruit)> {
        let founders = self
            .schools
            .iter()
            .enumerate()
            .map(|(at, school)| (("schools", at, "fighters"), &school.fighters));
        let later = self
            .fights
            .iter()
            .enumerate()
            .map(|(at, bout)| (("fights", at, "recruits"), &bout.recruits));
        founders.chain(later).flat_map(|((list, at, key), recruits)| {
            recruits
                .iter()
                .enumerate()
                .map(move |(place, recruit)| (format!("{list}.{at}.{key}.{place}"), recruit))
        })
    }
}

impl Recruit {
    pub fn new(id: FighterId, name: Name, kind: Id, Profile { ws, s, t, i, w }: Profile) -> Self {
        Self {
            id,
            name,
            kind,
            ws,
            s,
            t,
            i,
            w,
            replaces: None,
            takedowns: None,
            skills: Vec::new(),
            injuries: Vec::new(),
        }
    }

    pub fn profile(&self) -> Profile {
        Profile { ws: self.ws, s: self.s, t: self.t, i: self.i, w: self.w }
    }
}

impl Bout {
    /// Refuses an entry that has lost a line, or has been half edited.
    pub fn check_whole(&self) -> Result<(), Fault> {
        let slain: Vec<Letter> = self.slain.iter().map(|fall| fall.fighter.school).collect();
        let new: Vec<Letter> = self.recruits.iter().map(|recruit| recruit.id.school).collect();
        let tally =
            |letters: &[Letter], letter| letters.iter().filter(|other| *other == letter).count();
        let cause = if self.falls().next().is_none()
            && (self.sat_out.is_empty() || !self.sides.is_empty())
        {
            "nobody is down or slain"
        } else if slain.len() != new.len()
            || slain.iter().any(|letter| tally(&slain, letter) != tally(&new, letter))
        {
            "the recruits do not match the slain, school for school"
        } else {
            return Ok(());
        };
        Err(Fault::new(cause).remedy("put back the missing line, or remove the fight"))
    }

    pub fn fighters(&self) -> impl Iterator<Item = FighterId> {
        self.sides.iter().flatten().copied()
    }

    pub fn side_of(&self, id: FighterId) -> Option<usize> {
        self.sides.iter().position(|side| side.contains(&id))
    }

    /// Whether the same fighters are on the same sides, in whatever order.
    pub fn has_sides_of(&self, other: &Self) -> bool {
        let sets = |bout: &Self| -> BTreeSet<BTreeSet<FighterId>> {
            bout.sides.iter().map(|side| side.iter().copied().collect()).collect()
        };
        self.fighters().count() == other.fighters().count() && sets(self) == sets(other)
    }

    pub fn has_line_up_of(&self, other: &Self) -> bool {
        self.style == other.style && self.has_sides_of(other) && self.sat_out == other.sat_out
    }

    /// Whether he was in it, and lived.
    pub fn survived(&self, id: FighterId) -> bool {
        self.survivors().any(|survivor| survivor == id)
    }

    /// Everyone who was taken down, the slain too.
    pub fn falls(&self) -> impl Iterator<Item = &Fall> {
        self.down.iter().chain(&self.slain)
    }

    pub fn fell(&self, id: FighterId) -> bool {
        self.falls().any(|fall| fall.fighter == id)
    }

    pub fn survivors(&self) -> impl Iterator<Item = FighterId> {
        self.fighters().filter(|id| self.slain.iter().all(|fall| fall.fighter != *id))
    }

    /// The sides that have somebody standing.
    pub fn victors(&self) -> impl Iterator<Item = &Vec<FighterId>> {
        self.sides.iter().filter(|side| side.iter().any(|id| !self.fell(*id)))
    }

    pub fn takedowns_by(&self, id: FighterId) -> u32 {
        self.falls().filter(|fall| fall.by == Some(id)).count() as u32
    }
}

impl std::fmt::Display for Injury {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.name)?;
        self.changes.iter().try_for_each(|change| write!(f, ", {change}"))
    }
}
