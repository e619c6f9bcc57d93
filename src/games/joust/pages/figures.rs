//! The knights on their pigs as paper figures, each with his strip of the lists.

use askama::Template;
use serde::Serialize;

use crate::art::figures::lists_sheets;
use crate::art::people::figure_layouts;
use crate::fault::{Fault, Result};
use crate::games::joust::Rules;
use crate::games::joust::rules::Crest;
use crate::input::{Id, Name, look_up};
use crate::job::Pieces;
use crate::print::{Layouts, Part, filters};

const LAYOUTS: Layouts = Layouts {
    game: "joust",
    files: figure_layouts![
        "art/beasts/livestock.typ",
        "art/lists.typ",
        "joust/layout/art.typ",
        "joust/layout/mounted.typ",
    ],
};

#[derive(Template)]
#[template(path = "joust/figures.typ")]
struct FiguresPage<'a> {
    knights: Vec<Rider<'a>>,
    apart: f64,
    height: f64,
}

#[derive(Serialize)]
struct Rider<'a> {
    name: &'a Name,
    crest: Option<Crest>,
    /// His Order's name, whose initial stands for a crest if it has none.
    short: &'a str,
}

/// The figures of these `knights`, each a name and an Order, if `pieces` has figures.
pub fn figures<'a>(
    rules: &'a Rules,
    knights: impl IntoIterator<Item = (&'a Name, &'a Id)>,
    pieces: &Pieces,
) -> Result<Option<Part>> {
    let Some(height) = pieces.figures() else { return Ok(None) };
    let rider = |(name, order)| {
        let order = look_up(&rules.orders, order, "Order")?;
        Ok(Rider { name, crest: order.crest, short: order.short() })
    };
    let knights = knights.into_iter().map(rider).collect::<Result<Vec<_>, Fault>>()?;
    let pages = lists_sheets(knights.len(), height);
    let page = FiguresPage { knights, apart: rules.joust.apart, height };
    Ok(Some(Part::new(LAYOUTS, &rules.about, "Figures and lists", &page)?.cut().pages(pages)))
}
