//! What a referee takes from the shelf, and where each piece goes.

use indexmap::IndexMap;
use serde::Serialize;

use super::loot::census;
use super::map::Map;
use super::own::{Pull, pull_list};
use super::printout::Key;
use super::rules::{Rules, Site};
use crate::art::geometry::{Plot, Point, length, snap};
use crate::art::terrain::{Fence, Way};
use crate::fault::Fault;
use crate::words::{between, count, series};

/// A length as a tape shows it, like 4½, or in decimals if it is no number of quarters.
pub fn tape(inches: f64) -> String {
    let inches = snap(inches, 0.01);
    let quarters = [(0.25, "¼"), (0.5, "½"), (0.75, "¾")];
    match quarters.iter().find(|(part, _)| inches.fract() == *part) {
        Some((_, part)) if inches < 1.0 => (*part).to_owned(),
        Some((_, part)) => format!("{}{part}", inches.trunc()),
        None => snap(inches, 0.1).to_string(),
    }
}

/// "36½, 24": across from the left edge, then down from the top.
pub fn place(at: Point) -> String {
    format!("{}, {}", tape(at.x), tape(at.y))
}

fn size(plot: &Plot) -> String {
    format!("{} × {}", tape(plot.width.max(plot.depth)), tape(plot.width.min(plot.depth)))
}

/// One line of the set-up list.
#[derive(Serialize)]
pub struct Piece {
    /// The numbers of the areas in it.
    pub areas: String,
    pub name: String,
    pub size: String,
    pub at: String,
    /// The way to point it, in degrees clockwise from down the page.
    pub turn: i16,
    /// Whether the arrow is a door or gate; if not, it is the piece's length.
    pub door: bool,
}

impl Piece {
    fn new(name: impl Into<String>, plot: &Plot, areas: String) -> Self {
        let door = !areas.is_empty();
        let turn = plot.turn % 360 + if door || plot.depth >= plot.width { 0 } else { 90 };
        Self { areas, name: name.into(), size: size(plot), at: place(plot.at), turn, door }
    }
}

/// Buildings and yards in the order of their numbers, then crossings, woods and crops.
pub fn pieces(map: &Map, rules: &Rules) -> Result<Vec<Piece>, Fault> {
    let mut last = 0;
    let mut numbers = |rooms: usize| {
        last += rooms;
        between(last + 1 - rooms, last)
    };
    let mut pieces = Vec::new();
    for building in &map.buildings {
        let areas = numbers(building.rooms.len());
        pieces.push(Piece::new(building.title(rules)?, &building.plot, areas));
    }
    for yard in &map.yards {
        let fence = if yard.fence == Fence::Hedge { "hedged" } else { "walled" };
        pieces.push(Piece::new(format!("{}, {fence}", yard.kind.title()), &yard.plot, numbers(1)));
    }
    let crossings = map.crossings().map(|crossing| {
        (if crossing.kind == Way::Bridge { "Bridge" } else { "Ford" }, &crossing.plot)
    });
    let woods = map.woods.iter().map(|plot| ("Wood", plot));
    let scenery = crossings.chain(woods).chain(map.fields.iter().map(|plot| ("Crops", plot)));
    pieces.extend(scenery.map(|(name, plot)| Piece::new(name, plot, String::new())));
    Ok(pieces)
}

/// A long piece, and the points that it runs through.
#[derive(Serialize)]
pub struct Run {
    pub name: String,
    pub size: String,
    pub through: Vec<String>,
}

impl Run {
    fn new(name: &str, width: Option<f64>, line: &[Point]) -> Self {
        const BETWEEN_POINTS: f64 = 13.0;
        let least = if width.is_some() { 2.0 } else { 1.0 };
        let legs = (length(line) / BETWEEN_POINTS).round().clamp(least, 8.0) as usize;
        let points =
            (0..=legs).filter_map(|leg| line.get(leg * line.len().saturating_sub(1) / legs));
        let wide = width.map(|width| format!(" × {}", tape(width))).unwrap_or_default();
        let through = points.map(|at| place(at.snapped(1.0))).collect();
        Self { name: name.to_owned(), size: format!("{}{wide}", length(line).round()), through }
    }
}

