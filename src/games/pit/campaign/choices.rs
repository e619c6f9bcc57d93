//! What may be entered next in a fight that is half told, for a front that holds no rule.

use schemars::JsonSchema;
use serde::Serialize;

use super::book::Campaign;
use super::correction::{Correction, Detail, Erasure};
use super::judge::Judge;
use super::ledger::Bout;
use super::notation::{FighterId, For, Letter};
use super::options::Outcome;
use super::outcome::chosen;
use super::state::{Fighter, School};
use super::{referee, report};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::pit::profile::Stat;
use crate::games::pit::rules::Rules;
use crate::games::pit::style::{Sides, Style};
use crate::input::{Id, Name};
use crate::words::count;

/// What may be entered next in a fight.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PitChoices")]
pub struct Choices {
    /// The fight's, in the log.
    pub number: usize,
    /// What was told, with its style, and without whatever no longer applies.
    pub outcome: Outcome,
    /// What a correction must clear to leave the fight as told.
    pub clear: Vec<Erasure>,
    /// Of the latest fight before it that has one.
    pub last_date: Option<Name>,
    /// What undoing would take back.
    pub undo: Option<String>,
    pub styles: Vec<StyleChoice>,
    /// A title for each side of the outcome, and for the next if there may be one.
    pub sides: Vec<String>,
    /// The living, of the schools that have not left.
    pub fighters: Vec<FighterChoice>,
    pub may_sit_out: Vec<Letter>,
    /// When the fight is over, in words.
    pub ending: String,
    /// Why these sides may not meet.
    pub line_up_fault: Option<Fault>,
    /// Why the fight cannot be entered as it is told.
    pub fault: Option<Fault>,
    pub survivors: Vec<SurvivorChoice>,
}

#[derive(Serialize, JsonSchema)]
pub struct StyleChoice {
    id: Id,
    name: Name,
    line_up: String,
    sides: Sides,
}

#[derive(Serialize, JsonSchema)]
pub struct FighterChoice {
    pub id: FighterId,
    name: Name,
    school: Letter,
    /// The name of his kind.
    kind: String,
    /// The side that he is on, from 0.
    side: Option<usize>,
    /// The sides to which he may be added.
    pub may_join: Vec<usize>,
    /// Why he may be on no side in this style.
    bar: Option<String>,
    /// Who may have the credit for his fall.
    pub foes: Vec<FighterId>,
    /// Whether he has fallen, or could and leave somebody standing.
    pub may_fall: bool,
    /// The other kinds for which he may be swapped.
    pub swaps: Vec<Id>,
    /// The kinds as which he may be refitted, his own among them. None once he has fought.
    pub refits: Vec<Id>,
    /// To spend in a refit.
    points: u8,
}

