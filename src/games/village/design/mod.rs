//! A village that a host may change: what its file holds, and the raid that follows from it.
//!
//! Rooms, doors, numbers, letters and the places of the herds are not kept. They are worked out
//! afresh from the pieces, so they follow any change.

mod door;
mod edit;
mod file;
mod pieces;
mod read;
mod reroll;
mod starts;
mod tiles;
mod view;
mod write;

pub use door::{Edited, Editing};
pub use file::VillageFile;

use super::breaches::{self, Breach};
use super::herds;
use super::layout::{self, graves, room_spots};
use super::loot::Scale;
use super::map::{Building, Map, MapPiece, Start};
use super::own::Collection;
use super::printout::{Printout, Secrets};
use super::rules::{Rules, Site};
use super::table::Extent;
use crate::art::geometry::{Plot, Point, within};
use crate::art::terrain::{Land, Yard};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::input::{Id, Name};
use crate::job::Pieces;

/// A yard goes with a building that is as near as this.
const BESIDE: f64 = 3.4;

/// Its lists are in the order of its file.
#[derive(Clone)]
pub struct Design {
    /// With no buildings, yards or starts.
    land: Map,
    buildings: Vec<House>,
    /// Those of each building in turn, and then those that go with none.
    yards: Vec<Close>,
    starts: Vec<Band>,
    seed: Seed,
    pub map_seed: Seed,
    pub loot_seed: Seed,
    pub scale: Scale,
    /// Whether every new deal is rearranged, and every new map slid.
    fair: bool,
    even: bool,
    /// Whether the host has moved a tile since the last deal.
    by_hand: bool,
}

#[derive(Clone)]
struct House {
    building: Building,
    /// One for each room.
    slots: Vec<Slot>,
    /// Whether its rooms are counted from the other end, as a rolled one is that faces up the map.
    mirrored: bool,
    locked: bool,
}

#[derive(Clone)]
struct Close {
    yard: Yard,
    name: Option<Name>,
    /// The building that it goes with.
    home: Option<usize>,
    /// Of two yards that are level, the one of lower rank is numbered first.
    rank: usize,
    slot: Slot,
    locked: bool,
}

#[derive(Clone)]
struct Band {
    name: Name,
    at: Point,
    /// Rolled, if it is not given.
    herd: Option<Vec<Id>>,
    locked: bool,
}

/// The place for one tile, which is empty until one is drawn.
#[derive(Clone, Default)]
struct Slot {
    tile: Option<Id>,
    locked: bool,
}

/// For each place in a map's lists, the place in the design's.
struct Order {
    buildings: Vec<usize>,
    yards: Vec<usize>,
    starts: Vec<usize>,
}

impl Order {
    fn piece(&self, on_map: MapPiece) -> MapPiece {
        match on_map {
            MapPiece::Building(index) => MapPiece::Building(self.buildings[index]),
            MapPiece::Yard(index) => MapPiece::Yard(self.yards[index]),
            MapPiece::Start(index) => MapPiece::Start(self.starts[index]),
        }
    }
}

impl House {
    fn new(building: Building) -> Self {
        let mirrored = building.rooms.len() > 1 && building.plot.along().x < 0.0;
        Self {
            mirrored,
            slots: vec![Slot::default(); building.rooms.len()],
            building,
            locked: false,
        }
    }
}

impl Close {
    fn new(yard: Yard) -> Self {
        Self { yard, name: None, home: None, rank: 0, slot: Slot::default(), locked: false }
    }
}

impl Design {
    /// The design of a raid that still has its secrets.
    pub fn of(raid: &Printout, rules: &Rules) -> Result<Self, Fault> {
        let secrets = raid.secrets.as_ref().ok_or_else(|| Fault::new("this copy has no loot"))?;
        let mut design = Self {
            land: raid.map.land(),
            buildings: Vec::new(),
            yards: Vec::new(),
            starts: Vec::new(),
            seed: raid.seed.clone(),
            map_seed: secrets.map_seed.clone(),
            loot_seed: secrets.loot_seed.clone(),
            scale: raid.scale,
            fair: secrets.fair,
            even: secrets.even,
            by_hand: secrets.by_hand,
        };
        design.take_pieces(&raid.map);
        design.lay_tiles(secrets.tiles.iter().cloned(), rules);
        Ok(design)
    }

