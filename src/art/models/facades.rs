//! How each kind of building's walls look. The origin is a wall's left end, on the ground.

use super::INCH;
use super::blueprint::{Blueprint, Wall};
use super::sketch::{Pose, Sketch, oblong};
use super::textures::ASHLAR;
use crate::art::geometry::{Point, point};
use crate::art::pen::Path;
use crate::art::terrain::{Look, spaced};

/// How far a tower's merlons stand above its roof.
pub const MERLON: f64 = 11.0;

struct Facade<'a> {
    sketch: Sketch,
    wall: &'a Wall,
    height: f64,
    upper_floors: Vec<f64>,
}

/// The outside of the wall at `index`.
pub fn facade(plan: &Blueprint, wall: &Wall, index: usize) -> Sketch {
    let (height, upper_floors) = (plan.height(), plan.upper_floors().collect());
    let mut facade = Facade { sketch: Sketch::variant(index), wall, height, upper_floors };
    match plan.look {
        Look::Hovel => facade.hovel(index),
        Look::Barn => facade.barn(index),
        Look::Inn => facade.inn(),
        Look::Church => facade.church(),
        Look::Tower => facade.tower(index),
    }
    let (left, right) = wall.door.map_or((0.0, 0.0), |door| door.span());
    for (from, to) in [(0.0, left), (right, wall.length)].into_iter().filter(|(a, b)| b - a > 12.0)
    {
        facade.sketch.verge(from + 3.0, to - 3.0, 0.0);
    }
    facade.sketch
}

impl Sketch {
    /// A squared timber.
    pub fn beam(&mut self, from: Point, to: Point, width: f64) {
        let out = (to - from).unit().right() * (width / 2.0);
        self.stack("beam", Path::ring(&[from - out, to - out, to + out, from + out]));
    }
}

