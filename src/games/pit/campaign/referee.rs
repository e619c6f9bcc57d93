//! Whether a fight was legal: who was in it, and how it ended.

use super::ledger::Bout;
use super::notation::{Fall, FighterId};
use super::state::{Fighter, School, State};
use crate::fault::Fault;
use crate::games::pit::rules::Rules;
use crate::games::pit::style::{Entrant, Sides, Style};
use crate::words::count;

impl Fighter {
    /// Whether he is fit, and allowed in `style`.
    pub fn is_ready(&self, rules: &Rules, style: &Style) -> bool {
        self.misses == 0 && style.admits(rules, &self.kind, self.king)
    }
}

impl School {
    pub fn ready<'s>(
        &'s self,
        rules: &'s Rules,
        style: &'s Style,
    ) -> impl Iterator<Item = &'s Fighter> {
        self.fighters.iter().filter(|fighter| fighter.is_ready(rules, style))
    }
}

/// Refuses sides that may not meet, and schools that may not sit out.
pub fn check_line_up(rules: &Rules, state: &State, bout: &Bout) -> Result<(), Fault> {
    let style = rules.style(&bout.style)?;
    state.check(bout)?;
    check_sitting_out(rules, style, state, bout)?;
    if bout.sides.is_empty() && !bout.sat_out.is_empty() {
        return Ok(());
    }
    let entrant = |id: &FighterId| {
        let fighter = state.fighter(*id)?;
        if fighter.misses > 0 {
            let misses = count(fighter.misses, "more fight", "more fights");
            return Err(Fault::new(format!(
                "{} is not fit: he must miss {misses} of his school",
                fighter.label()
            ))
            .remedy("send another fighter"));
        }
        Ok(Entrant { label: fighter.label(), kind: &fighter.kind, king: fighter.king })
    };
    let sides: Result<Vec<Vec<_>>, Fault> =
        bout.sides.iter().map(|side| side.iter().map(entrant).collect()).collect();
    style.check(rules, &sides?)?;
    check_loyalty(style, state, bout)
}

fn check_loyalty(style: &Style, state: &State, bout: &Bout) -> Result<(), Fault> {
    let rival = |id: FighterId| {
        let is_rival = |other: &FighterId| {
            other.school == id.school && bout.side_of(*other) != bout.side_of(id)
        };
        Some((id, bout.fighters().find(is_rival)?))
    };
    let Some((one, other)) = bout.fighters().find_map(rival) else { return Ok(()) };
    let rule = match style.sides {
        Sides::Each => "a school sends one fighter",
        Sides::Lone | Sides::Teams => "a school's fighters are on one side",
    };
    let school = &state.school(one.school)?.name;
    let breach = format!("{school} sets {} against {}", state.name(one), state.name(other));
    Err(style.broken(rule, &breach).remedy("take one of them out"))
}

fn check_sitting_out(
    rules: &Rules,
    style: &Style,
    state: &State,
    bout: &Bout,
) -> Result<(), Fault> {
    for letter in &bout.sat_out {
        let Some(breach) = bar_to_sitting_out(rules, style, state.school(*letter)?, bout) else {
            continue;
        };
        return Err(Fault::new(format!(
            "a school sits out only with nobody fit and eligible, but {breach}"
        ))
        .remedy("leave out its sitting out; a school that is merely absent misses nothing")
        .naming("its sitting out", "sit_out"));
    }
    Ok(())
}

/// Why `school` may not sit `bout` out, if it may not.
pub fn bar_to_sitting_out(
    rules: &Rules,
    style: &Style,
    school: &School,
    bout: &Bout,
) -> Option<String> {
    if bout.fighters().any(|id| id.school == school.letter) {
        return Some(format!("{} is in this fight", school.name));
    }
    let ready = school.ready(rules, style).next()?;
    Some(format!("{} could send {}", school.name, ready.label()))
}

/// Refuses credit for felling anyone but a foe.
pub fn check_credit(bout: &Bout, fall: &Fall) -> Result<(), Fault> {
    if fall.by.is_none_or(|by| bout.side_of(by) != bout.side_of(fall.fighter)) {
        return Ok(());
    }
    Err(Fault::new(format!("only a foe takes a fighter down, but `{fall}` names his own side"))
        .remedy("name a foe, or nobody"))
}

pub fn check_somebody_stands(bout: &Bout) -> Result<(), Fault> {
    if bout.sides.is_empty() || bout.victors().next().is_some() {
        return Ok(());
    }
    Err(Fault::new("a fight ends with somebody standing, but here all are down")
        .remedy("check who fell"))
}

/// Refuses a fight that cannot have ended so.
pub fn check_ending(style: &Style, bout: &Bout) -> Result<(), Fault> {
    bout.falls().try_for_each(|fall| check_credit(bout, fall))?;
    check_somebody_stands(bout)?;
    let (sides, standing) = (bout.sides.len(), bout.victors().count());
    if sides - standing < style.sides_to_fall(sides) {
        let rule = format!("the fight is not over until {}", style.ending_for(sides));
        let breach = match style.sides {
            Sides::Each => format!("{standing} of these {sides} are standing"),
            Sides::Lone | Sides::Teams => format!("{standing} sides still have a fighter up"),
        };
        return Err(style
            .broken(&rule, &breach)
            .remedy("give each who fell as down or slain")
            .naming("down", "down")
            .naming("slain", "slain"));
    }
    Ok(())
}
