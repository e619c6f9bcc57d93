//! Finding skills in the rules: by fighter, by name and by roll.

use super::state::Fighter;
use crate::fault::Fault;
use crate::games::pit::rules::Rules;
use crate::input::{Id, look_up};
use crate::words::series;

impl Rules {
    /// The skills that he lacks and could use.
    pub fn skills_open_to(&self, fighter: &Fighter) -> Vec<&Id> {
        let is_open = |id: &&Id| self.can_use(fighter, id) && !fighter.skills.contains(id);
        self.skills.keys().filter(is_open).collect()
    }

    pub(super) fn can_use(&self, fighter: &Fighter, skill: &Id) -> bool {
        self.skills.get(skill).is_some_and(|skill| !skill.needs_shield)
            || self.kind(&fighter.kind).is_ok_and(|kind| kind.shield)
    }

    /// "Bruiser (21 or 22)".
    pub fn skill_with_rolls(&self, id: &Id) -> String {
        let rolls = self.skills.get(id).into_iter().flat_map(|skill| &skill.rolls);
        format!("{} ({})", self.skill_name(id), series(rolls, "or"))
    }

    pub(super) fn skill_rolled(&self, roll: u8) -> Option<&Id> {
        self.skills.iter().find(|(_, skill)| skill.rolls.contains(&roll)).map(|(id, _)| id)
    }

    /// The skill with this id or D66 roll.
    pub(super) fn skill_called<'r>(&'r self, called: &'r Id) -> Result<&'r Id, Fault> {
        match called.as_str().parse() {
            Ok(roll) => self.skill_rolled(roll).ok_or_else(|| {
                Fault::new(format!("no skill is rolled on {roll}")).remedy("roll D66 again")
            }),
            Err(_) => look_up(&self.skills, called, "skill").map(|_| called),
        }
    }
}
