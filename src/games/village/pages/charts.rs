//! The charts that are on both the reference and the band sheets.

use serde::Serialize;

use crate::dice::DiceExpression;
use crate::games::village::rules::{Inhabitant, Rules};
use crate::input::{Id, Name};
use crate::rules::Rulebook;
use crate::words::capital;

/// The numbers that every band shares.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Band<'a> {
    size: usize,
    groups: Vec<Group<'a>>,
    armour: Vec<Armour<'a>>,
    grade: u8,
    /// The numbers of dead at which it tests its morale.
    tests: Vec<usize>,
    wounds: u8,
    re_rolls: u8,
    death_cost: u8,
    muster: f64,
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'a Name,
    count: u8,
    wears: &'a str,
    armour: Vec<&'a Name>,
}

#[derive(Serialize)]
struct Armour<'a> {
    name: &'a Name,
    wears: &'a str,
    margin: u8,
    shielded: Option<&'a Name>,
    /// Its move, if the club has entered it.
    rate: Option<&'a str>,
}

impl<'a> Band<'a> {
    pub fn new(rules: &'a Rules, rulebook: &'a Rulebook) -> Self {
        let class = |id: &Id| rules.armour.get(id).map(|class| &class.name);
        let groups = rules.groups.values().filter(|group| group.count > 0).map(|group| Group {
            name: &group.name,
            count: group.count,
            wears: &group.wears,
            armour: group.armour.iter().filter_map(class).collect(),
        });
        let armour = rules.armour.values().map(|it| Armour {
            name: &it.name,
            wears: &it.wears,
            margin: it.margin,
            shielded: class(&it.shielded),
            rate: it
                .rate
                .as_ref()
                .and_then(|(group, label)| rulebook.figure(group.as_str(), label)),
        });
        Self {
            size: rules.band_size(),
            groups: groups.collect(),
            armour: armour.collect(),
            grade: rules.morale.raiders,
            tests: rules.morale_tests(),
            wounds: rules.band.leader_wounds,
            re_rolls: rules.band.re_rolls,
            death_cost: rules.band.death_cost,
            muster: rules.table.muster,
        }
    }
}

/// A line of the capture table.
#[derive(Serialize)]
pub struct Catch<'a> {
    name: String,
    worth: DiceExpression,
    catch: u8,
    text: Option<&'a str>,
}

/// The capture table, with animals that are alike on one line.
pub fn catches<'a>(rules: &'a Rules) -> Vec<Catch<'a>> {
    let inhabitants = Vec::from_iter(rules.inhabitants.values());
    let alike = |a: &&Inhabitant, b: &&Inhabitant| {
        (a.worth, a.catch) == (b.worth, b.catch) && a.text.is_none() && b.text.is_none()
    };
    let line = |group: &[&'a Inhabitant]| {
        let names = Vec::from_iter(group.iter().map(|inhabitant| inhabitant.name.as_str()));
        let &&Inhabitant { worth, catch, ref text, .. } = group.first()?;
        Some(Catch { name: capital(&names.join(", ")), worth, catch, text: text.as_deref() })
    };
    inhabitants.chunk_by(alike).filter_map(line).collect()
}
