//! All that Typst can see: one source text and some fonts. No files, packages or clock.

use std::sync::LazyLock;

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration, Value};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

use super::numbering;
use crate::fault::Fault;

/// The serif, and a fallback for rarer symbols. The stock Typst compiler has both built in.
const FAMILIES: [&str; 2] = ["Libertinus Serif", "DejaVu Sans Mono"];

macro_rules! faces {
    ($($file:literal),*) => {
        &[$(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/", $file))),*]
    };
}

static FACES: &[&[u8]] = faces![
    "LibertinusSerif-Regular.otf",
    "LibertinusSerif-Bold.otf",
    "LibertinusSerif-Italic.otf",
    "LibertinusSerif-BoldItalic.otf",
    "LibertinusSerif-Semibold.otf",
    "LibertinusSerif-SemiboldItalic.otf",
    "DejaVuSansMono.ttf",
    "DejaVuSansMono-Bold.ttf",
    "DejaVuSansMono-Oblique.ttf",
    "DejaVuSansMono-BoldOblique.ttf"
];

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| {
    let inputs = [(numbering::INPUT.into(), Value::None)].into_iter().collect();
    LazyHash::new(Library::builder().with_inputs(inputs).build())
});

/// The built-in fonts and any that a user adds.
#[derive(Debug, Clone, Default)]
pub struct Fonts {
    added: Vec<Font>,
}

impl Fonts {
    /// Adds every face of a TrueType or OpenType file.
    pub fn add(&mut self, name: &str, data: Vec<u8>) -> Result<(), Fault> {
        let before = self.added.len();
        self.added.extend(Font::iter(Bytes::new(data)));
        if self.added.len() == before {
            return Err(Fault::new(format!("{name} is not a font"))
                .remedy("give a .ttf, .otf or .ttc file"));
        }
        Ok(())
    }

    /// The serif, the added families, then the fallback.
    pub fn families(&self) -> Vec<String> {
        let [serif, fallback] = FAMILIES;
        let added = self.added.iter().map(|font| font.info().family.as_str());
        let families: indexmap::IndexSet<&str> =
            [serif].into_iter().chain(added).chain([fallback]).collect();
        families.into_iter().map(str::to_owned).collect()
    }

    fn all(&self) -> Vec<Font> {
        let built_in = FACES.iter().filter_map(|&data| Font::new(Bytes::new(data), 0));
        built_in.chain(self.added.iter().cloned()).collect()
    }
}

pub struct World {
    pub source: Source,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
}

impl World {
    pub fn new(source: String, fonts: &Fonts) -> Self {
        let fonts = fonts.all();
        let book = LazyHash::new(FontBook::from_fonts(&fonts));
        Self { source: Source::detached(source), book, fonts }
    }
}

impl typst::World for World {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.source.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.source.id() { Ok(self.source.clone()) } else { Err(FileError::AccessDenied) }
    }

    fn file(&self, _: FileId) -> FileResult<Bytes> {
        Err(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
