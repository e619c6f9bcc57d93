//! From what happened at the table to a fight for the ledger, with every campaign rule applied.

use super::ledger::{Bout, Learnt, Ledger, Recruit};
use super::notation::{FighterId, For};
use super::options::Outcome;
use super::outcome::chosen;
use super::referee;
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
    /// The entry that is being corrected. What it holds stands wherever it still applies.
    pub earlier: &'a Bout,
    /// The fights after that one.
    pub later: &'a [Bout],
}

impl<'a> Judge<'a> {
    pub fn judge(&self, outcome: &Outcome) -> Result<Bout, Fault> {
        let mut bout = self.told(outcome)?;
        self.check_line_up(&bout)?;
        self.check_ending(&bout)?;
        self.check_choices(outcome, &bout)?;
        for id in bout.survivors().collect::<Vec<_>>() {
            bout.misses.extend(self.misses(outcome, &bout, id));
            bout.trained.extend(self.training(outcome, id)?);
            let fighter = self.state.fighter(id)?;
            bout.skills.extend(self.skills(outcome, fighter, bout.takedowns_by(id))?);
        }
        // The slain keep theirs, so that a death entered by mistake costs no injury.
        let injuries = self.earlier.injuries.iter().filter(|it| bout.side_of(it.fighter).is_some());
        bout.injuries = injuries.cloned().collect();
        for fall in bout.slain.clone() {
            bout.recruits.push(self.replacement(fall.fighter, &bout.recruits)?);
        }
        bout.crowned = self.crowned(&bout)?;
        as_before(&mut bout.misses, &self.earlier.misses, |it| it.fighter);
        as_before(&mut bout.trained, &self.earlier.trained, |it| it.fighter);
        as_before(&mut bout.skills, &self.earlier.skills, |it| it.fighter);
        as_before(&mut bout.recruits, &self.earlier.recruits, |it| it.id);
        let has_rolls = self.has_new_rolls(outcome, &bout);
        bout.seed = if has_rolls { Some(self.seed.clone()) } else { self.earlier.seed.clone() };
        Ok(bout)
    }

    /// The line-up and the falls, in the earlier entry's order as far as they are the same.
    pub fn told(&self, outcome: &Outcome) -> Result<Bout, Fault> {
        let mut bout = outcome.bout(self.rules, self.state)?;
        if bout.has_sides_of(self.earlier) {
            bout.sides.clone_from(&self.earlier.sides);
        }
        as_before(&mut bout.sat_out, &self.earlier.sat_out, |letter| *letter);
        as_before(&mut bout.down, &self.earlier.down, |fall| fall.fighter);
        as_before(&mut bout.slain, &self.earlier.slain, |fall| fall.fighter);
        Ok(bout)
    }

    /// Refuses sides that may not meet. Those that already stand are not judged again.
    pub fn check_line_up(&self, bout: &Bout) -> Result<(), Fault> {
        if bout.has_line_up_of(self.earlier) {
            return self.state.check(bout);
        }
        referee::check_line_up(self.rules, self.state, bout)
    }

    /// Refuses a fight that cannot have ended so, unless it already stands so.
    pub fn check_ending(&self, bout: &Bout) -> Result<(), Fault> {
        if self.ended_as_before(bout) {
            return Ok(());
        }
        referee::check_ending(self.rules.style(&bout.style)?, bout)
    }

    fn ended_as_before(&self, bout: &Bout) -> bool {
        bout.has_line_up_of(self.earlier) && bout.falls().eq(self.earlier.falls())
    }

    fn has_new_rolls(&self, outcome: &Outcome, bout: &Bout) -> bool {
        let earlier = self.earlier;
        let is_rolled = |id| !earlier.survived(id) && chosen(&outcome.train, id).next().is_none();
        earlier.sides.is_empty() && !bout.sides.is_empty()
            || bout.survivors().any(is_rolled)
            || bout.recruits.iter().any(|recruit| !earlier.recruits.contains(recruit))
            || bout.skills.iter().any(|it| !it.rolled.is_empty() && !earlier.skills.contains(it))
    }

    /// The fights that critical results cost him in the earlier entry.
    pub fn criticals(&self, id: FighterId) -> u8 {
        let for_falling = if self.earlier.fell(id) { self.rules.campaign.down_misses } else { 0 };
        let misses = chosen(&self.earlier.misses, id).copied();
        misses.filter(|&fights| fights > for_falling).max().unwrap_or(0)
    }

