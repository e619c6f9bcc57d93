//! The campaign file. What a key means here must never change.

use std::collections::BTreeSet;
use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::notation::{Fall, FighterId, For, Letter};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::pit::profile::{Change, Profile};
use crate::input::{Id, Name};

/// The latest. A file is kept in the first format that has all its keys, so that more releases read it.
pub const FORMAT: u32 = 2;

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
    /// Since format 2.
    #[serde(default)]
    pub changes: Vec<Turnover>,
}

/// A change between fights: one of `left`, `returned`, and `retired` with his `recruit`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Turnover {
    /// How many fights had been fought.
    pub after_fight: usize,
    pub left: Option<Letter>,
    pub returned: Option<Letter>,
    pub retired: Option<FighterId>,
    pub recruit: Option<Recruit>,
}

/// What a [`Turnover`] says.
pub enum Passage<'a> {
    Left(Letter),
    Returned(Letter),
    Retired(FighterId, &'a Recruit),
}

/// Something that happened, with its place in its own list.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Fight(usize, &'a Bout),
    Change(usize, &'a Turnover),
}

/// A school as it was founded.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Stable {
    pub letter: Letter,
    pub name: Name,
    /// Its player. Since format 2.
    pub owner: Option<Name>,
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
    /// In any words. Since format 2.
    pub date: Option<Name>,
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
    /// The first format that has all its keys.
    pub fn least_format(&self) -> u32 {
        let is_first = self.changes.is_empty()
            && self.schools.iter().all(|school| school.owner.is_none())
            && self.fights.iter().all(|bout| bout.date.is_none());
        if is_first { 1 } else { 2 }
    }

    /// The fights and the changes, in the order in which they happened.
    pub fn steps(&self) -> Vec<Step<'_>> {
        let fights = self.fights.iter().enumerate().map(|(at, bout)| Step::Fight(at, bout));
        let changes = self.changes.iter().enumerate().map(|(at, it)| Step::Change(at, it));
        let mut steps: Vec<Step<'_>> = changes.chain(fights).collect();
        steps.sort_by_key(|step| step.fights_before());
        steps
    }

    /// The path to a school's entry.
    pub fn path_of(&self, letter: Letter) -> String {
        format!("schools.{}", self.schools.iter().take_while(|it| it.letter != letter).count())
    }

    /// The path to a fighter's own entry, and that entry.
    pub fn recruit(&self, id: FighterId) -> Option<(String, &Recruit)> {
        self.recruits().find(|(_, recruit)| recruit.id == id)
    }

    /// The id for whoever replaces `old`, after these `others` who are not yet entered.
    pub fn next_id(&self, old: FighterId, others: &[Recruit]) -> FighterId {
        let ids = self.recruits().map(|(_, recruit)| recruit).chain(others).map(|it| it.id);
        let last = ids.filter(|id| id.school == old.school).max().unwrap_or(old);
        FighterId { number: last.number + 1, ..last }
    }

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
        let successors = self.changes.iter().enumerate().filter_map(|(at, change)| {
            Some((format!("changes.{at}.recruit"), change.recruit.as_ref()?))
        });
        let listed = founders.chain(later).flat_map(|((list, at, key), recruits)| {
            recruits
                .iter()
                .enumerate()
                .map(move |(place, recruit)| (format!("{list}.{at}.{key}.{place}"), recruit))
        });
        listed.chain(successors)
    }
}

impl Step<'_> {
    pub fn fights_before(self) -> usize {
        match self {
            Self::Fight(at, _) => at,
            Self::Change(_, change) => change.after_fight,
        }
    }

    /// Its list in the file, and its place there.
    pub fn section(self) -> (&'static str, usize) {
        match self {
            Self::Fight(at, _) => ("fights", at),
            Self::Change(at, _) => ("changes", at),
        }
    }
}

impl Turnover {
    /// Refuses an entry that has lost a line, or has been half edited.
    pub fn passage(&self) -> Result<Passage<'_>, Fault> {
        match (self.left, self.returned, self.retired, &self.recruit) {
            (Some(school), None, None, None) => Ok(Passage::Left(school)),
            (None, Some(school), None, None) => Ok(Passage::Returned(school)),
            (None, None, Some(id), Some(recruit)) => Ok(Passage::Retired(id, recruit)),
            _ => Err(Fault::new(
                "a change is one of `left`, `returned`, or `retired` with a `recruit`",
            )
            .remedy("put back the missing line, or give each its own [[changes]]")),
        }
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

    pub fn side_of_school(&self, letter: Letter) -> Option<usize> {
        self.sides.iter().position(|side| side.iter().any(|id| id.school == letter))
    }

    /// Those on other sides than his, if he is on one.
    pub fn foes(&self, id: FighterId) -> impl Iterator<Item = FighterId> {
        let his = self.side_of(id);
        self.fighters().filter(move |other| his.is_some() && self.side_of(*other) != his)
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
