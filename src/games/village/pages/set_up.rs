//! The set-up plan, which any helper may see: it is made from the map alone.

use askama::Template;
use serde::Serialize;

use super::part;
use super::plan::{Figure, Plan, canvas};
use crate::art::geometry::{Bounds, Plot, Point};
use crate::art::pen::Layers;
use crate::art::terrain::{Fence, Land, Way};
use crate::fault::Result;
use crate::games::village::breaches::Breach;
use crate::games::village::herds::tally;
use crate::games::village::map::Map;
use crate::games::village::own::pull_list;
use crate::games::village::printout::Printout;
use crate::games::village::rules::Rules;
use crate::games::village::scenery::Scenery as Shelf;
use crate::games::village::setup::{building_shortfalls, paper_building, size, tape};
use crate::job::Piece as Paper;
use crate::print::{Part, filters};
use crate::words::{between, series};

/// Roughly how many buildings and yards go on a page.
const PIECES_TO_A_PAGE: usize = 24;
/// A line that ends this near to an edge of the table runs off it.
const BRINK: f64 = 0.3;

#[derive(Template)]
#[template(path = "village/set-up.typ")]
struct SetUpPage<'a> {
    plan: &'a Plan,
    drawing: Drawing<'a>,
    /// Scenery, then figures, as (amount, what).
    shelf: Vec<(String, String)>,
    shortfalls: Vec<String>,
    breaches: &'a [Breach],
    /// The sets of paper terrain that come with the plan.
    printed: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Drawing<'a> {
    table: Bounds,
    village: Bounds,
    layers: Layers,
    figures: &'a [Figure],
    has_stream: bool,
    /// What is printed for a building with no model.
    paper_building: Option<&'static str>,
    /// Buildings and yards, in the order of their numbers.
    pieces: Vec<Piece>,
    crossings: Vec<Scenery>,
    /// Woods and crops.
    scenery: Vec<Scenery>,
    /// Where lanes and the stream leave the table.
    exits: Vec<Mark>,
    /// Where lanes meet, and the well.
    landmarks: Vec<Mark>,
    starts: Vec<Mark>,
    herds: Vec<Mark>,
}

/// A point, and how to find it with a tape.
#[derive(Serialize)]
struct Mark {
    at: Point,
    /// From the nearer side, then from the nearer of top and bottom, as (edge, inches). An edge
    /// that it lies on is left out.
    from: Vec<(Edge, String)>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

#[derive(Serialize)]
struct Piece {
    /// The numbers of the areas in it.
    areas: String,
    name: String,
    size: String,
    mark: Mark,
    /// Where there is room for its label.
    label: Point,
    model: Option<Model>,
}

/// What stands on the table for a building, where the club has said what it owns.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Model {
    Owned,
    Makeshift,
}

#[derive(Serialize)]
struct Scenery {
    name: &'static str,
    size: String,
    mark: Mark,
}

impl Scenery {
    fn new(name: &'static str, plot: &Plot, table: Bounds) -> Self {
        Self { name, size: size(plot), mark: Mark::new(plot.at, table, 1.0) }
    }
}

impl Mark {
    /// The point on `table`, to the nearest `step` of an inch.
    fn new(at: Point, table: Bounds, step: f64) -> Self {
        let at = table.clamp(at);
        let (before, after) = (at.snapped(step), (table.high - at).snapped(step));
        let nearer = [
            if before.x <= after.x { (Edge::Left, before.x) } else { (Edge::Right, after.x) },
            if before.y <= after.y { (Edge::Top, before.y) } else { (Edge::Bottom, after.y) },
        ];
        let from = nearer.into_iter().filter(|(_, inches)| *inches > 0.0);
        Self { at, from: from.map(|(edge, inches)| (edge, tape(inches))).collect() }
    }
}

