//! A campaign as it stands, for printing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::book::Campaign;
use super::ledger::Bout;
use super::notation::{Fall, FighterId, Letter};
use super::options::Extent;
use super::report;
use super::state::{Crowning, Fallen, School};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::pit::rules::Rules;
use crate::input::{Id, Name};
use crate::limits;
use crate::words::count;

/// Some ten pages of log.
pub const USUAL_LOG: usize = 200;

#[derive(Serialize, Deserialize)]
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
}

/// A fight in the log.
#[derive(Serialize, Deserialize)]
pub struct Logged {
    pub number: usize,
    pub style: Id,
    pub note: Option<Name>,
    pub sides: Vec<Vec<FighterId>>,
    pub standing: Vec<FighterId>,
    pub down: Vec<Fall>,
    pub slain: Vec<Fall>,
    pub sat_out: Vec<Letter>,
    pub skills: Vec<(FighterId, Id)>,
    pub crowned: Option<FighterId>,
}

impl Logged {
    fn new(number: usize, bout: &Bout) -> Self {
        Self {
            number,
            style: bout.style.clone(),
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
        }
    }
}

impl Campaign {
    pub fn roster(&self, extent: &Extent) -> Result<Roster, Fault> {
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
        extent.sheets.iter().try_for_each(|id| state.fighter(*id).map(drop))?;
        Ok(Roster {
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
        })
    }
}

impl Roster {
    /// The schools with their places: the winner, then by wins, takedowns and fewest slain.
    pub fn standings(&self) -> Vec<(usize, &School)> {
        let merit = |school: &School| {
            (
                self.winner.as_ref() != Some(&school.name),
                Reverse((school.wins, school.takedowns)),
                school.slain,
            )
        };
        let place =
            |school| 1 + self.schools.iter().filter(|other| merit(other) < merit(school)).count();
        let mut standings: Vec<_> =
            self.schools.iter().map(|school| (place(school), school)).collect();
        standings.sort_by_key(|(place, _)| *place);
        standings
    }

    /// The standings and then the stables, for a chat.
    pub fn text(&self, rules: &Rules) -> String {
        let title = self.title.as_ref().map_or("Pit Fighter campaign", Name::as_str);
        let mut lines =
            vec![format!("{title}: standings after {}", count(self.fights, "fight", "fights"))];
        if let Some((winner, crowning)) = self.winner.as_ref().zip(self.crowning) {
            lines.push(format!("Won by {winner}, in fight {}", crowning.fight));
        }
        lines.extend(self.standings().into_iter().map(|(place, school)| {
            let takedowns = count(school.takedowns, "takedown", "takedowns");
            format!(
                "{place}. {}: won {} of {}, {takedowns}, {} slain",
                school.name, school.wins, school.fights, school.slain
            )
        }));
        let stables: Vec<String> =
            self.schools.iter().map(|school| report::stable(rules, school)).collect();
        format!("{}\n\n{}", lines.join("\n"), stables.join("\n"))
    }
}
