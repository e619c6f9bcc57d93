//! A village as it is laid on the table. It holds no secrets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::check::{LARGEST_HERD, MOST_ROOMS};
use super::rules::{Kind, Rules};
use super::table::{Extent, LONGEST_SIDE};
use crate::art::geometry::{Bounds, Plot, Point, point, snap};
use crate::art::terrain::{Crossing, Green, House, Lane, Scene, Stream, Yard};
use crate::fault::Fault;
use crate::input::{Id, Name, look_up};
use crate::limits;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub name: Name,
    pub table: Extent,
    pub lanes: Vec<Lane>,
    pub stream: Option<Stream>,
    pub green: Option<Green>,
    /// The one at the centre, then the rest from left to right.
    pub buildings: Vec<Building>,
    pub yards: Vec<Yard>,
    /// What the host calls each yard. It is empty if he has named none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yard_names: Vec<Option<Name>>,
    /// Open crops, which get no tile.
    pub fields: Vec<Plot>,
    /// Each is the oval inside its plot.
    pub woods: Vec<Plot>,
    pub hedges: Vec<Vec<Point>>,
    pub trees: Vec<Point>,
    /// Clockwise round the village.
    pub starts: Vec<Start>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub kind: Id,
    /// What the club calls its model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// Whether it is one of the club's models.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub owned: bool,
    /// Whether the club has no model for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacking: bool,
    pub plot: Plot,
    /// The middle of each room. One that repeats the last is upstairs.
    pub rooms: Vec<Point>,
}

impl Building {
    pub fn kind<'r>(&self, rules: &'r Rules) -> Result<&'r Kind, Fault> {
        look_up(&rules.buildings, &self.kind, "kind of building")
    }

    pub fn house(&self, rules: &Rules) -> Result<House<'_>, Fault> {
        let look = self.kind(rules)?.look;
        Ok(House { look, plot: self.plot, rooms: &self.rooms, makeshift: self.lacking })
    }

    pub fn title(&self, rules: &Rules) -> Result<String, Fault> {
        Ok(self.name.as_ref().unwrap_or(&self.kind(rules)?.name).to_string())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Start {
    pub name: Name,
    pub at: Point,
    /// Its share of those who stand in plain view.
    #[serde(default)]
    pub in_view: Vec<Figure>,
}

/// One inhabitant on the table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub id: Id,
    pub at: Point,
}

/// One of a village's pieces, by its place in its list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MapPiece {
    Building(usize),
    Yard(usize),
    Start(usize),
}

/// A room or yard: one place for one tile.
pub struct Area {
    pub title: String,
    pub indoor: bool,
    pub at: Point,
}

/// The letter of the start at `index`.
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}

/// The nearest point to `from` on any building's wall.
pub fn nearest_wall(from: Point, walls: &[[Point; 5]]) -> Point {
    let nearest = walls.iter().map(|ring| from.nearest_on(ring));
    nearest.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).unwrap_or(from)
}

