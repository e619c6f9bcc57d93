//! The pages that players may see. Nothing here is given the loot or the seed.

use askama::Template;
use serde::Serialize;

use super::charts::{Band, Catch, catches};
use super::plan::{Plan, Start, canvas};
use super::raiders::PaperBand;
use super::{part, set_up};
use crate::art::geometry::{Bounds, Point};
use crate::art::pen::Layers;
use crate::fault::Result;
use crate::games::village::loot;
use crate::games::village::printout::Printout;
use crate::games::village::rules::{Rule, Rules, Weapon, Wording};
use crate::input::Table;
use crate::print::{Part, Reader, filters};
use crate::rules::Rulebook;

/// As many turn-order cards as go on a page.
const CARDS_TO_A_PAGE: usize = 16;

#[derive(Template)]
#[template(path = "village/map.typ")]
struct MapPage<'a> {
    plan: &'a Plan,
}

#[derive(Template)]
#[template(path = "village/band.typ")]
struct BandPage<'a> {
    village: &'a str,
    start: &'a Start,
    inset: &'a Inset,
    band: &'a Band<'a>,
    weapons: &'a Table<Weapon>,
    catches: &'a [Catch<'a>],
    reminders: &'a [&'a Rule],
    paper: Option<PaperBand<'a>>,
}

/// The table in little.
#[derive(Serialize)]
struct Inset {
    table: Bounds,
    sketch: Layers,
    starts: Vec<Point>,
}

#[derive(Template)]
#[template(path = "village/counters.typ")]
struct CountersPage<'a> {
    starts: &'a [Start],
    /// Sacks of gold, as (value, number).
    chits: Vec<(u32, usize)>,
    wording: &'a Wording,
}

pub fn parts(
    raid: &Printout,
    plan: &Plan,
    rules: &Rules,
    rulebook: &Rulebook,
) -> Result<Vec<Part>> {
    let map = &raid.map;
    let mut parts = vec![part(rules, "Map", &MapPage { plan })?, set_up::plan(raid, plan, rules)?];
    let inset = &Inset {
        table: plan.table,
        sketch: map.scene(rules)?.sketch(canvas(map)?),
        starts: map.starts.iter().map(|start| start.at).collect(),
    };
    let (band, catches, weapons) = (&Band::new(rules, rulebook), &catches(rules), &rules.weapons);
    let all = rules.setup.values().chain(rules.play.values()).chain(rules.changes.values());
    let reminders = &Vec::from_iter(all.filter(|rule| rule.reminder));
    for (index, (player, start)) in map.starts.iter().zip(&plan.starts).enumerate() {
        let paper = PaperBand::new(raid, index, rules);
        let page = BandPage {
            village: &plan.name,
            start,
            inset,
            band,
            weapons,
            catches,
            reminders,
            paper,
        };
        parts.push(part(rules, "Band sheet", &page)?.reader(Reader::Player(player.name.clone())));
    }
    let chits = loot::chits(rules, raid.scale, map.spots().len());
    let page = CountersPage { starts: &plan.starts, chits, wording: &rules.wording };
    let counters = part(rules, "Turn cards and gold", &page)?;
    parts.push(counters.cards().pages(1 + map.starts.len() / CARDS_TO_A_PAGE));
    Ok(parts)
}