    fn misses(&self, outcome: &Outcome, bout: &Bout, id: FighterId) -> Option<For<u8>> {
        let before = self.criticals(id);
        let criticals = chosen(&outcome.misses, id).copied().max().unwrap_or(before);
        let fares_as_before = self.earlier.survived(id) && self.earlier.fell(id) == bout.fell(id);
        let worst = if fares_as_before && criticals == before {
            chosen(&self.earlier.misses, id).copied().max()?
        } else if bout.fell(id) {
            criticals.max(self.rules.campaign.down_misses)
        } else {
            criticals
        };
        (worst > 0).then_some(For { fighter: id, what: worst })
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

    fn training(&self, outcome: &Outcome, id: FighterId) -> Result<Vec<For<Change>>, Fault> {
        let mut choices = chosen(&outcome.train, id).copied();
        let choice = choices.next();
        if choices.next().is_some() {
            return Err(Fault::new(format!(
                "a survivor trains one characteristic, but {id} is given more"
            ))
            .remedy("choose one"));
        }
        let before = self.earlier.trained.iter().copied().filter(|it| it.fighter == id);
        let is_restated = |stat| before.clone().any(|it| it.what.stat == stat);
        if self.earlier.survived(id) && choice.is_none_or(is_restated) {
            return Ok(before.collect());
        }
        let stat = choice.unwrap_or_else(|| self.rules.roll_stat(&mut self.dice("training", id)));
        let by = self.rules.campaign.training.into();
        Ok(Vec::from_iter((by > 0).then_some(For { fighter: id, what: Change { stat, by } })))
    }

    /// What he learnt in the earlier entry.
    pub fn lessons(&self, id: FighterId) -> impl Iterator<Item = &Learnt> {
        self.earlier.skills.iter().filter(move |learnt| learnt.fighter == id)
    }

    /// Whether he lived through the earlier entry, with so many takedowns.
    pub fn felled_as_before(&self, id: FighterId, felled: u32) -> bool {
        self.earlier.survived(id) && self.earlier.takedowns_by(id) == felled
    }

    /// How many skills `fighter` is owed, and those that he could learn. A correction may move the
    /// fight in which a skill falls due, but must neither double it nor roll it afresh.
    fn owed(&self, fighter: &Fighter, felled: u32) -> (usize, Vec<&'a Id>) {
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
        let before = self.lessons(fighter.id).count();
        let now = fighter.skills_due(felled, every).max(before);
        let least = if self.felled_as_before(fighter.id, felled) { before } else { 0 };
        let mut open = self.rules.skills_open_to(fighter);
        open.retain(|skill| !learns_later.contains(skill));
        (now.min(in_all).max(least), open)
    }

    /// How many skills his owner may name, and from which. Those of an earlier entry that stands
    /// may be changed, but not added to.
    pub fn offered(&self, fighter: &Fighter, felled: u32) -> (usize, Vec<&'a Id>) {
        let (owed, open) = self.owed(fighter, felled);
        let stands = self.felled_as_before(fighter.id, felled);
        let due = if stands { self.lessons(fighter.id).count() } else { owed };
        (due.min(open.len()), open)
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
        if self.felled_as_before(id, felled) && chosen(&outcome.skills, id).next().is_none() {
            return Ok(self.lessons(id).cloned().collect());
        }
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
            let skill = open.remove(at).clone();
            let restated = self.lessons(id).find(|before| before.skill == skill).cloned();
            learnt.push(restated.unwrap_or(Learnt { fighter: id, skill, rolled: Vec::new() }));
        }
        let mut earlier = self.lessons(id);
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
        // A recruit who was typed in need not say whom he replaces.
        let is_spare = |recruit: &&Recruit| {
            recruit.replaces.is_none()
                && recruit.id.school == slain.school
                && self.earlier.slain.iter().any(|fall| fall.fighter == slain)
                && !others.contains(recruit)
        };
        let mut before = self.earlier.recruits.iter();
        let his = before.clone().find(|recruit| recruit.replaces == Some(slain));
        if let Some(kept) = his.or_else(|| before.find(is_spare)) {
            return Ok(kept.clone());
        }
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
        let id = self.ledger.next_id(slain, others);
        Ok(Recruit { replaces: Some(slain), ..Recruit::new(id, name, kind.clone(), profile) })
    }

    fn crowned(&self, bout: &Bout) -> Result<Option<FighterId>, Fault> {
        if self.ended_as_before(bout) {
            return Ok(self.earlier.crowned);
        }
        let style = self.rules.style(&bout.style)?;
        let Some(&[lone]) = bout.victors().next().map(Vec::as_slice) else { return Ok(None) };
        let fighter = self.state.fighter(lone)?;
        let may_reign = !self.rules.is_champion(&fighter.kind, fighter.king);
        Ok((style.sides == Sides::Lone && style.crowns && may_reign).then_some(lone))
    }
}

/// Puts `items` in the order that they had `before`, with any new ones last.
fn as_before<T, K: PartialEq>(items: &mut [T], before: &[T], key: impl Fn(&T) -> K) {
    items.sort_by_key(|item| before.iter().take_while(|old| key(old) != key(item)).count());
}
