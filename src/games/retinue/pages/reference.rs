//! The reference sheets.

use askama::Template;
use serde::Serialize;

use super::gunnery::Gunnery;
use super::roster::RosterPages;
use crate::fault::Result;
use crate::games::retinue::LAYOUTS;
use crate::games::retinue::lists::{Lists, Panel};
use crate::games::retinue::phrases::inches;
use crate::games::retinue::rules::{Outfit, Rules, Special, Topic, Troop, class};
use crate::input::{Id, Table};
use crate::print::{Part, Reader, filters};
use crate::rules::{Blanks, Note, RuleSet, Rulebook};
use crate::words::{capital, dagger, signed};

#[derive(Template)]
#[template(path = "retinue/fighting.typ")]
struct Fighting<'r> {
    rules: &'r Rules,
    tables: Tables,
}

#[derive(Serialize)]
struct Tables {
    /// Class, name, who, margin, and class against missiles on an unprotected horse.
    armour: Vec<[String; 5]>,
    /// Modifier, and the weapons that have it.
    weapons: Vec<[String; 2]>,
    /// Class, then on foot, on an unprotected horse and on a protected one.
    moves: Vec<[String; 4]>,
    missiles: Vec<MissileRow>,
    melee: Vec<Note>,
    movement: Vec<Note>,
    morale: Vec<Note>,
    formations: Vec<Note>,
    shooting: Vec<Note>,
}

#[derive(Serialize)]
struct MissileRow {
    weapon: String,
    range: [Option<String>; 2],
    blocks: String,
    reloading: String,
    also: String,
}

#[derive(Template)]
#[template(path = "retinue/forces.typ")]
struct Forces<'r> {
    rules: &'r Rules,
    troops: Vec<TroopRow>,
    panels: Vec<Panel<'r>>,
}

#[derive(Serialize)]
struct TroopRow {
    name: String,
    aside: String,
    armour: String,
    morale: String,
    always: String,
    may: String,
}

#[derive(Template)]
#[template(path = "retinue/rulings.typ")]
struct Rulings<'r> {
    rules: &'r Rules,
    gunnery: Gunnery<'r>,
    blanks: Table<&'r Blanks>,
    method: String,
}

/// The pages of `playaid cards retinue`.
pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    let (rules, rulebook): (&Rules, &Rulebook) = (&rule_set.load()?, &rule_set.load()?);
    let tables = Tables::of(RosterPages { rules, rulebook, sides: &[] });
    let fighting = Fighting { rules, tables };
    let troops = rules.troops.values().flat_map(|troop| troop_rows(rules, troop)).collect();
    let forces = Forces { rules, troops, panels: Lists::at(rules, None)?.panels() };
    let method = rules.rating_method(|_| true, true);
    let blanks = rulebook.for_game(LAYOUTS.game);
    let rulings = Rulings { rules, gunnery: Gunnery::of(rules), blanks, method };
    let parts = [
        Part::new(LAYOUTS, &rules.about, "Moving and fighting", &fighting)?,
        Part::new(LAYOUTS, &rules.about, "Troops and lists", &forces)?,
        Part::new(LAYOUTS, &rules.about, "Guns, base rules and rulings", &rulings)?,
    ];
    Ok(parts.map(|part| part.reader(Reader::Reference)).into())
}

/// The special rules that are `wanted`.
pub fn notes(rules: &Rules, wanted: impl Fn(&Special) -> bool) -> Vec<Note> {
    let wanted = rules.special.values().filter(|rule| wanted(rule));
    wanted.map(|rule| Note { title: rule.title.clone(), text: rule.text.clone() }).collect()
}

