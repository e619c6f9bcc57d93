//! What a battlefield has and a village lacks: hills, marshes, stakes and wagons.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::Canvas;
use super::buildings::SHADOW;
use super::ways::spaced;
use crate::art::geometry::{Plot, Point, evenly, point, with_directions};
use crate::art::pen::Path;

/// Its serialised form is stored inside PDFs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Battleground {
    /// Each hill and marsh is the oval inside its plot.
    pub hills: Vec<Plot>,
    pub marshes: Vec<Plot>,
    pub stakes: Vec<Vec<Point>>,
    /// The shafts point along the plot's width.
    pub wagons: Vec<Plot>,
}

/// A ring just inside the oval of `plot`, as uneven as nature, and always the same.
pub fn contour(plot: &Plot) -> Vec<Point> {
    const CORNERS: u8 = 48;
    let phase = plot.at.x + 2.0 * plot.at.y;
    let corner = |index: u8| {
        let angle = TAU * f64::from(index % CORNERS) / f64::from(CORNERS);
        let swell = 0.035 * libm::sin(3.0 * angle + phase) + 0.025 * libm::sin(5.0 * angle - phase);
        let on = Point::heading(angle) * (0.96 + swell);
        plot.spot(on.x * plot.width / 2.0, on.y * plot.depth / 2.0)
    };
    (0..=CORNERS).map(corner).collect()
}

/// The level top of a hill.
pub fn hilltop(hill: &Plot) -> Plot {
    let slope = (hill.width.min(hill.depth) * 0.2).min(3.5);
    Plot { width: hill.width - 2.0 * slope, depth: hill.depth - 2.0 * slope, ..*hill }
}

/// Strokes down a hill's sides, about `apart` from each other, long and short by turns.
pub fn hachures(hill: &Plot, apart: f64) -> Vec<[Point; 2]> {
    let (brow, foot) = (evenly(&contour(&hilltop(hill)), apart), contour(hill));
    let stroke = |(index, (at, along)): (usize, (Point, Point))| {
        let run = at.distance_to(&foot) * if index % 2 == 0 { 0.86 } else { 0.5 };
        [at, at - along.right() * run]
    };
    with_directions(&brow).skip(1).enumerate().map(stroke).collect()
}

/// Places about `apart` from each other, in staggered rows, that lie well inside a marsh.
pub fn tussocks(marsh: &Plot, apart: f64) -> Vec<Point> {
    let (shore, reach) = (contour(marsh), marsh.width.max(marsh.depth));
    let rows = spaced(reach, apart * 0.62).zip([-0.25, 0.25].into_iter().cycle());
    let places = rows.flat_map(|(y, shift)| {
        spaced(reach, apart).map(move |x| marsh.at + point(x + shift * apart, y))
    });
    places.filter(|at| at.is_inside(&shore) && at.distance_to(&shore) > 0.65).collect()
}

impl Canvas {
    pub fn battleground(&mut self, ground: &Battleground) {
        ground.hills.iter().for_each(|hill| self.hill(hill));
        ground.marshes.iter().for_each(|marsh| self.marsh(marsh));
        ground.stakes.iter().for_each(|line| self.stakes(line));
        ground.wagons.iter().for_each(|wagon| self.wagon(wagon));
    }

    pub fn hill(&mut self, plot: &Plot) {
        self.layers.add("slope", Path::smooth(&contour(plot)).closed());
        self.layers.add("hilltop", Path::smooth(&contour(&hilltop(plot))).closed());
        for [brow, foot] in hachures(plot, 0.42) {
            let foot = self.shake(foot, 0.07);
            self.layers.add("hachure", Path::line(&[brow, foot]));
        }
    }

    pub fn marsh(&mut self, plot: &Plot) {
        self.layers.add("marsh", Path::smooth(&contour(plot)).closed());
        for at in tussocks(plot, 1.9) {
            let at = self.shake(at, 0.2);
            let puddle = |y: f64, half: f64| Path::line(&[-half, half].map(|x| at + point(x, y)));
            self.layers.add("ripple", puddle(0.2, 0.55).and(puddle(0.42, 0.28)));
            if self.hand.chance(0.7) {
                for (x, height) in [(-0.3, 0.35), (-0.1, 0.62), (0.1, 0.7), (0.3, 0.4)] {
                    let reed = [at + point(x * 0.7, 0.2), at + point(x * 1.5, 0.2 - height)];
                    self.layers.add("reed", Path::line(&reed));
                }
            }
        }
    }

    /// Pairs of stakes that lean across each other.
    pub fn stakes(&mut self, line: &[Point]) {
        for (at, along) in with_directions(&evenly(line, 0.75)) {
            for lean in [-0.3, 0.3] {
                let half = along.right() * 0.55 + along * lean;
                let stake = [at - half, at + half].map(|end| self.shake(end, 0.06));
                self.layers.add("stake", Path::line(&stake));
            }
        }
    }

    /// A covered wagon.
    pub fn wagon(&mut self, plot: &Plot) {
        let part = |x: f64, y: f64, width: f64, depth: f64| Plot {
            at: plot.spot(x * plot.width, y * plot.depth),
            width: width * plot.width,
            depth: depth * plot.depth,
            ..*plot
        };
        let spot = |(x, y): (f64, f64)| plot.spot(x * plot.width, y * plot.depth);
        let body = part(-0.1, 0.0, 0.78, 0.72);
        self.layers.add("shadow", Path::ring(&body.ring().map(|corner| corner + SHADOW)));
        for side in [-1.0, 1.0] {
            self.layers
                .add("parapet", Path::line(&[(0.29, 0.17 * side), (0.5, 0.1 * side)].map(spot)));
            for x in [-0.3, 0.1] {
                self.layers.add("chimney", Path::ring(&part(x, side * 0.44, 0.26, 0.14).ring()));
            }
        }
        self.layers.add("thatch", Path::ring(&body.ring()));
        self.layers.add("shade", Path::ring(&part(-0.1, 0.22, 0.78, 0.28).ring()));
        self.layers.add("eaves", Path::ring(&body.ring()));
        for x in [-0.33, -0.18, -0.02, 0.13] {
            let hoop =
                Path::starting(spot((x, -0.36))).bend(spot((x + 0.06, 0.0)), spot((x, 0.36)));
            self.layers.add("ridge", hoop);
        }
    }
}
