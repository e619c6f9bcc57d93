//! Finds fonts on this computer for the characters that the built-in ones lack.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fontdb::{Database, FaceInfo, Style, Weight};
use rayon::prelude::*;

use crate::print::SpareFont;

/// A family, and the characters that it is borrowed for.
pub struct Loan {
    pub family: String,
    pub characters: BTreeSet<char>,
    pub fonts: Vec<SpareFont>,
}

/// A face, and those of the wanted characters that it draws.
struct Candidate<'a> {
    face: &'a FaceInfo,
    family: &'a str,
    characters: BTreeSet<char>,
}

/// The best families first. Some characters may be in none.
pub fn borrow(wanted: &str) -> Vec<Loan> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let faces: Vec<&FaceInfo> = installed.faces().collect();
    let mut candidates: Vec<Candidate<'_>> =
        faces.into_par_iter().filter_map(|face| Candidate::new(&installed, face, wanted)).collect();

    let region = region_of(wanted);
    let mut loans = Vec::new();
    while let Some(best) = candidates.iter().min_by_key(|it| it.rank(Weight::NORMAL, region)) {
        let kin = candidates.iter().filter(|it| it.family == best.family);
        let bold = kin
            .min_by_key(|it| it.rank(Weight::BOLD, region))
            .filter(|it| it.face.id != best.face.id);
        let read = |candidate: &Candidate<'_>| {
            installed.with_face_data(candidate.face.id, |bytes, face| SpareFont {
                name: candidate.family.to_owned(),
                bytes: bytes.to_vec().into(),
                face: Some(face),
            })
        };
        let fonts = [best].into_iter().chain(bold).filter_map(read).collect();
        let characters = best.characters.clone();
        let loan = Loan { family: best.family.to_owned(), characters, fonts };
        candidates.retain_mut(|candidate| {
            candidate.characters.retain(|c| !loan.characters.contains(c));
            !candidate.characters.is_empty()
        });
        loans.push(loan);
    }
    loans
}

impl<'a> Candidate<'a> {
    fn new(installed: &Database, face: &'a FaceInfo, wanted: &str) -> Option<Self> {
        let (family, _) = face.families.first()?;
        // A Mac hides its interface's fonts behind a stop, and one of them draws only boxes.
        if family.starts_with('.') || family.replace(' ', "").starts_with("LastResort") {
            return None;
        }
        let characters = installed.with_face_data(face.id, |bytes, index| {
            let face = ttf_parser::Face::parse(bytes, index).ok()?;
            Some(wanted.chars().filter(|&c| draws(&face, c)).collect::<BTreeSet<char>>())
        })??;
        (!characters.is_empty()).then_some(Self { face, family, characters })
    }

    /// Least is best. The names come last, so that the order of a folder's files does not count.
    fn rank(&self, weight: Weight, region: &str) -> impl Ord + use<'a> {
        let is = |kind: &str| self.family.contains(kind);
        (
            // Only an emoji font joins flags and families, so no other may take their parts.
            !is("Emoji"),
            // It has every character, as coarse pixels.
            is("Unifont"),
            Reverse(self.characters.len()),
            self.face.style != Style::Normal,
            self.face.monospaced,
            !is("Serif"),
            !self.family.ends_with(region),
            self.face.weight.0.abs_diff(weight.0),
            self.face.stretch != fontdb::Stretch::Normal,
            (self.family, &self.face.post_script_name),
        )
    }
}

/// How a family's name ends, if it has the shapes of Chinese characters that suit these.
fn region_of(characters: &str) -> &'static str {
    let has = |from, to| characters.contains(|c| (from..=to).contains(&c));
    match (has('ぁ', 'ヿ'), has('가', '힣')) {
        (true, _) => " JP",
        (_, true) => " KR",
        _ => " SC",
    }
}

/// A font may list a character and keep its shape in a form that Typst cannot read.
fn draws(face: &ttf_parser::Face<'_>, c: char) -> bool {
    face.glyph_index(c).is_some_and(|glyph| {
        let picture = || face.glyph_raster_image(glyph, u16::MAX).map(|picture| picture.format);
        face.glyph_bounding_box(glyph).is_some()
            || face.is_color_glyph(glyph)
            || face.glyph_svg_image(glyph).is_some()
            || picture() == Some(ttf_parser::RasterImageFormat::PNG)
    })
}
