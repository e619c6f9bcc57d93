//! One run of a command: what it is given, and all that it leaves besides its result.
//!
//! A job touches no disk or terminal. When it lacks a file or an answer it stops and says so, and
//! the front runs it again with more.

mod files;
mod format;
mod label;
mod note;
mod pieces;
mod questions;
mod settings;

use std::path::{Path, PathBuf};

pub use files::{Changed, Files, Given, Want, Wanted, Writing};
pub use format::Format;
pub use label::Label;
pub use note::{Level, Note};
pub use pieces::{Mat, Piece, PieceOptions, PieceTally, Pieces};
pub use questions::{Answer, Form, Offer, Question, Questions, Reply};
pub use settings::{FontOptions, HouseOptions, SeedOptions, Settings};

use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Result, Term};
use crate::input::{Name, NameList};
use crate::limits;
use crate::print::{Cards, Fonts};
use crate::rules::{AnyRuleFile, RuleSet};

/// A command.
pub trait Run {
    type Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Self::Printout>>;
}

/// What a command gives, besides changed files.
pub enum Product<P> {
    /// With the format that suits it, if none is asked for.
    Printout(P, Format),
    /// Some lines on what was done. They may be none.
    Report(String),
}

impl<P> Product<P> {
    pub fn pages(printout: P) -> Self {
        Self::Printout(printout, Format::Pdf)
    }

    pub fn widen<Any: From<P>>(self) -> Product<Any> {
        match self {
            Self::Printout(printout, usual) => Product::Printout(printout.into(), usual),
            Self::Report(report) => Product::Report(report),
        }
    }
}

pub struct Job<'a> {
    pub settings: Settings,
    /// The given seed, or a fresh one.
    pub seed: Seed,
    pub rule_set: RuleSet,
    pub fonts: Fonts,
    /// What the result is wanted as, if that is known, so that too large a one is refused early.
    pub format: Option<Format>,
    /// How long the result may be, if there is a limit.
    pub most_pages: Option<usize>,
    pub files: Files<'a>,
    pub questions: Questions<'a>,
    pub notes: Vec<Note>,
    /// For a result whose seed does not tell it from others.
    pub label: Label,
    pub piece_tally: PieceTally,
    /// What makes the command fail although its result is given, as a check's breaches do.
    pub failures: Vec<Fault>,
    /// Every file of `data/`.
    pub rule_files: &'static [AnyRuleFile],
}

impl Job<'_> {
    /// Reads the house rules and fonts that the settings name.
    pub fn prepare(&mut self) -> Result<()> {
        let Settings { seed, house, fonts, .. } = self.settings.clone();
        self.seed = seed.seed.unwrap_or_else(|| self.seed.clone());
        self.files.need(&fonts.font, limits::FONT_BYTES)?;
        self.fonts = Fonts::default();
        for path in &fonts.font {
            let bytes = self.files.bytes(path, limits::FONT_BYTES).about("font")?;
            self.fonts.add(&path.display().to_string(), bytes.to_vec()).about("font")?;
        }
        if let Some(folder) = &house.rules {
            self.rule_set = self.house_rules(folder).about("rules")?;
        }
        Ok(())
    }

    /// Takes from a plan or a PDF whatever the request left unsaid.
    pub fn fall_back_on(&mut self, others: Settings) -> Result<()> {
        self.settings = self.settings.clone().or(others);
        self.prepare()
    }

    fn house_rules(&mut self, folder: &Path) -> Result<RuleSet> {
        let mut paths: Vec<PathBuf> = self.files.list(folder)?;
        paths.retain(|path| is_rule_file(path));
        paths.sort();
        if paths.is_empty() {
            self.note(Level::Warning, format!("{} holds no .toml file", folder.display()));
        }
        self.files.need_typed(&paths)?;
        let house = paths.iter().map(|path| self.files.typed(path));
        RuleSet::with_house(self.rule_files, house.collect::<Result<_, _>>()?)
    }

    /// The pieces to print with a result, which can have the kinds `offered`.
    pub fn pieces(&mut self, offered: &[Piece]) -> Result<Pieces, Fault> {
        self.piece_tally.take(&self.settings.pieces, offered)
    }

    /// Warns of pieces that were asked for and that no result has.
    pub fn doubt_pieces(&mut self) {
        if let Some(doubt) = self.settings.pieces.unmet(&self.piece_tally.given) {
            self.note_with(Level::Warning, doubt);
        }
    }

    /// Warns of a bleed that has no single cards to go round.
    pub fn doubt_bleed(&mut self) {
        let setup = self.settings.print.clone().setup();
        if setup.bleed.0 > 0.0 && setup.cards == Cards::Sheet {
            let doubt = Fault::new("cards on a sheet share their cuts, and have no bleed")
                .remedy("ask for single cards")
                .mention("single cards", Term::Setting("cards", "single".to_owned()));
            self.note_with(Level::Warning, doubt.about("bleed"));
        }
    }

    pub fn note(&mut self, level: Level, words: impl Into<String>) {
        self.note_with(level, Fault::new(words));
    }

    /// Adds a note that has a place, a remedy or mentions.
    pub fn note_with(&mut self, level: Level, message: Fault) {
        let note = Note { level, message };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The names that a `file` in `folder` lists, and then those `given` one by one as `option`.
    pub fn names(
        &mut self,
        folder: &Path,
        file: &Option<PathBuf>,
        given: &[Name],
        option: &'static str,
    ) -> Result<Vec<Name>, Fault> {
        self.doubt_names(given, option);
        let Some(path) = file else { return Ok(given.to_vec()) };
        let list = self.files.typed(&folder.join(path)).and_then(|file| NameList::read(&file));
        let NameList { mut names, doubts } = list.about("names-file")?;
        doubts.into_iter().for_each(|doubt| self.note_with(Level::Warning, doubt));
        names.extend_from_slice(given);
        Ok(names)
    }

    /// Warns of each name that may have been meant as several.
    pub fn doubt_names(&mut self, names: &[Name], option: &'static str) {
        for name in names.iter().filter(|name| name.may_be_several()) {
            let doubt = Fault::new(format!("`{name}` is taken as one name"))
                .remedy("if it is several, give a name for each")
                .naming("a name", option);
            self.note_with(Level::Warning, doubt.about(option));
        }
    }

    /// Whether the seed was picked for this job, and not given.
    pub fn has_fresh_seed(&self) -> bool {
        self.settings.seed.seed.is_none()
    }
}

/// `joust.toml.txt`, as Notepad saves it, counts too: it is then refused by name, not passed over.
fn is_rule_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && (name.ends_with(".toml") || name.ends_with(".toml.txt"))
}

/// What a game's section of a plan is played with.
pub struct Night<'n, 'a> {
    /// At least one, all different.
    pub players: &'n [Name],
    pub job: &'n mut Job<'a>,
    /// Where the plan is.
    pub folder: &'n Path,
}

impl Night<'_, '_> {
    /// A path as the plan means it: from the plan's own folder.
    pub fn path(&self, typed: &Path) -> PathBuf {
        self.folder.join(typed)
    }

    /// Tonight's player of this name, as the plan spells him.
    pub fn player(&self, name: &Name) -> Option<&Name> {
        self.players.iter().find(|player| player.key() == name.key())
    }
}
