//! Turns laid-out pages into PDF or pictures.

use std::collections::BTreeSet;

use rayon::prelude::*;
use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem};
use typst_layout::{Page, PagedDocument};

use super::world::internal_fault;
use crate::fault::{Fault, Faults, Result};

const PNG_DOTS_PER_INCH: f64 = 150.0;

/// A document that has been laid out.
pub struct Pages {
    document: PagedDocument,
}

impl Pages {
    pub(super) fn new(document: PagedDocument) -> Self {
        Self { document }
    }

    #[cfg(test)]
    pub fn lay_out(document: &super::Document<'_>, fonts: &super::Fonts) -> Result<Self> {
        let typesetter = super::Typesetter::new(document.library()?, fonts)?;
        super::Layout::default().finish(document, &typesetter)
    }

    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    pub(super) fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.document.pages().iter().map(|page| &page.frame)
    }

    pub fn pdf(&self) -> Result<Vec<u8>> {
        let options = typst_pdf::PdfOptions {
            creator: Smart::Custom(Some(concat!("playaid ", env!("CARGO_PKG_VERSION")).to_owned())),
            // These pages are for paper, and tags make the file several times larger.
            tagged: false,
            ..Default::default()
        };
        typst_pdf::pdf(&self.document, &options)
            .map_err(|errors| Faults(errors.iter().map(internal_fault).collect()))
    }

    /// One picture for each page.
    pub fn each(
        &self,
        draw: impl Fn(&Page) -> Result<Vec<u8>> + Send + Sync,
    ) -> Result<Vec<Vec<u8>>> {
        self.document.pages().par_iter().map(draw).collect()
    }

    /// The characters that no font has. Typst prints them as boxes, and gives no warning.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        self.frames().for_each(|frame| find_missing(frame, &mut missing));
        missing
    }
}

pub fn png(page: &Page) -> Result<Vec<u8>> {
    let pixel_per_pt = typst::utils::Scalar::new(PNG_DOTS_PER_INCH / 72.0);
    let options = typst_render::RenderOptions { pixel_per_pt, ..Default::default() };
    let picture = typst_render::render(page, &options).encode_png();
    picture.map_err(|error| Fault::new(format!("a page could not be drawn: {error}")).into())
}

/// Its text is drawn as shapes, so it needs no font.
pub fn svg(page: &Page) -> Vec<u8> {
    typst_svg::svg(page, &typst_svg::SvgOptions::default()).into_bytes()
}

fn find_missing(frame: &Frame, missing: &mut BTreeSet<char>) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => find_missing(&group.frame, missing),
            FrameItem::Text(run) => {
                let boxes = run.glyphs.iter().filter(|glyph| glyph.id == 0);
                missing.extend(
                    boxes.filter_map(|glyph| run.text.get(glyph.range())).flat_map(str::chars),
                );
            }
            _ => {}
        }
    }
}
