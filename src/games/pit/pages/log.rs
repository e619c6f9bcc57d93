//! A campaign's fights, and the roll of the fallen.

use askama::Template;
use serde::Serialize;

use super::part;
use crate::fault::Result;
use crate::games::pit::Rules;
use crate::games::pit::campaign::{Entry, Fighter, Roster};
use crate::input::Name;
use crate::print::{Line, Part, filters};
use crate::words::count;

const LINES_A_PAGE: usize = 40;
const LETTERS_A_LINE: usize = 90;

#[derive(Template)]
#[template(path = "pit/log.typ")]
struct LogPages<'a> {
    /// Which fights these are, in words.
    covers: String,
    rows: Vec<LogRow<'a>>,
    fallen: Vec<FallenRow<'a>>,
    next_fight: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
enum LogRow<'a> {
    Fight {
        number: usize,
        style: String,
        sides: Line,
        events: Line,
        /// Its date and its note.
        remarks: Vec<&'a str>,
    },
    Change(&'a str),
}

#[derive(Serialize)]
struct FallenRow<'a> {
    name: &'a Name,
    what: String,
    school: String,
    fights: u32,
    takedowns: u32,
    /// In which he was slain.
    fight: usize,
    by: Option<String>,
}

pub fn pages(rules: &Rules, roster: &Roster) -> Result<Part> {
    let fallen = roster.fallen.iter().map(|fallen| {
        let Fighter { id, ref name, ref kind, fights, takedowns, .. } = fallen.fighter;
        let what = rules.kind_name(kind);
        let (school, by) = (roster.school_name(id.school), fallen.by.map(|by| roster.name(by)));
        FallenRow { name, what, school, fights, takedowns, fight: fallen.fight, by }
    });
    let covers = match (roster.log.first(), roster.log.last()) {
        (Some(first), Some(last)) if roster.log.len() < roster.fights => {
            format!("Fights {} to {} of {}", first.number, last.number, roster.fights)
        }
        _ => count(roster.fights, "fight", "fights"),
    };
    let log = LogPages {
        covers,
        rows: roster.entries().map(|entry| LogRow::new(rules, roster, entry)).collect(),
        fallen: fallen.collect(),
        next_fight: roster.fights + 1,
    };
    let lines = log.rows.iter().map(LogRow::lines).sum::<usize>() + log.fallen.len();
    Ok(part(rules, "Fight log", &log)?.pages(1 + lines / LINES_A_PAGE).shortening(|fault| {
        fault
            .remedy("print it in stretches, with a first fight and a length")
            .naming("a first fight", "from")
            .naming("a length", "log")
    }))
}

impl<'a> LogRow<'a> {
    fn new(rules: &Rules, roster: &Roster, entry: Entry<'a>) -> Self {
        let fight = match entry {
            Entry::Fight(fight) => fight,
            Entry::Change(told) => return Self::Change(told),
        };
        Self::Fight {
            number: fight.number,
            style: rules.style_name(&fight.style),
            sides: roster.sides(fight),
            events: roster.events(rules, fight),
            remarks: fight.date.iter().chain(&fight.note).map(Name::as_str).collect(),
        }
    }

    fn lines(&self) -> usize {
        let letters = match self {
            Self::Change(told) => told.len(),
            Self::Fight { sides, events, remarks, .. } => {
                sides.to_string().len() + events.to_string().len() + remarks.concat().len()
            }
        };
        1 + letters / LETTERS_A_LINE
    }
}
