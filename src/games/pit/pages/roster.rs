//! A campaign's standings and schools, and blanks to cut out.

use std::cmp::Reverse;

use askama::Template;
use serde::Serialize;

use super::chart::{self, Holder};
use super::views::{KnownSkill, Portrait};
use super::{log, part};
use crate::fault::Result;
use crate::games::pit::campaign::{Fighter, FighterId, Roster, School};
use crate::games::pit::{Rules, Stat};
use crate::input::Name;
use crate::print::{Part, Reader, filters};
use crate::rules::{Note, Rulebook};
use crate::words::series;

const SCHOOLS_A_PAGE: usize = 8;
const SKILLS_A_PAGE: usize = 30;
const FAVOURITES: usize = 5;

#[derive(Template)]
#[template(path = "pit/standings.typ")]
struct StandingsPage<'a> {
    roster: &'a Roster,
    goal: Option<&'a Note>,
    king: &'a Name,
    /// The name of the fighter who won the campaign.
    crowned: String,
    schools: Vec<Placed<'a>>,
    left: Vec<Placed<'a>>,
    /// The living with most takedowns, each after his school's name.
    favourites: Vec<(&'a Name, Stabled<'a>)>,
}

#[derive(Template)]
#[template(path = "pit/school.typ")]
struct SchoolPage<'a> {
    school: &'a Placed<'a>,
    schools: usize,
}

#[derive(Template)]
#[template(path = "pit/blanks.typ")]
struct BlanksPage<'a> {
    stats: [Stat; 5],
    skill_every: u32,
    styles: Vec<&'a Name>,
}

/// A school, with its place in the standings.
#[derive(Serialize)]
struct Placed<'a> {
    /// None if it has left.
    place: Option<usize>,
    letter: String,
    name: &'a Name,
    owner: Option<&'a Name>,
    /// Whether it has won the campaign.
    won: bool,
    fights: u32,
    wins: u32,
    takedowns: u32,
    slain: u32,
    fighters: Vec<Stabled<'a>>,
}

/// A fighter in his school's stable.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Stabled<'a> {
    id: FighterId,
    #[serde(flatten)]
    portrait: Portrait<'a>,
    misses: u8,
    fights: u32,
    wins: u32,
    takedowns: u32,
    to_go: Option<u64>,
    /// Those in which he may fight.
    styles: String,
    skills: Vec<KnownSkill<'a>>,
    injuries: Vec<String>,
}

pub fn parts(rules: &Rules, rulebook: &Rulebook, roster: &Roster) -> Result<Vec<Part>> {
    let schools = schools(rules, rulebook, roster)?;
    if !roster.only.is_empty() {
        return Ok(schools);
    }
    let pages = 1 + roster.schools.len() / SCHOOLS_A_PAGE;
    let mut parts =
        vec![part(rules, "Standings", &StandingsPage::new(rules, roster))?.pages(pages)];
    parts.extend(schools);
    parts.push(log::pages(rules, roster)?);
    let styles = rules.styles.values().map(|style| &style.name).collect();
    let blanks = BlanksPage { stats: Stat::ALL, skill_every: roster.skill_every, styles };
    parts.push(part(rules, "Blank cards and result slips", &blanks)?.cards());
    Ok(parts)
}

/// Each school's page, and the sheets that are asked for of its fighters.
fn schools(rules: &Rules, rulebook: &Rulebook, roster: &Roster) -> Result<Vec<Part>> {
    let (mut parts, schools) = (Vec::new(), roster.standings().len());
    for (place, school) in roster.printed() {
        let player = roster.players.get(&school.letter);
        let reader = player.cloned().map_or(Reader::Table, Reader::Player);
        let skills: usize = school.fighters.iter().map(|fighter| fighter.skills.len()).sum();
        let page = SchoolPage { school: &Placed::new(rules, roster, place, school), schools };
        let page = part(rules, &format!("School {}", school.letter), &page)?;
        parts.push(page.pages(1 + skills / SKILLS_A_PAGE).reader(reader.clone()));
        for fighter in school.fighters.iter().filter(|one| roster.sheets.contains(&one.id)) {
            let Fighter { name, king, profile, skills, .. } = fighter;
            let holder = Holder {
                name,
                king: *king,
                profile: *profile,
                about: format!("{} of {}", fighter.id, school.name),
                skills,
                foes: None,
                start: None,
                to_go: to_go(rules, roster, fighter),
            };
            let sheet = chart::filled(rules, rulebook, &fighter.kind, &holder)?;
            parts.push(sheet.reader(reader.clone()));
        }
    }
    Ok(parts)
}

impl<'a> StandingsPage<'a> {
    fn new(rules: &'a Rules, roster: &'a Roster) -> Self {
        let members = |school: &'a School| school.fighters.iter().map(|one| (&school.name, one));
        let living = roster.schools.iter().filter(|school| !school.left).flat_map(members);
        let mut best: Vec<_> = living.filter(|(_, fighter)| fighter.takedowns > 0).collect();
        best.sort_by_key(|(_, fighter)| Reverse((fighter.king, fighter.takedowns)));
        let favourites = best.into_iter().take(FAVOURITES);
        let placed = |(place, school)| Placed::new(rules, roster, Some(place), school);
        Self {
            roster,
            goal: rules.campaign.notes.get(&rules.campaign.goal),
            king: &rules.king.name,
            crowned: roster.crowning.map(|it| roster.name(it.fighter)).unwrap_or_default(),
            schools: roster.standings().into_iter().map(placed).collect(),
            left: roster.left().map(|school| Placed::new(rules, roster, None, school)).collect(),
            favourites: favourites
                .map(|(school, fighter)| (school, Stabled::new(rules, roster, fighter)))
                .collect(),
        }
    }
}

impl<'a> Placed<'a> {
    fn new(rules: &'a Rules, roster: &Roster, place: Option<usize>, school: &'a School) -> Self {
        Self {
            place,
            letter: school.letter.to_string(),
            name: &school.name,
            owner: school.owner.as_ref(),
            won: roster.winner.as_ref() == Some(&school.name),
            fights: school.fights,
            wins: school.wins,
            takedowns: school.takedowns,
            slain: school.slain,
            fighters: school.fighters.iter().map(|one| Stabled::new(rules, roster, one)).collect(),
        }
    }
}

impl<'a> Stabled<'a> {
    fn new(rules: &'a Rules, roster: &Roster, fighter: &'a Fighter) -> Self {
        let Fighter { name, kind, king, profile, .. } = fighter;
        let styles = rules.styles.values().filter(|style| style.admits(rules, kind, *king));
        Self {
            id: fighter.id,
            portrait: Portrait::new(rules, name, kind, *king, *profile),
            misses: fighter.misses,
            fights: fighter.fights,
            wins: fighter.wins,
            takedowns: fighter.takedowns,
            to_go: to_go(rules, roster, fighter),
            styles: series(styles.map(|style| &style.name), "or"),
            skills: KnownSkill::list(rules, &fighter.skills),
            injuries: fighter.injuries.iter().map(ToString::to_string).collect(),
        }
    }
}

/// Takedowns to his next skill, if there is one left to learn.
fn to_go(rules: &Rules, roster: &Roster, fighter: &Fighter) -> Option<u64> {
    let next = (fighter.skills.len() as u64 + 1) * u64::from(roster.skill_every);
    let to_go = next.saturating_sub(fighter.takedowns.into()).max(1);
    (!rules.skills_open_to(fighter).is_empty()).then_some(to_go)
}
