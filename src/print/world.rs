//! Runs Typst. All that it can see is our source and some fonts: no files, packages or clock.

use std::sync::Arc;

use typst::diag::{FileError, FileResult, SourceDiagnostic, SourceResult};
use typst::engine::Engine;
use typst::foundations::{Bytes, Content, Datetime, Duration, Output, StyleChain, Target, Value};
use typst::introspection::{EmptyIntrospector, Introspector};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World as _, WorldExt};
use typst_layout::PagedDocument;

use super::cache::Cache;
use super::document::OPENING;
use super::library::{self, Needs, Texts};
use super::reuse::reusing;
use super::slim::slimmed;
use super::{Document, Fonts, numbering};
use crate::fault::{Fault, Faults, Place, Result, Term};
use crate::words::clipped;

/// What every part of a document is set with. It serves one document after another.
pub struct Typesetter {
    library: LazyHash<Library>,
    layouts: library::Library,
    book: LazyHash<FontBook>,
    faces: Vec<Font>,
    fonts: Fonts,
    cache: Cache,
}

struct World<'a> {
    typesetter: &'a Typesetter,
    main: Source,
}

/// Pages that ask nothing about each other. Typst lays a document out again until what it can look
/// up in it stops changing, so this offers nothing to look up, and the first pass stands.
struct OnePass(PagedDocument);

impl Output for OnePass {
    fn introspector(&self) -> &dyn Introspector {
        &EmptyIntrospector
    }

    fn target() -> Target {
        Target::Paged
    }

    fn create(engine: &mut Engine, content: &Content, styles: StyleChain) -> SourceResult<Self> {
        PagedDocument::create(engine, content, styles).map(Self)
    }
}

impl Typesetter {
    pub(super) fn new(texts: Texts, fonts: &Fonts) -> Result<Self, Fault> {
        let mut layouts = library::Library::default();
        layouts.update(texts)?;
        let inputs = [(numbering::INPUT.into(), Value::None)].into_iter().collect();
        let ((), (library, faces)) = rayon::join(
            || layouts.parse_shared(),
            || {
                (
                    LazyHash::new(reusing(Library::builder().with_inputs(inputs).build())),
                    fonts.all(),
                )
            },
        );
        let book = LazyHash::new(FontBook::from_fonts(&faces));
        Ok(Self { library, layouts, book, faces, fonts: fonts.clone(), cache: Cache::default() })
    }

    /// With Typst's own routines. Its cache does not tell routines apart, so the inputs differ.
    #[cfg(test)]
    pub(super) fn without_reuse(self) -> Self {
        let inputs = [(numbering::INPUT.into(), Value::Auto)].into_iter().collect();
        Self { library: LazyHash::new(Library::builder().with_inputs(inputs).build()), ..self }
    }

    /// The `last` one, with only what differs for this document changed.
    pub fn ready<'t>(
        last: &'t mut Option<Self>,
        document: &Document<'_>,
        fonts: &Fonts,
    ) -> Result<&'t Self> {
        let layouts = document.library()?;
        let Some(mut kept) = last.take() else {
            return Ok(last.insert(Self::new(layouts, fonts)?));
        };
        kept.layouts.update(layouts)?;
        if kept.fonts != *fonts {
            kept.faces = fonts.all();
            kept.book = LazyHash::new(FontBook::from_fonts(&kept.faces));
            kept.fonts = fonts.clone();
        }
        Ok(last.insert(kept))
    }

    /// Stands for `markup` and all that it is set with.
    pub(super) fn fingerprint(&self, needs: Needs, markup: &str) -> u128 {
        typst::utils::hash128(&(self.layouts.fingerprints(needs), &self.fonts, markup))
    }

    /// Lays out markup that uses the layouts, unless someone still holds its pages.
    pub(super) fn set(&self, needs: Needs, markup: &str) -> Result<Arc<PagedDocument>> {
        let lay_out = || self.compile(needs, markup).map(|OnePass(document)| slimmed(&document));
        self.cache.find_or(self.fingerprint(needs, markup), lay_out)
    }

    pub(super) fn compile<T: Output>(&self, needs: Needs, markup: &str) -> Result<T> {
        let main = Source::detached(self.layouts.imports(needs) + OPENING + markup);
        let world = World { typesetter: self, main };
        let placed = |error: &SourceDiagnostic| Fault {
            place: world.place(error).map(Box::new),
            ..internal_fault(error)
        };
        typst::compile(&world).output.map_err(|errors| Faults(errors.iter().map(placed).collect()))
    }
}

/// No input should make Typst fail, so its errors are ours.
pub fn internal_fault(error: &SourceDiagnostic) -> Fault {
    Fault::new(format!("the pages could not be made: {}", error.message))
        .remedy("this is a fault in playaid: report it with its Typst source")
        .mention("its Typst source", Term::Setting("format", "typ".to_owned()))
}

impl World<'_> {
    fn place(&self, error: &SourceDiagnostic) -> Option<Place> {
        let source = self.source(error.span.id()?).ok()?;
        let line = source.lines().byte_to_line(self.range(error.span)?.start)?;
        let file = source.id().vpath().get_without_slash().to_owned();
        Some(Place {
            file,
            line: line + 1,
            key: String::new(),
            text: clipped(source.text().lines().nth(line)?.trim()),
        })
    }
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &self.typesetter.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.typesetter.book
    }

    fn main(&self) -> FileId {
        self.main.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let found = if id == self.main.id() {
            Some(&self.main)
        } else {
            self.typesetter.layouts.source(id)
        };
        found.cloned().ok_or(FileError::AccessDenied)
    }

    fn file(&self, _: FileId) -> FileResult<Bytes> {
        Err(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.typesetter.faces.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
