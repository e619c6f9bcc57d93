//! The lists' head counts at one size.

use askama::Template;

use crate::fault::Result;
use crate::games::retinue::lists::{Lists, Panel};
use crate::games::retinue::{LAYOUTS, Rules};
use crate::print::{Part, filters};
use crate::rules::Note;

#[derive(Template)]
#[template(path = "retinue/lists.typ")]
struct Sheet<'r> {
    size: u32,
    shares: u32,
    panels: Vec<Panel<'r>>,
    rules: &'r Rules,
    rounding: Option<&'r Note>,
}

pub fn lists(lists: &Lists<'_>) -> Result<Part> {
    let (rules, size) = (lists.rules, lists.size);
    let rounding = rules.rulings.get(&rules.size.rounding);
    let sheet = Sheet { size, shares: rules.size.shares, panels: lists.panels(), rules, rounding };
    let part = Part::new(LAYOUTS, &rules.about, format!("Lists for {size} figures"), &sheet)?;
    Ok(part.pages(lists.listings.len().div_ceil(12)))
}
