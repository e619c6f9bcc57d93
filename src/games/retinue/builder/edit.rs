//! The changes that a builder can make.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::file::{GUNS, MEN};
use super::{Band, Man, Sketch};
use crate::art::heraldry::Banner;
use crate::dice::Dice;
use crate::fault::Fault;
use crate::games::retinue::dress::Herald;
use crate::games::retinue::force::{Retinue, Role};
use crate::input::{Id, Name, look_up};
use crate::limits::FIGURES;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RetinueEdit")]
pub enum Edit {
    List(Id),
    /// The size that it is meant to be.
    Figures(usize),
    Name(Option<Name>),
    Player(Option<Name>),
    /// With none, one is rolled.
    Banner(#[schemars(with = "Option<BTreeMap<String, String>>")] Option<Banner>),
    /// Each comes with its crew.
    Guns(usize),
    /// A new group of this troop.
    Add(Id),
    /// Adds or dismisses men until there are `count` of a troop.
    Heads {
        troop: Id,
        count: usize,
    },
    /// Lowers the morale of those who are too many for this troop's highest grade.
    Demote(Id),
    Group {
        group: usize,
        change: Change,
    },
    /// Mends every breach, and rolls the rest.
    Finish,
    /// Rolls all its men afresh.
    Roll,
    Recruit,
    /// Only writes the file out in full.
    Tidy,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "GroupChange")]
pub enum Change {
    Count(usize),
    /// Its last men become a group of their own.
    Split(usize),
    /// It joins a group of its like.
    Join,
    Remove,
    Armour(Id),
    Morale(u8),
    Mounted(bool),
    Take(Id),
    Drop(Id),
    Name(Option<Name>),
    /// With no name, one is rolled.
    Christen {
        man: usize,
        name: Option<Name>,
    },
    /// He takes the post from whoever has it, and becomes a group of his own.
    Appoint {
        man: usize,
        role: Option<Role>,
    },
    Dead {
        man: usize,
        dead: bool,
    },
}

fn gone(what: &str) -> Fault {
    Fault::new(format!("that {what} is no longer in the retinue"))
}

