//! The things that stand on a table. Their serialised forms are stored inside PDFs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::art::geometry::{Plot, Point, snap};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub width: f64,
    pub line: Vec<Point>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stream {
    pub name: String,
    pub width: f64,
    pub line: Vec<Point>,
    pub crossings: Vec<Crossing>,
}

/// Where a stream's name is written.
#[derive(Serialize)]
pub struct StreamName {
    text: String,
    at: Point,
    /// In degrees, never upside down.
    turn: f64,
}

impl Stream {
    pub fn label(&self) -> Option<StreamName> {
        let (at, along) = self.label_spot()?;
        let turn = snap((along * along.x.signum()).angle().to_degrees(), 1.0);
        Some(StreamName { text: self.name.clone(), at: at.snapped(0.01), turn })
    }

    /// The straightest reach that is clear of the crossings, and its direction.
    pub fn label_spot(&self) -> Option<(Point, Point)> {
        let inland = self.line.get(1..self.line.len().saturating_sub(1))?;
        let is_clear = |reach: &&[Point]| {
            self.crossings.iter().all(|crossing| crossing.plot.at.distance_to(reach) > 2.5)
        };
        let bow = |reach: &[Point]| {
            reach.iter().map(|at| at.distance_to(&[reach[0], reach[6]])).fold(0.0, f64::max)
        };
        let reach = inland.windows(7).filter(is_clear).min_by(|a, b| bow(a).total_cmp(&bow(b)))?;
        let middle = reach[3].towards(reach[0].towards(reach[6], 0.5), 0.4);
        Some((middle, (reach[6] - reach[0]).unit()))
    }
}

/// A way over the stream. The depth of its plot runs from bank to bank.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Crossing {
    pub kind: Way,
    pub plot: Plot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Bridge,
    Ford,
}

/// Open grass between the street and a lane that loops off it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Green {
    pub outline: Vec<Point>,
    pub well: Point,
}

/// An enclosed outdoor area, with its gate at the front.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Yard {
    pub kind: Land,
    pub fence: Fence,
    pub plot: Plot,
    /// A spot that is left bare, for a number or a counter.
    pub at: Point,
}

impl Yard {
    /// Its wall or hedge, clockwise from one gatepost to the other.
    pub fn fence_line(&self) -> [Point; 6] {
        const GATE: f64 = 1.7;
        let plot = &self.plot;
        let (x, y) = (plot.width / 2.0 - 0.15, plot.depth / 2.0 - 0.15);
        // A churchyard's bare spot lies at one end, and its gate is before the church door.
        let gate = if self.kind == Land::Churchyard { plot.local(self.at).x * -0.12 } else { 0.0 };
        [(gate - GATE / 2.0, y), (-x, y), (-x, -y), (x, -y), (x, y), (gate + GATE / 2.0, y)]
            .map(|(x, y)| plot.spot(x, y))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Land {
    Churchyard,
    Garden,
    Orchard,
    Paddock,
}

impl Land {
    pub fn title(self) -> &'static str {
        match self {
            Self::Churchyard => "Churchyard",
            Self::Garden => "Garden",
            Self::Orchard => "Orchard",
            Self::Paddock => "Paddock",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fence {
    Hedge,
    Wall,
}

/// How a kind of building is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Church,
    Inn,
    Tower,
    Hovel,
    Barn,
}

impl Look {
    pub const ALL: [Self; 5] = [Self::Church, Self::Inn, Self::Tower, Self::Hovel, Self::Barn];

    pub fn id(self) -> &'static str {
        self.words().0
    }

    pub fn plural(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Church => ("church", "churches"),
            Self::Inn => ("inn", "inns"),
            Self::Tower => ("tower", "towers"),
            Self::Hovel => ("hovel", "hovels"),
            Self::Barn => ("barn", "barns"),
        }
    }
}

/// A building, as far as its picture goes.
pub struct House<'a> {
    pub look: Look,
    pub plot: Plot,
    /// The middle of each room. One that repeats the last is upstairs.
    pub rooms: &'a [Point],
    /// Whether a box or a card stands in for its model.
    pub makeshift: bool,
}

impl House<'_> {
    /// The middle of the doorway: in the front wall, before one of the rooms.
    pub fn door(&self) -> Point {
        let Self { plot, rooms, .. } = self;
        let room = rooms.get(rooms.len().saturating_sub(1) / 2).unwrap_or(&plot.at);
        plot.spot(plot.local(*room).x, plot.depth / 2.0)
    }

    pub fn door_width(&self) -> f64 {
        if self.look == Look::Barn { 1.6 } else { 1.0 }
    }

    pub fn inner_door_width(&self) -> f64 {
        (self.plot.depth * 0.3).min(1.0)
    }

    /// The middle of each doorway between two rooms, towards the front of their wall.
    pub fn inner_doors(&self) -> impl Iterator<Item = Point> {
        let Self { plot, rooms, .. } = self;
        let side_by_side = rooms.windows(2).filter(|pair| pair[0] != pair[1]);
        side_by_side
            .map(|pair| plot.spot(plot.local(pair[0].towards(pair[1], 0.5)).x, plot.depth * 0.22))
    }

    /// The foot of each ladder: at the back of a room that has another above it.
    pub fn ladders(&self) -> impl Iterator<Item = Point> {
        let Self { plot, rooms, .. } = self;
        let storeyed = rooms.chunk_by(|a, b| a == b).filter(|storeys| storeys.len() > 1);
        storeyed.map(|storeys| plot.spot(plot.local(storeys[0]).x, 0.4 - plot.depth / 2.0))
    }
}

/// How far a church's apse reaches along its plot, negative if the east end is on the left.
pub fn apse(plot: &Plot) -> f64 {
    (plot.depth * 0.42).min(plot.width * 0.25).copysign(plot.along().x)
}
