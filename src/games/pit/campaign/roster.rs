//! A campaign as it stands, for printing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::book::Campaign;
use super::ledger::Bout;
use super::notation::{Fall, FighterId, Letter};
use super::options::Extent;
use super::report;
use super::state::{Crowning, Fallen, Retired, School};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault};
use crate::games::pit::rules::Rules;
use crate::input::{Id, Name};
use crate::limits;
use crate::words::count;

/// Some twenty pages of log.
pub const USUAL_LOG: usize = 200;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Roster {
    pub title: Option<Name>,
    pub seed: Option<Seed>,
    pub skill_every: u32,
    /// In the whole campaign.
    pub fights: usize,
    /// The name of the school that won.
    pub winner: Option<Name>,
    pub crowning: Option<Crowning>,
    pub schools: Vec<School>,
    pub log: Vec<Logged>,
    /// Those slain in the fights of the log.
    pub fallen: Vec<Fallen>,
    /// The fighters whose charts are printed.
    pub sheets: Vec<FighterId>,
    /// Who is handed each school's pages.
    pub players: BTreeMap<Letter, Name>,
    /// The schools whose pages alone are printed. With none, all is printed.
    #[serde(default)]
    pub only: Vec<Letter>,
    /// The changes in the time that the log covers.
    #[serde(default)]
    pub changes: Vec<Passing>,
    /// Those who retired in that time.
    #[serde(default)]
    pub retired: Vec<Retired>,
    /// Of the living, and of all others who are spoken of.
    #[serde(default)]
    pub names: BTreeMap<FighterId, Name>,
}

/// A change between fights, in the log.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Passing {
    pub after_fight: usize,
    /// In a sentence.
    pub told: String,
}

/// A row of the log.
pub enum Entry<'a> {
    Fight(&'a Logged),
    /// In a sentence.
    Change(&'a str),
}

/// A fight in sentences, with names.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Told {
    sides: String,
    events: String,
}

/// A fight in the log.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Logged {
    pub number: usize,
    pub style: Id,
    #[serde(default)]
    pub date: Option<Name>,
    pub note: Option<Name>,
    pub sides: Vec<Vec<FighterId>>,
    pub standing: Vec<FighterId>,
    pub down: Vec<Fall>,
    pub slain: Vec<Fall>,
    pub sat_out: Vec<Letter>,
    pub skills: Vec<(FighterId, Id)>,
    pub crowned: Option<FighterId>,
    #[serde(default)]
    pub told: Told,
}

impl Logged {
    fn new(number: usize, bout: &Bout) -> Self {
        Self {
            number,
            style: bout.style.clone(),
            date: bout.date.clone(),
            note: bout.note.clone(),
            sides: bout.sides.clone(),
            standing: bout.fighters().filter(|id| !bout.fell(*id)).collect(),
            down: bout.down.clone(),
            slain: bout.slain.clone(),
            sat_out: bout.sat_out.clone(),
            skills: bout
                .skills
                .iter()
                .map(|learnt| (learnt.fighter, learnt.skill.clone()))
                .collect(),
            crowned: bout.crowned,
            told: Told::default(),
        }
    }
}

impl Campaign {
    pub fn roster(&self, rules: &Rules, extent: &Extent) -> Result<Roster, Fault> {
        let state = &self.state;
        let length = limits::FIGHTS.check(extent.log.unwrap_or(USUAL_LOG))?;
        let first = match extent.from {
            Some(number) => self.state_before(number)?.fights + 1,
            None => state.fights.saturating_sub(length) + 1,
        };
        let shown = first..first + length;
        let log = (1..).zip(&self.ledger.fights).filter(|(number, _)| shown.contains(number));
        let mut fallen: Vec<Fallen> =
            state.fallen.values().filter(|fallen| shown.contains(&fallen.fight)).cloned().collect();
        fallen.sort_by_key(|fallen| fallen.fight);
        let covers = |after_fight| shown.contains(&after_fight) || after_fight == 0 && first == 1;
        let mut changes = Vec::new();
        for change in self.ledger.changes.iter().filter(|change| covers(change.after_fight)) {
            let told = report::turnover(rules, state, change)?;
            changes.push(Passing { after_fight: change.after_fight, told });
        }
        changes.sort_by_key(|change| change.after_fight);
        let retired = state.retired.values().filter(|retired| covers(retired.after_fight));
        let mut roster = Roster {
            title: self.ledger.title.clone(),
            seed: self.ledger.seed.clone(),
            skill_every: self.skill_every(),
            fights: state.fights,
            winner: state
                .winner
                .map(|won| state.school(won.fighter.school))
                .transpose()?
                .map(|school| school.name.clone()),
            crowning: state.winner,
            schools: state.schools.clone(),
            log: log.map(|(number, bout)| Logged::new(number, bout)).collect(),
            fallen,
            sheets: extent.sheets.clone(),
            players: BTreeMap::new(),
            only: self.only(extent)?,
            changes,
            retired: retired.cloned().collect(),
            names: BTreeMap::new(),
        };
        let spoken_of = (roster.log.iter().flat_map(|fight| fight.sides.concat()))
            .chain(state.winner.map(|won| won.fighter))
            .chain(roster.retired.iter().map(|retired| retired.fighter.id))
            .filter_map(|id| state.anyone(id).ok());
        roster.names = state.living().chain(spoken_of).map(|it| (it.id, it.name.clone())).collect();
        for at in 0..roster.log.len() {
            let fight = &roster.log[at];
            let [sides, events] = [roster.sides(fight), roster.events(rules, fight)];
            roster.log[at].told = Told { sides: sides.to_string(), events: events.to_string() };
        }
        Ok(roster)
    }

