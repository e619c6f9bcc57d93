//! Grass, the green, crops, yards and trees.

use std::f64::consts::TAU;

use super::buildings::SHADOW;
use super::ways::spaced;
use super::{Canvas, Fence, Green, Land, Scene, Yard};
use crate::art::geometry::{Plot, Point, point};
use crate::art::pen::Path;

impl Canvas {
    /// Tufts of grass in the open.
    pub fn meadow(&mut self, scene: &Scene<'_>) {
        let table = scene.table;
        let apart = (table.area() / 130.0).sqrt();
        let houses = scene.houses.iter().map(|house| &house.plot);
        let yards = scene.yards.iter().map(|yard| &yard.plot);
        let plots: Vec<&Plot> =
            houses.chain(yards).chain(scene.fields).chain(scene.woods).collect();
        let lanes = scene.lanes.iter().map(|lane| &lane.line);
        let lines: Vec<_> = lanes.chain(scene.stream.iter().map(|stream| &stream.line)).collect();
        for y in spaced(table.size().y, apart) {
            for x in spaced(table.size().x, apart) {
                let at = self.shake(table.centre() + point(x, y), apart * 0.36);
                let covers = |plot: &&Plot| {
                    let off = plot.local(at);
                    off.x.abs() < plot.width / 2.0 + 1.0 && off.y.abs() < plot.depth / 2.0 + 1.0
                };
                if self.hand.chance(0.75)
                    && !plots.iter().any(covers)
                    && lines.iter().all(|line| at.distance_to(line) > 2.3)
                {
                    self.tuft(at);
                }
            }
        }
    }

    fn tuft(&mut self, at: Point) {
        for (x, lean, height) in [(-0.17, -0.17, 0.3), (0.0, 0.0, 0.48), (0.17, 0.17, 0.33)] {
            let blade = [at + point(x, 0.0), at + point(x + lean, -height)];
            self.layers.add("tuft", Path::line(&blade));
        }
    }

    pub fn green(&mut self, green: &Green) {
        self.layers.add("green", Path::ring(&green.outline));
        self.layers.add("well", Path::circle(green.well, 0.62));
        self.layers.add("well-water", Path::circle(green.well, 0.33));
        for index in 0..14 {
            let reach = 1.5 + f64::from(index % 3) * 1.1;
            let at = green.well + Point::heading(f64::from(index) * 2.4) * reach;
            if at.is_inside(&green.outline) && at.distance_to(&green.outline) > 1.35 {
                self.tuft(at + point(0.0, 0.2));
            }
        }
    }

    /// Strips of two crops by turns, with the slight bend that a plough team leaves.
    pub fn field(&mut self, plot: &Plot) {
        let strips: Vec<f64> = spaced(plot.depth, 2.2).collect();
        let (half, bow) = (plot.depth / strips.len() as f64 / 2.0, self.hand.uniform(-0.45, 0.45));
        for (index, &middle) in strips.iter().enumerate() {
            let [left, right] =
                [-1.0, 1.0].map(|end| end * (plot.width / 2.0 - self.hand.uniform(0.0, 0.45)));
            let furrow = |y: f64, short: f64| {
                [
                    (left + short, y),
                    (left / 2.0, y + bow),
                    (right / 2.0, y - bow),
                    (right - short, y),
                ]
                .map(|(x, y)| plot.spot(x, y))
            };
            let mut back = furrow(middle + half, 0.0);
            back.reverse();
            let strip = Path::smooth(&furrow(middle - half, 0.0)).smooth_on(&back).closed();
            let (crop, rows) = if index % 2 == 0 { ("corn", "furrow") } else { ("beans", "drill") };
            self.layers.add(crop, strip);
            for y in spaced(2.0 * half - 0.3, 0.48) {
                self.layers.add(rows, Path::smooth(&furrow(middle + y, 0.3)));
            }
        }
    }

