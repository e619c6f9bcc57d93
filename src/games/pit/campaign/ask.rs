//! Asks what happened in a fight.

use super::correction::{Detail, Erasure};
use super::judge::Judge;
use super::notation::{Fall, FighterId, For, List};
use super::options::Outcome;
use super::outcome::chosen;
use super::state::{Fighter, School};
use crate::fault::Fault;
use crate::games::pit::profile::Stat;
use crate::games::pit::style::{Sides, Style};
use crate::input::{Id, Name};
use crate::job::{Offer, Questions};
use crate::words::series;

pub struct Asker<'r, 'a> {
    pub judge: &'r Judge<'r>,
    /// The answers to start from. What it leaves open starts from the judge's earlier entry.
    pub usual: &'r Outcome,
    pub questions: &'r mut Questions<'a>,
}

impl<'r> Asker<'r, '_> {
    /// The whole fight, and what is to be taken out of the earlier entry.
    pub fn outcome(&mut self) -> Result<(Outcome, Vec<Erasure>), Fault> {
        let (style, line_up) = self.until_legal(Self::line_up)?;
        let mut outcome = self.until_legal(|asker| asker.falls(style, line_up.clone()))?;
        let bout = self.judge.told(&outcome)?;
        let mut erasures = Vec::new();
        for id in bout.survivors() {
            let survivor = self.judge.state.fighter(id)?;
            outcome.misses.push(self.misses(survivor)?);
            erasures.extend(self.healed(id)?);
            outcome.train.extend(self.training(survivor)?);
            outcome.skills.extend(self.skills(survivor, bout.takedowns_by(id))?);
        }
        let fought = &self.judge.ledger.fights[..self.judge.state.fights];
        let is_new = fought.len() == self.judge.ledger.fights.len();
        let last = fought.last().filter(|_| is_new).and_then(|last| last.date.as_ref());
        outcome.date = self.words("Date, if you want one?", self.usual.date.as_ref().or(last))?;
        outcome.note = self.words("Note for the log, if any?", self.usual.note.as_ref())?;
        erasures.extend(self.judge.earlier.lacking_in(&self.judge.told(&outcome)?));
        if self.questions.flag("Record this fight?", true)? {
            return Ok((outcome, erasures));
        }
        Err(Fault::new("stopped, and nothing was recorded"))
    }

    /// A line of text, or none.
    fn words(&mut self, question: &str, usual: Option<&Name>) -> Result<Option<Name>, Fault> {
        self.until_legal(|asker| {
            let typed = asker.questions.text(question, usual.map_or("", Name::as_str))?.trim();
            Ok((!typed.is_empty()).then(|| typed.parse()).transpose())
        })
    }

    /// One of the `offers`. Where none is `usual`, it may be left `open`.
    fn optional<T: PartialEq>(
        &mut self,
        question: &str,
        open: &str,
        offers: Vec<Offer<T>>,
        usual: Option<T>,
    ) -> Result<Option<T>, Fault> {
        let usual = usual.filter(|usual| offers.iter().any(|offer| offer.1 == *usual));
        let open = usual.is_none().then(|| Offer(open.to_owned(), None));
        let offers = offers.into_iter().map(|Offer(label, answer)| Offer(label, Some(answer)));
        self.questions.one(question, open.into_iter().chain(offers), |answer| *answer == usual)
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

    fn offers(&self, ids: impl IntoIterator<Item = FighterId>) -> Vec<Offer<FighterId>> {
        let Judge { rules, state, .. } = self.judge;
        let offer = |id: FighterId| {
            let (fighter, school) = (state.fighter(id).ok()?, state.school(id.school).ok()?);
            let kind = rules.kind_name(&fighter.kind);
            Some(Offer(format!("{} ({kind}, {})", fighter.label(), school.name), id))
        };
        ids.into_iter().filter_map(offer).collect()
    }

    fn line_up(&mut self) -> Result<Result<(&'r Style, Outcome), Fault>, Fault> {
        let (judge, usual) = (self.judge, self.usual);
        let styles =
            judge.rules.styles.iter().map(|(id, style)| {
                Offer(format!("{}: {}", style.name, style.line_up()), (id, style))
            });
        let is_usual = |(id, _): &(&Id, _)| usual.style.as_ref() == Some(*id);
        let (id, style) = self.questions.one("Style?", styles, is_usual)?;
        let outcome = Outcome {
            style: Some(id.clone()),
            sides: self.sides(style)?.into_iter().map(List).collect(),
            sit_out: self.sitting_out(style)?,
            ..Outcome::default()
        };
        Ok(judge.check_line_up(&judge.told(&outcome)?).map(|()| (style, outcome)))
    }

    fn sitting_out(&mut self, style: &Style) -> Result<Vec<Name>, Fault> {
        let Judge { rules, state, .. } = self.judge;
        let usual = self.usual.sit_out.iter().filter_map(|name| state.school_called(name).ok());
        let usual: Vec<&Name> = usual.map(|school| &school.name).collect();
        let is_idle = |school: &&School| {
            school.ready(rules, style).next().is_none() || usual.contains(&&school.name)
        };
        let idle = state.present().filter(is_idle);
        let idle = idle.map(|school| Offer(school.name.to_string(), school.name.clone()));
        self.questions.several("Which schools sat it out?", idle, |name| usual.contains(&name))
    }

    fn sides(&mut self, style: &Style) -> Result<Vec<Vec<FighterId>>, Fault> {
        let mut usual: Vec<Vec<FighterId>> =
            self.usual.sides.iter().map(|it| it.0.clone()).collect();
        if style.sides == Sides::Each {
            let fought = self.side("Who fought?", style, &[], &usual.concat())?;
            return Ok(fought.into_iter().map(|id| vec![id]).collect());
        }
        usual.sort_by_key(Vec::len);
        let mut sides = Vec::new();
        loop {
            let question = match (style.sides, sides.len()) {
                (Sides::Lone, 0) => "Who fought alone?".to_owned(),
                (Sides::Lone, 1) => format!("Against which {}?", style.against),
                (Sides::Lone, _) => return Ok(sides),
                (_, known @ 0..2) => format!("Who was in team {}?", known + 1),
                (_, known) => format!("Who was in team {}, if there was one?", known + 1),
            };
            let usual = usual.get(sides.len()).map_or(&[][..], Vec::as_slice);
            match self.side(&question, style, &sides.concat(), usual)? {
                nobody if nobody.is_empty() => return Ok(sides),
                side => sides.push(side),
            }
        }
    }

    /// Any who are `usual`, or are fit, eligible and of no school that has `sent` a fighter.
    fn side(
        &mut self,
        question: &str,
        style: &Style,
        sent: &[FighterId],
        usual: &[FighterId],
    ) -> Result<Vec<FighterId>, Fault> {
        let Judge { rules, state, .. } = self.judge;
        let may_be_sent = |fighter: &&Fighter| {
            fighter.is_ready(rules, style) && sent.iter().all(|id| id.school != fighter.id.school)
                || usual.contains(&fighter.id) && !sent.contains(&fighter.id)
        };
        let living = state.present().flat_map(|school| &school.fighters);
        let offers = self.offers(living.filter(may_be_sent).map(|fighter| fighter.id));
        self.questions.several(question, offers, |id| usual.contains(id))
    }

    fn falls(
        &mut self,
        style: &Style,
        mut outcome: Outcome,
    ) -> Result<Result<Outcome, Fault>, Fault> {
        let (line_up, usual) = (self.judge.told(&outcome)?, self.usual);
        let usual_fall = |id| usual.down.iter().chain(&usual.slain).find(|it| it.fighter == id);
        let fell = self.questions.several(
            &format!("Who fell? It ends when {}.", style.ending_for(line_up.sides.len())),
            self.offers(line_up.fighters()),
            |id| usual_fall(*id).is_some(),
        )?;
        for fighter in fell {
            let (name, foes) = (self.judge.state.name(fighter), self.offers(line_up.foes(fighter)));
            let foes = foes.into_iter().map(|Offer(label, id)| Offer(label, Some(id)));
            let by = self.questions.one(
                &format!("Who took {name} down?"),
                foes.chain([Offer("Nobody has the credit".to_owned(), None)]),
                |by| usual_fall(fighter).is_some_and(|fall| fall.by == *by),
            )?;
            let was_slain = usual.slain.iter().any(|fall| fall.fighter == fighter);
            let slain = self.questions.flag(&format!("Was {name} slain?"), was_slain)?;
            if slain { &mut outcome.slain } else { &mut outcome.down }.push(Fall { fighter, by });
        }
        Ok(self.judge.check_ending(&self.judge.told(&outcome)?).map(|()| outcome))
    }

    fn misses(&mut self, survivor: &Fighter) -> Result<For<u8>, Fault> {
        let fighter = survivor.id;
        let given = chosen(&self.usual.misses, fighter).copied().max();
        let question = format!("Fights that critical results cost {}?", survivor.name);
        let usual = given.unwrap_or_else(|| self.judge.criticals(fighter));
        Ok(For { fighter, what: self.questions.number(&question, usual)? })
    }

    /// The erasure of his lasting injuries in the earlier entry, if they were a mistake.
    fn healed(&mut self, fighter: FighterId) -> Result<Option<Erasure>, Fault> {
        let injuries = self.judge.earlier.injuries.iter().filter(|it| it.fighter == fighter);
        let injuries = series(injuries.map(|injury| format!("“{injury}”")), "and");
        let name = self.judge.state.name(fighter);
        let stand = injuries.is_empty()
            || self.questions.flag(&format!("Does {name} still suffer {injuries}?"), true)?;
        Ok((!stand).then_some(Erasure::Of(fighter, Detail::Injury)))
    }

    fn training(&mut self, survivor: &Fighter) -> Result<Option<For<Stat>>, Fault> {
        let (fighter, earlier) = (survivor.id, self.judge.earlier);
        let before = chosen(&earlier.trained, fighter).map(|change| change.stat);
        let usual = chosen(&self.usual.train, fighter).copied().chain(before).next();
        let offer = |stat| Offer(format!("{stat}, now {}", survivor.profile.get(stat)), stat);
        let open = if earlier.survived(fighter) { "Nothing" } else { "Let playaid choose" };
        let question = format!("What does {} train?", survivor.name);
        let trains = self.optional(&question, open, Stat::ALL.map(offer).into(), usual)?;
        Ok(trains.map(|what| For { fighter, what }))
    }

    fn skills(&mut self, survivor: &Fighter, felled: u32) -> Result<Vec<For<Id>>, Fault> {
        let (judge, fighter) = (self.judge, survivor.id);
        let (due, mut open) = judge.offered(survivor, felled);
        let stands = judge.felled_as_before(fighter, felled);
        let blank = if stands { "Leave it as it stands" } else { "Let playaid roll" };
        let given = chosen(&self.usual.skills, fighter);
        let given = given.filter_map(|skill| judge.rules.skill_called(skill).ok());
        let mut usual = given.chain(judge.lessons(fighter).map(|learnt| &learnt.skill));
        let mut skills = Vec::new();
        for _ in 0..due {
            let offers = open.iter().map(|&id| Offer(judge.rules.skill_with_rolls(id), id));
            let question = format!("{} earns a skill. What was rolled?", survivor.name);
            let rolled = self.optional(&question, blank, offers.collect(), usual.next())?;
            open.retain(|&skill| Some(skill) != rolled);
            skills.extend(rolled.map(|skill| For { fighter, what: skill.clone() }));
        }
        Ok(skills)
    }
}
