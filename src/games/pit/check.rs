//! What the types alone let through in `data/pit.toml`.

use std::collections::{BTreeMap, BTreeSet};

use super::arena::Arena;
use super::hex::{Hex, Move};
use super::profile::{Profile, Stat};
use super::rules::Rules;
use super::style::Sides;
use crate::rules::Checker;

/// Past this, a chart's hexes are too small to read.
const FARTHEST: u8 = 4;
/// Two of these and a space make a name within the limit.
const LONGEST_NAME_PART: usize = 39;

pub fn rules(rules: &Rules, checker: &mut Checker<'_>) {
    checker.known("play.style", &rules.play.style, &rules.styles, "style");
    checker.within("play.turn", rules.play.turn, 0..=3);
    filled(checker, "play.spread", rules.play.spread.len());
    filled(checker, "locations", rules.locations.len());
    filled(checker, "kinds", rules.kinds.len());
    if let Err(fault) = Arena::new(rules, None, None) {
        checker.fault("arena", fault);
    }
    checker.within("arena.counters", rules.arena.counters, 1..=24);
    checker.within("escape.die", rules.escape.die, 2..=100);
    checker.within("escape.first", rules.escape.first, 1..=rules.escape.die);
    checker.within("campaign.skill-every", rules.campaign.skill_every, 1..=u8::MAX);
    profile(checker, "king", rules.king.profile);
    classes(rules, checker);
    kinds(rules, checker);
    styles(rules, checker);
    skills(rules, checker);
    names(rules, checker);
    for (id, weapon) in &rules.weapons {
        reach(checker, &format!("weapons.{id}.reach"), &weapon.reach);
    }
}

fn filled(checker: &mut Checker<'_>, path: &str, count: usize) {
    checker.require(count > 0, path, format_args!("`{path}` is empty"), "give at least one");
}

fn profile(checker: &mut Checker<'_>, owner: &str, profile: Profile) {
    for stat in Stat::ALL {
        let path = format!("{owner}.profile.{stat}").to_lowercase();
        checker.within(&path, profile.get(stat), 1..=999);
    }
}

/// Requires some entries, all different, and all on the chart.
fn charted<T: Ord>(checker: &mut Checker<'_>, path: &str, entries: &[T], hex: impl Fn(&T) -> Hex) {
    filled(checker, path, entries.len());
    let mut seen = BTreeSet::new();
    for entry in entries {
        let at @ Hex(q, r) = hex(entry);
        let far = format_args!("[{q}, {r}] is off the chart");
        let remedy = format_args!("keep within {FARTHEST} hexes of [0, 0]");
        checker.require(at.distance() <= FARTHEST, path, far, remedy);
        checker.require(
            seen.insert(entry),
            path,
            format_args!("[{q}, {r}] is there twice"),
            "keep one",
        );
    }
}

fn moves(checker: &mut Checker<'_>, path: &str, moves: &[Move]) {
    charted(checker, path, moves, |step| step.to);
}

fn reach(checker: &mut Checker<'_>, path: &str, hexes: &[Hex]) {
    charted(checker, path, hexes, |hex| *hex);
    checker.require(
        !hexes.contains(&Hex::CENTRE),
        path,
        "[0, 0] is the fighter’s own hex",
        "remove it",
    );
}

fn classes(rules: &Rules, checker: &mut Checker<'_>) {
    let stable: usize = rules.classes.values().map(|class| usize::from(class.stable)).sum();
    let cause = format_args!("a stable cannot have {stable} fighters");
    checker.require((1..=20).contains(&stable), "classes", cause, "keep it from 1 to 20");
    for (id, class) in &rules.classes {
        let path = format!("classes.{id}");
        profile(checker, &path, class.profile);
        moves(checker, &format!("{path}.moves"), &class.moves);
        let has_kinds = rules.kinds.values().any(|kind| kind.class == *id);
        let cause = format_args!("a stable needs the class `{id}`, but no kind is of it");
        checker.require(
            has_kinds || class.stable == 0,
            &path,
            cause,
            "add a kind, or set `stable = 0`",
        );
        if let Some(stand_in) = &class.stand_in {
            checker.within(&format!("{path}.stand-in.percent"), stand_in.percent, 0..=100);
            for other in &stand_in.replaces {
                checker.known(&format!("{path}.stand-in.for"), other, &rules.classes, "class");
            }
        }
    }
}