    /// The schools that are asked for alone. Refuses a sheet for a school that is not printed.
    fn only(&self, extent: &Extent) -> Result<Vec<Letter>, Fault> {
        let only = extent.only.iter().map(|name| Ok(self.state.school_called(name)?.letter));
        let only = only.collect::<Result<Vec<Letter>, Fault>>().about("only")?;
        for id in &extent.sheets {
            let (fighter, school) = (self.state.fighter(*id)?, self.state.school(id.school)?);
            if only.is_empty() {
                school.check_present()?;
            } else if !only.contains(&school.letter) {
                let cause = format!("{} is of {}, which is left out", fighter.label(), school.name);
                return Err(Fault::new(cause).remedy("ask for his school too").about("sheets"));
            }
        }
        Ok(only)
    }
}

impl Roster {
    pub fn title(&self) -> &str {
        self.title.as_ref().map_or("Pit Fighter campaign", Name::as_str)
    }

    /// The schools that get pages, with their places. One that has left has none, and gets a page
    /// only when it is asked for.
    pub fn printed(&self) -> Vec<(Option<usize>, &School)> {
        let placed = self.standings().into_iter().map(|(place, school)| (Some(place), school));
        let all = placed.chain(self.left().map(|school| (None, school)));
        all.filter(|(_, school)| self.prints(school)).collect()
    }

    pub fn prints(&self, school: &School) -> bool {
        if self.only.is_empty() { !school.left } else { self.only.contains(&school.letter) }
    }

    pub fn left(&self) -> impl Iterator<Item = &School> {
        self.schools.iter().filter(|school| school.left)
    }

    /// The schools that have not left, with their places: by the crown, wins, takedowns and deaths.
    pub fn standings(&self) -> Vec<(usize, &School)> {
        let merit = |school: &School| {
            (
                self.winner.as_ref() != Some(&school.name),
                Reverse((school.wins, school.takedowns)),
                school.slain,
            )
        };
        let present = self.schools.iter().filter(|school| !school.left);
        let place = |school| 1 + present.clone().filter(|it| merit(it) < merit(school)).count();
        let mut standings: Vec<_> = present.clone().map(|school| (place(school), school)).collect();
        standings.sort_by_key(|(place, _)| *place);
        standings
    }

    /// The fights and the changes between them, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let fights = self.log.iter().map(|fight| (fight.number, Entry::Fight(fight)));
        let changes = self.changes.iter().map(|it| (it.after_fight, Entry::Change(&it.told)));
        let mut entries: Vec<_> = fights.chain(changes).collect();
        entries.sort_by_key(|(number, _)| *number);
        entries.into_iter().map(|(_, entry)| entry)
    }

    /// The standings, the stables and the log.
    pub fn text(&self, rules: &Rules) -> String {
        let fights = count(self.fights, "fight", "fights");
        let mut lines = vec![format!("{}: standings after {fights}", self.title())];
        if let Some((winner, crowning)) = self.winner.as_ref().zip(self.crowning) {
            lines.push(format!("Won by {winner}, in fight {}", crowning.fight));
        }
        let mut printed = self.printed();
        let left = self.left().filter(|_| self.only.is_empty()).map(|school| (None, school));
        lines.extend(printed.iter().copied().chain(left).map(|(place, school)| {
            let place = place.map_or("Left:".to_owned(), |place| format!("{place}."));
            let (name, School { wins, fights, slain, .. }) = (school.title(), school);
            let takedowns = count(school.takedowns, "takedown", "takedowns");
            format!("{place} {name}: won {wins} of {fights}, {takedowns}, {slain} slain")
        }));
        printed.sort_by_key(|(_, school)| school.letter);
        let stables = printed.iter().map(|(_, school)| report::stable(rules, school));
        let log = self.only.is_empty().then(|| self.log_text(rules)).filter(|it| !it.is_empty());
        format!("{}\n\n{}", lines.join("\n"), stables.chain(log).collect::<Vec<_>>().join("\n"))
    }
}
