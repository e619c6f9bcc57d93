//! Asks what happened in a fight.

use super::notation::{Fall, FighterId, For, List};
use super::options::Outcome;
use super::state::{Fighter, State};
use crate::fault::Fault;
use crate::games::pit::profile::Stat;
use crate::games::pit::rules::Rules;
use crate::games::pit::style::{Sides, Style};
use crate::job::{Offer, Questions};

pub struct Asker<'r, 'a> {
    pub rules: &'r Rules,
    /// As it was before the fight.
    pub state: &'r State,
    pub skill_every: u32,
    pub questions: &'r mut Questions<'a>,
}

impl<'r> Asker<'r, '_> {
    pub fn outcome(&mut self) -> Result<Outcome, Fault> {
        let (style, line_up) = self.until_legal(Self::line_up)?;
        let mut outcome = self.until_legal(|asker| asker.falls(style, line_up.clone()))?;
        for id in line_up.sides.iter().flat_map(|side| &side.0) {
            if outcome.slain.iter().all(|fall| fall.fighter != *id) {
                self.survivor(self.state.fighter(*id)?, &mut outcome)?;
            }
        }
        if self.questions.flag("Record this fight?", true)? {
            return Ok(outcome);
        }
        Err(Fault::new("stopped, and nothing was recorded"))
    }

    /// The first answer, which leaves it open, and then the `others`.
    fn optional<T>(
        &mut self,
        question: &str,
        open: &str,
        others: impl Iterator<Item = Offer<T>>,
    ) -> Result<Option<T>, Fault> {
        let others = others.map(|Offer(label, answer)| Offer(label, Some(answer)));
        let offers = std::iter::once(Offer(open.to_owned(), None)).chain(others);
        self.questions.one(question, offers, Option::is_none)
    }

    fn several<T>(&mut self, question: &str, offers: Vec<Offer<T>>) -> Result<Vec<T>, Fault> {
        self.questions.several(question, offers, |_| false)
    }

    /// Asks again for as long as the answers break a rule.
    fn until_legal<T>(
        &mut self,
        ask: impl Fn(&mut Self) -> Result<Result<T, Fault>, Fault>,
    ) -> Result<T, Fault> {
        loop {
            match ask(self)? {
                Ok(answers) => return Ok(answers),
                Err(breach) => {
                    self.questions.complain(format!("That cannot be: {}.", breach.cause))
                }
            }
        }
    }

    fn offer(&self, fighter: &Fighter) -> Offer<FighterId> {
        let school = self.state.school(fighter.id.school).map_or("", |school| school.name.as_str());
        Offer(
            format!("{} ({}, {school})", fighter.label(), self.rules.kind_name(&fighter.kind)),
            fighter.id,
        )
    }

    fn offers(&self, ids: impl IntoIterator<Item = FighterId>) -> Vec<Offer<FighterId>> {
        ids.into_iter()
            .filter_map(|id| self.state.fighter(id).ok())
            .map(|fighter| self.offer(fighter))
            .collect()
    }

    fn line_up(&mut self) -> Result<Result<(&'r Style, Outcome), Fault>, Fault> {
        let styles =
            self.rules.styles.iter().map(|(id, style)| {
                Offer(format!("{}: {}", style.name, style.line_up()), (id, style))
            });
        let (id, style) = self.questions.one("Style?", styles, |_| false)?;
        let idle = self
            .state
            .schools
            .iter()
            .filter(|school| school.ready(self.rules, style).next().is_none());
        let idle = idle.map(|school| Offer(school.name.to_string(), school.name.clone())).collect();
        let outcome = Outcome {
            style: Some(id.clone()),
            sides: self.sides(style)?.into_iter().map(List).collect(),
            sit_out: self.several("Which schools sat it out?", idle)?,
            ..Outcome::default()
        };
        Ok(outcome.check_line_up(self.rules, self.state).map(|()| (style, outcome)))
    }

    fn sides(&mut self, style: &Style) -> Result<Vec<Vec<FighterId>>, Fault> {
        let mut sides: Vec<Vec<FighterId>> = Vec::new();
        loop {
            let unsent = self
                .state
                .schools
                .iter()
                .filter(|school| sides.iter().flatten().all(|id| id.school != school.letter));
            let offers = unsent
                .flat_map(|school| school.ready(self.rules, style))
                .map(|fighter| self.offer(fighter))
                .collect();
            let question = match (style.sides, sides.len()) {
                (Sides::Each, _) => {
                    return Ok(self
                        .several("Who fought?", offers)?
                        .into_iter()
                        .map(|id| vec![id])
                        .collect());
                }
                (Sides::Lone, 0) => "Who fought alone?".to_owned(),
                (Sides::Lone, 1) => format!("Against which {}?", style.against),
                (Sides::Lone, _) => return Ok(sides),
                (Sides::Teams, known @ 0..2) => format!("Who was in team {}?", known + 1),
                (Sides::Teams, known) => {
                    format!("Who was in team {}, if there was one?", known + 1)
                }
            };
            match self.several(&question, offers)? {
                nobody if nobody.is_empty() => return Ok(sides),
                side => sides.push(side),
            }
        }
    }

    fn falls(
        &mut self,
        style: &Style,
        mut outcome: Outcome,
    ) -> Result<Result<Outcome, Fault>, Fault> {
        let sides = outcome.sides.clone();
        let everyone = sides.iter().flat_map(|side| side.0.iter().copied());
        let fell = self.several(
            &format!("Who fell? It ends when {}.", style.ending_for(sides.len())),
            self.offers(everyone),
        )?;
        for fighter in fell {
            let foes = sides
                .iter()
                .filter(|side| !side.0.contains(&fighter))
                .flat_map(|side| side.0.iter().copied());
            let foes = self.offers(foes).into_iter().map(|Offer(label, id)| Offer(label, Some(id)));
            let by = self.questions.one(
                &format!("Who took {fighter} down?"),
                foes.chain([Offer("Nobody has the credit".to_owned(), None)]),
                |_| false,
            )?;
            let slain = self.questions.flag(&format!("Was {fighter} slain?"), false)?;
            if slain { &mut outcome.slain } else { &mut outcome.down }.push(Fall { fighter, by });
        }
        Ok(outcome.check_ending(self.rules, self.state).map(|()| outcome))
    }

    fn survivor(&mut self, survivor: &Fighter, outcome: &mut Outcome) -> Result<(), Fault> {
        let fighter = survivor.id;
        let question = format!("Fights that critical results cost {}?", survivor.label());
        outcome.misses.push(For { fighter, what: self.questions.number(&question, 0)? });
        let stats = Stat::ALL
            .into_iter()
            .map(|stat| Offer(format!("{stat}, now {}", survivor.profile.get(stat)), stat));
        let trains =
            self.optional(&format!("What does {fighter} train?"), "Let playaid choose", stats)?;
        outcome.train.extend(trains.map(|what| For { fighter, what }));
        let felled = outcome
            .down
            .iter()
            .chain(&outcome.slain)
            .filter(|fall| fall.by == Some(fighter))
            .count();
        let mut open = self.rules.skills_open_to(survivor);
        for _ in 0..survivor.skills_due(felled as u32, self.skill_every).min(open.len()) {
            let rules = self.rules;
            let skills = open.iter().map(|&id| Offer(rules.skill_with_rolls(id), id));
            let rolled = self.optional(
                &format!("{fighter} earns a skill. What was rolled?"),
                "Let playaid roll",
                skills,
            )?;
            open.retain(|&skill| Some(skill) != rolled);
            outcome.skills.extend(rolled.map(|skill| For { fighter, what: skill.clone() }));
        }
        Ok(())
    }
}
