//! Writes parts as Typst source: one self-contained file, or a library and a file for each part.

use std::collections::HashSet;

use askama::Template;
use indexmap::{IndexMap, IndexSet};

use super::attachment::ATTACHMENT;
use super::library::{Needs, Texts};
use super::{Layouts, Part, Reader, Room, Setup, filters, layouts};
use crate::fault::Result;

/// The design library, in the order in which its files need each other.
const LIBRARY: &[&str] = layouts![
    "shared/theme.typ",
    "shared/text.typ",
    "shared/marks.typ",
    "shared/drawing.typ",
    "shared/blocks.typ",
    "shared/hexes.typ",
    "shared/page.typ",
    "shared/pieces.typ",
    "shared/cards.typ",
    "shared/bulletin.typ",
];

/// What comes between the library and the first part.
pub const OPENING: &str = "\n#show: house-style\n";

pub struct Document<'a> {
    pub title: &'a str,
    pub parts: &'a [Part],
    pub setup: Setup,
    /// `None` for a reprint, which was printed once and so is never too long.
    pub most_pages: Option<usize>,
    pub house_rules: bool,
    /// The font families, in the order in which a character is sought.
    pub fonts: Vec<String>,
    /// What [`super::right_to_left`] gives for the parts.
    pub right_to_left: Option<String>,
    pub attachment: Option<String>,
}

#[derive(Template)]
#[template(path = "document/library.typ")]
struct LibrarySource<'a> {
    document: &'a Document<'a>,
    room: Room,
    layouts: IndexSet<&'static str>,
}

#[derive(Template)]
#[template(path = "document/part.typ")]
struct PartSource<'a> {
    document: &'a Document<'a>,
    index: usize,
    part: &'a Part,
    starts: Option<&'a [usize]>,
}

#[derive(Template)]
#[template(path = "document/bare.typ")]
struct BareSource<'a> {
    game: &'a str,
}

impl Document<'_> {
    /// The whole document as one file, for the stock compiler.
    pub fn source(&self) -> Result<String> {
        let games = self.layouts().flat_map(|layouts| layouts.files);
        let parts = (0..self.parts.len()).map(|index| self.part(index, None));
        let library = self.library_with(LIBRARY.iter().chain(games).copied().collect());
        [library, Ok(OPENING.to_owned())].into_iter().chain(parts).collect()
    }

    /// The design library, and for each game the layouts that its parts need.
    pub(super) fn library(&self) -> Result<Texts> {
        let mut games: IndexMap<_, IndexSet<&str>> = IndexMap::new();
        for layouts in self.layouts() {
            games.entry(layouts.game).or_default().extend(layouts.files);
        }
        let joined = |files: IndexSet<&str>| Vec::from_iter(files).join("\n");
        Ok(Texts {
            shared: self.library_with(LIBRARY.iter().copied().collect())?,
            games: games.into_iter().map(|(game, files)| (game, joined(files))).collect(),
        })
    }

    /// The parts' layouts. Most repeats are passed over by address, since their texts are slow to compare.
    fn layouts(&self) -> impl Iterator<Item = Layouts> {
        let mut seen = HashSet::new();
        let is_new = move |it: &Layouts| seen.insert((it.game, std::ptr::from_ref(it.files)));
        self.parts.iter().map(|part| part.layouts).filter(is_new)
    }

    /// A contents page shows each game's picture.
    pub(super) fn needs(&self, index: usize) -> Needs {
        let part = &self.parts[index];
        if part.is_contents { Needs::EveryGame } else { Needs::Game(part.layouts.game) }
    }

    /// Refuses a document that is far too long.
    fn library_with(&self, layouts: IndexSet<&'static str>) -> Result<String> {
        self.check_guess()?;
        Ok(LibrarySource { document: self, room: Room::of(&self.setup), layouts }.render()?)
    }

    /// One part. A contents page that is set on its own must be told where each part `starts`.
    pub(super) fn part(&self, index: usize, starts: Option<&[usize]>) -> Result<String> {
        let part = &self.parts[index];
        let starts = starts.filter(|_| part.is_contents);
        Ok(PartSource { document: self, index, part, starts }.render()?)
    }

    /// The empty back of the sheet before `part`.
    pub(super) fn bare_page(part: &Part) -> Result<String> {
        Ok(BareSource { game: &part.game_title }.render()?)
    }

    /// Whether the part at `index` may not share a two-sided sheet with the one before it.
    pub(super) fn needs_own_sheet(&self, index: usize) -> bool {
        let is_private = |part: &Part| matches!(part.reader, Reader::Player(_) | Reader::Referee);
        self.with_last(index).is_some_and(|(last, part)| {
            let changes_hands =
                last.reader != part.reader && (is_private(last) || is_private(part));
            last.cut || part.cut || changes_hands
        })
    }

    fn opens_chapter(&self, index: usize) -> bool {
        self.with_last(index).is_none_or(|(last, part)| last.chapter != part.chapter)
    }

    fn with_last(&self, index: usize) -> Option<(&Part, &Part)> {
        Some((self.parts.get(index.checked_sub(1)?)?, self.parts.get(index)?))
    }
}
