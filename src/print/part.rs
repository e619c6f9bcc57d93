//! What a game hands over to be printed.

use askama::Template;
use serde::Serialize;

use super::{Dpi, Room, VirtualTable};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::Name;
use crate::rules::{About, RuleSet};

/// A result that can be given in every format.
pub trait Printable {
    /// The PDF's title.
    fn title(&self) -> String;

    /// The start of the default file name, like `joust-roster`. Never a user's text.
    fn file_stem(&self) -> &'static str;

    /// The seed, if dice were rolled.
    fn seed(&self) -> Option<&Seed>;

    /// Whether this is a copy for players, which must not lead to the seed: it then has no
    /// attachment, and no seed in its file name.
    fn hides_seed(&self) -> bool {
        false
    }

    /// Its resolution, if it is pictures to the table's scale and not pages.
    fn usual_dpi(&self) -> Option<Dpi> {
        None
    }

    /// Its table, if it has one, with no secret.
    fn virtual_table(&self, _: &RuleSet) -> Result<Option<VirtualTable>> {
        Ok(None)
    }

    fn json(&self, rule_set: &RuleSet) -> Result<serde_json::Value>;

    fn text(&self, rule_set: &RuleSet) -> Result<String>;

    /// Only what is packed or tiled before layout needs to know the `room` on a page.
    fn parts(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>>;
}

/// A game's id and the Typst functions that lay out its pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layouts {
    pub game: &'static str,
    pub files: &'static [&'static str],
}

/// The text of Typst files under `templates/`, for [`Layouts::files`].
macro_rules! layouts {
    ($($path:literal),* $(,)?) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $path))),*]
    };
}
pub(crate) use layouts;

/// Who is handed a part.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case", tag = "kind", content = "name")]
pub enum Reader {
    /// Rules that are the same every night.
    Reference,
    /// Tonight's sheets that all may see.
    Table,
    Player(Name),
    /// Secrets.
    Referee,
}

/// A run of pages with one line in the contents.
#[derive(Debug, Clone, Serialize)]
pub struct Part {
    #[serde(skip)]
    pub layouts: Layouts,
    #[serde(rename = "game")]
    pub game_title: String,
    /// The bookmark under which it is listed.
    pub chapter: String,
    pub title: String,
    pub reader: Reader,
    /// Shown in the footer.
    pub seed: Option<Seed>,
    /// Whether its pages are cut up, so that nothing else may be printed on their backs.
    pub cut: bool,
    /// Whether its figures are drawn as tokens, one to a page.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tokens: bool,
    /// A word for the file of each of its pages, if they have names.
    #[serde(skip)]
    pub names: Vec<String>,
    /// Whether it has cards, and so is printed when they are wanted alone.
    #[serde(skip)]
    pub has_cards: bool,
    /// Whether it lists the other parts and their pages, with `every-part`.
    #[serde(skip)]
    pub is_contents: bool,
    /// A guess, which stands until the part is laid out.
    #[serde(skip)]
    pub pages: usize,
    /// Adds the remedy for a document that this part makes too long.
    #[serde(skip)]
    pub shortening: Option<fn(Fault) -> Fault>,
    /// Typst markup, which passes the variable `part` to `sheet`, `card-sheet` or `piece-sheet`.
    #[serde(skip)]
    pub body: String,
}

impl Part {
    /// About one page for the whole table.
    pub fn new(
        layouts: Layouts,
        about: &About,
        title: impl Into<String>,
        body: &impl Template,
    ) -> Result<Self> {
        Ok(Self {
            layouts,
            game_title: about.title.clone(),
            chapter: about.title.clone(),
            title: title.into(),
            reader: Reader::Table,
            seed: None,
            cut: false,
            tokens: false,
            names: Vec::new(),
            has_cards: false,
            is_contents: false,
            pages: 1,
            shortening: None,
            body: body.render()?,
        })
    }

    pub fn reader(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    pub fn seed(self, seed: &Seed) -> Self {
        Self { seed: Some(seed.clone()), ..self }
    }

    pub fn cut(self) -> Self {
        Self { cut: true, ..self }
    }

    /// Cut, with `pieces` that are cards.
    pub fn cards(self) -> Self {
        Self { has_cards: true, ..self.cut() }
    }

    pub fn pages(self, pages: usize) -> Self {
        Self { pages, ..self }
    }

    pub fn shortening(self, remedy: fn(Fault) -> Fault) -> Self {
        Self { shortening: Some(remedy), ..self }
    }
}
