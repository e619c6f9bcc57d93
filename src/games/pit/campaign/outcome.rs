//! What happened in a fight, as a player tells it.

use super::ledger::Bout;
use super::notation::{Fall, FighterId, For, List};
use super::referee;
use super::state::State;
use crate::fault::Fault;
use crate::games::pit::profile::Stat;
use crate::games::pit::rules::Rules;
use crate::input::{Id, Name};

/// A fight's line-up, its falls, and the owners' choices.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct Outcome {
    /// classic, pursuit, free, sigmar or alliance
    #[arg(long)]
    pub style: Option<Id>,
    /// The fighters of one side; repeat for each side
    #[arg(long = "side", value_name = "ID[,ID]", requires = "style")]
    pub sides: Vec<List<FighterId>>,
    /// A fighter who was taken down and lives, and who did it
    #[arg(long, value_name = "ID[:BY]", requires = "style")]
    pub down: Vec<Fall>,
    /// A fighter who was killed, and who did it
    #[arg(long, value_name = "ID[:BY]", requires = "style")]
    pub slain: Vec<Fall>,
    /// Fights to be missed for a critical result; only the worst penalty counts
    #[arg(long, value_name = "ID:FIGHTS", requires = "style")]
    pub misses: Vec<For<u8>>,
    /// What a survivor trains [default: rolled]
    #[arg(long, value_name = "ID:ws|s|t|i|w", requires = "style")]
    pub train: Vec<For<Stat>>,
    /// The skill that an owner rolled, by name or as its D66 [default: rolled]
    #[arg(long = "skill", value_name = "ID:SKILL", requires = "style")]
    pub skills: Vec<For<Id>>,
    /// A school with nobody fit and eligible, whose injured count this as a fight missed
    #[arg(long, value_name = "SCHOOL", requires = "style")]
    pub sit_out: Vec<Name>,
    /// A line for the log, such as the date
    #[arg(long, value_name = "TEXT")]
    pub note: Option<Name>,
}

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
