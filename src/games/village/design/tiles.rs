//! The tiles of a design: drawn, swapped, chosen and dealt again.

use super::{Design, Slot};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::village::map::MapPiece;
use crate::games::village::rules::Rules;
use crate::games::village::{fair, loot};
use crate::input::{Id, look_up};

/// `tiles` less one of each that is `taken`.
pub fn without(mut tiles: Vec<Id>, taken: &[Id]) -> Vec<Id> {
    for tile in taken {
        tiles.iter().position(|it| it == tile).map(|index| tiles.remove(index));
    }
    tiles
}

impl Design {
    /// Each area's piece, in the order of their numbers.
    pub(super) fn areas(&self, rules: &Rules) -> Vec<MapPiece> {
        let order = self.order(rules);
        let rooms = |it: usize| vec![MapPiece::Building(it); self.buildings[it].slots.len()];
        let yards = order.yards.into_iter().map(MapPiece::Yard);
        order.buildings.into_iter().flat_map(rooms).chain(yards).collect()
    }

    /// In the order of the areas' numbers.
    pub(super) fn slots(&self, rules: &Rules) -> Vec<&Slot> {
        let order = self.order(rules);
        let rooms = order.buildings.into_iter().flat_map(|index| &self.buildings[index].slots);
        rooms.chain(order.yards.into_iter().map(|index| &self.yards[index].slot)).collect()
    }

    fn slots_mut(&mut self, rules: &Rules) -> Vec<&mut Slot> {
        let order = self.order(rules);
        let mut houses = Vec::from_iter(self.buildings.iter_mut().map(|it| Some(&mut it.slots)));
        let mut yards = Vec::from_iter(self.yards.iter_mut().map(|it| Some(&mut it.slot)));
        let rooms = order.buildings.into_iter().filter_map(|index| houses[index].take()).flatten();
        rooms.chain(order.yards.into_iter().filter_map(|index| yards[index].take())).collect()
    }

    /// The area of this number.
    pub(super) fn slot(&mut self, area: usize, rules: &Rules) -> Result<&mut Slot, Fault> {
        let slot = self.slots_mut(rules).into_iter().nth(area.wrapping_sub(1));
        slot.ok_or_else(|| Fault::new(format!("there is no area {area}")))
    }

    pub fn tiles(&self, rules: &Rules) -> Vec<Id> {
        self.slots(rules).into_iter().filter_map(|slot| slot.tile.clone()).collect()
    }

    fn deal(&self, count: usize, rules: &Rules) -> Vec<Id> {
        loot::deal(rules, count, &mut self.loot_seed.dice("village/tiles"))
    }

    /// What is left in the bag, in the order in which it would come out.
    pub(super) fn bag(&self, rules: &Rules) -> Vec<Id> {
        without(self.deal(usize::MAX, rules), &self.tiles(rules))
    }

    /// Puts `tiles` on the areas that have none, while they last.
    pub(super) fn lay_tiles(&mut self, tiles: impl IntoIterator<Item = Id>, rules: &Rules) {
        let empty = self.slots_mut(rules).into_iter().filter(|slot| slot.tile.is_none());
        empty.zip(tiles).for_each(|(slot, tile)| slot.tile = Some(tile));
    }

    pub(super) fn draw_tiles(&mut self, rules: &Rules) -> Result<(), Fault> {
        self.lay_tiles(self.bag(rules), rules);
        let areas = self.slots(rules).len();
        if self.tiles(rules).len() < areas {
            let cause = format!(
                "there are {areas} rooms and yards, and the bag holds {} tiles",
                rules.bag_size()
            );
            return Err(Fault::new(cause).remedy("have fewer, or put more tiles in the bag"));
        }
        Ok(())
    }

    /// Whether these are the tiles that the seed gives, and where it puts them unless they are fair.
    pub(super) fn is_as_dealt(&self, rules: &Rules) -> bool {
        let tiles = self.tiles(rules);
        let dealt = self.deal(tiles.len(), rules);
        if self.fair { without(tiles, &dealt).is_empty() } else { tiles == dealt }
    }

    pub(super) fn swap_tiles(&mut self, [a, b]: [usize; 2], rules: &Rules) -> Result<(), Fault> {
        let first = self.slot(a, rules)?.tile.clone();
        self.slot(a, rules)?.tile = std::mem::replace(&mut self.slot(b, rules)?.tile, first);
        self.by_hand = true;
        Ok(())
    }

    pub(super) fn choose_tile(
        &mut self,
        area: usize,
        tile: &Id,
        rules: &Rules,
    ) -> Result<(), Fault> {
        look_up(&rules.tiles, tile, "tile")?;
        self.slot(area, rules)?.tile = Some(tile.clone());
        self.by_hand = true;
        Ok(())
    }

    /// Deals again to every area whose tile is not locked.
    pub fn redeal(&mut self, seed: &Seed, rules: &Rules) -> Result<(), Fault> {
        (self.loot_seed, self.by_hand) = (seed.clone(), false);
        self.slots_mut(rules).into_iter().filter(|it| !it.locked).for_each(|it| it.tile = None);
        self.draw_tiles(rules)?;
        if self.fair { self.make_fair(rules) } else { Ok(()) }
    }

    /// Rearranges the tiles that are not locked, unless they are fairer as they lie. It starts from
    /// their order in the bag, so it does as a new fair deal would, and twice as it does once.
    pub fn make_fair(&mut self, rules: &Rules) -> Result<(), Fault> {
        let (map, now) = (self.map_in(&self.order(rules)), self.tiles(rules));
        let slots = self.slots(rules).into_iter().enumerate();
        let loose = Vec::from_iter(slots.filter(|(_, it)| !it.locked).map(|(area, _)| area));
        let (mut pool, mut tiles) =
            (Vec::from_iter(loose.iter().map(|&it| now[it].clone())), now.clone());
        let mut drawn = Vec::new();
        for tile in self.deal(usize::MAX, rules) {
            drawn.extend(pool.iter().position(|it| *it == tile).map(|index| pool.remove(index)));
        }
        loose
            .iter()
            .zip(drawn.into_iter().chain(pool))
            .for_each(|(&area, tile)| tiles[area] = tile);
        let deal = fair::Deal { map: &map, rules, scale: self.scale, is_even: self.even };
        let tiles = deal.rearranged(&tiles, &loose, &self.loot_seed)?;
        if deal.unfairness(&tiles)? < deal.unfairness(&now)? {
            self.slots_mut(rules)
                .into_iter()
                .zip(tiles)
                .for_each(|(it, tile)| it.tile = Some(tile));
        }
        (self.fair, self.by_hand) = (true, false);
        Ok(())
    }
}
