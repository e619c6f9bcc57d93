//! Buildings, seen from above and lit from the top left.

use std::f64::consts::PI;

use super::ways::spaced;
use super::{Canvas, House, Look, apse};
use crate::art::geometry::{Plot, Point, point};
use crate::art::pen::Path;

/// Where a shadow falls.
pub const SHADOW: Point = point(0.24, 0.3);

/// The same rectangle, with its width along its longer side.
fn lengthwise(plot: &Plot) -> Plot {
    if plot.width >= plot.depth {
        return *plot;
    }
    Plot { at: plot.at, width: plot.depth, depth: plot.width, turn: plot.turn % 360 + 90 }
}

impl Canvas {
    pub fn house(&mut self, house: &House<'_>) {
        let roof = lengthwise(&house.plot);
        match house.look {
            Look::Hovel => self.hovel(&roof),
            Look::Barn => self.barn(&roof),
            Look::Inn => self.inn(&roof),
            Look::Tower => self.tower(&roof),
            Look::Church => self.church(&roof),
        }
        self.doors(house);
    }

    /// Its bare walls, as a builder would draw them.
    pub fn floor_plan(&mut self, house: &House<'_>) {
        let layer = if house.makeshift { "makeshift" } else { "floor" };
        self.layers.add(layer, Path::ring(&house.plot.ring()));
        self.doors(house);
    }

    /// The way in, the walls and doors between rooms, and the ladders to those upstairs.
    fn doors(&mut self, house: &House<'_>) {
        let plot = house.plot;
        let mut hang = |at, width, depth| {
            self.layers.add("door", Path::ring(&Plot { at, width, depth, ..plot }.ring()));
        };
        hang(house.door(), house.door_width(), 0.55);
        house.inner_doors().for_each(|at| hang(at, 0.5, house.inner_door_width()));
        house.ladders().for_each(|at| hang(at, 1.4, 0.55));
        for door in house.inner_doors() {
            let wall = [-0.5, 0.5].map(|side| plot.spot(plot.local(door).x, side * plot.depth));
            self.layers.add("partition", Path::line(&wall));
        }
        for ladder in house.ladders().map(|at| Plot { at, ..plot }) {
            for x in [-0.42, -0.14, 0.14, 0.42] {
                self.layers.add("rung", Path::line(&[-0.27, 0.27].map(|y| ladder.spot(x, y))));
            }
        }
    }

    /// A roof's outline, with its shadow.
    fn roof(&mut self, layer: &'static str, corners: &[Point], radius: f64) {
        let outline = |shift: Point| {
            let start = corners[0].towards(corners[corners.len() - 1], 0.5);
            let ring = [&[start], corners, &[start]].concat();
            Path::rounded(&ring.iter().map(|&at| at + shift).collect::<Vec<_>>(), radius).closed()
        };
        self.layers.add("shadow", outline(SHADOW));
        self.layers.add(layer, outline(point(0.0, 0.0)));
        self.layers.add("eaves", outline(point(0.0, 0.0)));
    }

    /// The ridge and hips of a roof whose ends slope in by `hip`, and its sides that face away
    /// from the light.
    fn slopes(&mut self, plot: &Plot, hip: f64, inset: f64) {
        let [a, b, c, d, _] =
            Plot { width: plot.width - inset, depth: plot.depth - inset, ..*plot }.ring();
        let [left, right] = [-1.0, 1.0].map(|end| plot.spot(end * (plot.width / 2.0 - hip), 0.0));
        for slope in
            [[a, b, right, left], [b, c, right, right], [c, d, left, right], [d, a, left, left]]
        {
            if (slope[1] - slope[0]).right().dot(SHADOW) < 0.0 {
                self.layers.add("shade", Path::ring(&slope));
            }
        }
        self.layers.add("ridge", Path::line(&[left, right]));
        if hip > 0.0 {
            self.layers.add("ridge", Path::line(&[a, left, d]).and(Path::line(&[b, right, c])));
        }
    }

