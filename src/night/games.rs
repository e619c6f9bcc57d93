//! Every game, as one kind of value.

use std::path::PathBuf;
use std::sync::LazyLock;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::Printout;
use crate::fault::{Fault, Result};
use crate::games::{self, Game, Play, Wording, with_games};
use crate::input::{Id, Node, unknown};
use crate::job::{Night, Piece};
use crate::options::{Groups, Key, Options};
use crate::print::Part;
use crate::rules::{About, AnyRuleFile, DataFile, RuleSet, Rulebook};
use crate::season;

/// A [`Game`], whichever it is.
pub struct Listing {
    pub id: &'static str,
    pub rule_files: &'static [AnyRuleFile],
    pub reference: fn(&RuleSet) -> Result<Vec<Part>>,
    pub words: fn(&RuleSet) -> Result<Vec<Wording>>,
    pub has_secrets: bool,
    pub pieces: &'static [Piece],
    pub starter: &'static str,
    pub file_schemas: fn(&mut SchemaGenerator) -> Vec<(&'static str, Schema)>,
    pub section: SectionKind,
}

/// A type that is a [`Play`].
pub struct SectionKind {
    pub keys: fn() -> Vec<Key>,
    pub schema: fn(&mut SchemaGenerator) -> Schema,
    pub strays: &'static [(&'static [&'static str], &'static str)],
    pub read: fn(&Node) -> Result<AnySection, Fault>,
    pub blame: fn(&Node, Fault) -> Fault,
    pub sample: fn(&RuleSet) -> Result<AnySection>,
    pub sample_players: usize,
}

pub type AnySection = Box<dyn AnyPlay>;

/// A value that is a [`Play`].
pub trait AnyPlay {
    fn paths(&self) -> Vec<&PathBuf>;

    fn results(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>>;
}

impl<S: Play<Printout: Into<Printout>>> AnyPlay for S {
    fn paths(&self) -> Vec<&PathBuf> {
        self.inputs()
    }

    fn results(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        let kept = self.tournament()?.map(|it| season::in_plan(it, night)).transpose()?;
        let own = self.play(night)?.into_iter().map(Into::into);
        Ok(kept.into_iter().map(Printout::from).chain(own).collect())
    }
}

impl Listing {
    const fn of<G: Game<Printout: Into<Printout>, Section: JsonSchema + 'static>>() -> Self {
        Self {
            id: G::LAYOUTS.game,
            rule_files: G::RULE_FILES,
            reference: G::reference,
            words: G::words,
            has_secrets: G::HAS_SECRETS,
            pieces: G::PIECES,
            starter: G::STARTER,
            file_schemas: G::file_schemas,
            section: SectionKind {
                keys: G::Section::keys,
                schema: G::Section::json_schema,
                strays: G::Section::STRAYS,
                read: |table| Ok(Box::new(G::Section::read(table)?)),
                blame: G::Section::blame,
                sample: |rule_set| Ok(Box::new(G::Section::sample(rule_set)?)),
                sample_players: G::Section::SAMPLE_PLAYERS,
            },
        }
    }

    /// The file that has its rules and its `[about]`.
    pub fn rules(&self) -> DataFile {
        self.rule_files[0].file
    }

    pub fn about(&self, rule_set: &RuleSet) -> Result<About> {
        Ok(rule_set.tree(self.rules())?.nearest("about").read()?)
    }
}

macro_rules! listings {
    ($($module:ident::$game:ident,)*) => {
        pub static GAMES: &[Listing] = &[$(Listing::of::<games::$module::$game>()),*];
    };
}
with_games!(listings);

/// Every file of `data/`.
pub static RULE_FILES: LazyLock<Vec<AnyRuleFile>> = LazyLock::new(|| {
    let own = GAMES.iter().flat_map(|game| game.rule_files).copied();
    own.chain([AnyRuleFile::of::<Rulebook>()]).collect()
});

pub fn game(id: &Id) -> Result<&'static Listing, Fault> {
    let found = GAMES.iter().find(|game| game.id == id.as_str());
    found.ok_or_else(|| unknown("game", id.as_str(), GAMES.iter().map(|game| game.id)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_data_file_is_listed_and_sound() {
        let on_disk = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
        assert_eq!(on_disk.count(), RULE_FILES.len());
        for rule_file in RULE_FILES.iter() {
            assert_eq!((rule_file.check)(&RuleSet::default()), Ok(()));
        }
    }
}
