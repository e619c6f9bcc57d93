//! The pages that players may see. Nothing here is given the loot or the seed.

use serde_json::{Value, json};

use super::plan::Plan;
use super::{part, reference};
use crate::fault::Result;
use crate::games::village::raid::Printout;
use crate::games::village::rules::Rules;
use crate::games::village::{art, loot};
use crate::print::{Part, Reader};

/// As many turn-order cards as go on a page.
const CARDS_TO_A_PAGE: usize = 16;

pub fn parts(raid: &Printout, plan: &Plan, rules: &Rules) -> Result<Vec<Part>> {
    let map = &raid.map;
    let mut parts = vec![part(rules, "Map", "map-page", json!(plan))?];
    let (sketch, band) = (art::sketch(map)?, band(rules));
    for (start, own) in map.starts.iter().zip(&plan.starts) {
        let data = json!({
            "village": plan.name, "table": plan.table, "sketch": sketch, "start": own,
            "rivals": Vec::from_iter(map.starts.iter().map(|rival| rival.at)),
            "band": band, "catches": reference::catches(rules), "weapons": rules.weapons,
            "reminders": Vec::from_iter(
                ["catching", "failing"].into_iter().filter_map(|id| rules.play.get(id))
            ),
        });
        let reader = Reader::Player(start.name.clone());
        parts.push(part(rules, "Band sheet", "band-sheet", data)?.reader(reader));
    }
    let data = json!({
        "starts": plan.starts,
        "chits": loot::chits(rules, raid.scale, map.spots().len()),
    });
    let counters = part(rules, "Turn cards and gold", "counters", data)?;
    parts.push(counters.cut().pages(1 + map.starts.len() / CARDS_TO_A_PAGE));
    Ok(parts)
}

/// The numbers that every band shares.
pub fn band(rules: &Rules) -> Value {
    let groups = Vec::from_iter(rules.groups.values().filter(|group| group.count > 0));
    json!({
        "size": rules.band_size(), "groups": groups, "tests": rules.morale_tests(),
        "wounds": rules.band.leader_wounds, "re-rolls": rules.band.re_rolls,
        "death-cost": rules.band.death_cost,
    })
}
