//! Runs Typst. All that it can see is our source and some fonts: no files, packages or clock.

use typst::diag::{FileError, FileResult, SourceDiagnostic, SourceResult};
use typst::engine::Engine;
use typst::foundations::{Bytes, Content, Datetime, Duration, Output, StyleChain, Target, Value};
use typst::introspection::{EmptyIntrospector, Introspector};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World as _, WorldExt};
use typst_layout::PagedDocument;

use super::document::OPENING;
use super::{Fonts, numbering};
use crate::fault::{Fault, Faults, Place, Result};
use crate::words::clipped;

const LAYOUTS: &str = "layouts.typ";

/// What every part of a document is set with.
pub struct Typesetter {
    library: LazyHash<Library>,
    layouts: Source,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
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
    pub fn new(layouts: String, fonts: &Fonts) -> Result<Self, Fault> {
        let path = VirtualPath::new(LAYOUTS).map_err(|error| Fault::new(error.to_string()))?;
        let id = RootedPath::new(VirtualRoot::Project, path).intern();
        let inputs = [(numbering::INPUT.into(), Value::None)].into_iter().collect();
        let (layouts, (library, fonts)) = rayon::join(
            || Source::new(id, layouts),
            || (Library::builder().with_inputs(inputs).build(), fonts.all()),
        );
        let book = LazyHash::new(FontBook::from_fonts(&fonts));
        Ok(Self { library: LazyHash::new(library), layouts, book, fonts })
    }

    /// Lays out markup that uses the layouts.
    pub fn set(&self, markup: &str) -> Result<PagedDocument> {
        self.compile(markup).map(|OnePass(document)| document)
    }

    pub(super) fn compile<T: Output>(&self, markup: &str) -> Result<T> {
        let main = Source::detached(format!("#import \"{LAYOUTS}\": *{OPENING}{markup}"));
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
        .remedy("this is a fault in playaid: report it with the output of --format typ")
}

impl World<'_> {
    fn place(&self, error: &SourceDiagnostic) -> Option<Place> {
        let source = self.source(error.span.id()?).ok()?;
        let line = source.lines().byte_to_line(self.range(error.span)?.start)?;
        let file = source.id().vpath().get_without_slash().to_owned();
        Some(Place { file, line: line + 1, text: clipped(source.text().lines().nth(line)?.trim()) })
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
        let found =
            [&self.main, &self.typesetter.layouts].into_iter().find(|source| source.id() == id);
        found.cloned().ok_or(FileError::AccessDenied)
    }

    fn file(&self, _: FileId) -> FileResult<Bytes> {
        Err(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.typesetter.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
