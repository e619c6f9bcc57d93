//! A correction laid over a fight as it stands: whatever is not restated or cleared is kept.

use std::fmt;
use std::str::FromStr;

use super::ledger::Bout;
use super::notation::{Fall, FighterId, For, List};
use super::options::Outcome;
use super::referee;
use super::state::State;
use crate::fault::Fault;
use crate::games::pit::rules::Rules;
use crate::input::{Id, Name, serde_as_text, unknown};

/// Something to take out of a fight, like `note` or `B3:injury`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Erasure {
    Date,
    Note,
    Sides,
    SitOut,
    Of(FighterId, Detail),
}

/// What a fight holds of one fighter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Fall,
    /// Whoever has the credit for his fall.
    Credit,
    Misses,
    Training,
    Skill,
    Injury,
}

const OF_A_FIGHT: [(&str, Erasure); 4] = [
    ("date", Erasure::Date),
    ("note", Erasure::Note),
    ("sides", Erasure::Sides),
    ("sit-out", Erasure::SitOut),
];
const OF_A_FIGHTER: [(&str, Detail); 6] = [
    ("fall", Detail::Fall),
    ("credit", Detail::Credit),
    ("misses", Detail::Misses),
    ("training", Detail::Training),
    ("skill", Detail::Skill),
    ("injury", Detail::Injury),
];
/// What the file and the options call the same details.
const OTHER_NAMES: [(&str, Detail); 6] = [
    ("down", Detail::Fall),
    ("slain", Detail::Fall),
    ("train", Detail::Training),
    ("trained", Detail::Training),
    ("skills", Detail::Skill),
    ("injuries", Detail::Injury),
];

fn called<T: Copy>(names: &[(&str, T)], typed: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == Id::new(typed).as_str()).map(|(_, it)| *it)
}

fn name_of<T: PartialEq>(names: &[(&'static str, T)], it: &T) -> &'static str {
    names.iter().find(|(_, other)| other == it).map_or("", |(name, _)| name)
}

impl FromStr for Erasure {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let Some((fighter, detail)) = typed.split_once(':') else {
            return called(&OF_A_FIGHT, typed).ok_or_else(|| {
                unknown("detail", typed, OF_A_FIGHT.map(|(name, _)| name)).remedy(
                    "use date, note, sides or sit-out, or a fighter's detail like B3:injury",
                )
            });
        };
        let names = OF_A_FIGHTER.map(|(name, _)| name);
        let known = called(&[OF_A_FIGHTER, OTHER_NAMES].concat(), detail)
            .ok_or_else(|| unknown("detail", detail, names));
        Ok(Self::Of(fighter.parse()?, known?))
    }
}

impl fmt::Display for Erasure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Of(fighter, detail) => write!(f, "{fighter}:{}", name_of(&OF_A_FIGHTER, detail)),
            whole => f.write_str(name_of(&OF_A_FIGHT, whole)),
        }
    }
}

serde_as_text!(Erasure);

impl Bout {
    /// This fight without what is erased. Refuses to erase what it does not hold.
    pub fn without(&self, erasures: &[Erasure]) -> Result<Self, Fault> {
        let mut bout = self.clone();
        for erasure in erasures {
            let mut alone = self.clone();
            alone.erase(*erasure);
            if alone == *self {
                let fault = Fault::new(format!("this fight has no `{erasure}` to clear"));
                return Err(fault.remedy("check the fight's number, and the id").about("clear"));
            }
            bout.erase(*erasure);
        }
        Ok(bout)
    }

    fn erase(&mut self, erasure: Erasure) {
        match erasure {
            Erasure::Date => self.date = None,
            Erasure::Note => self.note = None,
            Erasure::Sides => self.sides.clear(),
            Erasure::SitOut => self.sat_out.clear(),
            Erasure::Of(id, Detail::Fall) => {
                self.down.retain(|fall| fall.fighter != id);
                self.slain.retain(|fall| fall.fighter != id);
            }
            Erasure::Of(id, Detail::Credit) => {
                let falls = self.down.iter_mut().chain(&mut self.slain);
                falls.filter(|fall| fall.fighter == id).for_each(|fall| fall.by = None);
            }
            Erasure::Of(id, Detail::Misses) => self.misses.retain(|it| it.fighter != id),
            Erasure::Of(id, Detail::Training) => self.trained.retain(|it| it.fighter != id),
            Erasure::Of(id, Detail::Skill) => self.skills.retain(|it| it.fighter != id),
            Erasure::Of(id, Detail::Injury) => self.injuries.retain(|it| it.fighter != id),
        }
    }

