//! Drawing a map: shapes in table inches, sorted into named layers.
//!
//! Only shapes are decided here. `templates/village/layout/map.typ` gives each layer its colour,
//! pen and place in the stack.

mod buildings;
mod land;
mod legend;
mod pen;
mod ways;

pub use legend::legend;
pub use pen::Layers;

use self::pen::Path;
use super::geometry::Point;
use super::map::Map;
use super::rules::Rules;
use crate::dice::{Dice, Seed};
use crate::fault::Fault;

/// A drawing in progress.
struct Canvas {
    layers: Layers,
    /// The unsteadiness of the hand. It comes from the village's name, so it leads to no seed.
    hand: Dice,
}

impl Canvas {
    fn new(map: &Map) -> Result<Self, Fault> {
        let hand = map.name.as_str().parse::<Seed>()?.dice("village/drawing");
        Ok(Self { layers: Layers::default(), hand })
    }

    fn shake(&mut self, at: Point, by: f64) -> Point {
        Point { x: at.x + self.hand.uniform(-by, by), y: at.y + self.hand.uniform(-by, by) }
    }
}

/// The whole map.
pub fn picture(map: &Map, rules: &Rules) -> Result<Layers, Fault> {
    let mut canvas = Canvas::new(map)?;
    canvas.meadow(map);
    canvas.waters_and_lanes(map);
    if let Some(stream) = &map.stream {
        canvas.ripples(stream);
    }
    if let Some(green) = &map.green {
        canvas.green(green);
    }
    map.fields.iter().for_each(|field| canvas.field(field));
    map.yards.iter().for_each(|yard| canvas.yard(yard));
    map.hedges.iter().for_each(|hedge| canvas.layers.add("hedge", Path::smooth(hedge)));
    for building in &map.buildings {
        let look = building.kind(rules)?.look;
        canvas.footpath(building, map);
        canvas.building(&building.plot, &building.rooms, look);
    }
    map.woods.iter().for_each(|wood| canvas.wood(wood));
    map.trees.iter().for_each(|&at| canvas.tree(at, 1.15));
    Ok(canvas.layers)
}

/// Just enough to find one's way by, for a small inset.
pub fn sketch(map: &Map) -> Result<Layers, Fault> {
    let mut canvas = Canvas::new(map)?;
    canvas.waters_and_lanes(map);
    for building in &map.buildings {
        canvas.layers.add("block", Path::ring(&building.plot.ring()));
    }
    map.yards.iter().for_each(|yard| canvas.layers.add("close", Path::ring(&yard.plot.ring())));
    map.woods.iter().for_each(|wood| canvas.layers.add("crown", Path::scalloped(&wood.oval())));
    Ok(canvas.layers)
}