pub fn plan(raid: &Printout, plan: &Plan, rules: &Rules) -> Result<Part> {
    let (map, table) = (&raid.map, plan.table);
    let lanes = map.lanes.iter().map(|lane| &lane.line);
    let lines = lanes.chain(map.stream.iter().map(|stream| &stream.line));
    let ends = lines.flat_map(|line| line.first().into_iter().chain(line.last()).copied());
    let (forks, exits): (Vec<_>, Vec<_>) = ends.partition(|&at| table.grown(-BRINK).holds(at));
    let landmarks = forks.into_iter().chain(map.green.iter().map(|green| green.well));
    let herds = map.starts.iter().filter_map(|start| start.in_view.first());
    let woods = map.woods.iter().map(|plot| Scenery::new("Wood", plot, table));
    let way = |way| if way == Way::Bridge { "Bridge" } else { "Ford" };
    let drawing = Drawing {
        table,
        village: map.village(2.0),
        layers: map.scene(rules)?.plan(canvas(map)?),
        figures: &plan.figures,
        has_stream: map.stream.is_some(),
        paper_building: paper_building(&raid.pieces),
        pieces: pieces(map, rules)?,
        crossings: map.crossings().map(|it| Scenery::new(way(it.kind), &it.plot, table)).collect(),
        scenery: woods
            .chain(map.fields.iter().map(|it| Scenery::new("Crops", it, table)))
            .collect(),
        exits: exits.into_iter().map(|at| Mark::new(at, table, 1.0)).collect(),
        landmarks: landmarks.map(|at| Mark::new(at, table, 1.0)).collect(),
        starts: map.starts.iter().map(|start| Mark::new(start.at, table, 0.25)).collect(),
        herds: herds.map(|first| Mark::new(first.at, table, 1.0)).collect(),
    };
    let scenery = Shelf::default().needs(map).into_iter().map(|need| need.words());
    let scenery = scenery.map(|(amount, what)| (amount, what.to_owned()));
    let figures = pull_list(rules, &tally(map.in_view()), None);
    let figures = figures.into_iter().map(|pull| (pull.needed.to_string(), pull.name));
    let pages = 1 + drawing.pieces.len().div_ceil(PIECES_TO_A_PAGE);
    let page = SetUpPage {
        plan,
        drawing,
        shelf: scenery.chain(figures).collect(),
        shortfalls: building_shortfalls(raid, rules)?,
        breaches: &raid.breaches,
        printed: printed(raid),
    };
    Ok(part(rules, "Set-up plan", &page)?.pages(pages))
}

fn printed(raid: &Printout) -> Option<String> {
    let lacks_models = raid.map.buildings.iter().any(|building| !building.owned);
    let kinds = [Paper::Floors, Paper::Buildings].into_iter().filter(|_| lacks_models);
    let kinds = kinds.chain([Paper::Scenery, Paper::Mat]).filter(|kind| raid.pieces.has(*kind));
    Some(series(kinds, "and")).filter(|words| !words.is_empty())
}

fn pieces(map: &Map, rules: &Rules) -> Result<Vec<Piece>> {
    let mark = |plot: &Plot| Mark::new(plot.at, map.table.bounds(), 0.5);
    let mut last = 0;
    let mut numbers = |rooms: usize| {
        last += rooms;
        between(last + 1 - rooms, last)
    };
    let mut pieces = Vec::new();
    for building in &map.buildings {
        let owned = building.owned.then_some(Model::Owned);
        pieces.push(Piece {
            areas: numbers(building.rooms.len()),
            name: building.title(rules)?,
            size: size(&building.plot),
            mark: mark(&building.plot),
            label: building
                .rooms
                .get(building.rooms.len() / 2)
                .copied()
                .unwrap_or(building.plot.at),
            model: building.lacking.then_some(Model::Makeshift).or(owned),
        });
    }
    for (title, yard) in map.titled_yards() {
        let fence = if yard.fence == Fence::Hedge { "hedged" } else { "walled" };
        // The church is in the middle of its yard, which is built round it by eye.
        let by_eye = (yard.kind == Land::Churchyard && yard.at != yard.plot.at)
            .then(|| Mark { at: yard.at, from: Vec::new() });
        pieces.push(Piece {
            areas: numbers(1),
            name: format!("{title}, {fence}"),
            size: size(&yard.plot),
            mark: by_eye.unwrap_or_else(|| mark(&yard.plot)),
            label: yard.at,
            model: None,
        });
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::geometry::point;

    #[test]
    fn a_mark_is_measured_from_the_nearest_edges() {
        let table = Bounds { low: point(0.0, 0.0), high: point(72.0, 47.25) };
        let from = |x, y| format!("{:?}", Mark::new(point(x, y), table, 0.25).from);
        assert_eq!(from(20.5, 23.0), r#"[(Left, "20½"), (Top, "23")]"#);
        assert_eq!(from(60.0, 40.0), r#"[(Right, "12"), (Bottom, "7¼")]"#);
        assert_eq!(from(72.0, 13.0), r#"[(Top, "13")]"#);
    }
}
