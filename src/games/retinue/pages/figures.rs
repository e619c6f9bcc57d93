//! A retinue's sheets of paper figures.

use askama::Template;

use crate::art::people::{figure_layouts, sheets};
use crate::fault::Result;
use crate::games::retinue::paper::PaperSet;
use crate::games::retinue::rules::Rules;
use crate::print::{Layouts, Part, filters};
use crate::words::capital;

const LAYOUTS: Layouts = Layouts {
    game: "retinue",
    files: figure_layouts![
        "art/beasts/horse.typ",
        "art/beasts/gun.typ",
        "retinue/layout/figures.typ",
    ],
};

#[derive(Template)]
#[template(path = "retinue/figures.typ")]
struct FiguresPage<'a> {
    set: &'a PaperSet<'a>,
    gun: String,
    height: f64,
}

pub fn figures(rules: &Rules, set: &PaperSet<'_>, title: String, height: f64) -> Result<Part> {
    let page = FiguresPage { set, gun: capital(&rules.cannon.name), height };
    // A rider takes the room of three on foot.
    let riders = set.figures.iter().filter(|figure| figure.mount.is_some()).count();
    let pages = sheets(set.pieces() + 2 * riders, height);
    Ok(Part::new(LAYOUTS, &rules.about, title, &page)?.cut().pages(pages))
}