impl Sketch<'_> {
    /// Gives the group that was added or changed, if there is one.
    pub(super) fn edit(
        &mut self,
        edit: Edit,
        herald: &mut Herald<'_>,
        dice: &mut Dice,
    ) -> Result<Option<usize>, Fault> {
        match edit {
            Edit::Banner(None) => self.banner = Some(Banner::unlike(self.banner.as_slice(), dice)),
            Edit::Roll => {
                self.bands.clear();
                self.set_guns(self.army().map_or(0, |list| dice.roll(list.guns + 1) - 1))?;
                return self.edit(Edit::Finish, herald, dice);
            }
            Edit::Finish => {
                self.finish(dice)?;
                let mut retinue = self.retinue();
                if retinue.lost.is_empty() {
                    herald.fill_posts(&mut retinue)?;
                    self.muster(retinue);
                }
            }
            Edit::Recruit => {
                let mut retinue = self.retinue();
                herald.recruit(&mut retinue, dice)?;
                self.muster(retinue);
            }
            edit => return self.apply(edit),
        }
        Ok(None)
    }

    /// Makes an edit that needs no dice.
    pub(super) fn apply(&mut self, edit: Edit) -> Result<Option<usize>, Fault> {
        match edit {
            Edit::List(id) => self.list = self.rules.list(&id).map(|_| id)?,
            Edit::Figures(figures) => self.figures = self.rules.checked_size(Some(figures))?,
            Edit::Name(name) => self.name = name,
            Edit::Player(name) => self.player = name,
            Edit::Banner(banner) => self.banner = banner,
            Edit::Guns(guns) => self.set_guns(GUNS.check(guns)? as u32)?,
            Edit::Add(troop) => return self.add(&troop).map(Some),
            Edit::Heads { troop, count } => self.set_heads(&troop, MEN.check(count)? as u32)?,
            Edit::Demote(troop) => self.demote(&troop),
            Edit::Group { group, change } => return self.change(group, change),
            Edit::Finish | Edit::Roll | Edit::Recruit | Edit::Tidy => {}
        }
        Ok(None)
    }

    fn muster(&mut self, retinue: Retinue) {
        self.bands = retinue.troops.into_iter().map(|group| Band::of(group, false)).collect();
    }

    fn set_guns(&mut self, guns: u32) -> Result<(), Fault> {
        self.guns = guns;
        self.set_heads(&self.rules.cannon.troop, guns * self.rules.cannon.crew)
    }

    /// As many as the list still needs, or else a small group, as far as there is room.
    fn add(&mut self, troop: &Id) -> Result<usize, Fault> {
        let (heads, small) = (self.heads(troop), self.rules.enlisted(None, troop)?.troop);
        let span = self.spans().into_iter().find(|span| span.troop == *troop);
        let wanted = span.map_or(1, |span| {
            let wanted = span.least.saturating_sub(heads).max(small.smallest_group);
            wanted.min(span.most.saturating_sub(heads))
        });
        let count = wanted.min(self.figures.saturating_sub(self.size())).max(1);
        Ok(self.place(self.plain(troop, count)?))
    }

    fn change(&mut self, index: usize, change: Change) -> Result<Option<usize>, Fault> {
        let rules = self.rules;
        let band = self.bands.get_mut(index).ok_or_else(|| gone("group"))?;
        let troop = rules.enlisted(None, &band.gear.troop)?.troop;
        let gear = &mut band.gear;
        match change {
            Change::Count(count) => band.men.resize(FIGURES.check(count)?, Man::default()),
            Change::Split(count) => {
                let kept = band.men.len().saturating_sub(count);
                if count == 0 || kept == 0 {
                    return Err(Fault::new("a split must leave somebody in each group"));
                }
                let men = band.men.split_off(kept);
                let parted = band.detached(men);
                self.bands.insert(index + 1, parted);
                return Ok(Some(index + 1));
            }
            Change::Join | Change::Remove => {
                let band = self.bands.remove(index);
                if matches!(change, Change::Join) {
                    self.enlist(band);
                } else if self.heads(&rules.cannon.troop) == 0 {
                    self.guns = 0;
                }
                return Ok(None);
            }
            Change::Armour(id) => {
                gear.armour = look_up(&rules.armour, &id, "armour").map(|_| id)?
            }
            Change::Morale(grade) => gear.morale = grade,
            Change::Mounted(mounted) => {
                let outfit = troop.outfit(mounted);
                let outfit = outfit.ok_or_else(|| Fault::new("this troop cannot fight so"))?;
                (gear.mounted, gear.kit) = (mounted, outfit.with(&gear.kit));
            }
            Change::Take(id) => {
                look_up(&rules.kit, &id, "kit")?;
                let rivals = troop.outfit(gear.mounted).map(|outfit| &outfit.one_of);
                let rivals = rivals.filter(|rivals| rivals.contains(&id));
                gear.kit.retain(|own| *own != id && rivals.is_none_or(|it| !it.contains(own)));
                gear.kit.push(id);
            }
            Change::Drop(id) => gear.kit.retain(|own| *own != id),
            Change::Name(name) => gear.name = name,
            Change::Christen { man, name } => {
                band.men.get_mut(man).ok_or_else(|| gone("man"))?.name = name;
            }
            Change::Dead { man, dead } => {
                band.men.get_mut(man).ok_or_else(|| gone("man"))?.dead = dead;
            }
            Change::Appoint { role: None, .. } => gear.role = None,
            Change::Appoint { man, role } => {
                band.men.get(man).ok_or_else(|| gone("man"))?;
                if band.men.len() > 1 {
                    band.gear.role = None;
                    let men = vec![band.men.remove(man)];
                    let officer = band.detached(men);
                    self.bands.insert(index, officer);
                }
                let holders = self.bands.iter_mut().filter(|it| it.gear.role == role);
                holders.filter(|band| !band.is_dead()).for_each(|band| band.gear.role = None);
                self.bands[index].gear.role = role;
            }
        }
        Ok(Some(index))
    }

    /// Names the nameless, so that every roster of it has the same men.
    pub(super) fn christen(&mut self, herald: &Herald<'_>, dice: &mut Dice) -> Result<(), Fault> {
        let troops = self.bands.iter().map(|band| band.group(|_| true)).collect();
        let mut raised = Retinue { troops, lost: Vec::new(), ..self.retinue() };
        herald.name_all(&mut raised, dice)?;
        for (band, group) in self.bands.iter_mut().zip(raised.troops) {
            let named = band.men.iter().filter(|man| man.name.is_some()).count();
            let nameless = band.men.iter_mut().filter(|man| man.name.is_none());
            let fresh = group.names.into_iter().skip(named);
            nameless.zip(fresh).for_each(|(man, name)| man.name = Some(name));
        }
        Ok(())
    }
}
