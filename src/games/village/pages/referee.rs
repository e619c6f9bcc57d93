//! The referee's pages: the key, the set-up list and the tiles.

use askama::Template;
use serde::Serialize;

use super::part;
use super::plan::{Plan, Start};
use crate::fault::Result;
use crate::games::village::fair::{Balance, Shares};
use crate::games::village::own::Pull;
use crate::games::village::printout::{Key, Printout};
use crate::games::village::rules::Rules;
use crate::games::village::setup::{self, Piece, Run};
use crate::games::village::text::keepers;
use crate::print::{Part, Reader, filters};

/// Roughly how many tiles, or lines about them, go on a page.
const AREAS_TO_A_PAGE: usize = 24;

#[derive(Template)]
#[template(path = "village/key.typ")]
struct KeyPage<'a> {
    plan: &'a Plan,
    areas: &'a [Area<'a>],
    deal: Deal,
}

#[derive(Template)]
#[template(path = "village/tiles.typ")]
struct TilesPage<'a> {
    areas: &'a [Area<'a>],
}

#[derive(Template, Serialize)]
#[template(path = "village/set-up.typ")]
struct SetUpPage<'a> {
    name: &'a str,
    summary: &'a str,
    pieces: Vec<Piece>,
    runs: Vec<Run>,
    starts: &'a [Start],
    trees: Vec<String>,
    well: Option<String>,
    buildings: Vec<(usize, String)>,
    scenery: Vec<(String, &'static str)>,
    figures: Vec<Pull>,
    shortfalls: Vec<String>,
}

/// A room or yard, and its tile.
#[derive(Serialize)]
struct Area<'a> {
    number: usize,
    name: String,
    tile: &'a str,
    value: u8,
    gold: u32,
    holds: Vec<String>,
    defended: bool,
}

/// How the tiles were dealt, and how that falls to the starts.
#[derive(Serialize)]
struct Deal {
    fair: bool,
    scaling: String,
    plunder: Split,
    danger: Split,
    keepers: [String; 2],
}

#[derive(Serialize)]
struct Split {
    spread: f64,
    each: Vec<f64>,
}

impl From<Shares> for Split {
    fn from(shares: Shares) -> Self {
        Self { spread: shares.spread(), each: shares.0 }
    }
}

pub fn parts(raid: &Printout, key: &Key<'_>, plan: &Plan, rules: &Rules) -> Result<Vec<Part>> {
    let map = &raid.map;
    let areas = map.areas(rules)?.into_iter().zip(&key.hauls).zip(1..);
    let areas = &Vec::from_iter(areas.map(|((area, haul), number)| Area {
        number,
        name: area.title,
        tile: &haul.tile,
        value: haul.value,
        gold: haul.gold,
        holds: haul.lines(true),
        defended: haul.danger() > 0,
    }));
    let Balance { plunder, danger } = Balance::of(map, &key.hauls);
    let deal = Deal {
        fair: key.secrets.fair,
        scaling: raid.scale.wording(rules),
        plunder: plunder.into(),
        danger: danger.into(),
        keepers: keepers(key),
    };
    let set_up = SetUpPage {
        name: &plan.name,
        summary: &plan.summary,
        pieces: setup::pieces(map, rules)?,
        runs: setup::runs(map),
        starts: &plan.starts,
        trees: map.trees.iter().map(|at| setup::place(at.snapped(1.0))).collect(),
        well: map.green.as_ref().map(|green| setup::place(green.well)),
        buildings: setup::buildings(map, rules, false)?,
        scenery: setup::scenery(map),
        figures: key.figures(rules),
        shortfalls: setup::shortfalls(map, Some(key), rules)?,
    };
    let pages = key.hauls.len().div_ceil(AREAS_TO_A_PAGE);
    let parts = [
        part(rules, "Referee’s key", &KeyPage { plan, areas, deal })?,
        part(rules, "Set-up list", &set_up)?,
        part(rules, "Loot tiles", &TilesPage { areas })?.cut(),
    ];
    Ok(parts.map(|part| part.reader(Reader::Referee).seed(&raid.seed).pages(pages)).into())
}
