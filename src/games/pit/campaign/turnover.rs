//! Comings and goings between fights: a school leaves or returns, or a fighter retires.

use super::book::{Campaign, Revision};
use super::ledger::{Recruit, Turnover};
use super::notation::FighterId;
use super::report;
use super::state::{Fighter, State};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault};
use crate::games::pit::rules::Rules;
use crate::input::{Id, Name};
use crate::limits::Limit;

pub const CHANGES: Limit = Limit::new(0, 10_000, "changes between fights");

/// What is asked of the man who takes a fighter's place. What is left open is as for the slain.
#[derive(Clone, Copy, Default)]
pub struct Successor<'a> {
    pub kind: Option<&'a Id>,
    pub name: Option<&'a Name>,
}

impl Campaign {
    fn now(&self) -> Turnover {
        Turnover { after_fight: self.state.fights, ..Turnover::default() }
    }

    fn enter(&self, rules: &Rules, change: &Turnover) -> Result<Revision, Fault> {
        self.state.clone().turn_over(change)?;
        let revised = self.revised(|draft| draft.append("changes", change))?;
        let mut report = format!("{}\n", report::turnover(rules, &revised.state, change)?);
        if let Some(recruit) = &change.recruit {
            report +=
                &format!("  {}\n", report::fighter(rules, revised.state.fighter(recruit.id)?));
        }
        Ok(revised.with_report(report))
    }

    pub fn leave(&self, rules: &Rules, school: &Name) -> Result<Revision, Fault> {
        let left = Some(self.state.school_called(school)?.letter);
        self.enter(rules, &Turnover { left, ..self.now() })
    }

    pub fn rejoin(&self, rules: &Rules, school: &Name) -> Result<Revision, Fault> {
        let returned = Some(self.state.school_called(school)?.letter);
        self.enter(rules, &Turnover { returned, ..self.now() })
    }

    /// Retires a fighter for a new one. His stable must stay legal if the kind changes.
    pub fn retire(
        &self,
        rules: &Rules,
        id: FighterId,
        successor: Successor<'_>,
        seed: &Seed,
    ) -> Result<Revision, Fault> {
        let fighter = self.state.fighter(id)?;
        let kind = successor.kind.unwrap_or(&fighter.kind);
        if *kind != fighter.kind {
            self.state.check_in_place_of(rules, fighter, kind).about("kind")?;
        }
        let mut dice = seed.dice(&format!("pit/retire/{id}"));
        let profile = rules.roll_profile(kind, false, &mut dice)?;
        let taken: Vec<&Name> = self.state.living().map(|fighter| &fighter.name).collect();
        let name = successor.name.cloned();
        let name = name.map_or_else(|| rules.roll_name(kind, &taken, &mut dice), Ok)?;
        let new = Recruit::new(self.ledger.next_id(id, &[]), name, kind.clone(), profile);
        let recruit = Some(Recruit { replaces: Some(id), ..new });
        self.enter(rules, &Turnover { retired: Some(id), recruit, ..self.now() })
    }

    /// Names a school's owner, or with none takes him away.
    pub fn own(&self, school: &Name, owner: Option<&Name>) -> Result<Revision, Fault> {
        let school = self.state.school_called(school)?;
        let path = format!("{}.owner", self.ledger.path_of(school.letter));
        let revised = self.revised(|draft| match owner {
            Some(owner) => draft.set(&path, owner.as_str()),
            None => draft.unset(&path),
        })?;
        let owner = owner.map_or("Nobody", Name::as_str);
        Ok(revised.with_report(format!("{owner} owns {}.\n", school.name)))
    }
}

impl State {
    /// Refuses a `kind` that would make `fighter`'s stable illegal in his place.
    pub fn check_in_place_of(
        &self,
        rules: &Rules,
        fighter: &Fighter,
        kind: &Id,
    ) -> Result<(), Fault> {
        let stable = self.school(fighter.id.school)?.fighters.iter();
        let others = stable.filter(|other| other.id != fighter.id).map(|other| &other.kind);
        rules.check_stable(&others.chain([kind]).cloned().collect::<Vec<_>>())
    }
}
