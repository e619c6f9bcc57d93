//! The parts that print a table's terrain, for whichever game it is laid.

use askama::Template;

use super::mat::{Mat, Tiling};
use super::set::Set;
use super::{Battlefield, Blueprint, Start, Supplies};
use crate::art::pen::Layers;
use crate::art::terrain::{Canvas, Scene};
use crate::dice::Seed;
use crate::fault::Result;
use crate::job::{self, Piece, Pieces};
use crate::print::{Layouts, Part, Room, filters, layouts};
use crate::rules::About;

const LAYOUT_FILES: &[&str] = layouts![
    "art/terrain.typ",
    "art/making.typ",
    "art/tiles.typ",
    "art/models/paints.typ",
    "art/models/upright.typ",
    "art/models/overhead.typ",
    "art/models/battleground.typ",
    "art/models/steps.typ",
    "art/models/sheets.typ",
    "art/models/mat.typ",
];

/// A table, as far as its paper terrain goes. It holds no secrets.
pub struct Tabletop<'a> {
    pub title: &'a str,
    pub scene: &'a Scene<'a>,
    /// Every building. Floors and walls are printed for those that are not owned.
    pub buildings: Vec<Blueprint>,
    /// The number of the scene's first yard, if its yards are numbered.
    pub first_yard: Option<usize>,
    pub starts: Vec<Start>,
    /// Scenery is printed where this runs out.
    pub supplies: Supplies,
    pub battle: Option<&'a Battlefield<'a>>,
}

#[derive(Template)]
#[template(path = "art/models/set-part.typ")]
struct SetPages<'a> {
    title: &'a str,
    kind: Piece,
    pieces: Set,
}

#[derive(Template)]
#[template(path = "art/models/mat-part.typ")]
struct MatPages<'a> {
    title: &'a str,
    mat: Mat,
    /// None for a mat on one page.
    tiling: Option<Tiling>,
    /// The table in little, for the key to the tiles.
    sketch: Layers,
}

impl Tabletop<'_> {
    /// A part for each kind of terrain among `pieces`, unless nothing of that kind is needed.
    pub fn parts(
        &self,
        game: &'static str,
        about: &About,
        pieces: &Pieces,
        room: &Room,
    ) -> Result<Vec<Part>> {
        let layouts = Layouts { game, files: LAYOUT_FILES };
        let lacking = || self.buildings.iter().filter(|building| !building.is_owned);
        let mut parts = Vec::new();
        let sets: [(_, _, &dyn Fn() -> Set); 3] = [
            (Piece::Floors, "Paper floors", &|| Set::floors(lacking(), room)),
            (Piece::Buildings, "Paper buildings", &|| Set::buildings(lacking(), room)),
            (Piece::Scenery, "Paper scenery", &|| Set::scenery(self, room)),
        ];
        for (kind, title, make) in sets.into_iter().filter(|(kind, ..)| pieces.has(*kind)) {
            let page = SetPages { title: self.title, kind, pieces: make() };
            if let sheets @ 1.. = page.pieces.sheets() {
                parts.push(Part::new(layouts, about, title, &page)?.cut().pages(sheets));
            }
        }
        if pieces.has(Piece::Mat) {
            let mat = Mat::of(self);
            let tiling = (pieces.mat() == job::Mat::Tiled).then(|| mat.tiling(room));
            let pages = 1 + tiling.as_ref().map_or(0, Tiling::sheets);
            let mut canvas = Canvas::new("mat".parse::<Seed>()?.dice("drawing"));
            self.battle.iter().for_each(|battle| canvas.battleground(battle.ground));
            let sketch = self.scene.plan(canvas);
            let page = MatPages { title: self.title, mat, tiling, sketch };
            parts.push(Part::new(layouts, about, "Mat", &page)?.cut().pages(pages));
        }
        Ok(parts)
    }
}
