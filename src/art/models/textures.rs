//! What things are made of: stone, boards, tiles, thatch, leaves and grass.

use std::f64::consts::TAU;

use super::sketch::{Sketch, corners, oblong};
use crate::art::geometry::{Bounds, Point, point};
use crate::art::pen::Path;
use crate::art::terrain::spaced;

/// The paints of a stuff: its ground, its darker bits, and its lines.
pub type Stuff = [&'static str; 3];

pub const ASHLAR: Stuff = ["limestone", "limestone-dark", "mortar"];
pub const FLAGS: Stuff = ["flag", "flag-dark", "mortar"];
pub const SLATES: Stuff = ["slate", "slate-dark", "slate-line"];
pub const TILES: Stuff = ["tile", "tile-dark", "tile-line"];
pub const BOARDS: Stuff = ["board", "board-dark", "grain"];

impl Sketch {
    /// Rows of blocks of about `size` that fill `area`, breaking joint, and uneven `by` so much.
    fn bond(&mut self, area: Bounds, size: Point, by: f64) -> Vec<Bounds> {
        let rows = (area.size().y / size.y).round().max(1.0);
        let level = |row: u32| area.low.y + area.size().y * f64::from(row) / rows;
        let mut blocks = Vec::new();
        for row in 0..rows as u32 {
            let (mut left, mut joint) =
                (area.low.x, area.low.x - size.x * f64::from(row % 2) / 2.0);
            while left < area.high.x {
                joint += size.x;
                let right = joint + self.waver(by * size.x);
                let right = if right > area.high.x - size.x * 0.3 { area.high.x } else { right };
                blocks.push(oblong(left, level(row), right, level(row + 1)));
                left = right;
            }
        }
        blocks
    }

    /// Lays the ground of a stuff, and darkens some of its `blocks`.
    fn mottle(&mut self, area: Bounds, blocks: &[Bounds], [ground, dark, _]: Stuff) {
        self.block(ground, area);
        for &block in blocks {
            if self.share() < 0.2 {
                self.block(dark, block);
            }
        }
    }

    /// Squared stone, slates, or boards that lie across.
    pub fn courses(&mut self, area: Bounds, size: Point, by: f64, stuff: Stuff) {
        let blocks = self.bond(area, size, by);
        self.mottle(area, &blocks, stuff);
        for block in blocks {
            let [_, top, bottom, left] = corners(block).map(|at| at.snapped(0.1));
            if block.high.x < area.high.x {
                self.line(stuff[2], &[top, bottom]);
            } else {
                self.line(stuff[2], &[point(area.low.x, left.y), bottom]);
            }
        }
    }

    /// Round-ended tiles.
    pub fn tiles(&mut self, area: Bounds, size: Point, stuff: Stuff) {
        let blocks = self.bond(area, size, 0.0);
        let tongue = |block: &Bounds| {
            let [a, b, c, d] = corners(*block).map(|at| at.snapped(0.1));
            let (tip, drop) = (c.towards(d, 0.5), point(0.0, size.y * 0.4));
            Path::starting(a - drop).to(d - drop).bend(d, tip).bend(c, c - drop).to(b - drop)
        };
        self.block(stuff[0], area);
        let dark = blocks.iter().filter(|_| self.share() < 0.2).map(tongue).collect();
        self.paint(stuff[1], dark);
        for block in &blocks {
            let [a, _, c, d] = corners(*block).map(|at| at.snapped(0.1));
            let (tip, drop) = (c.towards(d, 0.5), point(0.0, size.y * 0.4));
            self.paint(stuff[2], Path::line(&[a, d - drop]).bend(d, tip).bend(c, c - drop));
        }
    }

    /// Rough stones of about `size`, bedded in mortar.
    pub fn rubble(&mut self, area: Bounds, size: Point) {
        let (mut pale, mut dark) = (Vec::new(), Vec::new());
        for block in self.bond(area, size, 0.26) {
            let [a, b, c, d] = corners(block.grown(-0.3)).map(|at| self.shake(at, size.y * 0.07));
            let start = a.towards(b, 0.5).snapped(0.1);
            let stone = Path::rounded(&[start, b, c, d, a, start], size.y * 0.28).closed();
            if self.share() < 0.25 { &mut dark } else { &mut pale }.push(stone);
        }
        self.block("bedding", area);
        self.paint("stone", pale.into_iter().collect());
        self.paint("stone-dark", dark.into_iter().collect());
    }

    /// Upright boards, with a little grain.
    pub fn boards(&mut self, area: Bounds, width: f64) {
        let (top, bottom) = (area.low.y, area.high.y);
        let boards = self.bond(area, point(width, bottom - top), 0.16);
        self.mottle(area, &boards, BOARDS);
        for board in boards {
            self.line("grain", &[point(board.high.x, top), board.high]);
            for y in spaced(bottom - top, 26.0) {
                let at = board.centre() + point(self.waver(width * 0.25), y + self.waver(8.0));
                let run = point(self.waver(0.3), 2.0 + 3.0 * self.share());
                self.line("grain", &[(at - run).snapped(0.1), (at + run).snapped(0.1)]);
            }
        }
    }

    /// Straw that hangs in ragged courses, from the top of `area` to its eaves.
    pub fn thatch(&mut self, area: Bounds) {
        let (size, centre) = (area.size(), area.centre());
        self.block("thatch", area);
        let courses = (size.y / 13.0).round().max(1.0);
        let hems = (1..=courses as u32).map(|n| area.low.y + size.y * f64::from(n) / courses);
        let (mut shade, mut straws) = (Vec::new(), Vec::new());
        for hem in hems {
            let ends = spaced(size.x, 1.5).map(|x| {
                let sag = 0.8 * libm::sin(x * 0.21 + hem);
                point(centre.x + x + self.waver(0.4), hem + sag + self.waver(0.8)).snapped(0.1)
            });
            let ends: Vec<Point> = ends.collect();
            let mut under = Vec::new();
            for (index, &end) in ends.iter().enumerate() {
                let length = 2.0 + 7.5 * self.share() * self.share().sqrt();
                straws
                    .push(Path::line(&[(end - point(self.waver(0.4), length)).snapped(0.1), end]));
                under.extend((index % 2 == 0).then(|| end + point(0.0, 2.2 + self.waver(1.4))));
            }
            under.extend(ends.iter().step_by(3).rev());
            shade.push(Path::ring(&under));
        }
        self.paint("thatch-dark", shade.into_iter().collect());
        self.paint("straw", straws.into_iter().collect());
    }

    /// Points all over `area`, about `apart` from each other.
    pub fn scatter(&mut self, area: Bounds, apart: f64) -> Vec<Point> {
        let (size, centre) = (area.size(), area.centre());
        let grid = spaced(size.y, apart).flat_map(|y| spaced(size.x, apart).map(move |x| (x, y)));
        grid.map(|(x, y)| area.clamp(self.shake(centre + point(x, y), apart * 0.42))).collect()
    }

    /// Short strokes that lie anyhow.
    pub fn litter(&mut self, paint: &'static str, area: Bounds, apart: f64) {
        for at in self.scatter(area, apart) {
            let end = self.shake(at, 2.6);
            self.line(paint, &[at, end]);
        }
    }

    /// A few blades that grow from `at`.
    pub fn tuft(&mut self, at: Point, height: f64) {
        for (x, lean, share) in [(-0.2, -0.35, 0.65), (0.0, 0.05, 1.0), (0.2, 0.4, 0.75)] {
            let [root, by, tip] = [(x, 0.0), (x, -0.6 * share), (x + lean, -share)]
                .map(|(x, y)| (at + point(x, y) * height).snapped(0.1));
            self.paint("grass", Path::starting(root).bend(by, tip));
        }
    }

    /// Grass along the ground, which is at `y`.
    pub fn verge(&mut self, from: f64, to: f64, y: f64) {
        for x in spaced(to - from, 15.0) {
            let (x, height) = ((from + to) / 2.0 + x + self.waver(5.0), 3.0 + self.waver(0.8));
            self.tuft(point(x, y), height);
        }
    }

    /// A billow of leaves, with the shadows of a few of them.
    pub fn leaves(&mut self, paint: &'static str, at: Point, radius: f64) {
        let (lobes, turn) = ((5.0 + radius * 0.6).round().min(14.0), self.share() * TAU);
        let notch = |lobe: u32| at + Point::heading(turn + TAU * f64::from(lobe) / lobes) * radius;
        let ring = (0..lobes as u32).map(|lobe| self.shake(notch(lobe), radius * 0.09));
        let mut ring: Vec<Point> = ring.collect();
        ring.push(ring[0]);
        let mut billow = Path::scalloped(&ring);
        for _ in 0..(radius / 3.0) as u32 {
            let from = self.shake(at - point(1.2, 0.0), radius * 0.5);
            let leaf = Path::starting(from).bend(from + point(0.6, 1.4), from + point(1.4, 0.3));
            billow = billow.and(leaf.bend(from + point(2.2, 1.1), from + point(2.6, -0.3)));
        }
        self.stack(paint, billow);
    }
}
