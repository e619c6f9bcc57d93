//! Which buildings a village is made of: the usual ones, or those that a club owns.

use super::map::Building;
use super::rules::{Footprint, Kind, Rules, Site};
use super::scenery::Scenery;
use crate::art::geometry::snap;
use crate::art::terrain::Look;
use crate::dice::Dice;
use crate::input::{Id, Name};

/// The church takes at most one room in this many, and so does each landmark.
const ROOMS_TO_A_LANDMARK: usize = 4;

/// A building that is not yet on the table.
#[derive(Debug, Clone)]
pub struct Model {
    pub kind: Id,
    pub name: Option<Name>,
    pub site: Site,
    pub look: Look,
    /// The longer side, then the shorter.
    pub size: (f64, f64),
    pub rooms: usize,
    pub owned: bool,
    pub lacking: bool,
}

impl Model {
    pub fn new(id: &Id, kind: &Kind, footprint: Footprint) -> Self {
        let [a, b] = [footprint.size.width, footprint.size.depth].map(|s| snap(s.inches(), 0.001));
        Self {
            kind: id.clone(),
            name: None,
            site: kind.site,
            look: kind.look,
            size: (a.max(b), a.min(b)),
            rooms: footprint.rooms.into(),
            owned: false,
            lacking: false,
        }
    }

    /// Whether `building` is of its kind and size.
    pub fn is(&self, building: &Building) -> bool {
        let (width, depth) = (building.plot.width, building.plot.depth);
        self.kind == building.kind && self.size == (width.max(depth), width.min(depth))
    }

    fn space(&self, gap: f64) -> f64 {
        (self.size.0 + gap) * (self.size.1 + gap)
    }
}

/// The models to choose from.
pub struct Stock<'a> {
    pub rules: &'a Rules,
    pub owned: Option<&'a [Model]>,
    pub scenery: Scenery,
}

impl Stock<'_> {
    pub fn rooms_owned(&self) -> Option<usize> {
        self.owned.map(rooms_in)
    }

    /// The mean square inches of a room and the gap round it, in a village of at least `rooms`.
    pub fn space_per_room(&self, rooms: usize) -> f64 {
        let gap = self.rules.table.gap.max(1.0);
        let (mut usual_space, mut usual_rooms) = (0.0, 0.0);
        for (id, kind) in self.kinds(Site::Anywhere) {
            let weight = f64::from(kind.chance) / kind.models.len() as f64;
            for &footprint in &kind.models {
                usual_space += weight * Model::new(id, kind, footprint).space(gap);
                usual_rooms += weight * f64::from(footprint.rooms);
            }
        }
        let owned = self.owned.unwrap_or_default();
        let lacking = rooms.saturating_sub(rooms_in(owned));
        let owned_space: f64 = owned.iter().map(|model| model.space(gap)).sum();
        (owned_space + lacking as f64 * usual_space / usual_rooms)
            / (rooms_in(owned) + lacking) as f64
    }

    /// Models with exactly `rooms` between them, in the order in which to place them.
    pub fn pick(&self, rooms: usize, dice: &mut Dice) -> Vec<Model> {
        let mut models = match self.owned {
            Some(owned) if !owned.is_empty() => pick_owned(owned, rooms, dice),
            _ => self.landmarks(rooms, dice),
        };
        while rooms_in(&models) < rooms {
            let Some(model) = self.filler(dice) else { break };
            models.push(Model { lacking: self.owned.is_some(), ..model });
        }
        let mut left = rooms;
        for model in &mut models {
            model.rooms = model.rooms.min(left);
            left -= model.rooms;
        }
        models.retain(|model| model.rooms > 0);
        models.sort_by_key(|model| model.site);
        models
    }

    fn kinds(&self, site: Site) -> impl Iterator<Item = (&Id, &Kind)> {
        self.rules.buildings.iter().filter(move |(_, kind)| kind.site == site)
    }

    /// The church, perhaps an inn, and perhaps one building on the outskirts.
    fn landmarks(&self, rooms: usize, dice: &mut Dice) -> Vec<Model> {
        let share = rooms / ROOMS_TO_A_LANDMARK;
        let grandest = |(id, kind): (&Id, &Kind)| {
            let modest = kind.models.iter().filter(|model| usize::from(model.rooms) <= share);
            modest.max_by_key(|model| model.rooms).map(|&model| Model::new(id, kind, model))
        };
        let mut models = Vec::new();
        for (id, kind) in self.kinds(Site::Centre) {
            let least = kind.models.iter().min_by_key(|model| model.rooms);
            models.extend(grandest((id, kind)).or(least.map(|&m| Model::new(id, kind, m))));
        }
        let mut comes_up = |(_, kind): &(&Id, &Kind)| dice.percent(kind.chance);
        models.extend(self.kinds(Site::Street).filter(&mut comes_up).filter_map(grandest));
        models.extend(self.kinds(Site::Outskirts).filter(&mut comes_up).find_map(grandest));
        models.iter_mut().for_each(|model| model.lacking = self.owned.is_some());
        models
    }

    fn filler(&self, dice: &mut Dice) -> Option<Model> {
        let chances = self.kinds(Site::Anywhere);
        let lots: Vec<_> =
            chances.flat_map(|entry| std::iter::repeat_n(entry, entry.1.chance.into())).collect();
        let &(id, kind) = dice.pick(&lots)?;
        Some(Model::new(id, kind, *dice.pick(&kind.models)?))
    }
}

fn rooms_in(models: &[Model]) -> usize {
    models.iter().map(|model| model.rooms).sum()
}

/// The club's church, or its largest building in the church's place, then others by lot. Those
/// that would make too many rooms come last.
fn pick_owned(owned: &[Model], rooms: usize, dice: &mut Dice) -> Vec<Model> {
    let mut others = owned.to_vec();
    dice.shuffle(&mut others);
    let rank = |model: &Model| (model.site == Site::Centre, model.space(0.0).to_bits());
    let centre = (0..others.len()).max_by_key(|&index| rank(&others[index]));
    let mut picked: Vec<Model> = centre.map(|index| others.remove(index)).into_iter().collect();
    picked.iter_mut().for_each(|model| model.site = Site::Centre);
    let (mut total, mut spare) = (rooms_in(&picked), Vec::new());
    for mut model in others {
        model.site = model.site.max(Site::Street);
        if total + model.rooms <= rooms {
            total += model.rooms;
            picked.push(model);
        } else {
            spare.push(model);
        }
    }
    [picked, spare].concat()
}
