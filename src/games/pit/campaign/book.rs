//! A campaign file that has been read, and the changes to its fights.

use super::edit::{self, Draft};
use super::judge::Judge;
use super::ledger::{Bout, FORMAT, Ledger};
use super::options::Outcome;
use super::state::State;
use super::{referee, report};
use crate::dice::Seed;
use crate::fault::{Fault, Term};
use crate::games::pit::rules::Rules;
use crate::input::TextFile;
use crate::limits::{self, LEDGER_BYTES};

pub struct Campaign {
    pub(super) file: TextFile,
    pub(super) ledger: Ledger,
    pub state: State,
}

/// The new text of a campaign file, which is known to read back, and what changed.
pub struct Revision {
    pub text: String,
    pub report: String,
}

impl Campaign {
    pub fn open(file: TextFile) -> Result<Self, Fault> {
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
        Ok(Self { file, ledger, state })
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
        Self::open(TextFile::new(&self.file.name, text))
            .map_err(|fault| Fault { place: None, ..fault })
    }

    pub(super) fn with_report(self, report: String) -> Revision {
        Revision { text: self.file.text, report }
    }

    pub fn record(&self, rules: &Rules, outcome: &Outcome, seed: &Seed) -> Result<Revision, Fault> {
        limits::FIGHTS
            .check(self.state.fights + 1)
            .map_err(|fault| fault.remedy("start a new campaign"))?;
        let judge = Judge {
            rules,
            ledger: &self.ledger,
            state: &self.state,
            seed,
            earlier: &Bout::default(),
            later: &[],
        };
        let bout = judge.judge(outcome)?;
        let revised = self.revised(edit::append(&self.file.text, "fights", &bout)?)?;
        Ok(revised.with_report(report::fight(&judge, outcome, &bout)?))
    }

    pub fn undo(&self, rules: &Rules) -> Result<Revision, Fault> {
        let Some((last, earlier)) = self.ledger.fights.split_last() else {
            return Err(Fault::new(format!("{} has no fight to undo", self.file.name)));
        };
        let mut draft = Draft::new(&self.file.text)?;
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

    /// Judges an older fight afresh. Those after it stand as they were recorded.
    pub fn correct(
        &self,
        rules: &Rules,
        number: usize,
        outcome: &Outcome,
        seed: &Seed,
    ) -> Result<Revision, Fault> {
        let state = self.state_before(number)?;
        let (earlier, later) = (&self.ledger.fights[number - 1], &self.ledger.fights[number..]);
        let judge = Judge { rules, ledger: &self.ledger, state: &state, seed, earlier, later };
        let bout = judge.judge(outcome)?;
        let doubts = doubts(rules, state.clone(), &bout, later)?;
        let mut draft = Draft::new(&self.file.text)?;
        draft.replace_fight(number - 1, &bout)?;
        let report = format!("Corrected. {}{doubts}", report::fight(&judge, outcome, &bout)?);
        Ok(self.revised(draft.finish())?.with_report(report))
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

/// Notes on the `later` fights that a correction makes illegal. Refuses if one becomes impossible.
fn doubts(
    rules: &Rules,
    mut state: State,
    corrected: &Bout,
    later: &[Bout],
) -> Result<String, Fault> {
    const MOST_NOTES: usize = 5;
    state.apply(corrected)?;
    let mut notes = Vec::new();
    for bout in later {
        let number = state.fights + 1;
        let doubt = referee::check_line_up(rules, &state, bout).err();
        notes.extend(
            doubt.map(|fault| {
                format!("Fight {number} stands as recorded, though {}.\n", fault.cause)
            }),
        );
        state.apply(bout).map_err(|fault| {
            Fault::new(format!("fight {number} could not then have happened: {}", fault.cause))
                .remedy(format!("correct or undo fight {number} first"))
        })?;
    }
    Ok(notes.into_iter().take(MOST_NOTES).collect())
}
