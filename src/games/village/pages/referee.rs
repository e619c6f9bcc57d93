//! The referee's pages: the key, the set-up list and the tiles.

use serde_json::{Value, json};

use super::part;
use super::plan::Plan;
use crate::fault::Result;
use crate::games::village::fair::{Balance, Shares};
use crate::games::village::raid::{Key, Printout};
use crate::games::village::rules::Rules;
use crate::games::village::setup;
use crate::games::village::text::{keepers, scaling};
use crate::print::{Part, Reader};

/// Roughly how many tiles, or lines about them, go on a page.
const AREAS_TO_A_PAGE: usize = 24;

pub fn parts(raid: &Printout, key: &Key<'_>, plan: &Plan, rules: &Rules) -> Result<Vec<Part>> {
    let map = &raid.map;
    let areas = map.areas(rules)?.into_iter().zip(&key.hauls).zip(1..);
    let areas = Value::from_iter(areas.map(|((area, haul), number): (_, usize)| {
        json!({
            "number": number, "name": area.title, "tile": haul.tile, "value": haul.value,
            "gold": haul.gold, "holds": haul.lines(true), "defended": haul.danger() > 0,
        })
    }));
    let Balance { plunder, danger } = Balance::of(map, &key.hauls);
    let shares = |shares: Shares| json!({"each": shares.0, "spread": shares.spread()});
    let keyed = json!({
        "plan": plan, "areas": areas, "fair": key.secrets.fair, "scaling": scaling(raid.scale),
        "plunder": shares(plunder), "danger": shares(danger), "keepers": keepers(key),
    });
    let set_up = json!({
        "name": plan.name, "summary": plan.summary,
        "pieces": setup::pieces(map, rules)?, "runs": setup::runs(map), "starts": plan.starts,
        "trees": Vec::from_iter(map.trees.iter().map(|at| setup::place(at.snapped(1.0)))),
        "well": map.green.as_ref().map(|green| setup::place(green.well)),
        "buildings": setup::buildings(map, rules, false)?, "scenery": setup::scenery(map),
        "figures": key.figures(rules), "shortfalls": setup::shortfalls(map, Some(key), rules)?,
    });
    let pages = key.hauls.len().div_ceil(AREAS_TO_A_PAGE);
    let parts = [
        part(rules, "Referee’s key", "key-page", keyed)?,
        part(rules, "Set-up list", "set-up-page", set_up)?,
        part(rules, "Loot tiles", "tiles", areas)?.cut(),
    ];
    Ok(parts.map(|part| part.reader(Reader::Referee).seed(&raid.seed).pages(pages)).into())
}
