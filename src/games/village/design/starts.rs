//! A design's starts: who has them, and evening them out.

use super::{Band, Design};
use crate::art::geometry::{Point, point};
use crate::fault::Fault;
use crate::games::village::layout::{self, Held};
use crate::games::village::map::{Map, MapPiece};
use crate::games::village::rules::Rules;
use crate::games::village::stock::Stock;
use crate::input::Name;
use crate::limits;

fn no_room() -> Fault {
    Fault::new("the table has no room for equal marches")
        .remedy("move the buildings nearer to the middle, or unlock the starts")
}

/// Whether it is like `Player 3`.
fn is_numbered(name: &Name) -> bool {
    name.key().strip_prefix("player ").is_some_and(|number| number.parse::<usize>().is_ok())
}

impl Design {
    pub fn names(&self) -> Vec<Name> {
        self.starts.iter().map(|band| band.name.clone()).collect()
    }

    pub fn has_start(&self, player: &Name) -> bool {
        self.starts.iter().any(|band| band.name.key() == player.key())
    }

    /// The first numbered name that no start has.
    pub(super) fn spare_name(&self) -> Result<Name, Fault> {
        let mut names = (1..).map(|number| format!("Player {number}").parse());
        let spare = names.find(|name| !name.as_ref().is_ok_and(|name| self.has_start(name)));
        spare.unwrap_or_else(|| "Player".parse())
    }

    /// With no place given, it goes in the widest gap between the others.
    pub(super) fn add_start(
        &mut self,
        name: Option<Name>,
        at: Option<Point>,
        rules: &Rules,
    ) -> Result<MapPiece, Fault> {
        limits::PLAYERS.check(self.starts.len() + 1)?;
        let name = name.map_or_else(|| self.spare_name(), Ok)?;
        let spare = || layout::spare_post(&self.bare_map(), &rules.table);
        let at = at.map(|at| self.on_table(at)).or_else(spare).unwrap_or(point(1.0, 1.0));
        self.starts.push(Band { name, at, herd: None, locked: false });
        Name::all_differ(&self.names())?;
        Ok(MapPiece::Start(self.starts.len() - 1))
    }

    /// Gives the starts that have only numbers to those of `players` who have none.
    pub fn offer_starts(&mut self, players: &[Name]) {
        let waiting = Vec::from_iter(players.iter().filter(|it| !self.has_start(it)).cloned());
        let is_spare =
            |name: &Name| is_numbered(name) && !players.iter().any(|it| it.key() == name.key());
        let spare = self.starts.iter_mut().filter(|band| is_spare(&band.name));
        spare.zip(waiting).for_each(|(band, name)| band.name = name);
    }

    /// Has a start for each of `players` and for nobody else. One who has a start keeps it. If
    /// they are only counted, the starts keep their names. If their number changes, the starts are
    /// spread round the village again.
    pub fn seat(
        &mut self,
        players: &[Name],
        are_named: bool,
        stock: &Stock<'_>,
    ) -> Result<(), Fault> {
        let (before, rules) = (self.starts.len(), stock.rules);
        let mut counted = self.names();
        counted.extend(players.iter().filter(|it| !self.has_start(it)).cloned());
        let players =
            if are_named { players } else { &counted[..players.len().min(counted.len())] };
        let waiting = Vec::from_iter(players.iter().filter(|it| !self.has_start(it)).cloned());
        let mut waiting = waiting.into_iter();
        self.starts.retain_mut(|band| {
            let own = players.iter().find(|it| it.key() == band.name.key()).cloned();
            own.or_else(|| waiting.next()).map(|name| band.name = name).is_some()
        });
        waiting.try_for_each(|name| self.add_start(Some(name), None, rules).map(drop))?;
        if self.starts.len() != before {
            let held = Held { yards: (0..self.yards.len()).collect(), ..self.held() };
            self.slide(|map| layout::even(map, &held, stock))?;
        }
        self.settle(rules)
    }

    fn held(&self) -> Held {
        let is_held = |&index: &usize| {
            let close = &self.yards[index];
            close.locked || close.home.is_some_and(|home| self.buildings[home].locked)
        };
        Held {
            starts: (0..self.starts.len()).filter(|&index| self.starts[index].locked).collect(),
            yards: (0..self.yards.len()).filter(is_held).collect(),
        }
    }

    /// Takes the starts, yards and fords that `change` leaves on the map.
    fn slide(&mut self, change: impl FnOnce(&mut Map) -> Option<()>) -> Result<(), Fault> {
        let mut map = self.bare_map();
        change(&mut map).ok_or_else(no_room)?;
        self.starts.iter_mut().zip(map.starts).for_each(|(band, start)| band.at = start.at);
        for (index, yard) in map.yards.into_iter().enumerate() {
            if self.yards[index].yard != yard {
                (self.yards[index].yard, self.yards[index].home) =
                    (yard, self.home_for(&yard.plot));
            }
        }
        self.file_yards(0);
        self.land.stream = map.stream;
        Ok(())
    }

    pub(super) fn level_marches(&mut self, rules: &Rules) -> Result<(), Fault> {
        let held = self.held().starts;
        self.slide(|map| layout::level(map, &held, &rules.table))
    }

    /// Slides the starts and yards by the map alone, and then rearranges the tiles.
    pub fn make_even(&mut self, stock: &Stock<'_>) -> Result<(), Fault> {
        let held = self.held();
        // The starts close in only once.
        let even = if self.even { layout::even } else { layout::even_nearer };
        self.slide(|map| even(map, &held, stock))?;
        self.even = true;
        self.make_fair(stock.rules)
    }
}
