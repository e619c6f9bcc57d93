//! The village at true size, to cut out. It holds nothing of the loot.

use crate::art::models::{Blueprint, Start, Tabletop};
use crate::fault::Result;
use crate::games::village::LAYOUTS;
use crate::games::village::map::letter;
use crate::games::village::printout::Printout;
use crate::games::village::rules::Rules;
use crate::print::{Part, Room};

pub fn parts(raid: &Printout, rules: &Rules, room: &Room) -> Result<Vec<Part>> {
    let Printout { map, pieces, supplies, .. } = raid;
    let scene = &map.scene(rules)?;
    let (mut buildings, mut next_area) = (Vec::new(), 1);
    for (building, house) in map.buildings.iter().zip(&scene.houses) {
        buildings.push(Blueprint::new(house, building.title(rules)?, next_area, building.owned));
        next_area += building.rooms.len();
    }
    let starts = map.starts.iter().enumerate().map(|(index, start)| Start {
        at: start.at,
        letter: letter(index),
        name: start.name.to_string(),
    });
    let table = Tabletop {
        title: map.name.as_str(),
        scene,
        buildings,
        first_yard: Some(next_area),
        starts: starts.collect(),
        supplies: *supplies,
        battle: None,
    };
    table.parts(LAYOUTS.game, &rules.about, pieces, room)
}
