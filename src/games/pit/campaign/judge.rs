//! From what happened at the table to a fight for the ledger, with every campaign rule applied.

use super::ledger::{Bout, Learnt, Ledger, Recruit};
use super::notation::{FighterId, For};
use super::options::Outcome;
use super::outcome::chosen;
use super::state::{Fighter, State};
use crate::dice::{Dice, Seed};
use crate::fault::{Fault, Term};
use crate::games::pit::profile::Change;
use crate::games::pit::rules::Rules;
use crate::games::pit::style::Sides;
use crate::input::{Id, Name};
use crate::words::count;

/// Judges one fight.
pub struct Judge<'a> {
    pub rules: &'a Rules,
    pub ledger: &'a Ledger,
    /// As it was before the fight.
    pub state: &'a State,
    pub seed: &'a Seed,
    /// The entry that is being corrected, whose rolls stand wherever they still can.
    pub earlier: &'a Bout,
    /// The fights after that one.
    pub later: &'a [Bout],
}

impl Judge<'_> {
    pub fn judge(&self, outcome: &Outcome) -> Result<Bout, Fault> {
        let mut bout = outcome.bout(self.rules, self.state)?;
        outcome.check_line_up(self.rules, self.state)?;
        outcome.check_ending(self.rules, self.state)?;
        self.check_choices(outcome, &bout)?;
        for id in bout.survivors().collect::<Vec<_>>() {
            let down = bout.fell(id).then_some(self.rules.campaign.down_misses);
            let worst =
                chosen(&outcome.misses, id).copied().chain(down).max().filter(|&fights| fights > 0);
            bout.misses.extend(worst.map(|what| For { fighter: id, what }));
            bout.trained.extend(self.training(outcome, id)?);
            let fighter = self.state.fighter(id)?;
            bout.skills.extend(self.skills(outcome, fighter, bout.takedowns_by(id))?);
            bout.injuries.extend(
                self.earlier.injuries.iter().filter(|injury| injury.fighter == id).cloned(),
            );
        }
        for fall in bout.slain.clone() {
            bout.recruits.push(self.replacement(fall.fighter, &bout.recruits)?);
        }
        bout.crowned = self.crowned(&bout)?;
        bout.note = bout.note.or_else(|| self.earlier.note.clone());
        bout.seed = (!bout.sides.is_empty()).then(|| self.seed.clone());
        Ok(bout)
    }

    fn dice(&self, step: &str, id: FighterId) -> Dice {
        self.seed.dice(&format!("pit/campaign/{}/{step}/{id}", self.state.fights + 1))
    }

    fn check_choices(&self, outcome: &Outcome, bout: &Bout) -> Result<(), Fault> {
        let mut named = (outcome.misses.iter().map(|choice| choice.fighter))
            .chain(outcome.train.iter().map(|choice| choice.fighter))
            .chain(outcome.skills.iter().map(|choice| choice.fighter));
        let Some(id) = named.find(|id| bout.survivors().all(|survivor| survivor != *id)) else {
            return Ok(());
        };
        let fate = if bout.fell(id) { "was slain" } else { "is not in this fight" };
        let label = self.state.fighter(id)?.label();
        Err(Fault::new(format!("only survivors train, learn or miss fights, but {label} {fate}"))
            .remedy("check the id"))
    }

    fn training(&self, outcome: &Outcome, id: FighterId) -> Result<Option<For<Change>>, Fault> {
        let mut choices = chosen(&outcome.train, id).copied();
        let choice = choices
            .next()
            .or_else(|| chosen(&self.earlier.trained, id).next().map(|change| change.stat));
        if choices.next().is_some() {
            return Err(Fault::new(format!(
                "a survivor trains one characteristic, but {id} is given more"
            ))
            .remedy("choose one"));
        }
        let stat = choice.unwrap_or_else(|| self.rules.roll_stat(&mut self.dice("training", id)));
        let by = self.rules.campaign.training.into();
        Ok((by > 0).then_some(For { fighter: id, what: Change { stat, by } }))
    }

    /// How many skills `fighter` is owed, and those that he could learn. A correction may move the
    /// fight in which a skill falls due, but must neither double it nor roll it afresh.
    fn owed(&self, fighter: &Fighter, felled: u32) -> (usize, Vec<&Id>) {
        let every = self.ledger.skill_every.get().into();
        let is_his = |learnt: &&Learnt| learnt.fighter == fighter.id;
        let learns_later: Vec<&Id> = self
            .later
            .iter()
            .flat_map(|bout| &bout.skills)
            .filter(is_his)
            .map(|learnt| &learnt.skill)
            .collect();
        let fells_later: u32 = self.later.iter().map(|bout| bout.takedowns_by(fighter.id)).sum();
        let in_all =
            fighter.skills_due(felled + fells_later, every).saturating_sub(learns_later.len());
        let now = fighter
            .skills_due(felled, every)
            .max(self.earlier.skills.iter().filter(is_his).count());
        let mut open = self.rules.skills_open_to(fighter);
        open.retain(|skill| !learns_later.contains(skill));
        (now.min(in_all), open)
    }

    /// The skills that `fighter` earns by felling so many more.
    fn skills(
        &self,
        outcome: &Outcome,
        fighter: &Fighter,
        felled: u32,
    ) -> Result<Vec<Learnt>, Fault> {
        let (id, every) = (fighter.id, u32::from(self.ledger.skill_every.get()));
        let takedowns = fighter.takedowns + felled;
        let (due, mut open) = self.owed(fighter, felled);
        let mut learnt = Vec::new();
        for choice in chosen(&outcome.skills, id) {
            if learnt.len() == due {
                let earned = count(due, "new skill", "new skills");
                return Err(Fault::new(format!(
                    "a skill takes {every} foes down: with {takedowns}, {} has earned {earned}",
                    fighter.label()
                ))
                .remedy("leave out that skill, or credit him with a takedown")
                .naming("skill", "skills")
                .mention("a takedown", Term::Setting("down", "ID:BY".to_owned())));
            }
            let skill = self.rules.skill_called(choice)?;
            let at = open.iter().position(|other| *other == skill).ok_or_else(|| {
                let name = self.rules.skill_name(skill);
                let usable = self.rules.can_use(fighter, skill);
                let why = if usable { "has already learnt" } else { "has no shield for" };
                Fault::new(format!("{} {why} {name}", fighter.label())).remedy("roll again")
            })?;
            learnt.push(Learnt { fighter: id, skill: open.remove(at).clone(), rolled: Vec::new() });
        }
        let mut earlier = self.earlier.skills.iter().filter(|earlier| earlier.fighter == id);
        let mut dice = self.dice("skill", id);
        while learnt.len() < due && !open.is_empty() {
            let kept = earlier.find(|earlier| open.contains(&&earlier.skill)).cloned();
            let next = kept.unwrap_or_else(|| self.roll_skill(id, &open, &mut dice));
            open.retain(|skill| **skill != next.skill);
            learnt.push(next);
        }
        Ok(learnt)
    }

    /// Rolls D66 until it gives one of the `open` skills, of which there is at least one.
    fn roll_skill(&self, fighter: FighterId, open: &[&Id], dice: &mut Dice) -> Learnt {
        let mut rolled = Vec::new();
        loop {
            let roll = (dice.roll(6) * 10 + dice.roll(6)) as u8;
            rolled.push(roll);
            if let Some(skill) = self.rules.skill_rolled(roll).filter(|skill| open.contains(skill))
            {
                return Learnt { fighter, skill: skill.clone(), rolled };
            }
        }
    }

    fn replacement(&self, slain: FighterId, others: &[Recruit]) -> Result<Recruit, Fault> {
        if let Some(kept) =
            self.earlier.recruits.iter().find(|recruit| recruit.replaces == Some(slain))
        {
            return Ok(kept.clone());
        }
        let ids = self
            .ledger
            .recruits()
            .map(|(_, recruit)| recruit)
            .chain(others)
            .map(|recruit| recruit.id);
        let last = ids.filter(|id| id.school == slain.school).max().unwrap_or(slain);
        let kind = &self.state.fighter(slain)?.kind;
        let mut dice = self.dice("recruit", slain);
        let profile = self.rules.roll_profile(kind, false, &mut dice)?;
        let taken: Vec<&Name> = self
            .state
            .living()
            .map(|fighter| &fighter.name)
            .chain(others.iter().map(|other| &other.name))
            .collect();
        let name = self.rules.roll_name(kind, &taken, &mut dice)?;
        let id = FighterId { number: last.number + 1, ..last };
        Ok(Recruit { replaces: Some(slain), ..Recruit::new(id, name, kind.clone(), profile) })
    }

    fn crowned(&self, bout: &Bout) -> Result<Option<FighterId>, Fault> {
        let style = self.rules.style(&bout.style)?;
        let Some(&[lone]) = bout.victors().next().map(Vec::as_slice) else { return Ok(None) };
        let fighter = self.state.fighter(lone)?;
        let may_reign = !self.rules.is_champion(&fighter.kind, fighter.king);
        Ok((style.sides == Sides::Lone && style.crowns && may_reign).then_some(lone))
    }
}
