//! Drawing terrain from above: shapes in table inches, sorted into named layers.
//!
//! Only shapes are decided here. `templates/art/terrain.typ` gives each layer its colour, pen and
//! place in the stack.

pub mod battleground;
mod buildings;
mod features;
mod land;
mod samples;
mod ways;

pub use battleground::Battleground;
pub use features::{
    Crossing, Fence, Green, House, Land, Lane, Look, Stream, StreamName, Way, Yard, apse,
};
pub use land::wood_trees;
pub use samples::Sample;
pub use ways::{past_the_edge, spaced};

use super::geometry::{Bounds, Plot, Point};
use super::pen::{Layers, Path};
use crate::dice::Dice;

/// A table and all that stands on it.
pub struct Scene<'a> {
    pub table: Bounds,
    pub lanes: &'a [Lane],
    pub stream: Option<&'a Stream>,
    pub green: Option<&'a Green>,
    pub houses: Vec<House<'a>>,
    pub yards: &'a [Yard],
    pub fields: &'a [Plot],
    /// Each is the oval inside its plot.
    pub woods: &'a [Plot],
    pub hedges: &'a [Vec<Point>],
    pub trees: &'a [Point],
}

/// A drawing in progress.
pub struct Canvas {
    layers: Layers,
    /// The unsteadiness of the hand.
    hand: Dice,
}

impl Canvas {
    pub fn new(hand: Dice) -> Self {
        Self { layers: Layers::default(), hand }
    }

    /// What has been drawn, leaving the canvas bare.
    pub fn take(&mut self) -> Layers {
        std::mem::take(&mut self.layers)
    }

    fn shake(&mut self, at: Point, by: f64) -> Point {
        Point { x: at.x + self.hand.uniform(-by, by), y: at.y + self.hand.uniform(-by, by) }
    }
}

impl Scene<'_> {
    fn crossings(&self) -> impl Iterator<Item = &Crossing> {
        self.stream.iter().flat_map(|stream| &stream.crossings)
    }

    /// Everything, in full detail.
    pub fn picture(&self, mut canvas: Canvas) -> Layers {
        canvas.meadow(self);
        canvas.waters_and_lanes(self);
        self.stream.iter().for_each(|stream| canvas.ripples(stream));
        self.green.iter().for_each(|green| canvas.green(green));
        self.fields.iter().for_each(|field| canvas.field(field));
        self.yards.iter().for_each(|yard| canvas.yard(yard));
        self.hedges.iter().for_each(|hedge| canvas.layers.add("hedge", Path::smooth(hedge)));
        for house in &self.houses {
            canvas.footpath(house, self);
            canvas.house(house);
        }
        self.woods.iter().for_each(|wood| canvas.wood(wood));
        self.trees.iter().for_each(|&at| canvas.tree(at, 1.15));
        canvas.layers
    }

    /// Outlines only, to lay the table by.
    pub fn plan(&self, mut canvas: Canvas) -> Layers {
        canvas.waters_and_lanes(self);
        self.green.iter().for_each(|green| canvas.green(green));
        self.yards.iter().for_each(|yard| canvas.enclosure(yard));
        self.houses.iter().for_each(|house| canvas.floor_plan(house));
        let mut layers = canvas.layers;
        self.fields.iter().for_each(|field| layers.add("corn", Path::ring(&field.ring())));
        self.hedges.iter().for_each(|hedge| layers.add("hedge", Path::smooth(hedge)));
        self.woods.iter().for_each(|wood| layers.add("copse", Path::scalloped(&wood.oval())));
        self.trees.iter().for_each(|&at| layers.add("copse", Path::circle(at, 0.8)));
        layers
    }

    /// Just enough to find one's way by, for a small inset.
    pub fn sketch(&self, mut canvas: Canvas) -> Layers {
        canvas.waters_and_lanes(self);
        let mut layers = canvas.layers;
        self.houses.iter().for_each(|house| layers.add("block", Path::ring(&house.plot.ring())));
        self.yards.iter().for_each(|yard| layers.add("close", Path::ring(&yard.plot.ring())));
        self.woods.iter().for_each(|wood| layers.add("crown", Path::scalloped(&wood.oval())));
        layers
    }
}
