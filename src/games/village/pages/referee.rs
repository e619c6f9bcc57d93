//! The referee's pages: the key and the tiles.

use askama::Template;
use serde::Serialize;

use super::part;
use super::plan::Plan;
use crate::art::geometry::Point;
use crate::dice::Seed;
use crate::fault::Result;
use crate::games::village::fair::{Balance, Shares};
use crate::games::village::own::Pull;
use crate::games::village::printout::{Key, Printout, Secrets};
use crate::games::village::rules::Rules;
use crate::print::{Part, Reader, filters};

/// Roughly how many tiles, or lines about them, go on a page.
const AREAS_TO_A_PAGE: usize = 24;

#[derive(Template)]
#[template(path = "village/key.typ")]
struct KeyPage<'a> {
    plan: &'a Plan,
    areas: &'a [Area<'a>],
    deal: Deal<'a>,
    models: Vec<Pull>,
    /// Whether every one of them is a paper figure.
    all_paper: bool,
}

#[derive(Template)]
#[template(path = "village/tiles.typ")]
struct TilesPage<'a> {
    areas: &'a [Area<'a>],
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
#[serde(rename_all = "kebab-case")]
struct Deal<'a> {
    method: &'a str,
    scaling: String,
    breaches: Vec<String>,
    /// Where on the map they are.
    marks: Vec<Point>,
    plunder: Split,
    danger: Split,
    map_seed: &'a Seed,
    loot_seed: &'a Seed,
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
        method: match key.secrets {
            Secrets { by_hand: true, .. } => &rules.wording.by_hand,
            Secrets { even: true, .. } => &rules.wording.even,
            Secrets { fair: true, .. } => &rules.wording.fair,
            _ => &rules.wording.straight,
        },
        breaches: raid.breach_words(rules),
        marks: raid.breaches.iter().flat_map(|breach| breach.at.clone()).collect(),
        scaling: raid.scale.wording(rules),
        plunder: plunder.into(),
        danger: danger.into(),
        map_seed: &key.secrets.map_seed,
        loot_seed: &key.secrets.loot_seed,
    };
    let models = key.figures(map, rules);
    let all_paper = models.iter().all(|pull| pull.paper == pull.needed);
    let pages = key.hauls.len().div_ceil(AREAS_TO_A_PAGE);
    let parts = [
        part(rules, "Referee’s key", &KeyPage { plan, areas, deal, models, all_paper })?,
        part(rules, "Loot tiles", &TilesPage { areas })?.cut(),
    ];
    Ok(parts.map(|part| part.reader(Reader::Referee).seed(&raid.seed).pages(pages)).into())
}