    /// Has the buildings, yards and starts of `map`, with no tiles.
    fn take_pieces(&mut self, map: &Map) {
        self.buildings = map.buildings.iter().cloned().map(House::new).collect();
        let close = |(index, &yard): (usize, &Yard)| Close {
            rank: map.yards[..index].iter().filter(|other| other.at.x == yard.at.x).count(),
            home: self.home_for(&yard.plot),
            ..Close::new(yard)
        };
        self.yards = map.yards.iter().enumerate().map(close).collect();
        self.file_yards(0);
        let band = |start: &Start| Band {
            name: start.name.clone(),
            at: start.at,
            herd: Some(start.in_view.iter().map(|figure| figure.id.clone()).collect()),
            locked: false,
        };
        self.starts = map.starts.iter().map(band).collect();
    }

    /// The building that a yard on `plot` would go with: one inside it, or else the nearest, if
    /// no lane or stream runs between them.
    fn home_for(&self, plot: &Plot) -> Option<usize> {
        let ring = plot.ring();
        let lanes = self.land.lanes.iter().map(|lane| &lane.line);
        let lines = Vec::from_iter(lanes.chain(self.land.stream.iter().map(|it| &it.line)));
        let is_beside = |house: &Plot| {
            house.at.is_inside(&ring)
                || within(BESIDE, &house.ring(), &ring)
                    && !lines.iter().any(|line| within(0.0, &[house.at, plot.at], line))
        };
        let plots = self.buildings.iter().map(|house| house.building.plot).enumerate();
        let beside = plots.filter(|(_, house)| is_beside(house));
        beside.min_by_key(|(_, house)| house.at.distance(plot.at).to_bits()).map(|(index, _)| index)
    }

    /// Puts the yards in the order of the file, and gives the new place of the one at `index`.
    fn file_yards(&mut self, index: usize) -> usize {
        let mut yards = Vec::from_iter(std::mem::take(&mut self.yards).into_iter().enumerate());
        yards.sort_by_key(|(_, close)| close.home.unwrap_or(usize::MAX));
        let place = yards.iter().position(|(old, _)| *old == index).unwrap_or(index);
        self.yards = yards.into_iter().map(|(_, close)| close).collect();
        place
    }

    /// Puts every room, and each yard's bare spot, where its piece now is.
    fn follow_plots(&mut self, rules: &Rules) -> Result<(), Fault> {
        for House { building, slots, mirrored, .. } in &mut self.buildings {
            building.rooms =
                room_spots(building.kind(rules)?.look, slots.len(), &building.plot, *mirrored);
        }
        for Close { yard, home, .. } in &mut self.yards {
            let (plot, ring) = (yard.plot, yard.plot.ring());
            let church = home.map(|index| self.buildings[index].building.plot);
            let church =
                church.filter(|it| yard.kind == Land::Churchyard && it.at.is_inside(&ring));
            let spot = church.map(|church| graves(&church, &plot)).filter(|at| at.is_inside(&ring));
            yard.at = spot.unwrap_or(plot.at);
        }
        Ok(())
    }

    /// The centre's building and then from left to right; yards so too; and starts clockwise.
    fn order(&self, rules: &Rules) -> Order {
        let sorted = |count: usize, key: &dyn Fn(usize) -> (f64, usize)| {
            let mut order = Vec::from_iter(0..count);
            order.sort_by(|&a, &b| key(a).0.total_cmp(&key(b).0).then(key(a).1.cmp(&key(b).1)));
            order
        };
        let is_centre =
            |it: &House| it.building.kind(rules).is_ok_and(|it| it.site == Site::Centre);
        let first = self.buildings.iter().position(is_centre).unwrap_or(0);
        let across = |index: usize| self.buildings[index].building.plot.at.x;
        let centre = self.land.table.bounds().centre();
        Order {
            buildings: sorted(self.buildings.len(), &|it| {
                (if it == first { f64::MIN } else { across(it) }, 0)
            }),
            yards: sorted(self.yards.len(), &|it| (self.yards[it].yard.at.x, self.yards[it].rank)),
            starts: sorted(self.starts.len(), &|it| ((self.starts[it].at - centre).angle(), 0)),
        }
    }