#[derive(Serialize, JsonSchema)]
pub struct SurvivorChoice {
    pub id: FighterId,
    train: Vec<TrainingChoice>,
    pub skills_due: usize,
    /// Those that he could learn.
    pub skills: Vec<SkillChoice>,
    /// Those that are entered under the fight that is being corrected.
    injuries: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct TrainingChoice {
    /// Like `ws`.
    stat: String,
    now: u16,
}

#[derive(Serialize, JsonSchema)]
pub struct SkillChoice {
    pub id: Id,
    name: String,
    rolls: Vec<u8>,
}

impl Campaign {
    /// The choices in the next fight, or in the older one with this `number`.
    pub fn choices(
        &self,
        rules: &Rules,
        number: Option<usize>,
        told: &Outcome,
        seed: &Seed,
    ) -> Result<Choices, Fault> {
        let state = number.map_or_else(|| Ok(self.state.clone()), |it| self.state_before(it))?;
        let earlier = self.ledger.fights.get(state.fights).cloned().unwrap_or_default();
        let judge = self.judge(rules, &state, &earlier, seed);
        let told = if number.is_some() && told.is_blank() { &judge.retold()? } else { told };
        let mut outcome = judge.without_strays(told.clone())?;
        let bout = outcome.bout(rules, &state)?;
        let style = rules.style(&bout.style)?;
        let survivors = bout.survivors().map(|id| judge.survivor(&bout, id));
        let survivors = survivors.collect::<Result<Vec<_>, Fault>>()?;
        keep_skills_due(rules, &mut outcome, &survivors);
        let clear = judge.erasures(&outcome, &bout);
        let correction = Correction { given: &outcome, erasures: &clear };
        let entered = judge.judge(&outcome).and_then(|_| match number {
            Some(number) => self.correct(rules, number, &correction, seed),
            None => self.record(rules, &outcome, seed),
        });
        let places = places(style, &bout);
        let fighters = state.present().flat_map(|school| &school.fighters);
        let idle = state.present().filter(|school| judge.may_sit_out(style, &bout, school));
        let mut before = self.ledger.fights[..state.fights].iter().rev();
        Ok(Choices {
            number: state.fights + 1,
            last_date: before.find_map(|bout| bout.date.clone()),
            undo: self.ledger.steps().pop().map(|step| report::step(&self.state, step)),
            styles: rules.styles.iter().map(StyleChoice::new).collect(),
            fighters: fighters.map(|one| judge.fighter(style, &bout, &places, one)).collect(),
            sides: places.into_iter().map(|place| place.title).collect(),
            may_sit_out: idle.map(|school| school.letter).collect(),
            ending: style.ending_for(bout.sides.len().max(2)),
            line_up_fault: judge.check_line_up(&judge.told(&outcome)?).err(),
            fault: entered.err(),
            outcome,
            clear,
            survivors,
        })
    }
}

impl StyleChoice {
    fn new((id, style): (&Id, &Style)) -> Self {
        let (id, name) = (id.clone(), style.name.clone());
        Self { id, name, line_up: style.line_up(), sides: style.sides }
    }
}

/// A side that a fight has, or may be given.
struct Place {
    title: String,
    has_room: bool,
    takes_champions: bool,
}

fn places(style: &Style, bout: &Bout) -> Vec<Place> {
    let size = |side: usize| bout.sides.get(side).map_or(0, Vec::len);
    let (next, many) = (bout.sides.len(), usize::from(size(0) <= 1));
    let place = |side: usize| {
        let (title, most) = match style.sides {
            Sides::Each => (format!("Fighter {}", side + 1), 1),
            Sides::Teams => (format!("Team {}", side + 1), usize::MAX),
            Sides::Lone if side == many => ("Against him".to_owned(), style.against.into()),
            Sides::Lone => ("Alone".to_owned(), 1),
        };
        let takes_champions = style.sides != Sides::Lone || most == 1;
        Place { title, has_room: side <= next && size(side) < most, takes_champions }
    };
    let sides = match style.sides {
        Sides::Each => next + 1,
        Sides::Teams => (next + 1).max(2),
        Sides::Lone => next.max(2),
    };
    (0..sides).map(place).collect()
}

/// Drops each skill that its fighter has not earned, or cannot learn.
fn keep_skills_due(rules: &Rules, outcome: &mut Outcome, survivors: &[SurvivorChoice]) {
    let told = std::mem::take(&mut outcome.skills);
    for survivor in survivors {
        let mut open: Vec<&Id> = survivor.skills.iter().map(|skill| &skill.id).collect();
        let his = chosen(&told, survivor.id).filter_map(|skill| {
            let skill = rules.skill_called(skill).ok()?;
            let at = open.iter().position(|other| *other == skill)?;
            Some(For { fighter: survivor.id, what: open.remove(at).clone() })
        });
        outcome.skills.extend(his.take(survivor.skills_due));
    }
}

impl Judge<'_> {
    /// The earlier entry as it would be told, with the owners' choices.
    fn retold(&self) -> Result<Outcome, Fault> {
        let earlier = self.earlier;
        let misses = earlier.survivors().map(|id| For { fighter: id, what: self.criticals(id) });
        let train = earlier.survivors().filter_map(|fighter| {
            Some(For { fighter, what: chosen(&earlier.trained, fighter).next()?.stat })
        });
        let skills = earlier.skills.iter();
        Ok(Outcome {
            misses: misses.filter(|misses| misses.what > 0).collect(),
            train: train.collect(),
            skills: skills.map(|it| For { fighter: it.fighter, what: it.skill.clone() }).collect(),
            ..earlier.retold(self.state)?
        })
    }

