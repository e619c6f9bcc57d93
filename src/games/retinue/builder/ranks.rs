//! Adding, dismissing and regrouping men.

use super::{Band, Man, Sketch};
use crate::fault::Fault;
use crate::games::retinue::force::Group;
use crate::games::retinue::limits::{LARGEST_NAMED_GROUP, Span};
use crate::input::Id;

impl Band {
    /// Whether the two could be one group, and nothing be lost.
    pub(super) fn can_take(&self, other: &Self) -> bool {
        self.gear.is_like(&other.gear)
            && (self.gear.role, other.gear.role) == (None, None)
            && (other.gear.name.is_none() || other.gear.name == self.gear.name)
            && self.count() + other.count() <= LARGEST_NAMED_GROUP
    }

    pub(super) fn take(&mut self, men: Vec<Man>) {
        self.men.extend(men);
        self.men.sort_by_key(|man| man.name.is_none());
    }

    /// Some of its men, as a group with no role or name.
    pub(super) fn detached(&self, men: Vec<Man>) -> Self {
        Self { gear: Group { role: None, name: None, ..self.gear.clone() }, men }
    }
}

impl Sketch<'_> {
    /// Puts a new group after the others of its type, and gives its place.
    pub(super) fn place(&mut self, band: Band) -> usize {
        let spans = self.spans();
        let rank = |band: &Band| {
            spans.iter().position(|span| span.troop == band.gear.troop).unwrap_or(spans.len())
        };
        let before = self.bands.iter().rposition(|other| rank(other) <= rank(&band));
        let place = before.map_or(0, |index| index + 1);
        self.bands.insert(place, band);
        place
    }

    /// Adds men to a group of their like, or as a new one.
    pub(super) fn enlist(&mut self, band: Band) {
        match self.bands.iter_mut().find(|other| other.can_take(&band)) {
            Some(like) => like.take(band.men),
            None => drop(self.place(band)),
        }
    }

    /// `count` of a troop as it usually comes, below any capped grade of morale.
    pub(super) fn plain(&self, id: &Id, count: u32) -> Result<Band, Fault> {
        let enlisted = self.rules.enlisted(self.army(), id)?;
        let troop = enlisted.troop;
        let mounted = troop.foot.is_none();
        let grades = troop.morale.iter().filter(|&&grade| Some(grade) != troop.capped_grade());
        let kit = troop
            .outfit(mounted)
            .map(|outfit| outfit.with(self.rules.needed_weapon(outfit, &outfit.may).as_slice()));
        let gear = Group {
            troop: id.clone(),
            count,
            armour: enlisted.armour.first().cloned().unwrap_or_default(),
            morale: grades.max().copied().unwrap_or_default(),
            mounted,
            kit: kit.unwrap_or_default(),
            role: None,
            name: None,
            names: Vec::new(),
            unit: None,
        };
        Ok(Band::of(gear, false))
    }

    /// Adds to the last common group of a troop, or dismisses its last men, officers last of all.
    pub(super) fn set_heads(&mut self, troop: &Id, heads: u32) -> Result<(), Fault> {
        let (now, top) =
            (self.heads(troop), self.rules.enlisted(None, troop)?.troop.capped_grade());
        if heads > now {
            let is_common = |band: &&mut Band| {
                let Group { troop: own, role, morale, .. } = &band.gear;
                own == troop && role.is_none() && Some(*morale) != top
            };
            match self.bands.iter_mut().rfind(is_common) {
                Some(band) => band.take(vec![Man::default(); (heads - now) as usize]),
                None => drop(self.place(self.plain(troop, heads - now)?)),
            }
        }
        for _ in heads..now {
            let own = self.bands.iter_mut().rev().filter(|band| band.gear.troop == *troop);
            let own = own.filter(|band| !band.men.is_empty());
            own.min_by_key(|band| band.gear.role.is_some()).and_then(|band| band.men.pop());
        }
        self.bands.retain(|band| !band.men.is_empty());
        Ok(())
    }

    /// A troop's capped grade, how many have it, and how many may.
    pub(super) fn top_morale(&self, troop: &Id) -> Option<(u8, u32, u32)> {
        let top = self.rules.troops.get(troop)?.capped_grade()?;
        let best = self.bands.iter().filter(|it| it.gear.troop == *troop && it.gear.morale == top);
        Some((top, best.map(Band::count).sum(), self.rules.top_morale_cap(self.heads(troop))))
    }

    /// The grade below a troop's highest.
    pub(super) fn second_grade(&self, troop: &Id, top: u8) -> u8 {
        let grades = self.rules.troops.get(troop).into_iter().flat_map(|troop| &troop.morale);
        grades.copied().filter(|&grade| grade < top).max().unwrap_or_default()
    }

    /// Lowers the morale of the last of those who are too many for the highest grade.
    pub(super) fn demote(&mut self, troop: &Id) {
        while let Some((top, best, cap)) = self.top_morale(troop).filter(|(_, n, cap)| n > cap) {
            let morale = self.second_grade(troop, top);
            let own = self.bands.iter_mut().rev();
            let own = own.filter(|band| band.gear.troop == *troop && band.gear.morale == top);
            let Some(band) = own.min_by_key(|band| band.gear.role.is_some()) else { return };
            let kept = band.count().saturating_sub(best - cap) as usize;
            if kept == 0 {
                band.gear.morale = morale;
                continue;
            }
            let men = band.men.split_off(kept);
            let mut lowered = band.detached(men);
            lowered.gear.morale = morale;
            self.enlist(lowered);
        }
    }
}

/// Moves the total of `counts` towards `size`, one figure at a time, leaving `fixed` alone and
/// breaking no limit. Any count that is outside its span is the first to change.
pub(super) fn even_out(spans: &[Span], counts: &mut [u32], size: u32, fixed: Option<usize>) {
    loop {
        let total: u32 = counts.iter().sum();
        let others = spans.iter().zip(counts.iter_mut()).enumerate();
        let others = others.filter(|&(index, _)| Some(index) != fixed).map(|(_, pair)| pair);
        if total > size {
            let spare = others.filter(|(span, n)| **n > span.least);
            let first = spare.max_by_key(|(span, n)| (**n > span.most, **n - span.least));
            let Some((_, count)) = first else { return };
            *count -= 1;
        } else {
            let open = others.filter(|(span, n)| total < size && **n < span.most);
            let first = open.max_by_key(|(span, n)| (**n < span.least, **n));
            let Some((_, count)) = first else { return };
            *count += 1;
        }
    }
}
