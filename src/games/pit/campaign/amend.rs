//! Founding schools, and the changes that a club makes between fights.

use std::num::NonZeroU8;

use super::book::{Campaign, Revision, Season};
use super::ledger::{FORMAT, Injury, Ledger, Recruit, Stable};
use super::notation::{FighterId, Letter};
use super::options::Founding;
use super::report;
use super::state::{School, State};
use crate::dice::Seed;
use crate::fault::{Fault, Term};
use crate::games::pit::profile::{Change, Stat};
use crate::games::pit::rules::Rules;
use crate::input::{Id, Name};
use crate::ledger::Draft;
use crate::limits::{self, Limit};

pub const SKILL_EVERY: Limit = Limit::new(1, u8::MAX as usize, "foes for each skill");
const PREFACE: &str = "\
# A Pit Fighter campaign, kept by playaid: the stables as founded, then the fights in order.
# Add comments wherever you like, and they will be kept.
";

impl Campaign {
    /// A new campaign, for a file called `file`.
    pub fn found(
        rules: &Rules,
        file: &str,
        title: Option<Name>,
        skill_every: Option<usize>,
        founding: &Founding,
        seed: &Seed,
    ) -> Result<Revision, Fault> {
        let every = SKILL_EVERY.check(skill_every.unwrap_or(rules.campaign.skill_every.into()))?;
        let skill_every = NonZeroU8::new(every as u8).unwrap_or(NonZeroU8::MIN);
        let ledger = Ledger {
            format: if founding.owners.is_empty() { 1 } else { FORMAT },
            title,
            seed: Some(seed.clone()),
            skill_every,
            schools: Vec::new(),
            fights: Vec::new(),
            changes: Vec::new(),
        };
        let mut draft = Draft::fresh(file, PREFACE, &ledger)?;
        founding.enter(&mut draft, rules, &State::default(), seed)?;
        Ok(draft.finish::<Season>()?.reporting_from(rules, 0))
    }

    pub fn join(&self, rules: &Rules, founding: &Founding, seed: &Seed) -> Result<Revision, Fault> {
        let revised = self.revised(|draft| founding.enter(draft, rules, &self.state, seed))?;
        Ok(revised.reporting_from(rules, self.state.schools.len()))
    }

    /// With a report of the stables, but for so many `old` ones.
    fn reporting_from(self, rules: &Rules, old: usize) -> Revision {
        let new = self.state.schools.iter().skip(old);
        let report = new.map(|school| report::stable(rules, school)).collect();
        self.with_report(report)
    }

    /// The path to a fighter's own entry, and that entry.
    fn entry(&self, id: FighterId) -> Result<(String, &Recruit), Fault> {
        self.state.anyone(id)?;
        self.ledger.recruit(id).ok_or_else(|| Fault::new(format!("{id} has no entry")))
    }

    /// Renames the fighter with this id, or else the school with this name or letter.
    pub fn rename(&self, who: &Name, name: &Name) -> Result<Revision, Fault> {
        let (path, old) =
            match (who.as_str().parse().map(|id| self.entry(id)), self.state.school_called(who)) {
                (Ok(Ok((path, recruit))), _) => (path, format!("{} {}", recruit.id, recruit.name)),
                (_, Ok(school)) => (self.ledger.path_of(school.letter), school.name.to_string()),
                (Ok(Err(fault)), _) | (_, Err(fault)) => return Err(fault),
            };
        let revised = self.revised(|draft| draft.set(&format!("{path}.name"), name.as_str()))?;
        Ok(revised.with_report(format!("{old} is now {name}.\n")))
    }

    /// Changes the kind or the starting points of a fighter who has not fought.
    pub fn refit(
        &self,
        rules: &Rules,
        id: FighterId,
        kind: Option<&Id>,
        points: &[Change],
        seed: &Seed,
    ) -> Result<Revision, Fault> {
        let fighter = self.state.fighter(id)?;
        if fighter.fights > 0 {
            return Err(Fault::new(format!(
                "{} has fought, so his kind and starting points are history",
                fighter.label()
            ))
            .remedy("refit a fighter before his first fight; after it, make a swap")
            .mention("a swap", Term::Command(format!("pit swap FILE {id} --kind KIND"))));
        }
        let (path, recruit) = self.entry(id)?;
        let kind = kind.unwrap_or(&recruit.kind);
        if *kind != recruit.kind {
            self.check_new_kind(rules, recruit, kind)?;
        }
        let profile = match points {
            [] => rules.roll_profile(kind, false, &mut seed.dice(&format!("pit/refit/{id}")))?,
            spent => rules.spend(kind, spent)?,
        };
        let revised = self.revised(|draft| {
            draft.set(&format!("{path}.kind"), kind.as_str())?;
            let mut stats = Stat::ALL.into_iter();
            stats.try_for_each(|it| draft.set(&format!("{path}.{it}"), i64::from(profile.get(it))))
        })?;
        revised.reporting_on(rules, id)
    }