impl Map {
    /// A table with nothing on it.
    pub fn bare(name: Name, table: Extent) -> Self {
        Self {
            name,
            table,
            lanes: Vec::new(),
            stream: None,
            green: None,
            buildings: Vec::new(),
            yards: Vec::new(),
            yard_names: Vec::new(),
            fields: Vec::new(),
            woods: Vec::new(),
            hedges: Vec::new(),
            trees: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// The same with no buildings, yards or starts.
    pub fn land(&self) -> Self {
        let (buildings, yards, yard_names, starts) = Default::default();
        Self { buildings, yards, yard_names, starts, ..self.clone() }
    }

    /// Where each tile lies, in the order of the areas' numbers: rooms, then yards.
    pub fn spots(&self) -> Vec<Point> {
        let rooms = self.buildings.iter().flat_map(|building| building.rooms.iter().copied());
        rooms.chain(self.yards.iter().map(|yard| yard.at)).collect()
    }

    /// The areas, in the order of their numbers.
    pub fn areas(&self, rules: &Rules) -> Result<Vec<Area>, Fault> {
        let mut areas = Vec::new();
        for building in &self.buildings {
            let (title, mut last) = (building.title(rules)?, None);
            for &at in &building.rooms {
                let floor = if last.replace(at) == Some(at) { ", upstairs" } else { "" };
                areas.push(Area { title: format!("{title}{floor}"), indoor: true, at });
            }
        }
        let yards = self.titled_yards().map(|(title, it)| Area { title, indoor: false, at: it.at });
        Ok(areas.into_iter().chain(yards).collect())
    }

    pub fn titled_yards(&self) -> impl Iterator<Item = (String, &Yard)> {
        self.yards.iter().enumerate().map(|(index, yard)| {
            let name = self.yard_names.get(index).and_then(Option::as_ref);
            (name.map_or(yard.kind.title(), Name::as_str).to_owned(), yard)
        })
    }

    pub fn rooms(&self) -> usize {
        self.buildings.iter().map(|building| building.rooms.len()).sum()
    }

    pub fn start_points(&self) -> Vec<Point> {
        self.starts.iter().map(|start| start.at).collect()
    }

    /// For each start, the nearest point of the nearest building.
    pub fn goals(&self) -> Vec<Point> {
        let walls: Vec<_> = self.buildings.iter().map(|building| building.plot.ring()).collect();
        self.starts.iter().map(|start| nearest_wall(start.at, &walls)).collect()
    }

    /// From each start to its nearest building.
    pub fn marches(&self) -> Vec<f64> {
        let goals = self.goals().into_iter().zip(&self.starts);
        goals.map(|(goal, start)| snap(goal.distance(start.at), 0.01)).collect()
    }

    /// The part of the table that holds every building and yard, with a `margin` of inches.
    pub fn village(&self, margin: f64) -> Bounds {
        let houses = self.buildings.iter().flat_map(|building| building.plot.ring());
        let corners = Vec::from_iter(houses.chain(self.yards.iter().flat_map(|it| it.plot.ring())));
        let Bounds { low, high } = Bounds::of(&corners).grown(margin);
        let [low, high] = [low, high].map(|corner| self.table.bounds().clamp(corner.snapped(1.0)));
        Bounds { low, high }
    }

    pub fn in_view(&self) -> impl Iterator<Item = &Figure> {
        self.starts.iter().flat_map(|start| &start.in_view)
    }

    pub fn crossings(&self) -> impl Iterator<Item = &Crossing> {
        self.stream.iter().flat_map(|stream| &stream.crossings)
    }

    /// The map as terrain to draw.
    pub fn scene(&self, rules: &Rules) -> Result<Scene<'_>, Fault> {
        Ok(Scene {
            table: self.table.bounds(),
            lanes: &self.lanes,
            stream: self.stream.as_ref(),
            green: self.green.as_ref(),
            houses: self.buildings.iter().map(|it| it.house(rules)).collect::<Result<_, _>>()?,
            yards: &self.yards,
            fields: &self.fields,
            woods: &self.woods,
            hedges: &self.hedges,
            trees: &self.trees,
        })
    }

    /// Refuses a stored map that no table could hold, which would take for ever to draw.
    pub fn verify(&self) -> Result<(), Fault> {
        limits::PLAYERS.check(self.starts.len())?;
        let sizes = Bounds { low: point(1.0, 1.0), high: point(LONGEST_SIDE, LONGEST_SIDE) };
        let mut plots = (self.buildings.iter().map(|building| &building.plot))
            .chain(self.yards.iter().map(|yard| &yard.plot))
            .chain(self.crossings().map(|crossing| &crossing.plot))
            .chain(self.fields.iter().chain(&self.woods));
        let has_rooms = |house: &Building| (1..=MOST_ROOMS.into()).contains(&house.rooms.len());
        let sound = sizes.holds(self.table.bounds().size())
            && plots.all(|plot| sizes.holds(point(plot.width, plot.depth)))
            && self.starts.iter().all(|start| start.in_view.len() <= LARGEST_HERD)
            && !self.buildings.is_empty()
            && self.buildings.iter().all(has_rooms);
        sound.then_some(()).ok_or_else(|| {
            Fault::new("the stored map is damaged").remedy("make it again from its seed")
        })
    }
}
