//! Each change that an editor may ask for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Design;
use super::pieces::degrees;
use crate::art::geometry::{Plot, Point};
use crate::art::terrain::{Fence, Land};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::village::map::MapPiece;
use crate::games::village::stock::Stock;
use crate::input::{Id, Name};

/// An area is given by its printed number. What is added with no `at` is found a clear place.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "VillageEdit")]
pub enum Edit {
    /// To the nearest quarter inch on the table.
    Move {
        piece: MapPiece,
        to: Point,
    },
    /// To so many degrees clockwise.
    Turn {
        piece: MapPiece,
        to: f64,
    },
    Resize {
        piece: MapPiece,
        size: [f64; 2],
        rooms: Option<usize>,
    },
    Rename {
        piece: MapPiece,
        name: Option<Name>,
    },
    Remove {
        piece: MapPiece,
    },
    Lock {
        piece: MapPiece,
        locked: bool,
    },
    AddBuilding {
        kind: Id,
        model: Option<usize>,
        at: Option<Point>,
    },
    AddYard {
        kind: Land,
        fence: Option<Fence>,
        at: Option<Point>,
    },
    AddStart {
        name: Option<Name>,
        at: Option<Point>,
    },
    Fence {
        yard: usize,
        fence: Fence,
    },
    RenameVillage {
        name: Name,
    },
    SwapTiles {
        areas: [usize; 2],
    },
    ChooseTile {
        area: usize,
        tile: Id,
    },
    LockTile {
        area: usize,
        locked: bool,
    },
    /// All that is not locked, from this seed or a fresh one.
    Reroll {
        what: Rolled,
        seed: Option<Seed>,
    },
    /// Slides the starts as little as it takes to make their marches equal.
    EvenMarches,
    /// Rearranges the tiles.
    Fair,
    /// Slides the starts and yards, and rearranges the tiles.
    Even,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
pub enum Rolled {
    All,
    Map,
    Loot,
}

impl Design {
    /// Gives the piece that was changed or added, if there is one.
    pub fn edit(
        &mut self,
        edit: Edit,
        stock: &Stock<'_>,
        fresh: &Seed,
    ) -> Result<Option<MapPiece>, Fault> {
        let (rules, mut subject) = (stock.rules, None);
        match edit {
            Edit::Move { piece, to } => {
                let at = self.on_table(to);
                subject = Some(self.replot(self.find(piece)?, |plot| Plot { at, ..plot }));
            }
            Edit::Turn { piece, to } => {
                subject =
                    Some(self.replot(self.find(piece)?, |plot| Plot { turn: degrees(to), ..plot }));
            }
            Edit::Resize { piece, size, rooms } => {
                subject = Some(self.resize(self.find(piece)?, size, rooms)?)
            }
            Edit::Rename { piece, name } => {
                self.rename(*subject.insert(self.find(piece)?), name)?
            }
            Edit::Remove { piece } => self.remove(self.find(piece)?)?,
            Edit::Lock { piece, locked } => self.lock(*subject.insert(self.find(piece)?), locked),
            Edit::AddBuilding { kind, model, at } => {
                subject = Some(self.add_building(&kind, model.unwrap_or(0), at, stock)?);
            }
            Edit::AddYard { kind, fence, at } => {
                subject = Some(self.add_yard(kind, fence.unwrap_or(Fence::Hedge), at, stock)?);
            }
            Edit::AddStart { name, at } => subject = Some(self.add_start(name, at, rules)?),
            Edit::Fence { yard, fence } => {
                subject = Some(self.find(MapPiece::Yard(yard))?);
                self.yards[yard].yard.fence = fence;
            }
            Edit::RenameVillage { name } => self.land.name = name,
            Edit::SwapTiles { areas } => self.swap_tiles(areas, rules)?,
            Edit::ChooseTile { area, tile } => self.choose_tile(area, &tile, rules)?,
            Edit::LockTile { area, locked } => self.slot(area, rules)?.locked = locked,
            Edit::Reroll { what, seed } => {
                let seed = seed.as_ref().unwrap_or(fresh);
                if what != Rolled::Loot {
                    self.reroll_map(seed, stock)?;
                }
                if what != Rolled::Map {
                    self.redeal(seed, rules)?;
                }
            }
            Edit::EvenMarches => self.level_marches(rules)?,
            Edit::Fair => self.make_fair(rules)?,
            Edit::Even => self.make_even(stock)?,
        }
        self.settle(rules).map(|()| subject)
    }
}
