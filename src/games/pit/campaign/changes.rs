//! Says all that a correction changed, in its fight and after it.

use indexmap::IndexMap;

use super::book::Campaign;
use super::ledger::{Bout, Ledger, Step};
use super::outcome::chosen;
use super::state::{Fighter, State};
use super::{referee, report};
use crate::fault::{Fault, Term};
use crate::games::pit::rules::Rules;
use crate::words::{count, series};

/// Each detail of a fight under its title, but for those that are empty.
fn details(rules: &Rules, state: &State, bout: &Bout) -> Result<IndexMap<String, String>, Fault> {
    let sat_out = bout.sat_out.iter().filter_map(|letter| state.school(*letter).ok());
    let mut details = vec![
        ("Style".to_owned(), rules.style_name(&bout.style)),
        ("Sides".to_owned(), report::sides(state, bout)),
        ("Sat out".to_owned(), series(sat_out.map(|school| &school.name), "and")),
        ("Date".to_owned(), series(&bout.date, "and")),
        ("Note".to_owned(), series(&bout.note, "and")),
        ("Crowned".to_owned(), series(bout.crowned.map(|id| state.name(id)), "and")),
    ];
    for id in bout.fighters() {
        let skills = bout.skills.iter().filter(|learnt| learnt.fighter == id);
        let injuries = bout.injuries.iter().filter(|injury| injury.fighter == id);
        let his = [
            ("fate", report::fate(state, bout, id)),
            ("fights to miss", series(chosen(&bout.misses, id), "and")),
            ("training", series(chosen(&bout.trained, id), "and")),
            ("skill", series(skills.map(|learnt| rules.skill_name(&learnt.skill)), "and")),
            ("lasting injury", series(injuries.map(|injury| format!("“{injury}”")), "and")),
        ];
        let label = state.fighter(id)?.label();
        details.extend(his.map(|(title, detail)| (format!("{label}, {title}"), detail)));
    }
    let recruits = bout.recruits.iter();
    details.extend(recruits.map(|new| (format!("Recruit {}", new.id), new.name.to_string())));
    Ok(details.into_iter().filter(|(_, detail)| !detail.is_empty()).collect())
}

/// A line for each detail that differs, given the `state` before the fight.
pub fn in_fight(rules: &Rules, state: &State, old: &Bout, new: &Bout) -> Result<String, Fault> {
    let (old, new) = (details(rules, state, old)?, details(rules, state, new)?);
    let titles = old.keys().chain(new.keys().filter(|title| !old.contains_key(*title)));
    let line = |title: &String| {
        let [was, now] = [&old, &new].map(|side| side.get(title).map_or("none", String::as_str));
        (was != now).then(|| format!("  {title}: was {was}; now {now}.\n"))
    };
    Ok(under("Changed:", titles.filter_map(line).collect()))
}

/// The fighters who are not today as they were, and any new winner.
pub fn today(rules: &Rules, old: &State, new: &State) -> Result<String, Fault> {
    let line = |fighter: &Fighter| {
        let now = report::fighter(rules, fighter);
        let was = old.fighter(fighter.id).ok().map(|was| report::fighter(rules, was));
        (was.as_ref() != Some(&now)).then(|| format!("  {now}\n"))
    };
    let mut lines: String = new.living().filter_map(line).collect();
    let [was, now] = [old, new].map(|state| state.winner.map(|won| won.fighter.school));
    match now {
        _ if was == now => {}
        Some(letter) => lines += &format!("  {} has won the campaign.\n", new.school(letter)?.name),
        None => lines += "  Nobody has won the campaign.\n",
    }
    Ok(under("As things now stand:", lines))
}

fn under(title: &str, lines: String) -> String {
    if lines.is_empty() { lines } else { format!("{title}\n{lines}") }
}

/// Notes on the later fights that are illegal once the one after `state` is `corrected`, or else
/// taken out. Refuses if anything later becomes impossible.
pub fn in_later_steps(
    rules: &Rules,
    ledger: &Ledger,
    mut state: State,
    corrected: Option<&Bout>,
) -> Result<String, Fault> {
    const MOST_NOTES: usize = 5;
    let later = state.fights + 1;
    corrected.into_iter().try_for_each(|bout| state.apply(bout))?;
    let mut notes = Vec::new();
    for step in ledger.steps().into_iter().filter(|step| step.fights_before() >= later) {
        let (what, number) = (report::step(&state, step), state.fights + 1);
        let remedy = match step {
            Step::Fight(_, bout) => {
                let doubt = referee::check_line_up(rules, &state, bout).err().map(|it| it.cause);
                notes.extend(
                    doubt.map(|why| format!("Fight {number} stands as recorded, though {why}.\n")),
                );
                format!("correct or remove {what} first")
            }
            Step::Change(..) => "undo that first, or take it out of the file".to_owned(),
        };
        state.take(step).map_err(|fault| {
            let cause = format!("{what} could not then have happened: {}", fault.cause);
            Fault::new(cause).remedy(remedy)
        })?;
    }
    let more = notes.len().saturating_sub(MOST_NOTES);
    notes.truncate(MOST_NOTES);
    notes.extend((more > 0).then(|| format!("The same goes for {more} more.\n")));
    Ok(notes.concat())
}

/// Warns of each fighter whom a correction leaves with a skill that he has no longer earned.
pub fn unearned_skills(rules: &Rules, old: &State, new: &Campaign) -> Vec<Fault> {
    let earned = |fighter: &Fighter| (fighter.takedowns / new.skill_every()) as usize;
    let surplus = |fighter: &Fighter| fighter.skills.len().saturating_sub(earned(fighter));
    let warning = |fighter: &Fighter| {
        let before = old.anyone(fighter.id).map_or(0, surplus);
        let unearned = surplus(fighter).checked_sub(before).filter(|&skills| skills > 0)?;
        let latest = &fighter.skills[fighter.skills.len() - unearned..];
        let fault = Fault::new(format!(
            "{} keeps {}, though with {} he has earned {}",
            fighter.label(),
            series(latest.iter().map(|skill| rules.skill_name(skill)), "and"),
            count(fighter.takedowns, "takedown", "takedowns"),
            count(earned(fighter), "skill", "skills"),
        ));
        let teaches = |bout: &Bout| bout.skills.iter().any(|learnt| learnt.fighter == fighter.id);
        let Some(index) = new.ledger.fights.iter().rposition(teaches) else { return Some(fault) };
        let clearing = format!("a correction of fight {} that clears it", index + 1);
        let command = format!("pit correct FILE {} --clear {}:skill", index + 1, fighter.id);
        let remedy = format!("let it stand in place of his next, or take it away with {clearing}");
        Some(fault.remedy(remedy).mention(clearing, Term::Command(command)))
    };
    new.state.living().filter_map(warning).collect()
}
