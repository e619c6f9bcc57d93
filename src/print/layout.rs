//! Lays out a document's parts, one by one or side by side, and joins their pages.
//!
//! Typst evaluates one file on one core. Each part starts a page, so as a file of its own it comes
//! out as it would in the whole document, and all cores have work from the start.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use typst::model::Document as _;
use typst_layout::{Page, PagedDocument};

use super::enlarging::enlarge;
use super::library::Needs;
use super::numbering::number_pages;
use super::world::Typesetter;
use super::{Backs, Document, Pages};
use crate::fault::{Fault, Result};

/// A contents page that grows moves the pages that it lists, so it may need setting again.
const MOST_SETTINGS: usize = 3;

/// The parts of one document that are laid out so far, by index.
#[derive(Default)]
pub struct Layout {
    runs: BTreeMap<usize, Arc<PagedDocument>>,
    /// Each part's source as a number, since writing them all out for every outline is slow.
    sources: BTreeMap<usize, u128>,
}

impl Layout {
    pub fn pages_of(&self, part: usize) -> Option<usize> {
        self.runs.get(&part).map(|run| run.pages().len())
    }

    pub fn pages_held(&self) -> usize {
        self.runs.values().map(|run| run.pages().len()).sum()
    }

    /// The page on which each part starts, and then the one after the last. A part that is not
    /// laid out counts as its guess.
    pub fn starts(&self, document: &Document<'_>) -> Vec<usize> {
        let mut starts = Vec::new();
        let mut next: usize = 1;
        for (index, part) in document.parts.iter().enumerate() {
            let on_a_back = document.setup.backs == Backs::Duplex && next.is_multiple_of(2);
            next += usize::from(on_a_back && document.needs_own_sheet(index));
            starts.push(next);
            next += self.pages_of(index).unwrap_or(part.pages);
        }
        starts.push(next);
        starts
    }

    /// Stands for all that decides how a part's pages look.
    pub fn fingerprint(
        &mut self,
        document: &Document<'_>,
        typesetter: &Typesetter,
        part: usize,
        starts: &[usize],
    ) -> Result<String> {
        let source = match self.sources.get(&part) {
            Some(&known) if !document.parts[part].is_contents => known,
            _ => typesetter.fingerprint(document.needs(part), &document.part(part, Some(starts))?),
        };
        self.sources.insert(part, source);
        Ok(format!("{source:032x}-{}", starts[part]))
    }

    /// Lays out one part. If it is as it was, that costs nothing.
    pub fn set_part(
        &mut self,
        document: &Document<'_>,
        typesetter: &Typesetter,
        part: usize,
    ) -> Result<Arc<PagedDocument>> {
        if part >= document.parts.len() {
            return Err(Fault::new(format!("there is no part {part}")).into());
        }
        let run = typesetter
            .set(document.needs(part), &document.part(part, Some(&self.starts(document)))?)?;
        self.runs.insert(part, Arc::clone(&run));
        document.check_length(self.pages_held())?;
        Ok(run)
    }

    /// One page of a part, with the number that it has so far.
    pub fn page(
        &mut self,
        document: &Document<'_>,
        typesetter: &Typesetter,
        part: usize,
        page: usize,
    ) -> Result<Page> {
        let run = self.set_part(document, typesetter, part)?;
        let missing = || Fault::new(format!("part {part} has no page {page}"));
        let mut found = run.pages().get(page).ok_or_else(missing)?.clone();
        number_pages(std::slice::from_mut(&mut found), self.starts(document)[part] + page);
        enlarge(&mut found);
        Ok(found)
    }

    /// Lays out all that is left, and joins the pages.
    pub fn finish(&mut self, document: &Document<'_>, typesetter: &Typesetter) -> Result<Pages> {
        // A contents page need not wait for the rest: if a guess was wrong, most of it is still cached.
        let (guesses, so_far) = (self.starts(document), AtomicUsize::new(0));
        let set = |index: usize| {
            let source = document.part(index, Some(&guesses))?;
            let run = typesetter.set(document.needs(index), &source)?;
            let pages = run.pages().len();
            document.check_length(so_far.fetch_add(pages, Ordering::Relaxed) + pages)?;
            Ok((index, run))
        };
        let mut order = Vec::from_iter(0..document.parts.len());
        // The heaviest go first, so that the cores finish together.
        order.sort_by_key(|&index| Reverse(document.parts[index].body.len()));
        self.runs = order.iter().copied().par_bridge().map(set).collect::<Result<_>>()?;
        for _ in 0..MOST_SETTINGS {
            let starts = self.starts(document);
            for &index in order.iter().filter(|&&index| document.parts[index].is_contents) {
                self.set_part(document, typesetter, index)?;
            }
            if starts == self.starts(document) {
                break;
            }
        }

        let mut pages = Vec::new();
        for ((run, part), start) in
            self.runs.values().zip(document.parts).zip(self.starts(document))
        {
            if pages.len() + 1 < start {
                pages.extend_from_slice(
                    typesetter.set(Needs::Nothing, &Document::bare_page(part)?)?.pages(),
                );
            }
            pages.extend_from_slice(run.pages());
        }
        document.check_length(pages.len())?;
        number_pages(&mut pages, 1);
        pages.iter_mut().for_each(enlarge);
        let info = self.runs.get(&0).map(|first| first.info().clone()).unwrap_or_default();
        Ok(Pages::new(PagedDocument::new(pages.into(), info)))
    }
}