    fn check_new_kind(&self, rules: &Rules, recruit: &Recruit, kind: &Id) -> Result<(), Fault> {
        if let Some(slain) = recruit.replaces {
            return Err(Fault::new(format!(
                "a replacement is of the same kind, and {} replaces {slain}",
                recruit.id
            ))
            .remedy("leave out the kind, or make a swap")
            .naming("the kind", "kind")
            .mention(
                "a swap",
                Term::Command(format!("pit swap FILE {} --kind KIND", recruit.id)),
            ));
        }
        self.state.check_in_place_of(rules, self.state.fighter(recruit.id)?, kind)
    }

    /// Enters a lasting injury under a fighter's last fight, so that undoing that fight heals it.
    pub fn injure(
        &self,
        rules: &Rules,
        id: FighterId,
        name: &Name,
        changes: &[Change],
    ) -> Result<Revision, Fault> {
        let mut profile = self.state.fighter(id)?.profile;
        for change in changes {
            profile.apply(*change);
            if change.by >= 0 || profile.get(change.stat) == 0 {
                return Err(Fault::new(format!(
                    "an injury lowers a characteristic, to no less than 1, so it cannot be {change}"
                ))
                .remedy("write a loss like ws-5"));
            }
        }
        let path = match self.ledger.fights.iter().rposition(|bout| bout.side_of(id).is_some()) {
            Some(index) => format!("fights.{index}"),
            None => self.entry(id)?.0,
        };
        let injury = Injury { fighter: id, name: name.clone(), changes: changes.to_vec() };
        self.revised(|draft| draft.push(&path, "injuries", &injury))?.reporting_on(rules, id)
    }

    fn reporting_on(self, rules: &Rules, id: FighterId) -> Result<Revision, Fault> {
        let report = format!("{}\n", report::fighter(rules, self.state.fighter(id)?));
        Ok(self.with_report(report))
    }
}

impl Founding {
    /// Rolls these schools, and enters them after those of `state`.
    fn enter(
        &self,
        draft: &mut Draft,
        rules: &Rules,
        state: &State,
        seed: &Seed,
    ) -> Result<(), Fault> {
        limits::SCHOOLS.check(state.schools.len() + self.schools.len())?;
        Name::all_differ(&self.schools)?;
        let given =
            [("stable", "stables", self.stables.len()), ("owner", "owners", self.owners.len())];
        if let Some((one, many, _)) = given.into_iter().find(|it| it.2 > self.schools.len()) {
            return Err(Fault::new(format!("there are more {many} than schools"))
                .remedy(format!("give at most one {one} for each school"))
                .naming(one, many)
                .naming("school", "schools"));
        }
        let gone = state.schools.iter().filter(|school| school.left);
        let mut back = gone.filter(|old| self.schools.iter().any(|it| it.key() == old.name.key()));
        back.try_for_each(School::check_present)?;
        let letters = std::iter::successors(Some(Letter::FIRST), |letter| Some(letter.next()));
        let letters = letters.filter(|letter| state.school(*letter).is_err());
        let mut taken: Vec<Name> = state.living().map(|fighter| fighter.name.clone()).collect();
        for ((index, name), letter) in self.schools.iter().enumerate().zip(letters) {
            let mut dice = seed.dice(&format!("pit/school/{}", name.key()));
            let given = self.stables.get(index);
            let kinds = given.map_or_else(|| rules.roll_stable(&mut dice), |kinds| kinds.0.clone());
            rules.check_stable(&kinds)?;
            let mut fighters = Vec::new();
            for (number, kind) in (1..).zip(kinds) {
                let profile = rules.roll_profile(&kind, false, &mut dice)?;
                let name = rules.roll_name(&kind, &taken.iter().collect::<Vec<_>>(), &mut dice)?;
                taken.push(name.clone());
                let id = FighterId { school: letter, number };
                fighters.push(Recruit::new(id, name, kind, profile));
            }
            let owner = self.owners.get(index).cloned();
            draft.append("schools", &Stable { letter, name: name.clone(), owner, fighters })?;
        }
        Ok(())
    }
}
