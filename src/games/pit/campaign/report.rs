//! Says what a command did to a campaign.

use super::judge::Judge;
use super::ledger::{Bout, Learnt, Passage, Recruit, Step, Turnover};
use super::notation::{Fall, FighterId};
use super::options::Outcome;
use super::outcome::chosen;
use super::state::{Fighter, School, State};
use crate::fault::Fault;
use crate::games::pit::rules::Rules;
use crate::words::{count, series};

/// All of a fighter, on one line.
pub fn fighter(rules: &Rules, fighter: &Fighter) -> String {
    let facts = [
        Some(format!(
            "{} ({}) {}",
            fighter.label(),
            rules.kind_name(&fighter.kind),
            fighter.profile
        )),
        fighter.king.then(|| rules.king.name.to_string()),
        (fighter.takedowns > 0).then(|| count(fighter.takedowns, "takedown", "takedowns")),
        (fighter.misses > 0)
            .then(|| format!("misses {}", count(fighter.misses, "fight", "fights"))),
    ];
    let skills = fighter.skills.iter().map(|skill| rules.skill_name(skill));
    let injuries = fighter.injuries.iter().map(ToString::to_string);
    facts.into_iter().flatten().chain(skills).chain(injuries).collect::<Vec<_>>().join(" · ")
}

pub fn stable(rules: &Rules, school: &School) -> String {
    let fighters = school.fighters.iter().map(|member| format!("  {}\n", fighter(rules, member)));
    format!("{}: {}\n{}", school.letter, school.title(), fighters.collect::<String>())
}

/// "Free style: Otto v Itzi".
pub fn heading(rules: &Rules, state: &State, bout: &Bout) -> String {
    format!("{} style: {}", rules.style_name(&bout.style), sides(state, bout))
}

/// "Otto v Itzi".
pub fn sides(state: &State, bout: &Bout) -> String {
    let side = |side: &Vec<FighterId>| series(side.iter().map(|id| state.name(*id)), "and");
    let sides: Vec<String> = bout.sides.iter().map(side).collect();
    if sides.is_empty() { "nobody fought".to_owned() } else { sides.join(" v ") }
}

/// "fight 4", or "the leaving of Red Sand".
pub fn step(state: &State, step: Step<'_>) -> String {
    let school = |letter| state.school(letter).map(|school| school.name.to_string());
    match step {
        Step::Fight(at, _) => format!("fight {}", at + 1),
        Step::Change(_, change) => match change.passage() {
            Ok(Passage::Left(it)) => school(it).map(|it| format!("the leaving of {it}")),
            Ok(Passage::Returned(it)) => school(it).map(|it| format!("the return of {it}")),
            Ok(Passage::Retired(id, _)) => Ok(format!("the retirement of {}", state.name(id))),
            Err(fault) => Err(fault),
        }
        .unwrap_or_else(|_| "a change".to_owned()),
    }
}

/// A change in a sentence, given any `state` after it.
pub fn turnover(rules: &Rules, state: &State, change: &Turnover) -> Result<String, Fault> {
    Ok(match change.passage()? {
        Passage::Left(letter) => format!("{} left the campaign.", state.school(letter)?.name),
        Passage::Returned(letter) => format!("{} came back.", state.school(letter)?.name),
        Passage::Retired(id, Recruit { name, kind, .. }) => format!(
            "{} retired from {}, and {name} ({}) took his place.",
            state.name(id),
            state.school(id.school)?.name,
            rules.kind_name(kind),
        ),
    })
}

