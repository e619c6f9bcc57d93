//! A campaign file that has been read, and the changes to its fights.

use super::correction::Correction;
use super::edit::{self, Draft};
use super::judge::Judge;
use super::ledger::{Bout, FORMAT, Ledger};
use super::options::Outcome;
use super::state::{Fighter, State};
use super::{changes, referee, report};
use crate::dice::Seed;
use crate::fault::{Fault, Term};
use crate::games::pit::rules::Rules;
use crate::input::TextFile;
use crate::limits::{self, LEDGER_BYTES};

pub struct Campaign {
    pub(super) file: TextFile,
    pub(super) ledger: Ledger,
    pub state: State,
    /// Warnings of what was put right in its text, so that it can be added to.
    pub(super) mended: Vec<Fault>,
}

/// A campaign as it read back after a change, and what changed.
pub struct Revision {
    pub revised: Campaign,
    pub report: String,
    pub warnings: Vec<Fault>,
}

impl Campaign {
    pub fn open(mut file: TextFile) -> Result<Self, Fault> {
        // Only fights can make a campaign so large, and parsing anything else would take much memory.
        if file.text.len() > limits::TYPED_FILE_BYTES
            && edit::header(&file.text, "fights").is_none()
        {
            let cause = format!(
                "{} is too large: with no fights, the limit is {} MB",
                file.name,
                limits::TYPED_FILE_BYTES >> 20
            );
            return Err(Fault::new(cause).remedy("check that it is the right file"));
        }
        let tree = file.parse()?;
        tree.check_format(FORMAT)?;
        if tree.child("schools").is_none() {
            return Err(Fault::new(format!(
                "{} is not a campaign: it has no [[schools]]",
                file.name
            ))
            .remedy("check that it is the right file, or use a new campaign")
            .mention("a new campaign", Term::Command("pit new".to_owned())));
        }
        let ledger: Ledger = tree.read()?;
        limits::SCHOOLS
            .check(ledger.schools.len())
            .map_err(|fault| tree.blame("schools", fault))?;
        limits::FIGHTS.check(ledger.fights.len()).map_err(|fault| tree.blame("fights", fault))?;
        let state =
            replay(&ledger, &ledger.fights).map_err(|(path, fault)| tree.blame(&path, fault))?;
        let mended = ["schools", "fights"].map(|list| edit::mend_header(&mut file, &tree, list));
        Ok(Self { file, ledger, state, mended: mended.into_iter().flatten().collect() })
    }

    pub fn skill_every(&self) -> u32 {
        self.ledger.skill_every.get().into()
    }

    /// The campaign that `text` holds, with this file's line ends. Refuses one that cannot be read.
    pub(super) fn revised(&self, mut text: String) -> Result<Self, Fault> {
        if self.file.text.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        if text.len() > LEDGER_BYTES {
            return Err(Fault::new(format!(
                "the campaign would pass the limit of {} MB",
                LEDGER_BYTES >> 20
            ))
            .remedy("start a new one"));
        }
        let revised = Self::open(TextFile::new(&self.file.name, text))
            .map_err(|fault| Fault { place: None, ..fault })?;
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
        let revised = self.revised(edit::append(&self.file, "fights", &bout)?)?;
        Ok(revised.with_report(report::fight(&judge, outcome, &bout)?))
    }

    pub fn undo(&self, rules: &Rules) -> Result<Revision, Fault> {
        let Some((last, earlier)) = self.ledger.fights.split_last() else {
            return Err(Fault::new(format!("{} has no fight to undo", self.file.name)));
        };
        let mut draft = Draft::new(&self.file)?;
        draft.remove_fight(earlier.len())?;
        let revised = self.revised(draft.finish())?;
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
            return Ok(self.revised(self.file.text.clone())?.with_report(report));
        }
        let later = changes::in_later_fights(rules, state.clone(), &bout, judge.later)?;
        let mut draft = Draft::new(&self.file)?;
        draft.replace_fight(number - 1, &bout)?;
        let revised = self.revised(draft.finish())?;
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
