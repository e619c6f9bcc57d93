//! Lays out a document's parts side by side, and joins their pages.
//!
//! Typst evaluates one file on one core. Each part starts a page, so as a file of its own it comes
//! out as it would in the whole document, and all cores have work from the start.

use rayon::prelude::*;
use typst::model::Document as _;
use typst_layout::PagedDocument;

use super::numbering::number_pages;
use super::world::Typesetter;
use super::{Backs, Document};
use crate::fault::Result;

/// A contents page that grows moves the pages that it lists, so it may need setting again.
const MOST_SETTINGS: usize = 3;

pub fn lay_out(document: &Document<'_>, typesetter: &Typesetter) -> Result<PagedDocument> {
    let set = |index: usize, starts: &[usize]| typesetter.set(&document.part(index, Some(starts))?);
    let count = document.parts.len();
    let mut starts: Vec<usize> = (1..=count + 1).collect();
    let mut runs: Vec<PagedDocument> = (0..count)
        .into_par_iter()
        .with_max_len(1)
        .map(|index| set(index, &starts))
        .collect::<Result<_>>()?;
    for _ in 0..MOST_SETTINGS {
        let found = first_pages(document, &runs);
        if found == starts {
            break;
        }
        starts = found;
        for (index, _) in document.parts.iter().enumerate().filter(|(_, part)| part.is_contents) {
            runs[index] = set(index, &starts)?;
        }
    }

    let mut pages = Vec::new();
    for ((run, part), start) in runs.iter().zip(document.parts).zip(first_pages(document, &runs)) {
        if pages.len() + 1 < start {
            pages.extend_from_slice(typesetter.set(&Document::bare_page(part)?)?.pages());
        }
        pages.extend_from_slice(run.pages());
    }
    number_pages(&mut pages);
    let info = runs.first().map(|first| first.info().clone()).unwrap_or_default();
    Ok(PagedDocument::new(pages.into(), info))
}

/// The page on which each part starts, and then the one after the last.
fn first_pages(document: &Document<'_>, runs: &[PagedDocument]) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut next: usize = 1;
    for (index, run) in runs.iter().enumerate() {
        let on_a_back = document.setup.backs == Backs::Duplex && next.is_multiple_of(2);
        next += usize::from(on_a_back && document.needs_own_sheet(index));
        starts.push(next);
        next += run.pages().len();
    }
    starts.push(next);
    starts
}