fn kinds(rules: &Rules, checker: &mut Checker<'_>) {
    for (id, kind) in &rules.kinds {
        let path = |key: &str| format!("kinds.{id}.{key}");
        checker.known(&path("class"), &kind.class, &rules.classes, "class");
        checker.within(&path("turn"), kind.turn.unwrap_or(0), 0..=3);
        checker.require(
            (1..=4).contains(&kind.weapons.len()),
            &path("weapons"),
            "a chart shows 1 to 4 weapons",
            "change the list",
        );
        for weapon in &kind.weapons {
            checker.known(&path("weapons"), weapon, &rules.weapons, "weapon");
        }
        let arms = rules.arms(kind);
        let marks: BTreeSet<char> = arms.iter().map(|(_, weapon, _)| weapon.mark).collect();
        let cause = format_args!("two weapons of `{id}` have the same mark");
        checker.require(
            marks.len() == arms.len(),
            &path("weapons"),
            cause,
            "give one another `mark`",
        );
        if let Some(own) = &kind.moves {
            moves(checker, &path("moves"), own);
        }
        for (weapon, hexes) in &kind.reach {
            let path = path(&format!("reach.{weapon}"));
            let cause = format_args!("`{id}` does not carry `{weapon}`");
            checker.require(kind.weapons.contains(weapon), &path, cause, "add it to his `weapons`");
            reach(checker, &path, hexes);
        }
    }
}

fn styles(rules: &Rules, checker: &mut Checker<'_>) {
    for (id, style) in &rules.styles {
        let path = |key: &str| format!("styles.{id}.{key}");
        filled(checker, &path("classes"), style.classes.len());
        for class in &style.classes {
            checker.known(&path("classes"), class, &rules.classes, "class");
        }
        match style.sides {
            Sides::Each => checker.within(&path("down-percent"), style.down_percent, 1..=99),
            Sides::Lone => checker.within(&path("against"), style.against, 2..=23),
            Sides::Teams => {}
        }
    }
}

fn skills(rules: &Rules, checker: &mut Checker<'_>) {
    let mut owners = BTreeMap::new();
    for (id, skill) in &rules.skills {
        let path = format!("skills.{id}.rolls");
        filled(checker, &path, skill.rolls.len());
        checker.within(&format!("skills.{id}.range"), skill.range.unwrap_or(1), 1..=12);
        for roll in &skill.rolls {
            let on_dice = [roll / 10, roll % 10].iter().all(|die| (1..=6).contains(die));
            checker.require(
                on_dice,
                &path,
                format_args!("a D66 cannot roll {roll}"),
                "use two digits from 1 to 6",
            );
            if let Some(other) = owners.insert(roll, id) {
                let cause = format_args!("{roll} gives both `{other}` and `{id}`");
                checker.require(false, &path, cause, "give each roll to one skill");
            }
        }
    }
}

fn names(rules: &Rules, checker: &mut Checker<'_>) {
    let names = &rules.names;
    let by_kind = names.kinds.iter().map(|(id, list)| (format!("names.kinds.{id}"), list));
    let shared =
        [("names.anyone".to_owned(), &names.anyone), ("names.bynames".to_owned(), &names.bynames)];
    for (path, list) in by_kind.chain(shared) {
        filled(checker, &path, list.len());
        let short = list.iter().all(|name| name.as_str().chars().count() <= LONGEST_NAME_PART);
        let remedy = format_args!("keep each to {LONGEST_NAME_PART} characters");
        checker.require(short, &path, "a name here is too long", remedy);
    }
}
