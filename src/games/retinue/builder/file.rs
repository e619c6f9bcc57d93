//! A sketch to and from a retinue's file.

use super::{Band, Man, Sketch};
use crate::fault::{Fault, Faults, Result};
use crate::games::retinue::force::{Group, Role};
use crate::games::retinue::judge::{Header, Typed, entries, judge};
use crate::games::retinue::limits::MOST_GUNS;
use crate::games::retinue::rules::{FREE, List, Outfit, Rules};
use crate::games::retinue::saved::{HEADING, entry, write_group, write_top};
use crate::input::{Guide, Id, Name, TextFile, seal};
use crate::limits::{FIGURES, Limit};

pub(super) const MEN: Limit = Limit::new(0, FIGURES.most + 100, "figures, with the gunners");
pub(super) const GUNS: Limit = Limit::new(0, MOST_GUNS as usize, "guns");

/// None if the entry names what is not in the rules, or cannot be counted.
fn band(typed: Typed, list: Option<&List>, rules: &Rules) -> Option<Band> {
    let id = rules.troop_called(typed.troop.as_ref()?)?;
    let enlisted = rules.enlisted(list, id).ok()?;
    let troop = enlisted.troop;
    let count = FIGURES.check(usize::try_from(typed.count?).ok()?).ok()?;
    let armour = typed.armour.as_ref().or(enlisted.armour.first())?;
    let morale = typed.morale.map_or(troop.morale.iter().min().copied(), |n| n.try_into().ok())?;
    let extras: Option<Vec<Id>> =
        Typed::kit_words(typed.kit.as_deref()).map(|it| rules.kit_called(&it).cloned()).collect();
    let mut extras = extras?;
    let misfits = |outfit: &Outfit| extras.iter().filter(|id| !outfit.allows(id)).count();
    let likeliest = |&rides: &bool| troop.outfit(rides).map_or(usize::MAX, misfits);
    let mounted = typed.mounted.or([false, true].into_iter().min_by_key(likeliest))?;
    let outfit = troop.outfit(mounted).or(troop.outfit(!mounted))?;
    extras.extend(rules.needed_weapon(outfit, &outfit.may).filter(|_| typed.kit.is_none()));
    let mut kit = outfit.with(&extras);
    kit.extend(extras.into_iter().filter(|id| !outfit.allows(id)));
    let role = match typed.role.filter(|role| !role.as_str().is_empty()) {
        Some(typed) => Some(Role::ALL.into_iter().find(|role| role.id() == typed.as_str())?),
        None => None,
    };
    let (mut name, mut names) = (typed.name, typed.names);
    names.extend(name.take_if(|_| count == 1 && names.is_empty()));
    if names.len() > count || !rules.armour.contains_key(armour) {
        return None;
    }
    let (troop, count, armour) = (id.clone(), count as u32, armour.clone());
    let gear = Group { troop, count, armour, morale, mounted, kit, role, name, names, unit: None };
    let mut band = Band::of(gear, false);
    band.bury(typed.lost.unwrap_or(0).try_into().ok()?, typed.fallen)?;
    Some(band)
}

impl Band {
    /// Marks those who are `fallen`, and then the last, until `lost` are dead.
    fn bury(&mut self, lost: usize, fallen: Vec<Name>) -> Option<()> {
        let unnamed = lost.saturating_sub(fallen.len());
        for name in fallen {
            let is_he = |man: &&mut Man| {
                !man.dead && man.name.as_ref().is_none_or(|own| own.key() == name.key())
            };
            let man = self.men.iter_mut().find(is_he)?;
            man.name.get_or_insert(name);
            man.dead = true;
        }
        (0..unnamed)
            .try_for_each(|_| self.men.iter_mut().rfind(|man| !man.dead).map(|man| man.dead = true))
    }
}

impl<'r> Sketch<'r> {
    /// Keeps whatever breaks a rule. A file that makes no sense is refused with all its breaches.
    pub fn read(file: &TextFile, rules: &'r Rules) -> Result<Self> {
        let tree = file.parse()?;
        let (Header { list, figures, name, player, banner, guns, .. }, nodes) = entries(&tree)?;
        let list = if list.as_str() == FREE { Some(&list) } else { rules.list_called(&list) };
        let army = list.and_then(|id| rules.lists.get(id));
        let bands: Option<Vec<Band>> =
            nodes.iter().map(|node| band(node.read().ok()?, army, rules)).collect();
        let Some((list, bands)) = list.cloned().zip(bands) else {
            return Err(Faults(judge(file, rules)?.0.faults()));
        };
        let mut sketch = Self { rules, list, figures: 0, name, player, banner, guns: 0, bands };
        sketch.check_numbers().map_err(|fault| tree.blame("troops", fault))?;
        let crew = sketch.heads(&rules.cannon.troop);
        sketch.guns = guns.unwrap_or(crew.div_ceil(*rules.crews(army).end()));
        GUNS.check(sketch.guns as usize).map_err(|fault| tree.blame("guns", fault))?;
        let own = Some(sketch.size() as usize).filter(|&size| size >= rules.size.least as usize);
        let figures = rules.checked_size(figures.or(own.map(|size| size.min(FIGURES.most))));
        sketch.figures = figures.map_err(|fault| tree.blame("figures", fault))?;
        Ok(sketch)
    }

    pub(super) fn check_numbers(&self) -> Result<(), Fault> {
        MEN.check(self.bands.iter().map(|band| band.men.len()).sum()).map(drop)
    }

    /// The file, with no comment. Only an unfinished one says what size it is meant to be.
    pub(super) fn text(&self) -> Result<String> {
        let mut text = String::new();
        write_top(&mut text, &self.retinue())?;
        entry(&mut text, "figures", Some(self.figures).filter(|&size| size != self.size()))?;
        for band in &self.bands {
            let (all, dead) = (band.group(|_| true), band.group(|man| man.dead));
            // In a group of one, `name` would be read as the man's own.
            let name = all.name.clone().filter(|_| all.count > 1 || !all.names.is_empty());
            let fallen = Some(dead.names).filter(|it| !it.is_empty() && dead.count < all.count);
            write_group(&mut text, &Group { name, ..all })?;
            entry(&mut text, "lost", Some(dead.count).filter(|&lost| lost > 0))?;
            entry(&mut text, "fallen", fallen)?;
        }
        Ok(text)
    }

    /// The file, with any comments that were typed in `old`.
    pub(super) fn text_over(&self, old: &TextFile) -> Result<String> {
        let (text, typed) = (self.text()?, seal::unsealed(&old.text));
        if !typed.replace(HEADING, "").contains('#') {
            return Ok(format!("{HEADING}{text}"));
        }
        let schema = schemars::schema_for!(Header).to_value();
        let values = TextFile::new(&old.name, text).parse()?.values(Guide(&schema));
        Ok(TextFile::new(&old.name, typed).rewritten(&values, Guide(&schema))?)
    }

    /// With no names but the officers'.
    pub(super) fn nameless(&self) -> Self {
        let mut sketch = self.clone();
        let ranks = sketch.bands.iter_mut().filter(|band| band.gear.role.is_none());
        ranks.flat_map(|band| &mut band.men).for_each(|man| man.name = None);
        sketch
    }
}