    /// What this fight has, of the details that are no one fighter's, and `other` has not.
    pub fn lacking_in(&self, other: &Self) -> Vec<Erasure> {
        let has = |bout: &Self, erasure: &Erasure| bout.without(&[*erasure]).is_ok();
        let all = OF_A_FIGHT.into_iter().map(|(_, erasure)| erasure);
        all.filter(|erasure| has(self, erasure) && !has(other, erasure)).collect()
    }

    /// Its line-up and its falls, as they would be told.
    pub fn retold(&self, state: &State) -> Result<Outcome, Fault> {
        let sit_out = self.sat_out.iter().map(|letter| Ok(state.school(*letter)?.name.clone()));
        Ok(Outcome {
            style: Some(self.style.clone()),
            sides: self.sides.iter().cloned().map(List).collect(),
            down: self.down.clone(),
            slain: self.slain.clone(),
            sit_out: sit_out.collect::<Result<_, Fault>>()?,
            date: self.date.clone(),
            note: self.note.clone(),
            ..Outcome::default()
        })
    }
}

/// What is to change in one fight.
pub struct Correction<'a> {
    pub given: &'a Outcome,
    pub erasures: &'a [Erasure],
}

impl Correction<'_> {
    /// The whole outcome of `old` once it is corrected, and the entry whose consequences may stand.
    pub fn lay_over(
        &self,
        old: &Bout,
        rules: &Rules,
        state: &State,
    ) -> Result<(Outcome, Bout), Fault> {
        let (given, left) = (self.given, old.without(self.erasures)?);
        let kept = left.retold(state)?;
        let mut outcome = Outcome {
            style: given.style.clone().or(kept.style),
            sides: if given.sides.is_empty() { kept.sides } else { given.sides.clone() },
            date: given.date.clone().or(kept.date),
            note: given.note.clone().or(kept.note),
            ..given.clone()
        };
        if given.sides.is_empty() || given.down.is_empty() && given.slain.is_empty() {
            let line_up = outcome.bout(rules, state)?;
            let new_sides = (!line_up.has_sides_of(old)).then_some(&line_up);
            outcome.down =
                amended(new_sides, [&given.down, &given.slain], [&left.down, &left.slain]);
            outcome.slain =
                amended(new_sides, [&given.slain, &given.down], [&left.slain, &left.down]);
        }
        if given.sit_out.is_empty() {
            outcome.sit_out = still_sitting_out(&outcome, old, kept.sit_out, rules, state)?;
        }
        for erasure in self.erasures {
            if let Erasure::Of(fighter, Detail::Misses) = *erasure {
                outcome.misses.push(For { fighter, what: 0 });
            }
        }
        let Bout { trained, skills, injuries, .. } = left;
        Ok((outcome, Bout { trained, skills, injuries, ..old.clone() }))
    }
}

/// The falls of one sort, down or slain. Each pair holds those of that sort, then of the other.
/// With `new_sides`, an old fall or its credit goes if it no longer fits them.
fn amended(new_sides: Option<&Bout>, given: [&[Fall]; 2], old: [&[Fall]; 2]) -> Vec<Fall> {
    let find = |falls: &[Fall], id| falls.iter().copied().find(|fall| fall.fighter == id);
    let by_a_foe = |fall: Fall| {
        let Some(line_up) = new_sides else { return Some(fall) };
        let side = line_up.side_of(fall.fighter)?;
        let is_foe = |by: &FighterId| line_up.side_of(*by).is_some_and(|his| his != side);
        Some(Fall { by: fall.by.filter(is_foe), ..fall })
    };
    let is_restated = |id| given.iter().any(|falls| find(falls, id).is_some());
    let kept = old[0].iter().filter(|fall| !is_restated(fall.fighter));
    // To turn down into slain, or back, does not take the credit away.
    let credited = given[0].iter().map(|fall| {
        let before = find(old[1], fall.fighter).and_then(by_a_foe);
        Fall { by: fall.by.or(before.and_then(|before| before.by)), ..*fall }
    });
    kept.copied().filter_map(by_a_foe).chain(credited).collect()
}

/// Those of `schools` that may still sit out the fight, now that `old` has become `outcome`.
fn still_sitting_out(
    outcome: &Outcome,
    old: &Bout,
    mut schools: Vec<Name>,
    rules: &Rules,
    state: &State,
) -> Result<Vec<Name>, Fault> {
    let bout = outcome.bout(rules, state)?;
    if bout.style != old.style || !bout.has_sides_of(old) {
        let style = rules.style(&bout.style)?;
        schools.retain(|name| {
            let school = state.school_called(name);
            school.is_ok_and(|school| {
                referee::bar_to_sitting_out(rules, style, school, &bout).is_none()
            })
        });
    }
    Ok(schools)
}