/// The stream, lanes and hedgerows, and the lone trees and the well.
pub fn runs(map: &Map) -> Vec<Run> {
    let stream = map.stream.iter().map(|it| Run::new("Stream", Some(it.width), &it.line));
    let lanes = map.lanes.iter().enumerate().map(|(index, lane)| {
        Run::new(if index == 0 { "Street" } else { "Lane" }, Some(lane.width), &lane.line)
    });
    let hedges = map.hedges.iter().map(|line| Run::new("Hedgerow", None, line));
    stream.chain(lanes).chain(hedges).collect()
}

/// The buildings to fetch: how many of each name and size.
pub fn buildings(map: &Map, rules: &Rules, lacking: bool) -> Result<Vec<(usize, String)>, Fault> {
    let mut alike: IndexMap<String, usize> = IndexMap::new();
    for (id, _) in &rules.buildings {
        for building in map.buildings.iter().filter(|it| it.kind == *id && it.lacking == lacking) {
            let model = format!("{} {}″", building.title(rules)?, size(&building.plot));
            *alike.entry(model).or_default() += 1;
        }
    }
    Ok(alike.into_iter().map(|(model, number)| (number, model)).collect())
}

/// The scenery to fetch, as (amount, what).
pub fn scenery(map: &Map) -> Vec<(String, &'static str)> {
    let fenced = |fence| {
        let yards = map.yards.iter().filter(|yard| yard.fence == fence);
        yards.map(|yard| length(&yard.plot.ring())).sum::<f64>()
    };
    let lengths = [
        (map.lanes.iter().map(|lane| length(&lane.line)).sum(), "of lane"),
        (map.stream.iter().map(|stream| length(&stream.line)).sum(), "of stream"),
        (fenced(Fence::Hedge) + map.hedges.iter().map(|it| length(it)).sum::<f64>(), "of hedge"),
        (fenced(Fence::Wall), "of wall"),
    ];
    let ways = |way| map.crossings().filter(|crossing| crossing.kind == way).count();
    let numbers = [
        (ways(Way::Bridge), "bridge", "bridges"),
        (ways(Way::Ford), "ford", "fords"),
        (map.woods.len(), "wood", "woods"),
        (map.fields.len(), "field of crops", "fields of crops"),
        (map.trees.len(), "lone tree", "lone trees"),
        (map.green.iter().len(), "well", "wells"),
    ];
    let lengths = lengths.into_iter().filter(|(inches, _)| *inches > 0.0);
    let numbers = numbers.into_iter().filter(|(number, ..)| *number > 0);
    (lengths.map(|(inches, what)| (format!("{}″", inches.ceil()), what)))
        .chain(numbers.map(|(n, one, many)| (n.to_string(), if n == 1 { one } else { many })))
        .collect()
}

impl Key<'_> {
    /// The inhabitants to fetch.
    pub fn figures(&self, rules: &Rules) -> Vec<Pull> {
        pull_list(rules, &census(&self.hauls), self.secrets.owned.as_ref())
    }
}

/// A sentence for each way in which the club's models fall short.
pub fn shortfalls(map: &Map, key: Option<&Key<'_>>, rules: &Rules) -> Result<Vec<String>, Fault> {
    let mut notes = Vec::new();
    let centre = rules.buildings.values().find(|kind| kind.site == Site::Centre);
    if let Some((centre, first)) = centre.zip(map.buildings.first())
        && first.kind(rules)?.site != Site::Centre
    {
        let (wanted, used) = (centre.name.key(), first.title(rules)?);
        notes.push(format!("You have no {wanted}. Your largest building stands in: {used}."));
    }
    let lacking = buildings(map, rules, true)?;
    if !lacking.is_empty() {
        let short = count(lacking.iter().map(|(n, _)| n).sum::<usize>(), "building", "buildings");
        let models = series(lacking.iter().map(|(n, model)| format!("{model} ({n})")), "and");
        notes
            .push(format!("You are {short} short. Use a box, or card cut to size, for: {models}."));
    }
    for pull in key.map(|key| key.figures(rules)).unwrap_or_default() {
        let Pull { name, needed, short, stand_in: Some(stand_in), .. } = pull else { continue };
        notes.push(format!("You need {needed} {name} and are {short} short: use {stand_in}."));
    }
    Ok(notes)
}
