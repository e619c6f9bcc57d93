//! The state of a campaign, worked out by replaying its ledger.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ledger::{Bout, Injury, Passage, Recruit, Stable, Step, Turnover};
use super::notation::{FighterId, Letter};
use crate::fault::{Fault, Term};
use crate::games::pit::profile::Profile;
use crate::input::{Id, Name, unknown};
use crate::limits::Limit;

const STABLE: Limit = Limit::new(1, 40, "fighters in a stable");

#[derive(Debug, Clone, Default)]
pub struct State {
    pub schools: Vec<School>,
    pub fallen: BTreeMap<FighterId, Fallen>,
    pub retired: BTreeMap<FighterId, Retired>,
    pub winner: Option<Crowning>,
    /// How many have been fought.
    pub fights: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct School {
    pub letter: Letter,
    pub name: Name,
    #[serde(default)]
    pub owner: Option<Name>,
    /// One that has left keeps its record, but is out of the fights and the standings.
    #[serde(default)]
    pub left: bool,
    pub fights: u32,
    /// Fights that ended with one of its fighters on a side still standing.
    pub wins: u32,
    /// By its fighters, living or dead.
    pub takedowns: u32,
    pub slain: u32,
    /// The living.
    pub fighters: Vec<Fighter>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Fighter {
    pub id: FighterId,
    pub name: Name,
    pub kind: Id,
    #[serde(flatten)]
    pub profile: Profile,
    pub takedowns: u32,
    pub skills: Vec<Id>,
    /// Fights of his school that he has still to miss.
    pub misses: u8,
    pub king: bool,
    pub fights: u32,
    pub wins: u32,
    pub injuries: Vec<Injury>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Fallen {
    #[serde(flatten)]
    pub fighter: Fighter,
    /// Counted from 1.
    pub fight: usize,
    pub by: Option<FighterId>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Retired {
    #[serde(flatten)]
    pub fighter: Fighter,
    pub after_fight: usize,
}

/// The crowning that won the campaign.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Crowning {
    pub fighter: FighterId,
    pub fight: usize,
}

impl Fighter {
    fn new(recruit: &Recruit) -> Self {
        let mut fighter = Self {
            id: recruit.id,
            name: recruit.name.clone(),
            kind: recruit.kind.clone(),
            profile: recruit.profile(),
            takedowns: recruit.takedowns.unwrap_or(0).into(),
            skills: Vec::new(),
            misses: 0,
            king: false,
            fights: 0,
            wins: 0,
            injuries: Vec::new(),
        };
        recruit.skills.iter().for_each(|skill| fighter.learn(skill));
        recruit.injuries.iter().for_each(|injury| fighter.suffer(injury));
        fighter
    }

    fn learn(&mut self, skill: &Id) {
        if !self.skills.contains(skill) {
            self.skills.push(skill.clone());
        }
    }

    fn suffer(&mut self, injury: &Injury) {
        injury.changes.iter().for_each(|change| self.profile.apply(*change));
        self.injuries.push(injury.clone());
    }

    /// How many skills he is owed once he has `felled` so many more, at one for `every` so many.
    pub fn skills_due(&self, felled: u32, every: u32) -> usize {
        (((self.takedowns + felled) / every) as usize).saturating_sub(self.skills.len())
    }

    /// "A1 Otto the Grim".
    pub fn label(&self) -> String {
        format!("{} {}", self.id, self.name)
    }
}

impl School {
    /// "Red Sand (Ann)".
    pub fn title(&self) -> String {
        let owner = self.owner.iter().map(|owner| format!(" ({owner})"));
        format!("{}{}", self.name, owner.collect::<String>())
    }

    pub fn check_present(&self) -> Result<(), Fault> {
        if !self.left {
            return Ok(());
        }
        Err(Fault::new(format!("{} has left the campaign", self.name))
            .remedy("if it is back, enter its return first")
            .mention("its return", Term::Command(format!("pit rejoin FILE {}", self.letter))))
    }
}

impl State {
    pub fn living(&self) -> impl Iterator<Item = &Fighter> {
        self.schools.iter().flat_map(|school| &school.fighters)
    }

    /// The schools that have not left.
    pub fn present(&self) -> impl Iterator<Item = &School> {
        self.schools.iter().filter(|school| !school.left)
    }

    fn find(&self, id: FighterId) -> Option<&Fighter> {
        self.school(id.school).ok()?.fighters.iter().find(|fighter| fighter.id == id)
    }

    /// A living fighter.
    pub fn fighter(&self, id: FighterId) -> Result<&Fighter, Fault> {
        self.find(id).ok_or_else(|| self.missing(id))
    }

    /// His name, or his id if there is no such fighter.
    pub fn name(&self, id: FighterId) -> String {
        self.anyone(id).map_or_else(|_| id.to_string(), |fighter| fighter.name.to_string())
    }

    /// A fighter, living, retired or dead.
    pub fn anyone(&self, id: FighterId) -> Result<&Fighter, Fault> {
        self.gone(id).map_or_else(|| self.fighter(id), Ok)
    }

    fn gone(&self, id: FighterId) -> Option<&Fighter> {
        let retired = self.retired.get(&id).map(|retired| &retired.fighter);
        retired.or_else(|| Some(&self.fallen.get(&id)?.fighter))
    }

    fn missing(&self, id: FighterId) -> Fault {
        let fault = Fault::new(match (self.fallen.get(&id), self.retired.get(&id)) {
            (_, Some(retired)) => format!("{} has retired", retired.fighter.label()),
            (Some(fallen), _) => {
                format!("{} was slain in fight {}", fallen.fighter.label(), fallen.fight)
            }
            _ => format!("there is no fighter {id}"),
        });
        fault
            .remedy(match self.school(id.school) {
                Ok(school) => format!(
                    "{} has {}",
                    school.name,
                    crate::words::series(school.fighters.iter().map(Fighter::label), "and")
                ),
                Err(_) => "the roster lists the fighters".to_owned(),
            })
            .mention("the roster", super::notation::roster())
    }

    pub fn school(&self, letter: Letter) -> Result<&School, Fault> {
        self.schools
            .iter()
            .find(|school| school.letter == letter)
            .ok_or_else(|| Fault::new(format!("there is no school {letter}")))
    }

    /// The school with this name, or else with this letter.
    pub fn school_called(&self, called: &Name) -> Result<&School, Fault> {
        let named = self.schools.iter().find(|school| school.name.key() == called.key());
        named.or_else(|| self.school(called.as_str().parse().ok()?).ok()).ok_or_else(|| {
            unknown(
                "school",
                called.as_str(),
                self.schools.iter().map(|school| school.name.as_str()),
            )
        })
    }

    /// The school of a living fighter, and his place in it.
    fn place(&mut self, id: FighterId) -> Result<(&mut School, usize), Fault> {
        let place = |(at, school): (usize, &School)| {
            let fighters = (school.letter == id.school).then_some(&school.fighters)?;
            Some((at, fighters.iter().position(|fighter| fighter.id == id)?))
        };
        let (school, at) =
            self.schools.iter().enumerate().find_map(place).ok_or_else(|| self.missing(id))?;
        Ok((&mut self.schools[school], at))
    }

    fn fighter_mut(&mut self, id: FighterId) -> Result<&mut Fighter, Fault> {
        self.place(id).map(|(school, at)| &mut school.fighters[at])
    }

    pub fn found(&mut self, stable: &Stable) -> Result<(), Fault> {
        let Stable { letter, name, owner, fighters } = stable;
        if let Some(twin) = self
            .schools
            .iter()
            .find(|school| school.letter == *letter || school.name.key() == name.key())
        {
            let shared = if twin.letter == *letter { letter.to_string() } else { name.to_string() };
            return Err(Fault::new(format!("there is already a school `{shared}`"))
                .remedy("give each school a name and a letter of its own"));
        }
        STABLE.check(fighters.len())?;
        self.schools.push(School {
            letter: *letter,
            name: name.clone(),
            owner: owner.clone(),
            left: false,
            fights: 0,
            wins: 0,
            takedowns: 0,
            slain: 0,
            fighters: Vec::new(),
        });
        fighters.iter().try_for_each(|recruit| self.enlist(*letter, recruit))
    }

    fn enlist(&mut self, letter: Letter, recruit: &Recruit) -> Result<(), Fault> {
        let id = recruit.id;
        let is_taken = self.find(id).is_some() || self.gone(id).is_some();
        match self.schools.iter_mut().find(|school| school.letter == letter) {
            Some(school) if id.school == letter && !is_taken => {
                school.fighters.push(Fighter::new(recruit));
                STABLE.check(school.fighters.len()).map(drop)
            }
            _ => Err(Fault::new(format!("{} cannot have the id {id}", recruit.name))
                .remedy("give him his school's letter, and a number that it has never used")),
        }
    }

    /// Refuses a fight that could not have happened under any rules.
    pub fn check(&self, bout: &Bout) -> Result<(), Fault> {
        let (mut fought, mut fell) = (BTreeSet::new(), BTreeSet::new());
        for id in bout.fighters() {
            let fighter = self.fighter(id)?;
            self.school(id.school)?.check_present()?;
            if !fought.insert(id) {
                return Err(Fault::new(format!("{} is in the fight twice", fighter.label()))
                    .remedy("name him once"));
            }
        }
        if let Some(twice) = bout.falls().find(|fall| !fell.insert(fall.fighter)) {
            return Err(Fault::new(format!("{} falls twice", self.anyone(twice.fighter)?.label()))
                .remedy("give him once, as down or as slain"));
        }
        let mut named = (bout.falls().flat_map(|fall| [Some(fall.fighter), fall.by]).flatten())
            .chain(bout.misses.iter().map(|misses| misses.fighter))
            .chain(bout.trained.iter().map(|trained| trained.fighter))
            .chain(bout.skills.iter().map(|learnt| learnt.fighter))
            .chain(bout.injuries.iter().map(|injury| injury.fighter))
            .chain(bout.crowned);
        if let Some(stranger) = named.find(|id| !fought.contains(id)) {
            return Err(Fault::new(format!(
                "{} is not in this fight",
                self.fighter(stranger)?.label()
            ))
            .remedy("check the id, or add him to a side"));
        }
        bout.sat_out.iter().try_for_each(|letter| self.school(*letter)?.check_present())
    }

    pub fn take(&mut self, step: Step<'_>) -> Result<(), Fault> {
        match step {
            Step::Fight(_, bout) => self.apply(bout),
            Step::Change(_, change) => self.turn_over(change),
        }
    }

    pub fn turn_over(&mut self, change: &Turnover) -> Result<(), Fault> {
        match change.passage()? {
            Passage::Left(letter) => self.set_left(letter, true),
            Passage::Returned(letter) => self.set_left(letter, false),
            Passage::Retired(id, recruit) => {
                self.fighter(id)?;
                self.school(id.school)?.check_present()?;
                let (school, at) = self.place(id)?;
                let fighter = school.fighters.remove(at);
                self.retired.insert(id, Retired { fighter, after_fight: self.fights });
                self.enlist(id.school, recruit)
            }
        }
    }

    fn set_left(&mut self, letter: Letter, left: bool) -> Result<(), Fault> {
        let school = self.school(letter)?;
        if school.left == left {
            let has = if left { "has already left" } else { "has not left" };
            return Err(Fault::new(format!("{} {has}", school.name)).remedy("check the school"));
        }
        let school = self.schools.iter_mut().filter(|school| school.letter == letter);
        school.for_each(|school| school.left = left);
        Ok(())
    }

    /// Makes the changes that a fight stores.
    pub fn apply(&mut self, bout: &Bout) -> Result<(), Fault> {
        self.check(bout)?;
        bout.check_whole()?;
        self.fights += 1;
        self.tally_schools(bout);
        self.tally_fighters(bout)?;
        if let Some(fighter) = bout.crowned {
            self.fighter_mut(fighter)?.king = true;
            self.winner.get_or_insert(Crowning { fighter, fight: self.fights });
        }
        for fall in &bout.slain {
            let (school, at) = self.place(fall.fighter)?;
            let fighter = school.fighters.remove(at);
            school.slain += 1;
            self.fallen.insert(fall.fighter, Fallen { fighter, fight: self.fights, by: fall.by });
        }
        bout.recruits.iter().try_for_each(|recruit| self.enlist(recruit.id.school, recruit))
    }

    fn tally_schools(&mut self, bout: &Bout) {
        let fought: BTreeSet<Letter> = bout.fighters().map(|id| id.school).collect();
        let won: BTreeSet<Letter> = bout.victors().flatten().map(|id| id.school).collect();
        for school in &mut self.schools {
            let took_part = fought.contains(&school.letter);
            school.fights += u32::from(took_part);
            school.wins += u32::from(won.contains(&school.letter));
            if took_part || bout.sat_out.contains(&school.letter) {
                school
                    .fighters
                    .iter_mut()
                    .for_each(|fighter| fighter.misses = fighter.misses.saturating_sub(1));
            }
        }
    }

    fn tally_fighters(&mut self, bout: &Bout) -> Result<(), Fault> {
        for id in bout.fighters() {
            self.fighter_mut(id)?.fights += 1;
        }
        for id in bout.victors().flatten() {
            self.fighter_mut(*id)?.wins += 1;
        }
        for by in bout.falls().filter_map(|fall| fall.by) {
            let (school, at) = self.place(by)?;
            school.takedowns += 1;
            school.fighters[at].takedowns += 1;
        }
        for fall in &bout.down {
            self.fighter_mut(fall.fighter)?.king = false;
        }
        for misses in &bout.misses {
            let fighter = self.fighter_mut(misses.fighter)?;
            fighter.misses = fighter.misses.max(misses.what);
        }
        for trained in &bout.trained {
            self.fighter_mut(trained.fighter)?.profile.apply(trained.what);
        }
        for learnt in &bout.skills {
            self.fighter_mut(learnt.fighter)?.learn(&learnt.skill);
        }
        bout.injuries.iter().try_for_each(|injury| {
            self.fighter_mut(injury.fighter).map(|fighter| fighter.suffer(injury))
        })
    }
}