/// All that a fight changed.
pub fn fight(judge: &Judge<'_>, outcome: &Outcome, bout: &Bout) -> Result<String, Fault> {
    let (rules, before) = (judge.rules, judge.state);
    let mut after = before.clone();
    after.apply(bout)?;
    let mut lines = vec![format!("Fight {}, {}", after.fights, heading(rules, before, bout))];
    for id in bout.fighters() {
        lines.push(format!(
            "  {}: {}.",
            before.fighter(id)?.label(),
            fortunes(judge, outcome, bout, after.anyone(id)?)?.join("; ")
        ));
    }
    for recruit in &bout.recruits {
        lines.push(format!("  New: {}", fighter(rules, after.fighter(recruit.id)?)));
    }
    for letter in &bout.sat_out {
        lines.push(format!("  {} sat out.", before.school(*letter)?.name));
    }
    for resting in before.living().filter(|fighter| fighter.misses > 0) {
        match after.fighter(resting.id)?.misses {
            0 => lines.push(format!("  {} is fit again.", resting.label())),
            left if left < resting.misses => {
                lines.push(format!("  {} has {left} more to miss.", resting.label()))
            }
            _ => {}
        }
    }
    if let (None, Some(winner)) = (before.winner, after.winner) {
        lines.push(format!("{} wins the campaign!", after.school(winner.fighter.school)?.name));
    }
    Ok(lines.join("\n") + "\n")
}

/// What became of one fighter, who is `now` as the fight left him.
fn fortunes(
    judge: &Judge<'_>,
    outcome: &Outcome,
    bout: &Bout,
    now: &Fighter,
) -> Result<Vec<String>, Fault> {
    let id = now.id;
    let felled = bout.takedowns_by(id);
    let mut said = vec![fate(judge.state, bout, id)];
    said.extend((felled > 0).then(|| format!("took down {felled} ({} in all)", now.takedowns)));
    said.extend(
        (judge.state.fighter(id)?.king && bout.fell(id)).then(|| "loses his crown".to_owned()),
    );
    said.extend(
        chosen(&bout.misses, id)
            .map(|fights| format!("misses {}", count(*fights, "fight", "fights"))),
    );
    let was_given = chosen(&outcome.train, id).next().is_some()
        || chosen(&judge.earlier.trained, id).next().is_some();
    let how = if was_given { "" } else { " (chosen by playaid)" };
    said.extend(
        chosen(&bout.trained, id).map(|change| {
            format!("trains {} to {}{how}", change.stat, now.profile.get(change.stat))
        }),
    );
    said.extend(
        bout.skills
            .iter()
            .filter(|learnt| learnt.fighter == id)
            .map(|learnt| lesson(judge.rules, learnt)),
    );
    said.extend(
        (bout.crowned == Some(id)).then(|| format!("is crowned {}", judge.rules.king.name)),
    );
    Ok(said)
}

pub fn fate(state: &State, bout: &Bout, id: FighterId) -> String {
    let by = |falls: &[Fall]| {
        let fall = falls.iter().find(|fall| fall.fighter == id)?;
        let by = fall.by.map(|by| format!(" by {}", state.name(by)));
        Some(by.unwrap_or_else(|| ", to nobody's credit".to_owned()))
    };
    match (by(&bout.slain), by(&bout.down)) {
        (Some(by), _) => format!("slain{by}"),
        (_, Some(by)) => format!("taken down{by}"),
        _ => "left standing".to_owned(),
    }
}

fn lesson(rules: &Rules, learnt: &Learnt) -> String {
    let rolls: Vec<String> = learnt.rolled.iter().map(ToString::to_string).collect();
    let how = if rolls.is_empty() {
        String::new()
    } else {
        format!(" (playaid rolled {})", rolls.join(", then "))
    };
    format!("learns {}{how}", rules.skill_name(&learnt.skill))
}

/// What undoing the `last` step restored, given the `state` without it.
pub fn undone(rules: &Rules, state: &State, last: Step<'_>) -> Result<String, Fault> {
    let (end, restored, recruits) = match last {
        Step::Fight(_, bout) => {
            let heading = format!(", {}", heading(rules, state, bout));
            (heading, Vec::from_iter(bout.fighters()), &bout.recruits[..])
        }
        Step::Change(_, it) => (".".to_owned(), Vec::from_iter(it.retired), it.recruit.as_slice()),
    };
    let mut report = format!("Undid {}{end}\n", step(state, last));
    for id in restored {
        report += &format!("  {}\n", fighter(rules, state.fighter(id)?));
    }
    Ok(report + &gone(recruits))
}

/// A line for each of these, who now never joined.
pub fn gone(recruits: &[Recruit]) -> String {
    recruits.iter().map(|recruit| format!("  {} {} is gone.\n", recruit.id, recruit.name)).collect()
}
