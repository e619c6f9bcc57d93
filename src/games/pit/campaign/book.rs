//! A campaign file that has been read, and the changes to its fights.

use super::correction::Correction;
use super::judge::Judge;
use super::ledger::{Bout, FORMAT, Ledger, Step};
use super::options::Outcome;
use super::state::{Fighter, State};
use super::turnover::CHANGES;
use super::{changes, referee, report};
use crate::dice::Seed;
use crate::fault::{Fault, Term};
use crate::games::pit::rules::Rules;
use crate::input::Tree;
use crate::ledger::{Book, Draft, Shape};
use crate::limits;

pub type Campaign = Book<Season>;

/// What a campaign's file holds, and all that follows from it.
pub struct Season {
    pub(super) ledger: Ledger,
    pub state: State,
}

/// A campaign as it read back after a change, and what changed.
pub struct Revision {
    pub revised: Campaign,
    pub report: String,
    pub warnings: Vec<Fault>,
}

impl crate::ledger::Ledger for Season {
    const SHAPE: Shape = Shape {
        what: "campaign",
        format: FORMAT,
        command: "pit new",
        founders: "schools",
        log: "fights",
        others: &["changes"],
    };

    fn read(tree: &Tree) -> Result<Self, Fault> {
        let ledger: Ledger = tree.read()?;
        limits::SCHOOLS
            .check(ledger.schools.len())
            .map_err(|fault| tree.blame("schools", fault))?;
        limits::FIGHTS.check(ledger.fights.len()).map_err(|fault| tree.blame("fights", fault))?;
        CHANGES.check(ledger.changes.len()).map_err(|fault| tree.blame("changes", fault))?;
        let state =
            replay(&ledger, usize::MAX).map_err(|(path, fault)| tree.blame(&path, fault))?;
        Ok(Self { ledger, state })
    }
}

impl Campaign {
    pub fn skill_every(&self) -> u32 {
        self.ledger.skill_every.get().into()
    }

    /// The campaign once `change` is made to its text. Refuses one that cannot be read.
    pub(super) fn revised(
        &self,
        change: impl FnOnce(&mut Draft) -> Result<(), Fault>,
    ) -> Result<Self, Fault> {
        let mut draft = self.draft();
        change(&mut draft)?;
        let mut revised: Self = draft.finish()?;
        let format = revised.ledger.least_format();
        if format != self.ledger.least_format() && format != revised.ledger.format {
            let mut draft = revised.draft();
            draft.set("format", i64::from(format))?;
            revised = draft.finish()?;
        }
        revised.state.living().try_for_each(|fighter| self.check_not_spent(fighter))?;
        Ok(revised)
    }

    /// Refuses a change after which `fighter`'s injuries take all of a characteristic.
    fn check_not_spent(&self, fighter: &Fighter) -> Result<(), Fault> {
        let was_spent =
            |stat: &_| self.state.anyone(fighter.id).is_ok_and(|was| was.profile.get(*stat) == 0);
        let Some(stat) = fighter.profile.spent().filter(|stat| !was_spent(stat)) else {
            return Ok(());
        };
        let cause = format!("with his injuries, {} would be left with {stat} 0", fighter.label());
        Err(Fault::new(cause).remedy(format!("give him enough {stat} to keep 1")))
    }

    pub(super) fn with_report(self, report: String) -> Revision {
        Revision { revised: self, report, warnings: Vec::new() }
    }

