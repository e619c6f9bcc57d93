//! Lets Typst reuse the layout of whatever repeats, such as the tables on every player's sheet.
//!
//! Typst caches a block by its content, its styles and its place in the document. Our parts never
//! look a place up, and nothing inside a block reads the page's styles, whose footer differs on
//! each sheet. So both are left out.

use std::sync::OnceLock;

use typst::Library;
use typst::diag::SourceResult;
use typst::engine::Engine;
use typst::foundations::{Content, NativeElement, Style, StyleChain, TargetElem};
use typst::introspection::{Locator, SplitLocator};
use typst::layout::PageElem;
use typst::routines::{Arenas, Pair, RealizationKind, Routines};

pub fn reusing(mut library: Library) -> Library {
    static ROUTINES: OnceLock<Routines> = OnceLock::new();
    library.routines = ROUTINES.get_or_init(|| Routines { realize, ..*library.routines });
    library
}

/// Typst calls this on the content of each block and paragraph, before it lays that out.
fn realize<'a>(
    kind: RealizationKind<'_>,
    engine: &mut Engine<'_>,
    locator: &mut SplitLocator<'_>,
    arenas: &'a Arenas,
    content: &'a Content,
    mut styles: StyleChain<'a>,
) -> SourceResult<Vec<Pair<'a>>> {
    if !matches!(kind, RealizationKind::Document { .. }) {
        *locator = Locator::root().split();
    }
    if matches!(kind, RealizationKind::Fragment { .. }) && styles.entries().any(|it| is_outer(it)) {
        let all = Vec::from_iter(styles.links()).into_iter().rev().flatten();
        let inner = all.filter(|it| !is_outer(it)).cloned().collect();
        styles = StyleChain::new(arenas.styles.alloc(inner));
    }
    typst_realize::realize(kind, engine, locator, arenas, content, styles)
}

/// The page's own, or the one that `measure` adds.
fn is_outer(style: &Style) -> bool {
    style.element().is_some_and(|it| it == PageElem::ELEM || it == TargetElem::ELEM)
}
