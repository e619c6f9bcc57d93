//! The division of a retinue for a set-piece battle, into units of one troop type.

use indexmap::IndexMap;

use super::force::{Group, Retinue, Role, morale_of};
use super::rules::Rules;
use crate::fault::Fault;
use crate::input::{Id, Name};

/// Figures of one troop type who move and test morale together.
pub struct Unit<'a> {
    pub number: u32,
    /// At least one.
    pub groups: &'a [Group],
}

impl Unit<'_> {
    pub fn troop(&self) -> &Id {
        &self.groups[0].troop
    }

    pub fn size(&self) -> u32 {
        size(self.groups)
    }

    pub fn holder(&self, role: Role) -> Option<&Name> {
        self.groups.iter().find(|group| group.role == Some(role))?.names.first()
    }

    pub fn morale(&self, rules: &Rules) -> u8 {
        morale_of(self.groups, rules)
    }
}

fn size(groups: &[Group]) -> u32 {
    groups.iter().map(|group| group.count).sum()
}

impl Retinue {
    /// None unless it has been divided.
    pub fn units(&self) -> Vec<Unit<'_>> {
        let runs = self.troops.chunk_by(|a, b| a.unit == b.unit);
        runs.filter_map(|groups| Some(Unit { number: groups[0].unit?, groups })).collect()
    }

    /// "Unit 2: 8 longbowmen".
    pub fn unit_title(&self, unit: &Unit<'_>, rules: &Rules) -> Result<String, Fault> {
        let troop = rules.enlisted(rules.list(&self.list)?, unit.troop())?;
        Ok(format!("Unit {}: {}", unit.number, troop.counted(unit.size())))
    }

    /// The groups of each unit, as yet without officers of their own. The leader's come first.
    pub fn sorted_by_type(&self, rules: &Rules) -> Vec<Vec<Group>> {
        let mut types: IndexMap<&Id, Vec<Group>> = IndexMap::new();
        for group in self.companies().concat() {
            types.entry(&group.troop).or_default().push(group.clone());
        }
        let bodies = types.into_values().flat_map(horse_and_foot);
        bodies.flat_map(|groups| in_equal_parts(groups, rules.units.most)).collect()
    }
}

/// Riders apart from the rest, unless that would leave a man on his own.
fn horse_and_foot(groups: Vec<Group>) -> Vec<Vec<Group>> {
    let (first, others): (Vec<_>, Vec<_>) =
        groups.iter().cloned().partition(|group| group.mounted == groups[0].mounted);
    if size(&first).min(size(&others)) > 1 { vec![first, others] } else { vec![groups] }
}

/// As few parts of at `most` so many figures as there can be.
fn in_equal_parts(groups: Vec<Group>, most: u32) -> Vec<Vec<Group>> {
    let mut left = size(&groups);
    let mut waiting: Vec<Group> = groups.into_iter().rev().collect();
    let mut parts = Vec::new();
    for to_come in (1..=left.div_ceil(most)).rev() {
        let (mut part, mut room) = (Vec::new(), left.div_ceil(to_come));
        left -= room;
        while let Some(mut group) = waiting.pop_if(|_| room > 0) {
            if group.count > room {
                let names = group.names.split_off(group.names.len().min(room as usize));
                waiting.push(Group { count: group.count - room, names, ..group.clone() });
                group.count = room;
            }
            room -= group.count;
            part.push(group);
        }
        parts.push(part);
    }
    parts
}