    /// The map with no herds, and its lists in this `order`. A lone tree gives way to any piece.
    fn map_in(&self, order: &Order) -> Map {
        let mut map = self.land.clone();
        map.buildings =
            order.buildings.iter().map(|&it| self.buildings[it].building.clone()).collect();
        map.yards = order.yards.iter().map(|&it| self.yards[it].yard).collect();
        if self.yards.iter().any(|close| close.name.is_some()) {
            map.yard_names = order.yards.iter().map(|&it| self.yards[it].name.clone()).collect();
        }
        let start = |Band { name, at, .. }: &Band| Start {
            name: name.clone(),
            at: *at,
            in_view: Vec::new(),
        };
        map.starts = order.starts.iter().map(|&it| start(&self.starts[it])).collect();
        let plots =
            map.buildings.iter().map(|it| it.plot).chain(map.yards.iter().map(|it| it.plot));
        let rings = Vec::from_iter(plots.map(|plot| plot.ring()));
        map.trees
            .retain(|&at| !rings.iter().any(|it| at.is_inside(it) || at.distance_to(it) < 0.75));
        map
    }

    /// The map with no herds, and its lists in the design's own order.
    fn bare_map(&self) -> Map {
        let lists = [self.buildings.len(), self.yards.len(), self.starts.len()];
        let [buildings, yards, starts] = lists.map(|count| Vec::from_iter(0..count));
        self.map_in(&Order { buildings, yards, starts })
    }

    /// The map as it is printed.
    fn map(&self, rules: &Rules) -> Map {
        let order = self.order(rules);
        let mut map = self.map_in(&order);
        let herds = order.starts.iter().map(|&it| self.starts[it].herd.clone().unwrap_or_default());
        let mut dice = self.map_seed.dice("village/pasture");
        layout::put_out(herds.collect(), &mut map, &rules.table, &mut dice);
        map
    }

    /// Works out all that follows from the pieces, and draws or rolls whatever they lack.
    fn settle(&mut self, rules: &Rules) -> Result<(), Fault> {
        self.follow_plots(rules)?;
        let herds = herds::roll(rules, self.starts.len(), &mut self.map_seed.dice("village/herds"));
        for (index, herd) in self.order(rules).starts.into_iter().zip(herds) {
            self.starts[index].herd.get_or_insert(herd);
        }
        self.draw_tiles(rules)
    }

    /// Marks which buildings the club has models for, if it has said.
    pub fn match_models(&mut self, own: &Collection) {
        let Some(mut models) = own.buildings.clone() else { return };
        let mut buildings = Vec::from_iter(self.buildings.iter_mut().map(|it| &mut it.building));
        buildings.sort_by_key(|building| !building.owned);
        for building in buildings {
            let found = models.iter().position(|model| model.is(building));
            building.owned = found.map(|index| models.swap_remove(index)).is_some();
            building.lacking = !building.owned;
        }
    }

    pub fn table(&self) -> Extent {
        self.land.table
    }

    /// Every page of its raid.
    pub fn raid(&self, rules: &Rules, own: &Collection, pieces: Pieces) -> Result<Printout, Fault> {
        let map = self.map(rules);
        let breaches = self.breaches(&map, rules, own)?;
        let secrets = Secrets {
            map_seed: self.map_seed.clone(),
            loot_seed: self.loot_seed.clone(),
            fair: self.fair,
            even: self.even,
            by_hand: self.by_hand || !self.is_as_dealt(rules),
            tiles: self.tiles(rules),
            owned: own.inhabitants.clone(),
        };
        Ok(Printout {
            breaches,
            ..Printout::new(self.seed.clone(), map, self.scale, secrets, pieces, rules)
        })
    }

    /// What `map`, which is this design's, breaks. Each names its pieces as the design has them.
    fn breaches(&self, map: &Map, rules: &Rules, own: &Collection) -> Result<Vec<Breach>, Fault> {
        let (mut found, order) = (breaches::find(map, rules, &own.scenery)?, self.order(rules));
        found.iter_mut().flat_map(|it| &mut it.pieces).for_each(|it| *it = order.piece(*it));
        Ok(found)
    }
}
