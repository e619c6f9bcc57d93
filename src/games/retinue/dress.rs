//! Gives a retinue what it lacks of a leader, a standard-bearer, names and a banner.

use std::collections::BTreeSet;

use super::force::{Group, Retinue, Role};
use super::limits::LARGEST_NAMED_GROUP;
use super::names::{Christening, Names};
use super::rules::Rules;
use crate::art::heraldry::Banner;
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::Name;

/// Dresses the retinues of one run, so that no two get the same banner.
pub struct Herald<'r> {
    rules: &'r Rules,
    names: &'r Names,
    granted: Vec<Banner>,
}

impl<'r> Herald<'r> {
    pub fn new(rules: &'r Rules, names: &'r Names, retinues: &[Retinue]) -> Self {
        Self { rules, names, granted: retinues.iter().filter_map(|r| r.banner).collect() }
    }

    /// Says whether it had to roll for anything. `dice` gives the stream for a step.
    pub fn dress(
        &mut self,
        retinue: &mut Retinue,
        dice: impl Fn(&str) -> Dice,
    ) -> Result<bool, Fault> {
        self.fill_posts(retinue)?;
        let named = self.name_all(retinue, &mut dice("names"))?;
        let unfurled = retinue.banner.is_none();
        if unfurled {
            let banner = Banner::unlike(&self.granted, &mut dice("banner"));
            self.granted.push(banner);
            retinue.banner = Some(banner);
        }
        Ok(named || unfurled)
    }

    /// Brings it back up to strength, under officers who survived. Says whether it rolled.
    pub fn recruit(&self, retinue: &mut Retinue, dice: &mut Dice) -> Result<bool, Fault> {
        self.fill_posts(retinue)?;
        let taken = names_in_use(retinue);
        retinue.fill_ranks();
        self.fill_posts(retinue)?;
        self.christen(retinue, &taken, dice)
    }

    /// Divides it into units of one troop type, each with its officers. Says whether it rolled.
    pub fn divide(&self, retinue: &mut Retinue, dice: &mut Dice) -> Result<bool, Fault> {
        let units = retinue.sorted_by_type(self.rules);
        retinue.troops.clear();
        for (mut groups, number) in units.into_iter().zip(1..) {
            self.appoint(&mut groups, Role::Leader, true)?;
            self.appoint(&mut groups, Role::StandardBearer, false)?;
            retinue.troops.extend(groups.into_iter().map(|it| Group { unit: Some(number), ..it }));
        }
        self.name_all(retinue, dice)
    }

    pub fn name_all(&self, retinue: &mut Retinue, dice: &mut Dice) -> Result<bool, Fault> {
        self.christen(retinue, &names_in_use(retinue), dice)
    }

    pub fn fill_posts(&self, retinue: &mut Retinue) -> Result<(), Fault> {
        let is_succession = retinue.has_lost(Role::Leader);
        self.appoint(&mut retinue.troops, Role::Leader, is_succession)?;
        self.appoint(&mut retinue.troops, Role::StandardBearer, false)
    }

    /// Gives `role` to the best figure, if nobody holds it. One who has another role is passed
    /// over, unless he may be `promoted`: he then comes before his equals.
    fn appoint(&self, groups: &mut Vec<Group>, role: Role, promoted: bool) -> Result<(), Fault> {
        if groups.iter().any(|group| group.role == Some(role)) {
            return Ok(());
        }
        let mut ranked = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            if (promoted || group.role.is_none()) && group.troop != self.rules.cannon.troop {
                let strength = self.rules.figure_strength(group)?;
                let rank = (self.is_gentle(group), group.morale, strength, group.role.is_some());
                ranked.push((std::cmp::Reverse(rank), index));
            }
        }
        let Some(&(_, index)) = ranked.iter().min() else { return Ok(()) };
        let group = &mut groups[index];
        if group.count <= 1 {
            group.role = Some(role);
            return Ok(());
        }
        group.count -= 1;
        let names = group.names.drain(..group.names.len().min(1)).collect();
        let holder = Group { count: 1, role: Some(role), name: None, names, ..group.clone() };
        groups.insert(index, holder);
        Ok(())
    }

    fn is_gentle(&self, group: &Group) -> bool {
        self.rules.troops.get(&group.troop).is_some_and(|troop| troop.gentle)
    }

    /// Names the nameless, with none of the names that are `taken` while others can be had.
    fn christen(
        &self,
        retinue: &mut Retinue,
        taken: &BTreeSet<String>,
        dice: &mut Dice,
    ) -> Result<bool, Fault> {
        let people = self.rules.list(&retinue.list)?.and_then(|list| list.names.as_ref());
        let mut christening = Christening::new(self.names.people(people)?, dice);
        let (mut named, mut passed_over) = (false, 0);
        for group in retinue.troops.iter_mut().filter(|group| group.count <= LARGEST_NAMED_GROUP) {
            let gentle = self.is_gentle(group);
            let leads = group.role == Some(Role::Leader);
            while group.names.len() < group.count as usize {
                let titled = gentle && (leads || group.morale == self.rules.morale.best);
                let name = christening.next(gentle || leads, titled)?;
                if passed_over < taken.len() && taken.contains(&name.key()) {
                    passed_over += 1;
                    continue;
                }
                group.names.push(name);
                named = true;
            }
        }
        Ok(named)
    }
}

/// Those of the living and the dead.
fn names_in_use(retinue: &Retinue) -> BTreeSet<String> {
    let groups = retinue.troops.iter().chain(&retinue.lost);
    groups.flat_map(|group| &group.names).map(Name::key).collect()
}