impl Facade<'_> {
    fn top(&self) -> f64 {
        -self.height - self.wall.gable
    }

    fn plinth(&mut self, height: f64) {
        self.sketch.rubble(oblong(0.0, -height, self.wall.length, 0.0), point(7.0, 4.0));
    }

    /// A timber from end to end, `up` from the ground.
    fn rail(&mut self, up: f64, width: f64) {
        self.sketch.beam(point(0.0, -up), point(self.wall.length, -up), width);
    }

    fn corner_posts(&mut self, width: f64) {
        for x in [width / 2.0, self.wall.length - width / 2.0] {
            self.sketch.beam(point(x, 0.0), point(x, -self.height), width);
        }
    }

    fn bargeboards(&mut self) {
        let (length, top) = (self.wall.length, self.top());
        for x in [0.0, length].into_iter().filter(|_| self.wall.gable > 0.0) {
            self.sketch.beam(point(x, -self.height), point(length / 2.0, top), 6.0);
        }
    }

    /// The door, from a motif that is `drawn` so wide.
    fn door(&mut self, motif: &'static str, drawn: f64) {
        if let Some(door) = self.wall.door {
            self.sketch.posed(motif, Pose::upright(point(door.along, 0.0)), door.width / drawn);
        }
    }

    /// The windows of every storey, with their middles `up` from its floor.
    fn windows(&mut self, motif: &'static str, up: f64) {
        for (storey, floor) in [0.0].iter().chain(&self.upper_floors).enumerate() {
            let up = if storey == 0 { up } else { floor + 15.0 };
            for window in &self.wall.windows {
                self.sketch.motif(motif, point(window.along, -up));
            }
        }
    }

    /// A motif in the gable, if that is large enough for one of `radius`.
    fn in_gable(&mut self, motif: &'static str, radius: f64) {
        if self.wall.gable > 2.6 * radius {
            let up = self.height + self.wall.gable * 0.34;
            self.sketch.motif(motif, point(self.wall.length / 2.0, -up));
        }
    }

    /// The middle and width of each stretch of wall with no opening, the widest first.
    fn blanks(&self, window_margin: f64) -> Vec<(f64, f64)> {
        let windows = self.wall.windows.iter().map(|it| it.span());
        let windows = windows.map(|(from, to)| (from - window_margin, to + window_margin));
        let ends = [(0.0, 3.0), (self.wall.length - 3.0, self.wall.length)];
        let mut taken =
            Vec::from_iter(windows.chain(self.wall.door.map(|it| it.span())).chain(ends));
        taken.sort_by(|a, b| a.0.total_cmp(&b.0));
        let blank = |pair: &[(f64, f64)]| ((pair[0].1 + pair[1].0) / 2.0, pair[1].0 - pair[0].1);
        let mut blanks = Vec::from_iter(taken.windows(2).map(blank));
        blanks.sort_by_key(|(_, width)| -width.round() as i32);
        blanks
    }

    /// Stands each (motif, width, height of its origin) in a blank of its own, if it fits.
    fn clutter(&mut self, things: &[(&'static str, f64, f64)], window_margin: f64) {
        for ((x, room), &(motif, width, up)) in self.blanks(window_margin).into_iter().zip(things) {
            if room >= width {
                self.sketch.motif(motif, point(x, -up));
            }
        }
    }

    fn hovel(&mut self, index: usize) {
        let area = oblong(0.0, self.top(), self.wall.length, 0.0);
        self.sketch.block("daub", area);
        for at in self.sketch.scatter(area, 15.0) {
            let crack = [at, at + point(1.4, 0.5), at + point(2.6, 0.1)];
            let crack = crack.map(|at| self.sketch.shake(at, 0.5));
            self.sketch.line("mortar", &crack);
        }
        self.plinth(4.0);
        self.corner_posts(3.0);
        self.upper_floors.clone().into_iter().for_each(|floor| self.rail(floor, 2.5));
        self.rail(self.height - 1.5, 3.0);
        self.windows("shuttered-window", 20.0);
        self.door("plank-door", INCH);
        let wattle = ("wattle", 15.0, 22.0);
        let things =
            [[wattle, wattle], [("firewood", 19.0, 0.0), wattle], [wattle, ("pail", 9.0, 0.0)]];
        self.clutter(&things[index % 3], 5.0);
    }

    fn barn(&mut self, index: usize) {
        self.sketch.boards(oblong(0.0, self.top(), self.wall.length, 0.0), 5.0);
        self.plinth(8.0);
        self.corner_posts(3.5);
        self.rail(9.0, 2.5);
        self.rail(self.height - 1.5, 3.0);
        self.bargeboards();
        self.in_gable("hay-loft", 12.0);
        self.windows("vent", 31.0);
        self.door("barn-doors", 1.6 * INCH);
        let (wheel, fork, hay) = (("wheel", 17.0, 0.0), ("fork", 9.0, 0.0), ("haycock", 17.0, 0.0));
        self.clutter(&[[hay, wheel], [wheel, fork], [hay, fork], [hay, wheel]][index], 0.0);
    }

    fn inn(&mut self) {
        let (length, height, top) = (self.wall.length, self.height, self.top());
        let jetty = self.upper_floors.first().copied().unwrap_or(height);
        self.sketch.block("plaster", oblong(0.0, top, length, 0.0));
        let studs = self.wall.windows.iter().flat_map(|it| [it.along - 8.5, it.along + 8.5]);
        for x in studs {
            self.sketch.beam(point(x, 0.0), point(x, -height), 2.0);
        }
        for (x, width) in self.blanks(2.0).into_iter().filter(|(_, width)| *width > 7.0) {
            let reach = (width / 2.0).min(14.0);
            let lean = if x < length / 2.0 { reach } else { -reach };
            for lean in [lean, -lean].into_iter().take(if width > 14.0 { 2 } else { 1 }) {
                self.sketch.beam(point(x - lean, -jetty), point(x + lean, -height), 1.8);
            }
        }
        for x in spaced(length, 13.0).filter(|_| self.wall.gable > 0.0) {
            let x = x + length / 2.0;
            self.sketch.beam(point(x, -height), point(x, top), 2.0);
        }
        self.plinth(8.0);
        self.corner_posts(3.5);
        self.rail(9.0, 2.5);
        self.upper_floors.clone().into_iter().for_each(|floor| self.rail(floor + 1.0, 4.0));
        self.rail(height - 1.5, 3.0);
        self.bargeboards();
        self.in_gable("lattice-window", 11.0);
        self.windows("lattice-window", 21.0);
        self.door("inn-door", INCH);
        self.clutter(&[("barrel", 12.0, 0.0), ("barrel", 12.0, 0.0)], 1.0);
        if let Some(door) = self.wall.door {
            self.sketch.motif("inn-sign", point(door.along, -jetty - 16.0));
        }
    }

    fn church(&mut self) {
        let (length, height) = (self.wall.length, self.height);
        self.sketch.courses(oblong(0.0, self.top(), length, 0.0), point(11.0, 5.0), 0.2, ASHLAR);
        self.sketch
            .stack("dressed", Path::ring(&super::sketch::corners(oblong(0.0, -5.0, length, 0.0))));
        for up in [15.0, height - 1.5] {
            self.sketch.block("dressed", oblong(0.0, -up - 1.5, length, -up));
        }
        let between = self.blanks(3.0).into_iter().filter(|&(x, width)| {
            width > 9.0 && (x - width / 2.0 > 4.0 && x + width / 2.0 < length - 4.0)
        });
        let ends = [3.5, length - 3.5].into_iter().filter(|_| length > 60.0);
        for x in between.map(|(x, _)| x).chain(ends) {
            self.sketch.motif("buttress", point(x, 0.0));
        }
        self.in_gable("rose-window", 15.0);
        if self.wall.gable > 45.0 {
            self.sketch.motif("cross", point(length / 2.0, self.top() + 13.0));
        }
        self.windows("lancet", 33.0);
        self.door("church-door", INCH);
    }

    fn tower(&mut self, index: usize) {
        let (length, height) = (self.wall.length, self.height);
        self.sketch.rubble(oblong(0.0, -height + 4.0, length, 0.0), point(11.0, 6.0));
        let parapet = oblong(0.0, -height - MERLON, length, MERLON / 2.0 - height);
        self.sketch.courses(parapet, point(9.0, MERLON / 2.0), 0.1, ASHLAR);
        for (row, y) in spaced(height - 6.0, 7.0).enumerate() {
            let (y, width) = (y - height / 2.0 + 3.0, if row % 2 == 0 { 5.0 } else { 8.5 });
            self.sketch.block("dressed", oblong(0.0, y - 3.5, width, y + 3.5));
            self.sketch.block("dressed", oblong(length - width, y - 3.5, length, y + 3.5));
        }
        for x in spaced(length, 6.5).map(|x| x + length / 2.0) {
            self.sketch.block("dressed", oblong(x - 1.4, 7.5 - height, x + 1.4, 11.5 - height));
        }
        self.sketch.block("dressed", oblong(0.0, 5.5 - height, length, 7.5 - height));
        self.upper_floors.iter_mut().for_each(|floor| *floor -= 4.0);
        self.windows("arrow-loop", 21.0);
        self.door("iron-door", INCH);
        if let Some(door) = self.wall.door.filter(|_| index == 0) {
            let scale = ((height - 50.0) / 36.0).min(1.0).min(door.width / INCH);
            self.sketch.posed("banner", Pose::upright(point(door.along, 13.0 - height)), scale);
        }
    }
}
