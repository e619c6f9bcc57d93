//! A table as a Universal VTT file, with one square to the inch.

use base64::Engine as _;
use serde::Serialize;
use typst_layout::Page;

use super::{Dpi, Part, png};
use crate::fault::Result;

const FORMAT: f64 = 0.3;
/// The most pixels along a side that the tabletops' graphics take.
const LONGEST_SIDE: u32 = 16_000;

/// What a virtual tabletop needs of a table. Places are in inches from its top left corner.
pub struct VirtualTable {
    /// One page, which is so many whole inches across and down.
    pub picture: Part,
    pub squares: [u32; 2],
    /// Lines that block sight, with a gap for each door and gate.
    pub walls: Vec<Vec<[f64; 2]>>,
    /// Outlines of things that block sight and are not walls.
    pub objects: Vec<Vec<[f64; 2]>>,
    /// Each is shut, and runs from one post to the other.
    pub doors: Vec<[[f64; 2]; 2]>,
}

#[derive(Serialize)]
struct File {
    format: f64,
    resolution: Resolution,
    line_of_sight: Vec<Vec<Pair<f64>>>,
    objects_line_of_sight: Vec<Vec<Pair<f64>>>,
    portals: Vec<Portal>,
    /// Importers need the list, though it is day.
    lights: [(); 0],
    environment: Environment,
    image: String,
}

#[derive(Serialize)]
struct Resolution {
    map_origin: Pair<u32>,
    map_size: Pair<u32>,
    pixels_per_grid: u32,
}

#[derive(Serialize)]
struct Pair<N> {
    x: N,
    y: N,
}

#[derive(Serialize)]
struct Portal {
    position: Pair<f64>,
    bounds: [Pair<f64>; 2],
    rotation: f64,
    /// Importers take an open one for a window, or pass it over.
    closed: bool,
    freestanding: bool,
}

#[derive(Serialize)]
struct Environment {
    baked_lighting: bool,
    ambient_light: &'static str,
}

fn pair<N>([x, y]: [N; 2]) -> Pair<N> {
    Pair { x, y }
}

fn portal(&[from, to]: &[[f64; 2]; 2]) -> Portal {
    Portal {
        position: pair([0, 1].map(|axis| ((from[axis] + to[axis]) * 5e3).round() / 1e4)),
        bounds: [from, to].map(pair),
        rotation: libm::atan2(to[1] - from[1], to[0] - from[0]),
        closed: true,
        freestanding: false,
    }
}

impl VirtualTable {
    /// The file, given its picture as a `page`.
    pub fn file(&self, page: &Page, wanted: Dpi) -> Result<Vec<u8>> {
        let longest = self.squares[0].max(self.squares[1]).max(1);
        let dpi = wanted.fitting(page.frame.size()).min(Dpi(LONGEST_SIDE / longest));
        let line = |line: &Vec<[f64; 2]>| line.iter().copied().map(pair).collect();
        Ok(serde_json::to_vec(&File {
            format: FORMAT,
            resolution: Resolution {
                map_origin: pair([0, 0]),
                map_size: pair(self.squares),
                pixels_per_grid: dpi.0,
            },
            line_of_sight: self.walls.iter().map(line).collect(),
            objects_line_of_sight: self.objects.iter().map(line).collect(),
            portals: self.doors.iter().map(portal).collect(),
            lights: [],
            environment: Environment { baked_lighting: true, ambient_light: "ffffffff" },
            image: base64::engine::general_purpose::STANDARD.encode(png(page, dpi)?),
        })?)
    }
}
