//! Rolling again all of a design's map that is not locked.

use super::{Close, Design, House};
use crate::art::terrain::Land;
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::village::breaches;
use crate::games::village::layout;
use crate::games::village::map::Map;
use crate::games::village::stock::Stock;

/// `old`, with `new` in the places that are empty. If there are too few, the first places close
/// up, which is how a file's entries are matched with their comments.
fn refilled<T>(old: Vec<Option<T>>, new: Vec<T>) -> Vec<T> {
    let spare = old.iter().filter(|it| it.is_none()).count().saturating_sub(new.len());
    let mut new = std::iter::repeat_with(|| None).take(spare).chain(new.into_iter().map(Some));
    let mut all = Vec::from_iter(old.into_iter().filter_map(|it| it.or_else(|| new.next()?)));
    all.extend(new.flatten());
    all
}

impl Design {
    /// A locked tile holds its building too, and a church stays in a churchyard that is held.
    fn holds_building(&self, index: usize) -> bool {
        let house = &self.buildings[index];
        let holds = |it: &Close| {
            it.home == Some(index)
                && it.yard.kind == Land::Churchyard
                && (it.locked || it.slot.locked)
        };
        house.locked || house.slots.iter().any(|slot| slot.locked) || self.yards.iter().any(holds)
    }

    fn holds_yard(&self, close: &Close) -> bool {
        close.locked || close.slot.locked || close.home.is_some_and(|it| self.holds_building(it))
    }

    /// A new map with the same tiles, as far as they go. If any piece is locked, so are the name,
    /// the lanes, the green and the stream.
    pub fn reroll_map(&mut self, seed: &Seed, stock: &Stock<'_>) -> Result<(), Fault> {
        let (rules, tiles) = (stock.rules, self.tiles(stock.rules));
        let held =
            |(index, house): (usize, &House)| self.holds_building(index).then(|| house.clone());
        let houses = Vec::from_iter(self.buildings.iter().enumerate().map(held));
        let yards = Vec::from_iter(self.yards.iter().filter(|it| self.holds_yard(it)).cloned());
        if houses.iter().all(Option::is_none)
            && yards.is_empty()
            && !self.starts.iter().any(|it| it.locked)
        {
            let map = layout::village(stock, &self.names(), Some(self.land.table), seed);
            let remedy = "remove a start, or roll a new village on a larger table";
            let map = map.map_err(|fault| Fault::new(fault.cause).remedy(remedy))?;
            self.land = map.land();
            self.take_pieces(&map);
        } else {
            self.rebuild(houses, yards, seed, stock)?;
        }
        self.starts.iter_mut().filter(|band| !band.locked).for_each(|band| band.herd = None);
        self.map_seed = seed.clone();
        self.follow_plots(rules)?;
        self.lay_tiles(super::tiles::without(tiles, &self.tiles(rules)), rules);
        self.settle(rules)?;
        match (std::mem::take(&mut self.even), self.fair) {
            (true, _) => self.make_even(stock),
            (_, true) => self.make_fair(rules),
            _ => Ok(()),
        }
    }

    fn rebuild(
        &mut self,
        houses: Vec<Option<House>>,
        mut yards: Vec<Close>,
        seed: &Seed,
        stock: &Stock<'_>,
    ) -> Result<(), Fault> {
        let old = self.bare_map();
        let marches = old.marches().into_iter().enumerate();
        let held = Vec::from_iter(marches.filter(|&(index, _)| self.starts[index].locked));
        let kept = Map {
            buildings: houses.iter().flatten().map(|it| it.building.clone()).collect(),
            yards: yards.iter().map(|it| it.yard).collect(),
            lanes: old.lanes,
            stream: old.stream,
            green: old.green,
            starts: old.starts,
            ..Map::bare(old.name, old.table)
        };
        let is_sound = |map: &Map| {
            let mut found = breaches::find(map, stock.rules, &stock.scenery).into_iter().flatten();
            !found.any(|breach| {
                breach.is_mended_by_levelling() || breach.kind == breaches::Kind::Rooms
            })
        };
        let map = layout::again(&kept, &held, stock, seed, is_sound)?;
        let new = map.buildings.iter().skip(kept.buildings.len()).cloned().map(House::new);
        let homes =
            Vec::from_iter(yards.iter().map(|it| Some(houses[it.home?].as_ref()?.building.plot)));
        (self.land, self.buildings) = (map.land(), refilled(houses, new.collect()));
        for (close, home) in yards.iter_mut().zip(homes) {
            close.home = self.buildings.iter().position(|it| Some(it.building.plot) == home);
        }
        let new = map.yards.iter().skip(kept.yards.len());
        yards
            .extend(new.map(|&yard| Close { home: self.home_for(&yard.plot), ..Close::new(yard) }));
        self.yards = yards;
        self.file_yards(0);
        self.starts.iter_mut().zip(map.starts).for_each(|(band, start)| band.at = start.at);
        Ok(())
    }
}
