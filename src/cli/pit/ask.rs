//! Asks at a terminal what happened in a fight.

use std::fmt::{self, Display};

use inquire::{Confirm, CustomType, InquireError, MultiSelect, Select};

use crate::cli::terminal;
use crate::fault::Fault;
use crate::games::pit::campaign::{Fall, Fighter, FighterId, For, List, Outcome, State};
use crate::games::pit::{Rules, Sides, Stat, Style};

const LIST_HEIGHT: usize = 12;

/// An answer, and how it is offered.
struct Offer<T>(String, T);

impl<T> Display for Offer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn stopped(error: InquireError) -> Fault {
    match error {
        InquireError::OperationCanceled | InquireError::OperationInterrupted => {
            Fault::new("stopped, and nothing was recorded")
        }
        other => Fault::new(format!("cannot ask: {other}"))
            .remedy("give the fight with --style and --side"),
    }
}

fn one<T>(question: &str, offers: impl IntoIterator<Item = Offer<T>>) -> Result<T, Fault> {
    let question = Select::new(question, offers.into_iter().collect());
    question.with_page_size(LIST_HEIGHT).prompt().map(|offer| offer.1).map_err(stopped)
}

fn several<T>(question: &str, offers: impl IntoIterator<Item = Offer<T>>) -> Result<Vec<T>, Fault> {
    let offers: Vec<Offer<T>> = offers.into_iter().collect();
    if offers.is_empty() {
        return Ok(Vec::new());
    }
    let question =
        MultiSelect::new(question, offers).with_page_size(LIST_HEIGHT).with_keep_filter(false);
    Ok(question.prompt().map_err(stopped)?.into_iter().map(|offer| offer.1).collect())
}

/// The first answer, which leaves it open, and then the `others`.
fn optional<T>(
    question: &str,
    open: &str,
    others: impl Iterator<Item = Offer<T>>,
) -> Result<Option<T>, Fault> {
    let others = others.map(|Offer(label, answer)| Offer(label, Some(answer)));
    one(question, std::iter::once(Offer(open.to_owned(), None)).chain(others))
}

pub struct Asker<'a> {
    pub rules: &'a Rules,
    /// As it was before the fight.
    pub state: &'a State,
    pub skill_every: u32,
}

impl Asker<'_> {
    pub fn outcome(&self) -> Result<Outcome, Fault> {
        let (style, line_up) = self.until_legal(|| self.line_up())?;
        let mut outcome = self.until_legal(|| self.falls(style, line_up.clone()))?;
        for id in line_up.sides.iter().flat_map(|side| &side.0) {
            if outcome.slain.iter().all(|fall| fall.fighter != *id) {
                self.survivor(self.state.fighter(*id)?, &mut outcome)?;
            }
        }
        let sure =
            Confirm::new("Record this fight?").with_default(true).prompt().map_err(stopped)?;
        if sure { Ok(outcome) } else { Err(stopped(InquireError::OperationCanceled)) }
    }

    /// Asks again for as long as the answers break a rule.
    fn until_legal<T>(
        &self,
        ask: impl Fn() -> Result<Result<T, Fault>, Fault>,
    ) -> Result<T, Fault> {
        loop {
            match ask()? {
                Ok(answers) => return Ok(answers),
                Err(breach) => terminal::say(format!("That cannot be: {}.", breach.cause)),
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

    fn offers(
        &self,
        ids: impl IntoIterator<Item = FighterId>,
    ) -> impl Iterator<Item = Offer<FighterId>> {
        ids.into_iter()
            .filter_map(|id| self.state.fighter(id).ok())
            .map(|fighter| self.offer(fighter))
    }

    fn line_up(&self) -> Result<Result<(&Style, Outcome), Fault>, Fault> {
        let styles =
            self.rules.styles.iter().map(|(id, style)| {
                Offer(format!("{}: {}", style.name, style.line_up()), (id, style))
            });
        let (id, style) = one("Style?", styles)?;
        let idle = self
            .state
            .schools
            .iter()
            .filter(|school| school.ready(self.rules, style).next().is_none());
        let outcome = Outcome {
            style: Some(id.clone()),
            sides: self.sides(style)?.into_iter().map(List).collect(),
            sit_out: several(
                "Which schools sat it out?",
                idle.map(|school| Offer(school.name.to_string(), school.name.clone())),
            )?,
            ..Outcome::default()
        };
        Ok(outcome.check_line_up(self.rules, self.state).map(|()| (style, outcome)))
    }

    fn sides(&self, style: &Style) -> Result<Vec<Vec<FighterId>>, Fault> {
        let mut sides: Vec<Vec<FighterId>> = Vec::new();
        loop {
            let unsent = self
                .state
                .schools
                .iter()
                .filter(|school| sides.iter().flatten().all(|id| id.school != school.letter));
            let offers = unsent
                .flat_map(|school| school.ready(self.rules, style))
                .map(|fighter| self.offer(fighter));
            let question = match (style.sides, sides.len()) {
                (Sides::Each, _) => {
                    return Ok(several("Who fought?", offers)?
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
            match several(&question, offers)? {
                nobody if nobody.is_empty() => return Ok(sides),
                side => sides.push(side),
            }
        }
    }

    fn falls(&self, style: &Style, mut outcome: Outcome) -> Result<Result<Outcome, Fault>, Fault> {
        let sides = outcome.sides.clone();
        let everyone = sides.iter().flat_map(|side| side.0.iter().copied());
        let fell = several(
            &format!("Who fell? It ends when {}.", style.ending_for(sides.len())),
            self.offers(everyone),
        )?;
        for fighter in fell {
            let foes = sides
                .iter()
                .filter(|side| !side.0.contains(&fighter))
                .flat_map(|side| side.0.iter().copied());
            let foes = self.offers(foes).map(|Offer(label, id)| Offer(label, Some(id)));
            let by = one(
                &format!("Who took {fighter} down?"),
                foes.chain([Offer("Nobody has the credit".to_owned(), None)]),
            )?;
            let slain = Confirm::new(&format!("Was {fighter} slain?"))
                .with_default(false)
                .prompt()
                .map_err(stopped)?;
            if slain { &mut outcome.slain } else { &mut outcome.down }.push(Fall { fighter, by });
        }
        Ok(outcome.check_ending(self.rules, self.state).map(|()| outcome))
    }

    fn survivor(&self, survivor: &Fighter, outcome: &mut Outcome) -> Result<(), Fault> {
        let fighter = survivor.id;
        let question = format!("Fights that critical results cost {}?", survivor.label());
        let misses = CustomType::new(&question)
            .with_default(0u8)
            .with_error_message("Type a small whole number");
        outcome.misses.push(For { fighter, what: misses.prompt().map_err(stopped)? });
        let stats = Stat::ALL
            .into_iter()
            .map(|stat| Offer(format!("{stat}, now {}", survivor.profile.get(stat)), stat));
        let trains = optional(&format!("What does {fighter} train?"), "Let playaid choose", stats)?;
        outcome.train.extend(trains.map(|what| For { fighter, what }));
        let felled = outcome
            .down
            .iter()
            .chain(&outcome.slain)
            .filter(|fall| fall.by == Some(fighter))
            .count();
        let mut open = self.rules.skills_open_to(survivor);
        for _ in 0..survivor.skills_due(felled as u32, self.skill_every).min(open.len()) {
            let skills = open.iter().map(|&id| Offer(self.rules.skill_with_rolls(id), id));
            let rolled = optional(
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
