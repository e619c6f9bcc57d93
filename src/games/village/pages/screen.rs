//! The village for a virtual tabletop. It is made from the map alone.

use super::plan::{canvas, numbers};
use super::{inhabitants, raiders};
use crate::art::tabletop::{self, Board, Sign};
use crate::fault::Result;
use crate::games::village::LAYOUTS;
use crate::games::village::map::{Map, letter};
use crate::games::village::printout::Printout;
use crate::games::village::rules::Rules;
use crate::print::{Part, VirtualTable};
use crate::words::between;

fn with_board<T>(map: &Map, rules: &Rules, work: impl FnOnce(Board<'_>) -> Result<T>) -> Result<T> {
    map.verify()?;
    let scene = &map.scene(rules)?;
    let picture = scene.picture(canvas(map)?);
    work(Board { game: LAYOUTS.game, scene, picture, screens: Vec::new() })
}

pub fn bare_map(map: &Map, rules: &Rules) -> Result<Part> {
    with_board(map, rules, |board| board.part(&rules.about))
}

/// With the areas' numbers and the starts' letters.
pub fn virtual_table(map: &Map, rules: &Rules) -> Result<VirtualTable> {
    let areas = numbers(map).into_iter().filter_map(|it| {
        Some(Sign { at: it.at, text: between(it.areas.first()?, it.areas.last()?), bold: false })
    });
    let starts = map.starts.iter().enumerate();
    let starts =
        starts.map(|(index, it)| Sign { at: it.at, text: letter(index).into(), bold: true });
    let signs = Vec::from_iter(areas.chain(starts));
    with_board(map, rules, |board| board.virtual_table(&rules.about, &signs))
}

/// One for each raider, and one for every kind of inhabitant, whether it is here or not.
pub fn tokens(raid: &Printout, rules: &Rules) -> Result<Vec<Part>> {
    let bands = raid.map.starts.iter().zip(&raid.bands).enumerate();
    let raiders = bands.flat_map(|(index, (start, band))| {
        (1..=band.len()).map(move |number| format!("{} {} {number:02}", letter(index), start.name))
    });
    let kinds = rules.inhabitants.keys().map(|id| (id.clone(), 1)).collect();
    let sets = [
        (raiders::part(raid, rules)?, Vec::from_iter(raiders)),
        (
            inhabitants::sheets(kinds, raid, rules)?,
            rules.inhabitants.keys().map(|id| id.to_string()).collect(),
        ),
    ];
    Ok(sets.into_iter().filter_map(|(part, names)| Some(tabletop::tokens(part?, names))).collect())
}
