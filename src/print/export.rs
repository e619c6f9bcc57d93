//! Turns laid-out pages into PDF or pictures.

use rayon::prelude::*;
use typst::foundations::Smart;
use typst_layout::{Page, PagedDocument};

use super::world::internal_fault;
use crate::fault::{Faults, Result};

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

    #[cfg(test)]
    pub(super) fn frames(&self) -> impl Iterator<Item = &typst::layout::Frame> {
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

    pub fn all(&self) -> &[Page] {
        self.document.pages()
    }
}

/// Its text is drawn as shapes, so it needs no font.
pub fn svg(page: &Page) -> Vec<u8> {
    typst_svg::svg(page, &typst_svg::SvgOptions { render_bleed: true, ..Default::default() })
        .into_bytes()
}
