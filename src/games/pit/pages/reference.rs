//! The rules that are the same every night.

use askama::Template;
use serde::Serialize;

use super::views::{self, EscapeTrack, Reach, Stats, Thrown};
use super::{USUAL_SIZES, part};
use crate::fault::Result;
use crate::games::pit::rules::{Emblem, Skill};
use crate::games::pit::{LAYOUTS, Rules, Sides, Style};
use crate::input::Name;
use crate::print::{Part, Reader, filters};
use crate::rules::{Blanks, RuleSet, Rulebook};
use crate::words::{capital, series};

#[derive(Template)]
#[template(path = "pit/rules.typ")]
struct RulesPage<'a> {
    rules: &'a Rules,
    classes: Vec<ClassRow<'a>>,
    weapons: Vec<Reach<'a>>,
    thrown: Vec<Thrown<'a>>,
    escape: EscapeTrack<'a>,
    styles: Vec<StyleRow<'a>>,
    usual_style: String,
}

#[derive(Template)]
#[template(path = "pit/skills.typ")]
struct SkillsPage<'a> {
    rules: &'a Rules,
    skills: Vec<SkillRow<'a>>,
}

#[derive(Template)]
#[template(path = "pit/figures.typ")]
struct FiguresPage<'a> {
    rules: &'a Rules,
    groups: Vec<&'a Blanks>,
    locations: Vec<&'a Name>,
    kinds: Vec<KitRow<'a>>,
}

#[derive(Serialize)]
struct ClassRow<'a> {
    name: &'a Name,
    kinds: String,
    stats: Stats,
    points: u8,
}

#[derive(Serialize)]
struct StyleRow<'a> {
    name: &'a Name,
    who: String,
    sides: String,
    ends: String,
    text: Option<&'a str>,
    /// For each number of fighters, how many must be down.
    counts: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct SkillRow<'a> {
    name: &'a Name,
    text: &'a str,
    /// Each tens die, with the units that go with it.
    dice: Vec<(u8, Vec<u8>)>,
}

#[derive(Serialize)]
struct KitRow<'a> {
    name: &'a Name,
    kit: &'a str,
    emblem: Option<Emblem>,
    armour: Vec<Option<&'a str>>,
}

/// The pages of `playaid cards pit`.
pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    let (rules, rulebook): (&Rules, &Rulebook) = (&rule_set.load()?, &rule_set.load()?);
    let parts = [
        part(rules, "Fighters, weapons and styles", &RulesPage::new(rules))?,
        part(rules, "Campaign and skills", &SkillsPage::new(rules))?,
        part(rules, "Your rulebook’s figures", &FiguresPage::new(rules, rulebook))?,
    ];
    Ok(parts.map(|part| part.reader(Reader::Reference)).into())
}

impl<'a> RulesPage<'a> {
    fn new(rules: &'a Rules) -> Self {
        let weapons = rules.weapons.values().filter(|weapon| weapon.text.is_some());
        Self {
            rules,
            classes: classes(rules),
            weapons: weapons.map(|weapon| Reach::new(weapon, &weapon.reach)).collect(),
            thrown: Thrown::among(rules, |_| true),
            escape: EscapeTrack::new(rules),
            styles: rules.styles.values().map(|style| StyleRow::new(rules, style)).collect(),
            usual_style: rules.style_name(&rules.play.style),
        }
    }
}

fn classes(rules: &Rules) -> Vec<ClassRow<'_>> {
    let rows = rules.classes.iter().map(|(id, class)| {
        let kinds = rules.kinds.values().filter(|kind| kind.class == *id);
        let kinds = series(kinds.map(|kind| &kind.name), "and");
        ClassRow {
            name: &class.name,
            kinds,
            stats: views::stats(class.profile),
            points: class.points,
        }
    });
    let barred = rules.kinds.iter().filter(|(id, _)| rules.is_champion(id, false));
    let barred = series(barred.map(|(_, kind)| &kind.name), "or");
    let king = &rules.king;
    let kinds = format!("{}{}{barred}", king.kinds, if barred.is_empty() { "" } else { " but " });
    let stats = views::stats(king.profile);
    rows.chain([ClassRow { name: &king.name, kinds, stats, points: king.points }]).collect()
}

impl<'a> StyleRow<'a> {
    fn new(rules: &Rules, style: &'a Style) -> Self {
        let sizes = USUAL_SIZES.filter(|_| style.sides == Sides::Each);
        Self {
            name: &style.name,
            who: capital(&style.who(rules)),
            sides: capital(&style.line_up()),
            ends: capital(&style.ending()),
            text: style.text.as_deref(),
            counts: sizes.map(|sides| (sides, style.sides_to_fall(sides))).collect(),
        }
    }
}

impl<'a> SkillsPage<'a> {
    fn new(rules: &'a Rules) -> Self {
        let mut skills: Vec<&Skill> = rules.skills.values().collect();
        skills.sort_by_key(|skill| skill.rolls.iter().min());
        Self { rules, skills: skills.into_iter().map(SkillRow::new).collect() }
    }
}

impl<'a> SkillRow<'a> {
    fn new(skill: &'a Skill) -> Self {
        let runs = skill.rolls.chunk_by(|one, next| one / 10 == next / 10);
        let dice = runs.filter_map(|run| {
            Some((run.first()? / 10, run.iter().map(|roll| roll % 10).collect()))
        });
        Self { name: &skill.name, text: &skill.text, dice: dice.collect() }
    }
}

impl<'a> FiguresPage<'a> {
    fn new(rules: &'a Rules, rulebook: &'a Rulebook) -> Self {
        let mut groups = rulebook.for_game(LAYOUTS.game);
        groups.shift_remove(&rules.play.armour);
        let kinds = rules.kinds.iter().map(|(id, kind)| KitRow {
            name: &kind.name,
            kit: &kind.kit,
            emblem: kind.emblem,
            armour: views::armour(rules, rulebook, id),
        });
        Self {
            rules,
            groups: groups.into_values().collect(),
            locations: rules.locations.values().map(|location| &location.name).collect(),
            kinds: kinds.collect(),
        }
    }
}
