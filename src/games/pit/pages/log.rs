//! A campaign's fights, and the roll of the fallen.

use askama::Template;
use serde::Serialize;

use super::part;
use crate::fault::Result;
use crate::games::pit::Rules;
use crate::games::pit::campaign::{Fighter, FighterId, Logged, Roster};
use crate::input::Name;
use crate::limits;
use crate::print::{Part, filters};
use crate::words::count;

const LINES_A_PAGE: usize = 40;
const LETTERS_A_LINE: usize = 70;

#[derive(Template)]
#[template(path = "pit/log.typ")]
struct LogPages<'a> {
    /// Which fights these are, in words.
    covers: String,
    fights: Vec<FightRow<'a>>,
    fallen: Vec<FallenRow<'a>>,
    next_fight: usize,
}

#[derive(Serialize)]
struct FightRow<'a> {
    number: usize,
    style: String,
    sides: String,
    events: String,
    note: Option<&'a str>,
}

#[derive(Serialize)]
struct FallenRow<'a> {
    id: FighterId,
    name: &'a Name,
    what: String,
    fights: u32,
    takedowns: u32,
    /// In which he was slain.
    fight: usize,
    by: Option<FighterId>,
}

pub fn pages(rules: &Rules, roster: &Roster) -> Result<Part> {
    let fallen = roster.fallen.iter().map(|fallen| {
        let Fighter { id, ref name, ref kind, fights, takedowns, .. } = fallen.fighter;
        let what = rules.kind_name(kind);
        FallenRow { id, name, what, fights, takedowns, fight: fallen.fight, by: fallen.by }
    });
    let covers = match (roster.log.first(), roster.log.last()) {
        (Some(first), Some(last)) if roster.log.len() < roster.fights => {
            format!("Fights {} to {} of {}", first.number, last.number, roster.fights)
        }
        _ => count(roster.fights, "fight", "fights"),
    };
    let log = LogPages {
        covers,
        fights: roster.log.iter().map(|fight| FightRow::new(rules, fight)).collect(),
        fallen: fallen.collect(),
        next_fight: roster.fights + 1,
    };
    let lines = log.fights.iter().map(FightRow::lines).sum::<usize>() + log.fallen.len();
    let pages = limits::PAGES.check(1 + lines / LINES_A_PAGE).map_err(|fault| {
        fault
            .remedy("print it in stretches, with a first fight and a length")
            .naming("a first fight", "from")
            .naming("a length", "log")
    })?;
    Ok(part(rules, "Fight log", &log)?.pages(pages))
}

impl<'a> FightRow<'a> {
    fn new(rules: &Rules, fight: &'a Logged) -> Self {
        let shown = |id: &FighterId| {
            if fight.standing.contains(id) { format!("*{id}*") } else { id.to_string() }
        };
        let side = |side: &Vec<_>| side.iter().map(shown).collect::<Vec<_>>().join(" ");
        let skills = fight.skills.iter();
        let events = [
            listed("Down:", &fight.down),
            listed("*Slain:*", &fight.slain),
            listed(
                "Learnt:",
                skills.map(|(id, skill)| format!("{id} {}", rules.skill_name(skill))),
            ),
            listed("Sat out:", &fight.sat_out),
            fight.crowned.map(|id| format!("*{id} is crowned.*")),
        ];
        Self {
            number: fight.number,
            style: rules.style_name(&fight.style),
            sides: fight.sides.iter().map(side).collect::<Vec<_>>().join(" v "),
            events: events.into_iter().flatten().collect::<Vec<_>>().join(" "),
            note: fight.note.as_ref().map(Name::as_str),
        }
    }

    fn lines(&self) -> usize {
        let texts = [&self.number.to_string(), &self.style, &self.sides, &self.events];
        let letters: usize = texts.map(String::len).iter().sum();
        1 + (letters + self.note.map_or(0, str::len)) / LETTERS_A_LINE
    }
}

/// "Down: A1, B2.", unless there are none.
fn listed(title: &str, items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    (!items.is_empty()).then(|| format!("{title} {}.", items.join(", ")))
}
