//! A campaign's news.

use std::collections::BTreeMap;

use super::book::Campaign;
use super::notation::{FighterId, Letter};
use super::options::{BulletinOptions, Extent, Outcome};
use super::referee;
use super::roster::{Logged, Roster};
use crate::bulletin::{Bulletin, Column, News, Standing};
use crate::fault::{Concerning, Fault};
use crate::games::pit::rules::Rules;
use crate::print::Line;
use crate::words::count;

/// How many fights are news, if the last has no date.
pub const USUAL_FIGHTS: usize = 5;

impl Campaign {
    pub fn bulletin(&self, rules: &Rules, asked: &BulletinOptions) -> Result<Bulletin, Fault> {
        let date = self.ledger.fights.last().and_then(|last| last.date.as_ref());
        let latest = self.ledger.fights.iter().rev();
        let that_day = date.map(|_| latest.take_while(|bout| bout.date.as_ref() == date).count());
        let log = Some(asked.fights.or(that_day).unwrap_or(USUAL_FIGHTS));
        let roster = self.roster(rules, &Extent { log, ..Extent::default() })?;
        let standings = roster.standings().into_iter().map(|(place, school)| Standing {
            place,
            name: school.name.to_string(),
            detail: school.owner.as_ref().map(ToString::to_string).unwrap_or_default(),
            figures: [school.wins, school.takedowns, school.slain].map(|n| n.to_string()).into(),
        });
        let fights = count(roster.fights, "fight", "fights");
        let comings = roster.changes.iter().rev().map(|change| Line::new().words(&change.told));
        Ok(Bulletin {
            title: roster.title().to_owned(),
            when: match date {
                _ if roster.fights == 0 => "Before the first fight".to_owned(),
                Some(date) => format!("After {fights} · {date}"),
                None => format!("After {fights}"),
            },
            headline: roster.winner.as_ref().zip(roster.crowning).map(|(school, crowning)| {
                let king = roster.name(crowning.fighter);
                let crowned = format!(" won the campaign when {king} was crowned.");
                Line::new().name(school).words(crowned)
            }),
            columns: vec![
                Column::new("Won", "win", "wins"),
                Column::new("Downs", "takedown", "takedowns"),
                Column::new("Deaths", "death", "deaths"),
            ],
            standings: standings.collect(),
            news: vec![
                News::new("Latest fights", roster.log.iter().rev().map(|it| result(&roster, it))),
                News::new("Deaths", deaths(&roster)),
                News::new("Skills and crowns", honours(rules, &roster)),
                News::new("Comings and goings", comings),
                self.next(rules, &roster, asked).about("next")?,
                News::new("Not fit", unfit(&roster)),
            ],
        })
    }

    /// The fight that the host announces, or else the schools that are most due to meet.
    fn next(&self, rules: &Rules, roster: &Roster, asked: &BulletinOptions) -> Result<News, Fault> {
        if asked.next.is_empty() {
            let name = |letter| Line::new().name(roster.school_name(letter));
            let groups = self.least_met(roster).into_iter();
            let lines = groups.map(|group| Line::joined(group.into_iter().map(name), " v "));
            return Ok(News::new("Due to meet", lines));
        }
        let (style, sides) = (asked.style.clone(), asked.next.clone());
        let bout = Outcome { style, sides, ..Outcome::default() }.bout(rules, &self.state)?;
        referee::check_line_up(rules, &self.state, &bout)?;
        let sides = bout.sides.iter().map(|side| roster.side(side, |_| true));
        let heading = format!("Next, in {} style", rules.style_name(&bout.style));
        Ok(News::new(heading, [Line::joined(sides, " v ")]))
    }

    /// From the top of the standings, each school with the one that it has fought least. One that
    /// is left over joins the last two.
    fn least_met(&self, roster: &Roster) -> Vec<Vec<Letter>> {
        let mut met = BTreeMap::<(Letter, Letter), usize>::new();
        for bout in &self.ledger.fights {
            let schools: BTreeMap<Letter, Option<usize>> =
                bout.fighters().map(|id| (id.school, bout.side_of(id))).collect();
            for (one, side) in &schools {
                let foes = schools.iter().filter(|(_, other)| *other != side);
                foes.for_each(|(foe, _)| *met.entry((*one, *foe)).or_default() += 1);
            }
        }
        let mut waiting: Vec<Letter> = roster.standings().iter().map(|it| it.1.letter).collect();
        let mut groups = Vec::new();
        while let [first, ref others @ ..] = waiting[..]
            && let Some(&foe) = others.iter().min_by_key(|foe| met.get(&(first, **foe)))
        {
            waiting.retain(|letter| ![first, foe].contains(letter));
            groups.push(vec![first, foe]);
        }
        groups.last_mut().into_iter().for_each(|last| last.append(&mut waiting));
        groups
    }
}

/// "Otto (Red Sand) beat Itzi (Iron Ring)".
fn result(roster: &Roster, fight: &Logged) -> Line {
    let stands = |side: &&Vec<FighterId>| side.iter().any(|id| fight.standing.contains(id));
    let (won, lost): (Vec<_>, Vec<_>) = fight.sides.iter().partition(stands);
    let named = |sides: Vec<&Vec<FighterId>>, bold| {
        roster.side(&Vec::from_iter(sides.into_iter().flatten().copied()), |_| bold)
    };
    match (won.is_empty(), lost.is_empty()) {
        (false, false) => named(won, true).words(" beat ").then(named(lost, false)),
        (true, true) => roster.sat_out(fight).unwrap_or_default(),
        _ => roster.sides(fight),
    }
}

fn him(roster: &Roster, id: FighterId) -> Line {
    roster.side(&[id], |_| true)
}

fn deaths(roster: &Roster) -> impl Iterator<Item = Line> {
    roster.fallen.iter().rev().map(|fallen| {
        let by = fallen.by.map(|by| format!(" by {}", roster.name(by))).unwrap_or_default();
        him(roster, fallen.fighter.id).words(format!(" was slain{by}"))
    })
}

fn honours(rules: &Rules, roster: &Roster) -> impl Iterator<Item = Line> {
    roster.log.iter().rev().flat_map(move |fight| {
        let crown = fight.crowned.map(|id| (id, format!(" was crowned {}", rules.king.name)));
        let skills = fight.skills.iter();
        let skills = skills.map(|(id, it)| (*id, format!(" learnt {}", rules.skill_name(it))));
        crown.into_iter().chain(skills).map(|(id, what)| him(roster, id).words(what))
    })
}

/// A line for each school that has any.
fn unfit(roster: &Roster) -> impl Iterator<Item = Line> {
    roster.standings().into_iter().filter_map(|(_, school)| {
        let resting = school.fighters.iter().filter(|fighter| fighter.misses > 0);
        let resting: Vec<String> = resting
            .map(|one| format!("{} for {}", one.name, count(one.misses, "fight", "fights")))
            .collect();
        let line = Line::new().name(&school.name).words(format!(": {}", resting.join(", ")));
        (!resting.is_empty()).then_some(line)
    })
}
