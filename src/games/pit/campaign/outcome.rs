//! What happened in a fight, as a player tells it.

use super::ledger::Bout;
use super::notation::{FighterId, For};
use super::options::Outcome;
use super::state::State;
use crate::fault::Fault;
use crate::games::pit::rules::Rules;

impl Outcome {
    /// Whether nothing at all is told.
    pub fn is_blank(&self) -> bool {
        let Self { style, sides, down, slain, misses, train, skills, sit_out, date, note } = self;
        let lists = [sides.len(), down.len(), slain.len(), misses.len(), train.len(), skills.len()];
        let has_no_words = style.is_none() && date.is_none() && note.is_none();
        has_no_words && sit_out.is_empty() && lists == [0; 6]
    }

    /// The fight as told, before anything follows from it.
    pub(super) fn bout(&self, rules: &Rules, state: &State) -> Result<Bout, Fault> {
        let sat_out = self.sit_out.iter().map(|school| Ok(state.school_called(school)?.letter));
        Ok(Bout {
            style: self.style.clone().unwrap_or_else(|| rules.play.style.clone()),
            date: self.date.clone(),
            note: self.note.clone(),
            sides: self.sides.iter().map(|side| side.0.clone()).collect(),
            sat_out: sat_out.collect::<Result<_, Fault>>()?,
            down: self.down.clone(),
            slain: self.slain.clone(),
            ..Bout::default()
        })
    }
}

/// What was given for one fighter.
pub fn chosen<T>(choices: &[For<T>], id: FighterId) -> impl Iterator<Item = &T> {
    choices.iter().filter(move |choice| choice.fighter == id).map(|choice| &choice.what)
}
