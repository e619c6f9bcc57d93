//! The map as a page needs it: its picture, and what is written on top.

use serde::Serialize;

use crate::art::figures::Shape;
use crate::art::geometry::{Bounds, Point, snap};
use crate::art::pen::Layers;
use crate::art::terrain::{Canvas, Sample, Scene, StreamName};
use crate::dice::Seed;
use crate::fault::Result;
use crate::games::village::herds::described;
use crate::games::village::map::{Map, letter};
use crate::games::village::rules::Rules;
use crate::games::village::setup::{place, tape};
use crate::games::village::text::summary;
use crate::input::look_up;

#[derive(Serialize)]
pub struct Plan {
    pub name: String,
    pub summary: String,
    pub table: Bounds,
    /// The part of the table that holds every area, for a closer view.
    village: Bounds,
    layers: Layers,
    legend: Vec<(String, Layers)>,
    numbers: Vec<Number>,
    pub starts: Vec<Start>,
    pub figures: Vec<Figure>,
    stream: Option<StreamName>,
}

/// The number of an area, or of several that lie one above another.
#[derive(Serialize)]
pub struct Number {
    pub at: Point,
    pub areas: Vec<usize>,
}

#[derive(Serialize)]
pub struct Start {
    letter: char,
    name: String,
    at: Point,
    place: String,
    /// Who stands in view near it.
    herd: String,
    /// The nearest point of the village, and how far it is.
    goal: Point,
    march: String,
}

#[derive(Serialize)]
pub struct Figure {
    shape: Shape,
    at: Point,
}

impl Plan {
    pub fn new(map: &Map, rules: &Rules) -> Result<Self> {
        let (table, scene) = (map.table.bounds(), map.scene(rules)?);
        Ok(Self {
            name: map.name.to_string(),
            summary: summary(map),
            table,
            village: map.village(4.0),
            layers: scene.picture(canvas(map)?),
            legend: legend(map, &scene, rules)?,
            numbers: numbers(map),
            starts: starts(map, rules)?,
            figures: figures(map, rules)?,
            stream: map.stream.as_ref().and_then(|stream| stream.label()),
        })
    }
}

/// The unsteadiness of its hand comes from the village's name, so it leads to no seed.
pub fn canvas(map: &Map) -> Result<Canvas> {
    Ok(Canvas::new(map.name.as_str().parse::<Seed>()?.dice("village/drawing")))
}

/// The name and picture of each kind of thing that `map` has.
fn legend(map: &Map, scene: &Scene<'_>, rules: &Rules) -> Result<Vec<(String, Layers)>> {
    let mut canvas = canvas(map)?;
    let built =
        rules.buildings.iter().filter(|(id, _)| map.buildings.iter().any(|it| it.kind == **id));
    let houses = built.map(|(_, kind)| (kind.name.to_string(), Sample::House(kind.look)));
    let scenery = scene.scenery().map(|(name, sample)| (name.to_owned(), sample));
    Ok(houses.chain(scenery).map(|(name, sample)| (name, canvas.sample(sample))).collect())
}

pub fn numbers(map: &Map) -> Vec<Number> {
    let mut numbers: Vec<Number> = Vec::new();
    for (at, area) in map.spots().into_iter().zip(1..) {
        match numbers.last_mut().filter(|last| last.at == at) {
            Some(below) => below.areas.push(area),
            None => numbers.push(Number { at, areas: vec![area] }),
        }
    }
    numbers
}

fn starts(map: &Map, rules: &Rules) -> Result<Vec<Start>> {
    let starts = map.starts.iter().zip(map.goals()).enumerate().map(|(index, (start, goal))| {
        Ok(Start {
            letter: letter(index),
            name: start.name.to_string(),
            at: start.at,
            place: place(start.at),
            herd: described(&start.in_view, rules)?,
            goal: goal.snapped(0.01),
            march: tape(snap(goal.distance(start.at), 0.25)),
        })
    });
    starts.collect()
}

fn figures(map: &Map, rules: &Rules) -> Result<Vec<Figure>> {
    let figures = map.in_view().map(|figure| {
        let shape = look_up(&rules.inhabitants, &figure.id, "inhabitant")?.look;
        Ok(Figure { shape, at: figure.at })
    });
    figures.collect()
}
