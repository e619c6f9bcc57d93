//! The fonts that are built in, and those that a user adds.

use typst::foundations::Bytes;
use typst::text::Font;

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

/// The built-in fonts and any that a user adds.
#[derive(Debug, Clone, Default, PartialEq, Hash)]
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

    pub(super) fn all(&self) -> Vec<Font> {
        let built_in = FACES.iter().filter_map(|&data| Font::new(Bytes::new(data), 0));
        built_in.chain(self.added.iter().cloned()).collect()
    }
}
