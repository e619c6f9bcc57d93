//! A campaign file that has been read, and the changes to its fights.

use super::correction::Correction;
use super::judge::Judge;
use super::ledger::{Bout, FORMAT, Ledger};
use super::options::Outcome;
use super::state::{Fighter, State};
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
        others: &[],
    };

    fn read(tree: &Tree) -> Result<Self, Fault> {
        let ledger: Ledger = tree.read()?;
        limits::SCHOOLS
            .check(ledger.schools.len())
            .map_err(|fault| tree.blame("schools", fault))?;
        limits::FIGHTS.check(ledger.fights.len()).map_err(|fault| tree.blame("fights", fault))?;
        let state =
            replay(&ledger, &ledger.fights).map_err(|(path, fault)| tree.blame(&path, fault))?;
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
        let revised: Self = draft.finish()?;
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

    pub fn undo(&self, rules: &Rules) -> Result<Revision, Fault> {
        let Some((last, earlier)) = self.ledger.fights.split_last() else {
            return Err(Fault::new(format!("{} has no fight to undo", self.file.name)));
        };
        let revised = self.revised(|draft| draft.remove("fights", earlier.len()))?;
        let report = report::undone(rules, &revised.state, last)?;
        Ok(revised.with_report(report))
    }

    /// The state before the fight with this number.
    pub fn state_before(&self, number: usize) -> Result<State, Fault> {
        if !(1..=self.state.fights).contains(&number) {
            let held = crate::words::count(self.state.fights, "fight", "fights");
            return Err(Fault::new(format!("there is no fight {number}: the campaign has {held}"))
                .remedy("the roster has the log, with their numbers")
                .mention("the roster", super::notation::roster()));
        }
        replay(&self.ledger, &self.ledger.fights[..number - 1]).map_err(|(_, fault)| fault)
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
        let later = changes::in_later_fights(rules, state.clone(), &bout, judge.later)?;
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

/// The state after `fights`, or a fault with the path of the entry that has it.
fn replay(ledger: &Ledger, fights: &[Bout]) -> Result<State, (String, Fault)> {
    let mut state = State::default();
    for (index, stable) in ledger.schools.iter().enumerate() {
        state.found(stable).map_err(|fault| (format!("schools.{index}"), fault))?;
    }
    for (index, bout) in fights.iter().enumerate() {
        state.apply(bout).map_err(|fault| {
            (
                format!("fights.{index}"),
                Fault { cause: format!("in fight {}, {}", index + 1, fault.cause), ..fault },
            )
        })?;
    }
    Ok(state)
}