    /// Drops what was told of a fighter or a school before the line-up or the falls changed.
    fn without_strays(&self, mut outcome: Outcome) -> Result<Outcome, Fault> {
        let line_up = outcome.bout(self.rules, self.state)?;
        let style = self.rules.style(&line_up.style)?;
        for falls in [&mut outcome.down, &mut outcome.slain] {
            falls.retain(|fall| line_up.side_of(fall.fighter).is_some());
            for fall in falls {
                fall.by = fall.by.filter(|by| line_up.foes(fall.fighter).any(|foe| foe == *by));
            }
        }
        outcome.misses.retain(|misses| line_up.survived(misses.fighter));
        outcome.train.retain(|train| line_up.survived(train.fighter));
        outcome.sit_out.retain(|school| {
            self.state.school_called(school).is_ok_and(|it| self.may_sit_out(style, &line_up, it))
        });
        Ok(Outcome { style: Some(line_up.style), ..outcome })
    }

    fn may_sit_out(&self, style: &Style, bout: &Bout, school: &School) -> bool {
        let stands = self.earlier.style == bout.style && bout.has_sides_of(self.earlier);
        stands && self.earlier.sat_out.contains(&school.letter)
            || referee::bar_to_sitting_out(self.rules, style, school, bout).is_none()
    }

    /// What the earlier entry has that `outcome` leaves out, and a correction would keep.
    fn erasures(&self, outcome: &Outcome, bout: &Bout) -> Vec<Erasure> {
        let is_fit = |id: &FighterId| chosen(&outcome.misses, *id).next().is_none();
        let fit = bout.survivors().filter(|id| self.criticals(*id) > 0).filter(is_fit);
        let fit = fit.map(|id| Erasure::Of(id, Detail::Misses));
        self.earlier.lacking_in(bout).into_iter().chain(fit).collect()
    }

    fn fighter(
        &self,
        style: &Style,
        bout: &Bout,
        places: &[Place],
        one: &Fighter,
    ) -> FighterChoice {
        let (rules, Fighter { id, kind, king, .. }) = (self.rules, one);
        let stands = self.earlier.style == bout.style && self.earlier.side_of(*id).is_some();
        let bar = match one.misses {
            _ if stands || one.is_ready(rules, style) => None,
            0 => Some(format!("Not in {} style", style.name)),
            misses => Some(format!("Misses {}", count(misses, "fight", "fights"))),
        };
        let side = bout.side_of(*id);
        let mates_side = bout.side_of_school(id.school);
        let may_join = |at: &usize| {
            let Place { has_room, takes_champions, .. } = places[*at];
            let fits = has_room && (takes_champions || !rules.is_champion(kind, *king));
            fits && bar.is_none() && side.is_none() && mates_side.is_none_or(|theirs| theirs == *at)
        };
        let fits =
            |new: &&Id| *new != kind && self.state.check_in_place_of(rules, one, new).is_ok();
        let swaps: Vec<Id> = rules.kinds.keys().filter(fits).cloned().collect();
        let is_founder = || self.ledger.recruit(*id).is_some_and(|(_, it)| it.replaces.is_none());
        let refits = match one.fights {
            0 if is_founder() => [kind].into_iter().chain(&swaps).cloned().collect(),
            0 => vec![kind.clone()],
            _ => Vec::new(),
        };
        FighterChoice {
            id: *id,
            name: one.name.clone(),
            school: id.school,
            kind: rules.kind_name(kind),
            side,
            may_join: (0..places.len()).filter(may_join).collect(),
            bar,
            foes: bout.foes(*id).collect(),
            may_fall: side.is_some()
                && (bout.fell(*id) || bout.fighters().any(|it| it != *id && !bout.fell(it))),
            swaps,
            refits,
            points: rules.starting(kind, false).map_or(0, |(_, points)| points),
        }
    }

    fn survivor(&self, bout: &Bout, id: FighterId) -> Result<SurvivorChoice, Fault> {
        let fighter = self.state.fighter(id)?;
        let (due, open) = self.offered(fighter, bout.takedowns_by(id));
        let train = |stat: Stat| TrainingChoice {
            stat: stat.to_string().to_lowercase(),
            now: fighter.profile.get(stat),
        };
        let skill = |id: &Id| SkillChoice {
            id: id.clone(),
            name: self.rules.skill_name(id),
            rolls: self.rules.skills.get(id).map(|skill| skill.rolls.clone()).unwrap_or_default(),
        };
        let skills = open.into_iter().map(skill).collect();
        let injuries = self.earlier.injuries.iter().filter(|injury| injury.fighter == id);
        let injuries = injuries.map(ToString::to_string).collect();
        Ok(SurvivorChoice {
            id,
            train: Stat::ALL.map(train).into(),
            skills_due: due,
            skills,
            injuries,
        })
    }
}
