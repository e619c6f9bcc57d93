//! The fighters as paper figures.

use askama::Template;

use crate::art::people::{figure_layouts, sheets};
use crate::fault::Result;
use crate::games::pit::Rules;
use crate::games::pit::paper::PaperFighter;
use crate::print::{Layouts, Part, filters};

const LAYOUTS: Layouts = Layouts { game: "pit", files: figure_layouts!["pit/layout/fighters.typ"] };

#[derive(Template)]
#[template(path = "pit/standups.typ")]
struct StandupsPage<'a> {
    fighters: &'a [PaperFighter<'a>],
    height: f64,
}

pub fn part(rules: &Rules, fighters: &[PaperFighter<'_>], height: f64) -> Result<Part> {
    let part = Part::new(LAYOUTS, &rules.about, "Figures", &StandupsPage { fighters, height })?;
    Ok(part.cut().pages(sheets(fighters.len(), height)))
}
