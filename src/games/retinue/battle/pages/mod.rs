//! A battle's pages. All their numbers are worked out here, and `templates/retinue/` lays them out.

mod map;
mod orders;
mod paper;
mod screen;

use super::{Only, Telling};
use crate::fault::Result;
use crate::games::retinue::pages::RosterPages;
use crate::print::{Layouts, Part, Room, layouts};
use crate::rules::Rulebook;

const LAYOUTS: Layouts = Layouts {
    game: "retinue",
    files: layouts![
        "art/heraldry.typ",
        "art/terrain.typ",
        "retinue/layout/gunnery.typ",
        "retinue/layout/roster.typ",
        "retinue/layout/battlefield.typ",
        "retinue/layout/orders.typ",
        "retinue/layout/picture.typ",
    ],
};

impl Telling<'_> {
    /// The map, the orders with the score sheet, each retinue's pages, and any paper terrain.
    pub fn parts(&self, rulebook: &Rulebook, room: &Room) -> Result<Vec<Part>> {
        let (battle, hosts) = (self.battle, self.hosts()?);
        match battle.only {
            Some(Only::Mat) => return self.paper_terrain(&hosts, room),
            Some(Only::Map) => return Ok(vec![self.bare_map()?]),
            Some(Only::Tokens) => return self.tokens(),
            None => {}
        }
        let side = |seat| battle.sides.iter().position(|side| side.contains(&seat));
        let seats = 0..battle.rosters.retinues.len();
        let sides: Vec<_> = seats.filter_map(side).map(|side| &hosts[side].side.name).collect();
        let mut parts = vec![self.map(&hosts)?, self.orders(&hosts)?];
        parts.extend(
            RosterPages { rules: self.rules, rulebook, sides: &sides }.parts(&battle.rosters)?,
        );
        parts.extend(self.paper_terrain(&hosts, room)?);
        Ok(parts.into_iter().map(|part| part.seed(&battle.seed)).collect())
    }
}
