//! A retinue in the making: what a builder shows of it, its edits, and rolling the rest.

mod breaches;
mod door;
mod edit;
mod file;
mod finish;
mod ranks;
#[cfg(test)]
mod tests;
mod view;

pub use self::door::{Edited, Editing};
pub use self::finish::finished;
use super::force::{Group, Retinue};
use super::limits::Span;
use super::rules::{List, Rules};
use crate::art::heraldry::Banner;
use crate::input::{Id, Name};

/// A retinue that may be unfinished or illegal. All its ids are in its rules.
#[derive(Clone)]
pub struct Sketch<'r> {
    rules: &'r Rules,
    list: Id,
    /// The size that it is meant to be.
    figures: u32,
    name: Option<Name>,
    player: Option<Name>,
    banner: Option<Banner>,
    guns: u32,
    bands: Vec<Band>,
}

/// A group as it was raised.
#[derive(Clone)]
struct Band {
    /// Its `count` and `names` are unused: `men` has them.
    gear: Group,
    /// Never empty. The nameless come last.
    men: Vec<Man>,
}

#[derive(Debug, Clone, Default, serde::Serialize, schemars::JsonSchema)]
#[schemars(rename = "RetinueMan")]
struct Man {
    name: Option<Name>,
    dead: bool,
}

impl Band {
    fn of(gear: Group, dead: bool) -> Self {
        let men = gear.figures().map(|name| Man { name: name.cloned(), dead }).collect();
        Self { gear, men }
    }

    fn count(&self) -> u32 {
        self.men.len() as u32
    }

    fn is_dead(&self) -> bool {
        self.men.iter().all(|man| man.dead)
    }

    /// Those of its men who are `among` some.
    fn group(&self, among: impl Fn(&Man) -> bool) -> Group {
        let men = || self.men.iter().filter(|man| among(man));
        let names = men().filter_map(|man| man.name.clone()).collect();
        Group { count: men().count() as u32, names, ..self.gear.clone() }
    }
}

impl<'r> Sketch<'r> {
    /// None for a free retinue.
    fn army(&self) -> Option<&'r List> {
        self.rules.lists.get(&self.list)
    }

    fn heads(&self, troop: &Id) -> u32 {
        self.bands.iter().filter(|band| band.gear.troop == *troop).map(Band::count).sum()
    }

    /// Gun crews aside.
    fn size(&self) -> u32 {
        self.bands.iter().map(Band::count).sum::<u32>() - self.heads(&self.rules.cannon.troop)
    }

    /// The head counts that it may have when finished: its list's, then none of each stranger.
    fn spans(&self) -> Vec<Span> {
        let (rules, army) = (self.rules, self.army());
        let mut spans = army.map(|list| rules.limits(list, self.figures).spans).unwrap_or_default();
        let is_other = |id: &&Id| {
            **id != rules.cannon.troop
                && army.is_none_or(|list| !list.troops.contains_key(*id) && self.heads(id) > 0)
        };
        let most = if army.is_some() { 0 } else { self.figures };
        let others = rules.troops.keys().filter(is_other);
        spans.extend(others.map(|troop| Span { troop: troop.clone(), least: 0, most }));
        spans
    }

    fn counted(&self, troop: &Id, figures: u32) -> String {
        let enlisted = self.rules.enlisted(self.army(), troop);
        enlisted.map_or_else(|_| figures.to_string(), |troop| troop.counted(figures))
    }

    /// As it stands, legal or not.
    pub fn retinue(&self) -> Retinue {
        let groups = |dead| {
            let groups = self.bands.iter().map(|band| band.group(|man| man.dead == dead));
            groups.filter(|group| group.count > 0).collect()
        };
        Retinue {
            list: self.list.clone(),
            name: self.name.clone(),
            player: self.player.clone(),
            banner: self.banner,
            guns: self.guns,
            troops: groups(false),
            lost: groups(true),
            draft: false,
        }
    }
}