    /// The judge of the fight that is fought from `state`, and is so far entered as `earlier`.
    pub(super) fn judge<'a>(
        &'a self,
        rules: &'a Rules,
        state: &'a State,
        earlier: &'a Bout,
        seed: &'a Seed,
    ) -> Judge<'a> {
        let later = self.ledger.fights.get(state.fights + 1..).unwrap_or_default();
        Judge { rules, ledger: &self.ledger, state, seed, earlier, later }
    }

    pub fn record(&self, rules: &Rules, outcome: &Outcome, seed: &Seed) -> Result<Revision, Fault> {
        limits::FIGHTS
            .check(self.state.fights + 1)
            .map_err(|fault| fault.remedy("start a new campaign"))?;
        let new = Bout::default();
        let judge = self.judge(rules, &self.state, &new, seed);
        let bout = judge.judge(outcome)?;
        let revised = self.revised(|draft| draft.append("fights", &bout))?;
        Ok(revised.with_report(report::fight(&judge, outcome, &bout)?))
    }

    /// Takes back the last fight, or the last change if that came after it.
    pub fn undo(&self, rules: &Rules) -> Result<Revision, Fault> {
        let Some(last) = self.ledger.steps().pop() else {
            let fault = Fault::new(format!("{} has no fight to undo", self.file.name));
            return Err(fault.remedy("to take back a new name or a refit, enter the old one"));
        };
        let (list, index) = last.section();
        let revised = self.revised(|draft| draft.remove(list, index))?;
        let report = report::undone(rules, &revised.state, last)?;
        Ok(revised.with_report(report))
    }

    /// Takes a fight out of the log. Those after it stand as they were recorded.
    pub fn remove(&self, rules: &Rules, number: usize) -> Result<Revision, Fault> {
        let state = self.state_before(number)?;
        let old = &self.ledger.fights[number - 1];
        let later = changes::in_later_steps(rules, &self.ledger, state.clone(), None)?;
        let revised = self.revised(|draft| {
            let moved = self.ledger.changes.iter().enumerate();
            for (at, change) in moved.filter(|(_, change)| change.after_fight >= number) {
                draft.set(&format!("changes.{at}.after-fight"), change.after_fight as i64 - 1)?;
            }
            draft.remove("fights", number - 1)
        })?;
        let renumbered =
            if number < self.state.fights { "Later fights are numbered one lower.\n" } else { "" };
        let report = format!(
            "Removed fight {number}, {}\n{}{renumbered}{}{later}",
            report::heading(rules, &state, old),
            report::gone(&old.recruits),
            changes::today(rules, &self.state, &revised.state)?,
        );
        let warnings = changes::unearned_skills(rules, &self.state, &revised);
        Ok(Revision { revised, report, warnings })
    }

    /// The state before the fight with this number.
    pub fn state_before(&self, number: usize) -> Result<State, Fault> {
        if !(1..=self.state.fights).contains(&number) {
            let held = crate::words::count(self.state.fights, "fight", "fights");
            return Err(Fault::new(format!("there is no fight {number}: the campaign has {held}"))
                .remedy("the roster has the log, with their numbers")
                .mention("the roster", super::notation::roster()));
        }
        replay(&self.ledger, number - 1).map_err(|(_, fault)| fault)
    }

    /// Changes an older fight. Those after it stand as they were recorded.
    pub fn correct(
        &self,
        rules: &Rules,
        number: usize,
        correction: &Correction<'_>,
        seed: &Seed,
    ) -> Result<Revision, Fault> {
        let state = self.state_before(number)?;
        let old = &self.ledger.fights[number - 1];
        let (outcome, earlier) = correction.lay_over(old, rules, &state)?;
        let judge = self.judge(rules, &state, &earlier, seed);
        let told = judge.told(&outcome)?;
        if correction.given.sides.is_empty() && !told.falls().eq(old.falls()) {
            referee::check_somebody_stands(&told).map_err(|fault| {
                let clearing = Term::Setting("clear", "ID:fall".to_owned());
                fault
                    .remedy("stand a fighter up with a clearing of his fall")
                    .mention("a clearing of his fall", clearing)
            })?;
        }
        let bout = judge.judge(&outcome)?;
        if bout == *old {
            let report = format!("Fight {number} already stands so, and nothing changed.\n");
            return Ok(self.revised(|_| Ok(()))?.with_report(report));
        }
        let later = changes::in_later_steps(rules, &self.ledger, state.clone(), Some(&bout))?;
        let revised = self.revised(|draft| draft.replace("fights", number - 1, &bout))?;
        let report = format!(
            "Corrected. {}{}{}{later}",
            report::fight(&judge, &outcome, &bout)?,
            changes::in_fight(rules, &state, old, &bout)?,
            changes::today(rules, &self.state, &revised.state)?,
        );
        let warnings = changes::unearned_skills(rules, &self.state, &revised);
        Ok(Revision { revised, report, warnings })
    }
}

/// The state after at `most` so many fights and the changes that follow them, or a fault with the
/// path of the entry that has it.
fn replay(ledger: &Ledger, most: usize) -> Result<State, (String, Fault)> {
    let mut state = State::default();
    for (index, stable) in ledger.schools.iter().enumerate() {
        state.found(stable).map_err(|fault| (format!("schools.{index}"), fault))?;
    }
    for step in ledger.steps() {
        let blame = |fault: Fault| {
            let (list, at) = step.section();
            let cause = match step {
                Step::Fight(..) => format!("in fight {}, {}", at + 1, fault.cause),
                Step::Change(_, it) => format!("after fight {}, {}", it.after_fight, fault.cause),
            };
            (format!("{list}.{at}"), Fault { cause, ..fault })
        };
        if matches!(step, Step::Fight(at, _) if at == most) {
            break;
        }
        if step.fights_before() > state.fights {
            let fault = Fault::new("there is a change, but the campaign has no such fight");
            return Err(blame(fault.remedy(format!("make it `after-fight = {}`", state.fights))));
        }
        state.take(step).map_err(blame)?;
    }
    Ok(state)
}