impl Tables {
    fn of(pages: RosterPages<'_>) -> Self {
        let rules = pages.rules;
        let armour = rules.armour.iter().map(|(id, armour)| {
            let exposed = class(armour.on_bare_horse.as_ref().unwrap_or(id));
            [
                class(id),
                capital(&armour.name),
                armour.who.clone(),
                armour.margin.to_string(),
                exposed,
            ]
        });
        let moves = rules.armour.iter().filter_map(|(id, armour)| {
            let pace = armour.pace.as_ref()?;
            Some([class(id), inches(pace.foot), inches(pace.horse), inches(pace.protected_horse)])
        });
        let on = |topic| notes(rules, |rule| rule.topic == topic);
        Self {
            armour: armour.collect(),
            weapons: weapon_rows(rules),
            moves: moves.collect(),
            missiles: missile_rows(pages),
            melee: on(Topic::Melee),
            movement: on(Topic::Movement),
            morale: on(Topic::Morale),
            formations: on(Topic::Formations),
            shooting: on(Topic::Shooting),
        }
    }
}

fn weapon_rows(rules: &Rules) -> Vec<[String; 2]> {
    let mut rows = std::collections::BTreeMap::<i32, Vec<String>>::new();
    for (id, kit) in &rules.kit {
        let Some(melee) = kit.melee.map(i32::from) else { continue };
        let owner = if *id == rules.melee.missile_men { "a missile man’s " } else { "" };
        let name = format!("{owner}{}{}", kit.marked_name(), dagger(kit.ruling));
        for (modifier, when) in kit.other_modifiers() {
            rows.entry(modifier).or_default().push(format!("{name} {when}"));
        }
        rows.entry(melee).or_default().push(name);
    }
    let row = |(melee, names): (i32, Vec<String>)| [signed(melee), capital(&names.join("; "))];
    let rider = Some(rules.melee.rider_against_foot).filter(|&bonus| bonus != 0);
    let rider = rider.map(|bonus| [signed(bonus), rules.wording.rider.clone()]);
    rows.into_iter().map(row).chain(rider).collect()
}

fn missile_rows(pages: RosterPages<'_>) -> Vec<MissileRow> {
    let cannon = &pages.rules.cannon;
    let weapons = pages.rules.missiles.iter().map(|(id, missile)| MissileRow {
        weapon: pages.weapon_name(id),
        range: pages.range(id, missile),
        blocks: missile.blocks.clone(),
        reloading: missile.reloading_time(),
        also: missile.also.clone().unwrap_or_default(),
    });
    let gun = MissileRow {
        weapon: capital(&cannon.name),
        range: cannon.range.shown(),
        blocks: cannon.blocks.clone(),
        reloading: cannon.reloading_time(),
        also: cannon.also.clone(),
    };
    weapons.chain([gun]).collect()
}

/// A row for each way in which the troop fights.
fn troop_rows(rules: &Rules, troop: &Troop) -> Vec<TroopRow> {
    let name = |id: &Id| rules.kit.get(id).map_or_else(|| id.to_string(), |kit| kit.name.clone());
    let row = |outfit: &Outfit, second: bool| {
        let rivals = (!outfit.one_of.is_empty()).then(|| {
            format!("either {}", outfit.one_of.iter().map(name).collect::<Vec<_>>().join(", or "))
        });
        let others = outfit.may.iter().filter(|id| !outfit.one_of.contains(id)).map(name);
        let weapon = outfit.needs_weapon.then(|| "a weapon†".to_owned());
        TroopRow {
            name: if second { String::new() } else { capital(&troop.name) },
            aside: if second { "mounted".to_owned() } else { troop.also_called.join(", ") },
            armour: troop.armour.iter().map(class).collect::<Vec<_>>().join(", "),
            morale: troop.morale.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
            always: outfit.always.iter().map(name).chain(weapon).collect::<Vec<_>>().join(", "),
            may: rivals.into_iter().chain(others).collect::<Vec<_>>().join("; "),
        }
    };
    let outfits = [&troop.foot, &troop.mounted].into_iter().flatten();
    outfits.enumerate().map(|(index, outfit)| row(outfit, index > 0)).collect()
}
