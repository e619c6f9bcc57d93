//! The fonts that are built in, those that a user adds, and what they all lack.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::text::Font;
use typst_layout::Page;

use crate::fault::Fault;
use crate::input::BytesSchema;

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

/// A font file to fall back on, for a character that no other font has.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct SpareFont {
    /// What to call it in messages.
    pub name: String,
    #[schemars(with = "BytesSchema")]
    pub bytes: ByteBuf,
    /// One face of a collection, in place of them all.
    #[serde(default)]
    pub face: Option<u32>,
}

/// Faces that are sought last, so that they change no page that has no need of them.
#[derive(Debug, Clone, Default, PartialEq, Hash)]
pub struct Spares(Vec<Font>);

impl Spares {
    pub fn read(fonts: &[SpareFont]) -> Result<Self, Fault> {
        let mut spares = Vec::new();
        for SpareFont { name, bytes, face } in fonts {
            spares.extend(faces(name, bytes.to_vec(), *face)?);
        }
        // Another edition of a built-in family would be taken for it.
        spares.retain(|font: &Font| !FAMILIES.contains(&font.info().family.as_str()));
        Ok(Self(spares))
    }
}

/// The faces of a TrueType or OpenType file, or `only` one of them.
fn faces(name: &str, data: Vec<u8>, only: Option<u32>) -> Result<Vec<Font>, Fault> {
    let data = Bytes::new(data);
    let faces: Vec<Font> = match only {
        Some(index) => Font::new(data, index).into_iter().collect(),
        None => Font::iter(data).collect(),
    };
    if faces.is_empty() {
        let fault = Fault::new(format!("{name} is not a font"));
        return Err(fault.remedy("give a .ttf, .otf or .ttc file"));
    }
    Ok(faces)
}

/// The built-in fonts, any that a user adds, and any that the front has to spare.
#[derive(Debug, Clone, Default, PartialEq, Hash)]
pub struct Fonts {
    added: Vec<Font>,
    pub spares: Spares,
}

impl Fonts {
    pub fn add(&mut self, name: &str, data: Vec<u8>) -> Result<(), Fault> {
        self.added.extend(faces(name, data, None)?);
        Ok(())
    }

    /// The serif, the added families, the fallback, then the spares.
    pub fn families(&self) -> Vec<String> {
        fn named(fonts: &[Font]) -> Vec<&str> {
            fonts.iter().map(|font| font.info().family.as_str()).collect()
        }
        let [serif, fallback] = FAMILIES;
        let families = [vec![serif], named(&self.added), vec![fallback], named(&self.spares.0)];
        let families: indexmap::IndexSet<&str> = families.into_iter().flatten().collect();
        families.into_iter().map(str::to_owned).collect()
    }

    pub(super) fn all(&self) -> Vec<Font> {
        let built_in = FACES.iter().filter_map(|&data| Font::new(Bytes::new(data), 0));
        built_in.chain(self.added.iter().chain(&self.spares.0).cloned()).collect()
    }
}

/// The characters of these pages that no font has. Typst prints them as boxes, with no warning.
pub fn missing_characters(pages: &[Page]) -> String {
    let mut missing = BTreeSet::new();
    pages.iter().for_each(|page| find_missing(&page.frame, &mut missing));
    missing.into_iter().filter(|&c| !typst::text::is_default_ignorable(c)).collect()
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
