//! A table for a virtual tabletop: its picture, what blocks sight on it, and tokens.

use askama::Template;
use serde::Serialize;

use super::geometry::{Point, point};
use super::pen::Layers;
use super::terrain::{House, Scene};
use crate::fault::Result;
use crate::job::Label;
use crate::print::{Layouts, Part, Reader, VirtualTable, filters, layouts};
use crate::rules::About;

const FILES: &[&str] = layouts!["art/terrain.typ", "art/board.typ"];
/// The least that is left of a wall beside a door. Importers drop a shorter one.
const JAMB: f64 = 0.32;

/// A table with its picture. It is given nothing that players may not see.
pub struct Board<'a> {
    /// The id of its game.
    pub game: &'static str,
    pub scene: &'a Scene<'a>,
    /// In the layers of `templates/art/terrain.typ`.
    pub picture: Layers,
    /// Lines or rings that block sight, besides the scene's.
    pub screens: Vec<Vec<Point>>,
}

/// A few letters on the map: an area's number, or in bold a start's letter.
#[derive(Serialize)]
pub struct Sign {
    pub at: Point,
    pub text: String,
    pub bold: bool,
}

#[derive(Template)]
#[template(path = "art/board-part.typ")]
struct BoardPage<'a> {
    layers: &'a Layers,
    table: Point,
    page: Point,
    signs: &'a [Sign],
}

/// Walls, with a gap for each of the doors.
#[derive(Default)]
struct Masonry {
    walls: Vec<Vec<Point>>,
    doors: Vec<[Point; 2]>,
}

/// The posts of a door about `middle`, in a wall that runs from −`half` to `half`.
fn posts(middle: f64, width: f64, half: f64) -> [f64; 2] {
    let reach = (width / 2.0).min(half - JAMB);
    let middle = middle.min(half - JAMB - reach).max(reach + JAMB - half);
    [middle - reach, middle + reach]
}

impl Masonry {
    fn build(&mut self, house: &House<'_>) {
        let plot = house.plot;
        let (x, y) = (plot.width / 2.0, plot.depth / 2.0);
        let [left, right] = posts(plot.local(house.door()).x, house.door_width(), x);
        let round = [(left, y), (-x, y), (-x, -y), (x, -y), (x, y), (right, y)];
        self.walls.push(round.map(|(x, y)| plot.spot(x, y)).into());
        self.doors.push([left, right].map(|x| plot.spot(x, y)));
        for door in house.inner_doors().map(|at| plot.local(at)) {
            let [back, front] = posts(door.y, house.inner_door_width(), y);
            let line = |ends: [f64; 2]| ends.map(|y| plot.spot(door.x, y));
            self.walls.extend([line([-y, back]).into(), line([front, y]).into()]);
            self.doors.push(line([back, front]));
        }
    }
}

impl Board<'_> {
    /// The bare map: one page that is the table, at true size.
    pub fn part(&self, about: &About) -> Result<Part> {
        self.page(about, self.scene.table.high, &[])
    }

    fn page(&self, about: &About, page: Point, signs: &[Sign]) -> Result<Part> {
        let page = BoardPage { layers: &self.picture, table: self.scene.table.high, page, signs };
        Part::new(Layouts { game: self.game, files: FILES }, about, "Bare map", &page)
    }

    /// The map with its `signs`, and its walls, doors, fences and hedges.
    pub fn virtual_table(&self, about: &About, signs: &[Sign]) -> Result<VirtualTable> {
        let Scene { table, houses, yards, hedges, woods, .. } = self.scene;
        let mut masonry = Masonry::default();
        houses.iter().for_each(|house| masonry.build(house));
        let fences = yards.iter().map(|yard| yard.fence_line().to_vec());
        let walls = masonry.walls.into_iter().chain(fences).chain(hedges.iter().cloned());
        let objects = woods.iter().map(|wood| wood.oval()).chain(self.screens.iter().cloned());
        let place = |at: Point| table.clamp(at).snapped(0.001).into();
        let line = |line: Vec<Point>| {
            let mut line = Vec::from_iter(line.into_iter().map(place));
            line.dedup();
            Some(line).filter(|line| line.len() > 1)
        };
        let squares = point(table.high.x.ceil(), table.high.y.ceil());
        Ok(VirtualTable {
            picture: self.page(about, squares, signs)?,
            squares: [squares.x as u32, squares.y as u32],
            walls: walls.filter_map(line).collect(),
            objects: objects.filter_map(line).collect(),
            doors: masonry.doors.into_iter().map(|posts| posts.map(place)).collect(),
        })
    }
}

/// Turns a part that is a `standup-sheet` into a round token for each of its figures, one to a
/// page. Each has one of `names`, from which its file's name is made.
pub fn tokens(figures: Part, names: Vec<String>) -> Part {
    let slug = |name: String| {
        let mut label = Label::default();
        label.add([name]);
        label.slug()
    };
    let names = Vec::from_iter(names.into_iter().map(slug));
    Part { cut: false, seed: None, tokens: true, pages: names.len(), names, ..figures }
        .reader(Reader::Table)
}
