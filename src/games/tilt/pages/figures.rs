//! The knights in their arms as paper figures, each with his strip of the lists.

use askama::Template;
use serde::Serialize;

use crate::art::figures::lists_sheets;
use crate::art::heraldry::Arms;
use crate::art::people::figure_layouts;
use crate::fault::Result;
use crate::games::tilt::Rules;
use crate::job::Pieces;
use crate::print::{Layouts, Part, filters};

const LAYOUTS: Layouts = Layouts {
    game: "tilt",
    files: figure_layouts!["art/beasts/horse.typ", "art/lists.typ", "tilt/layout/mounted.typ"],
};

#[derive(Template)]
#[template(path = "tilt/figures.typ")]
struct FiguresPage {
    knights: Vec<Rider>,
    rounds: u64,
    height: f64,
}

#[derive(Serialize)]
struct Rider {
    name: String,
    arms: Arms,
}

/// The figures of these `knights`, each a name and his arms, if `pieces` has figures.
pub fn figures(
    rules: &Rules,
    knights: impl IntoIterator<Item = (String, Arms)>,
    pieces: &Pieces,
) -> Result<Option<Part>> {
    let Some(height) = pieces.figures() else { return Ok(None) };
    let knights = Vec::from_iter(knights.into_iter().map(|(name, arms)| Rider { name, arms }));
    let pages = lists_sheets(knights.len(), height);
    let page = FiguresPage { knights, rounds: rules.joust.rounds, height };
    Ok(Some(Part::new(LAYOUTS, &rules.about, "Figures and lists", &page)?.cut().pages(pages)))
}
