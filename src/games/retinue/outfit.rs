//! Rolls the groups, armour, morale and kit of the figures of one troop type.

use super::force::Group;
use super::limits::LARGEST_NAMED_GROUP;
use super::lookup::Enlisted;
use super::rules::{Guard, List, Outfit, Rules, Troop};
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::Id;

/// Rolls figures for one list.
pub struct Armoury<'r> {
    pub rules: &'r Rules,
    pub list: &'r List,
    /// Whether those who may walk all do.
    pub on_foot: bool,
    /// Whether each troop type is to be a unit, which takes more than one man.
    pub in_units: bool,
}

impl Armoury<'_> {
    /// `count` figures in a few groups, within the cap on top morale.
    pub fn groups(&self, troop: &Id, count: u32, dice: &mut Dice) -> Result<Vec<Group>, Fault> {
        let enlisted = self.rules.enlisted(Some(self.list), troop)?;
        let capped = enlisted.troop.capped_grade();
        let mut cap = self.rules.top_morale_cap(count);
        let mut groups: Vec<Group> = Vec::new();
        for size in self.sizes(enlisted.troop, count, dice) {
            let mut group = self.group(troop, &enlisted, size, dice);
            // A group small enough to be picked men usually is, or the cap would seldom be used.
            if let Some(top) = capped.filter(|_| size <= cap && dice.roll(3) > 1) {
                group.morale = top;
                cap -= size;
            }
            let fits = |like: &Group| like.count + size <= LARGEST_NAMED_GROUP;
            match groups.iter_mut().find(|other| other.is_like(&group) && fits(other)) {
                Some(like) => like.count += size,
                None => groups.push(group),
            }
        }
        Ok(groups)
    }

    /// The crews of `guns`, all alike.
    pub fn crews(&self, guns: u32, dice: &mut Dice) -> Result<Vec<Group>, Fault> {
        let cannon = &self.rules.cannon;
        let enlisted = self.rules.enlisted(Some(self.list), &cannon.troop)?;
        let crews =
            (guns > 0).then(|| self.group(&cannon.troop, &enlisted, guns * cannon.crew, dice));
        Ok(crews.into_iter().collect())
    }

    /// Splits `count` into groups, smallest first.
    fn sizes(&self, troop: &Troop, count: u32, dice: &mut Dice) -> Vec<u32> {
        const MOST_GROUPS: u32 = 4;
        let wanted = 1 + count / self.rules.build.group_for_every + u32::from(dice.roll(3) > 1);
        let groups = wanted.min(MOST_GROUPS).min(count / troop.smallest_group);
        let groups = groups.max(count.div_ceil(LARGEST_NAMED_GROUP));
        let mut sizes: Vec<u32> = (0..groups).map(|i| (count + i) / groups).collect();
        if let [first, .., last] = sizes.as_mut_slice() {
            let slack = first.saturating_sub(troop.smallest_group).min(LARGEST_NAMED_GROUP - *last);
            let moved = dice.roll(slack.min(*first / 2) + 1) - 1;
            (*first, *last) = (*first - moved, *last + moved);
        }
        sizes
    }

    /// A group below any capped grade of morale.
    fn group(&self, id: &Id, enlisted: &Enlisted<'_>, count: u32, dice: &mut Dice) -> Group {
        let troop = enlisted.troop;
        let rides = dice.percent(self.rules.build.mounted_chance) && !self.on_foot;
        let mounted = troop.foot.is_none() || rides && troop.mounted.is_some();
        let grades: Vec<u8> =
            troop.morale.iter().copied().filter(|&g| Some(g) != troop.capped_grade()).collect();
        Group {
            troop: id.clone(),
            count,
            armour: dice.pick(enlisted.armour).cloned().unwrap_or_default(),
            morale: dice.pick(&grades).copied().unwrap_or_default(),
            mounted,
            kit: troop.outfit(mounted).map(|outfit| self.kit(outfit, dice)).unwrap_or_default(),
            role: None,
            name: None,
            names: Vec::new(),
            unit: None,
        }
    }

    fn kit(&self, outfit: &Outfit, dice: &mut Dice) -> Vec<Id> {
        let rules = self.rules;
        let mut offered = outfit.may.clone();
        dice.shuffle(&mut offered);
        let mut extras: Vec<Id> = rules.needed_weapon(outfit, &offered).into_iter().collect();
        for id in offered {
            let wanted = rules.kit.get(&id).is_some_and(|kit| dice.percent(kit.chance));
            if wanted && extras.len() < rules.build.most_extras && !extras.contains(&id) {
                extras.push(id);
                if !self.goes_together(outfit, &outfit.with(&extras)) {
                    extras.pop();
                }
            }
        }
        outfit.with(&extras)
    }

    fn goes_together(&self, outfit: &Outfit, kit: &[Id]) -> bool {
        let both_hands = kit.iter().filter_map(|id| self.rules.kit.get(id)).any(|k| k.both_hands);
        let rivals = kit.iter().filter(|id| outfit.one_of.contains(id)).count();
        rivals <= 1 && !(both_hands && self.rules.has(kit, Guard::Shield))
    }
}

impl Rules {
    /// The first weapon among `offered`, if the outfit must have one and has none of its own.
    pub fn needed_weapon(&self, outfit: &Outfit, offered: &[Id]) -> Option<Id> {
        let lacks = outfit.needs_weapon && !outfit.always.iter().any(|id| self.is_weapon(id));
        offered.iter().find(|id| lacks && self.is_weapon(id)).cloned()
    }
}
