//! What happened in a fight, as a player tells it.

use super::ledger::Bout;
use super::notation::{FighterId, For};
use super::options::Outcome;
use super::referee;
use super::state::State;
use crate::fault::Fault;
use crate::games::pit::rules::Rules;

impl Outcome {
    /// The fight as told, before anything follows from it.
    pub(super) fn bout(&self, rules: &Rules, state: &State) -> Result<Bout, Fault> {
        let sat_out = self.sit_out.iter().map(|school| Ok(state.school_called(school)?.letter));
        Ok(Bout {
            style: self.style.clone().unwrap_or_else(|| rules.play.style.clone()),
            note: self.note.clone(),
            sides: self.sides.iter().map(|side| side.0.clone()).collect(),
            sat_out: sat_out.collect::<Result<_, Fault>>()?,
            down: self.down.clone(),
            slain: self.slain.clone(),
            ..Bout::default()
        })
    }

    /// Refuses sides that may not meet, whatever came of it.
    pub fn check_line_up(&self, rules: &Rules, state: &State) -> Result<(), Fault> {
        referee::check_line_up(rules, state, &self.bout(rules, state)?)
    }

    /// Refuses a fight that cannot have ended so.
    pub fn check_ending(&self, rules: &Rules, state: &State) -> Result<(), Fault> {
        let bout = self.bout(rules, state)?;
        referee::check_ending(rules.style(&bout.style)?, &bout)
    }
}

/// What was given for one fighter.
pub fn chosen<T>(choices: &[For<T>], id: FighterId) -> impl Iterator<Item = &T> {
    choices.iter().filter(move |choice| choice.fighter == id).map(|choice| &choice.what)
}
