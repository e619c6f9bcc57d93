//! Gives a retinue what it lacks of a leader, a standard-bearer, names and a banner.

use super::force::{Group, Retinue, Role};
use super::limits::LARGEST_NAMED_GROUP;
use super::names::{Christening, Names};
use super::rules::Rules;
use crate::art::heraldry::Banner;
use crate::dice::Dice;
use crate::fault::Fault;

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
        Role::ALL.into_iter().try_for_each(|role| self.appoint(&mut retinue.troops, role))?;
        let named = self.christen(retinue, &mut dice("names"))?;
        let unfurled = retinue.banner.is_none();
        if unfurled {
            let banner = Banner::unlike(&self.granted, &mut dice("banner"));
            self.granted.push(banner);
            retinue.banner = Some(banner);
        }
        Ok(named || unfurled)
    }

    /// Gives `role` to the best figure that has none, if nobody holds it.
    fn appoint(&self, groups: &mut Vec<Group>, role: Role) -> Result<(), Fault> {
        if groups.iter().any(|group| group.role == Some(role)) {
            return Ok(());
        }
        let mut ranked = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            if group.role.is_none() && group.troop != self.rules.cannon.troop {
                let rank =
                    (self.is_gentle(group), group.morale, self.rules.figure_strength(group)?);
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

    fn christen(&self, retinue: &mut Retinue, dice: &mut Dice) -> Result<bool, Fault> {
        let people = self.rules.list(&retinue.list)?.and_then(|list| list.names.as_ref());
        let mut christening = Christening::new(self.names.people(people)?, dice);
        let mut named = false;
        for group in retinue.troops.iter_mut().filter(|group| group.count <= LARGEST_NAMED_GROUP) {
            let gentle = self.is_gentle(group);
            let leads = group.role == Some(Role::Leader);
            while group.names.len() < group.count as usize {
                let titled = gentle && (leads || group.morale == self.rules.morale.best);
                group.names.push(christening.next(gentle || leads, titled)?);
                named = true;
            }
        }
        Ok(named)
    }
}
