//! Lays out Typst source, and turns the pages into PDF or PNG.

use std::collections::BTreeSet;

use rayon::prelude::*;
use typst::WorldExt;
use typst::diag::SourceDiagnostic;
use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem};
use typst_layout::PagedDocument;

use super::Fonts;
use super::numbering::number_pages;
use super::world::World;
use crate::fault::{Fault, Faults, Place, Result};
use crate::words::clipped;

const PNG_DOTS_PER_INCH: f64 = 150.0;

/// A document that has been laid out.
pub struct Pages {
    world: World,
    document: PagedDocument,
}

impl Pages {
    pub fn lay_out(source: String, fonts: &Fonts) -> Result<Self> {
        let world = World::new(source, fonts);
        let document = typst::compile(&world).output.map_err(|errors| faults(&world, &errors))?;
        Ok(Self { world, document: number_pages(&document) })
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
        typst_pdf::pdf(&self.document, &options).map_err(|errors| faults(&self.world, &errors))
    }

    /// One picture for each page.
    pub fn pngs(&self) -> Result<Vec<Vec<u8>>> {
        let pixel_per_pt = typst::utils::Scalar::new(PNG_DOTS_PER_INCH / 72.0);
        let options = typst_render::RenderOptions { pixel_per_pt, ..Default::default() };
        let pictures = self.document.pages().par_iter().map(|page| {
            let picture = typst_render::render(page, &options).encode_png();
            picture
                .map_err(|error| Fault::new(format!("a page could not be drawn: {error}")).into())
        });
        pictures.collect()
    }

    /// The characters that no font has. Typst prints them as boxes, and gives no warning.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        self.frames().for_each(|frame| find_missing(frame, &mut missing));
        missing
    }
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

fn faults(world: &World, errors: &[SourceDiagnostic]) -> Faults {
    let fault = |error: &SourceDiagnostic| {
        let fault = Fault::new(format!("the pages could not be laid out: {}", error.message))
            .remedy("this is a fault in playaid: report it with the output of --format typ");
        let lines = world.source.lines();
        let Some(line) = world.range(error.span).and_then(|at| lines.byte_to_line(at.start)) else {
            return fault;
        };
        let text = world.source.text().lines().nth(line).unwrap_or_default();
        fault.at(Place { file: "typ".to_owned(), line: line + 1, text: clipped(text.trim()) })
    };
    Faults(errors.iter().map(fault).collect())
}