    /// A yard's wall or hedge, with the gap of its gate, and the ground inside.
    pub fn enclosure(&mut self, yard: &Yard) {
        let fence = yard.fence_line().map(|at| self.shake(at, 0.09));
        let (layer, radius) = match yard.fence {
            Fence::Hedge => ("hedge", 0.9),
            Fence::Wall => ("wall", if yard.kind == Land::Churchyard { 1.6 } else { 0.3 }),
        };
        self.layers.add(layer, Path::rounded(&fence, radius));
        let ground = if yard.kind == Land::Garden { "soil" } else { "sward" };
        self.layers.add(ground, Path::rounded(&fence, radius).closed());
    }

    pub fn yard(&mut self, yard: &Yard) {
        self.enclosure(yard);
        let plot = &yard.plot;
        let inside = Plot { width: plot.width - 1.3, depth: plot.depth - 1.3, ..*plot };
        match yard.kind {
            Land::Churchyard => self.graves(yard),
            Land::Garden => self.in_rows(&inside, yard.at, 0.72, |canvas, at| {
                canvas.layers.add("cabbage", Path::line(&[at, at + point(0.01, 0.0)]));
            }),
            Land::Orchard => {
                self.in_rows(&inside, yard.at, 1.6, |canvas, at| canvas.tree(at, 0.56))
            }
            Land::Paddock => self.in_rows(&inside, yard.at, 1.35, |canvas, at| {
                let at = canvas.shake(at, 0.22);
                canvas.tuft(at + point(0.0, 0.2));
            }),
        }
    }

    /// Fills a plot with `draw`, but for the place of its number.
    fn in_rows(&mut self, plot: &Plot, number: Point, apart: f64, draw: fn(&mut Self, Point)) {
        for y in spaced(plot.depth, apart) {
            let row = spaced(plot.width, apart).map(|x| plot.spot(x, y));
            row.filter(|at| at.distance(number) > 1.0).for_each(|at| draw(self, at));
        }
    }

    fn graves(&mut self, yard: &Yard) {
        let (x, y) = (yard.plot.local(yard.at).x, yard.plot.depth / 2.0 - 1.55);
        for (x, y) in [(x - 0.6, y), (x + 0.6, y - 0.2), (x - 0.6, 0.2 - y), (x + 0.6, -y)] {
            self.cross("grave", yard.plot.spot(x, y), 0.21);
        }
    }

    /// Its trees are drawn from the back forwards.
    pub fn wood(&mut self, plot: &Plot) {
        let mut trees = Vec::new();
        for at in wood_trees(plot) {
            trees.push((self.shake(at, 0.3), self.hand.uniform(0.95, 1.5)));
        }
        trees.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        self.layers.add("undergrowth", Path::smooth(&plot.oval()).closed());
        trees.into_iter().for_each(|(at, radius)| self.tree(at, radius));
    }

    pub fn tree(&mut self, at: Point, radius: f64) {
        let (lobes, turn) = (7 + self.hand.below(3), self.hand.uniform(0.0, TAU));
        let mut notch = |lobe: usize| {
            let angle = turn + TAU * (lobe as f64 + self.hand.uniform(-0.16, 0.16)) / lobes as f64;
            at + Point::heading(angle) * (radius * self.hand.uniform(0.82, 0.94))
        };
        let mut ring: Vec<Point> = (0..lobes).map(&mut notch).collect();
        ring.push(ring[0]);
        let mut crown = Path::scalloped(&ring);
        if radius > 0.8 {
            let inner = |angle: f64, out: f64| at + Point::heading(angle) * (radius * out);
            let leaves = Path::starting(inner(-0.2, 0.52)).bend(inner(0.3, 0.75), inner(0.8, 0.5));
            crown = crown.and(leaves.bend(inner(1.3, 0.75), inner(1.8, 0.5)));
        }
        self.layers.stack("crown", crown);
        self.layers.add("shadow", Path::circle(at + SHADOW * radius, radius * 0.92));
    }
}

/// Where a wood's trees stand: in a sunflower spiral, which fills an oval evenly.
pub fn wood_trees(plot: &Plot) -> impl Iterator<Item = Point> {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let count = (plot.width * plot.depth / 4.6).ceil();
    (0..count as u32).map(f64::from).map(move |index| {
        let on = Point::heading(index * GOLDEN_ANGLE) * ((index + 0.5) / count).sqrt();
        plot.spot(on.x * (plot.width / 2.0 - 0.7), on.y * (plot.depth / 2.0 - 0.7))
    })
}