    fn hovel(&mut self, plot: &Plot) {
        let (x, y) = (plot.width / 2.0, plot.depth / 2.0);
        self.roof("thatch", &plot.ring()[..4], 0.55);
        self.slopes(plot, y * 0.85, 0.25);
        for side in [-1.0, 1.0] {
            for along in spaced(plot.width - 0.9, 0.33) {
                let length = self.hand.uniform(0.35, 0.75).min(x - along.abs());
                let straw = [plot.spot(along, side * y), plot.spot(along, side * (y - length))];
                self.layers.add("grain", Path::line(&straw));
            }
            for across in spaced(plot.depth - 0.9, 0.33) {
                let length = self.hand.uniform(0.3, 0.6).min(y - across.abs());
                let straw = [plot.spot(side * x, across), plot.spot(side * (x - length), across)];
                self.layers.add("grain", Path::line(&straw));
            }
        }
    }

    fn barn(&mut self, plot: &Plot) {
        self.roof("timber", &plot.ring()[..4], 0.0);
        self.slopes(plot, 0.0, 0.0);
        for x in spaced(plot.width, 0.5) {
            let board = [-0.5, 0.5].map(|side| plot.spot(x, side * plot.depth));
            self.layers.add("grain", Path::line(&board));
        }
    }

    /// Rows of tiles along a roof whose ends slope in by `hip`.
    fn courses(&mut self, plot: &Plot, hip: f64) {
        for y in spaced(plot.depth, 0.45) {
            let x = plot.width / 2.0 - hip * (1.0 - y.abs() * 2.0 / plot.depth);
            self.layers.add("grain", Path::line(&[plot.spot(-x, y), plot.spot(x, y)]));
        }
    }

    fn inn(&mut self, plot: &Plot) {
        let hip = plot.depth * 0.3;
        self.roof("tile", &plot.ring()[..4], 0.0);
        self.slopes(plot, hip, 0.0);
        self.courses(plot, hip);
        for end in [-1.0, 1.0] {
            let at = plot.spot(end * (plot.width / 2.0 - hip * 0.9), plot.depth * -0.33);
            self.layers
                .add("chimney", Path::ring(&Plot { at, width: 0.6, depth: 0.5, ..*plot }.ring()));
        }
    }

    fn tower(&mut self, plot: &Plot) {
        const WALL: f64 = 0.5;
        self.roof("stone", &plot.ring()[..4], 0.0);
        let walk = Plot { width: plot.width - WALL, depth: plot.depth - WALL, ..*plot };
        let floor = Plot { width: walk.width - WALL, depth: walk.depth - WALL, ..*plot };
        self.layers.add("ridge", Path::ring(&floor.ring()));
        for side in walk.ring().windows(2) {
            let merlons = (side[0].distance(side[1]) / (2.0 * WALL)).round().max(1.0);
            for index in 0..merlons as u32 {
                let at = side[0].towards(side[1], f64::from(index) / merlons);
                let merlon = Plot { at, width: WALL, depth: WALL, ..*plot };
                self.layers.add("chimney", Path::ring(&merlon.ring()));
            }
        }
    }

    fn church(&mut self, plot: &Plot) {
        let reach = apse(plot);
        let nave =
            Plot { at: plot.spot(-reach / 2.0, 0.0), width: plot.width - reach.abs(), ..*plot };
        let (arch, half) = (nave.width.copysign(reach) / 2.0, plot.depth * 0.39);
        let round = |step: u8| {
            let on = Point::heading(PI * (f64::from(step) / 12.0 - 0.5));
            nave.spot(arch + on.x * reach, on.y * half * reach.signum())
        };
        let east_end: Vec<Point> = (0..=12).map(round).collect();
        self.roof("chancel", &east_end, 0.0);
        self.roof("slate", &nave.ring()[..4], 0.0);
        self.slopes(&nave, 0.0, 0.0);
        self.courses(&nave, 0.0);
        for (x, side) in spaced(nave.width + 1.2, 1.7).flat_map(|x| [(x, -0.5), (x, 0.5)]) {
            let at = nave.spot(x, side * (nave.depth + 0.2));
            self.layers
                .add("chimney", Path::ring(&Plot { at, width: 0.35, depth: 0.3, ..nave }.ring()));
        }
        let (centre, arm) = (nave.spot(arch + reach * 0.43, 0.0), reach.abs() * 0.26);
        self.cross("cross", centre, arm);
    }

    /// A Latin cross, upright on the page.
    pub fn cross(&mut self, layer: &'static str, at: Point, arm: f64) {
        let upright = Path::line(&[at - point(0.0, arm * 1.45), at + point(0.0, arm * 1.55)]);
        let beam = Path::line(&[at + point(-arm, arm * -0.45), at + point(arm, arm * -0.45)]);
        self.layers.add(layer, upright.and(beam));
    }
}
