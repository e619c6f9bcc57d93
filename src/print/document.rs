//! Assembles parts into one self-contained Typst file.

use askama::Template;

use super::attachment::ATTACHMENT;
use super::{Backs, Part, Reader, Setup, filters, layouts};
use crate::fault::Result;
use crate::limits;

/// The design library, in the order in which its files need each other.
const LIBRARY: &[&str] = layouts![
    "shared/theme.typ",
    "shared/text.typ",
    "shared/marks.typ",
    "shared/blocks.typ",
    "shared/hexes.typ",
    "shared/page.typ",
    "shared/pieces.typ",
    "shared/cards.typ",
];

#[derive(Template)]
#[template(path = "document.typ")]
pub struct Document<'a> {
    pub title: &'a str,
    pub parts: &'a [Part],
    pub setup: Setup,
    pub house_rules: bool,
    /// The font families, in the order in which a character is sought.
    pub fonts: Vec<String>,
    pub attachment: Option<String>,
}

impl Document<'_> {
    /// The Typst source.
    pub fn source(&self) -> Result<String> {
        let cut_sides = if matches!(self.setup.backs, Backs::Duplex | Backs::Fold) { 2 } else { 1 };
        let pages = self.parts.iter().map(|p| p.pages * if p.cut { cut_sides } else { 1 }).sum();
        limits::PAGES.check(pages).map_err(|fault| fault.remedy("print less at once, or use --format text or json"))?;
        Ok(self.render()?)
    }

    /// The library, then each layout that a part needs, once.
    fn layouts(&self) -> Vec<&'static str> {
        let mut layouts = LIBRARY.to_vec();
        for layout in self.parts.iter().flat_map(|part| part.game.layouts) {
            if !layouts.contains(layout) {
                layouts.push(layout);
            }
        }
        layouts
    }

    /// Whether the part at `index` may not share a two-sided sheet with the one before it.
    fn needs_own_sheet(&self, index: &usize) -> bool {
        let is_private = |part: &Part| matches!(part.reader, Reader::Player(_) | Reader::Referee);
        self.with_last(*index).is_some_and(|(last, part)| {
            let changes_hands =
                last.reader != part.reader && (is_private(last) || is_private(part));
            last.cut || part.cut || changes_hands
        })
    }

    fn opens_chapter(&self, index: &usize) -> bool {
        self.with_last(*index).is_none_or(|(last, part)| last.chapter != part.chapter)
    }

    fn with_last(&self, index: usize) -> Option<(&Part, &Part)> {
        Some((self.parts.get(index.checked_sub(1)?)?, self.parts.get(index)?))
    }
}
