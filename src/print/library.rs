//! The Typst functions that parts are set with: the design library, and each game's own.
//!
//! Each is a module of its own, parsed when a part first needs it. So the cores share that work,
//! and one game's page never waits for another game's layouts.

use std::sync::OnceLock;

use indexmap::IndexMap;
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};

use crate::fault::Fault;

const SHARED: &str = "shared";

/// The modules' texts.
pub struct Texts {
    pub shared: String,
    pub games: IndexMap<&'static str, String>,
}

/// Whose layouts some markup may use, besides the shared ones.
#[derive(Clone, Copy)]
pub enum Needs {
    Nothing,
    Game(&'static str),
    EveryGame,
}

#[derive(Default)]
pub struct Library(IndexMap<&'static str, Module>);

struct Module {
    id: FileId,
    text: String,
    fingerprint: u128,
    source: OnceLock<Source>,
}

impl Library {
    /// Keeps each module whose text is as it was.
    pub fn update(&mut self, Texts { shared, games }: Texts) -> Result<(), Fault> {
        let games = games.into_iter().map(|(game, text)| (game, import(SHARED) + &text));
        let mut old = std::mem::take(&mut self.0);
        for (name, text) in std::iter::once((SHARED, shared)).chain(games) {
            let kept = old.swap_remove(name).filter(|module| module.text == text);
            self.0.insert(name, kept.map_or_else(|| Module::new(name, text), Ok)?);
        }
        Ok(())
    }

    fn modules(&self, needs: Needs) -> impl Iterator<Item = (&&'static str, &Module)> {
        self.0.iter().filter(move |&(&name, _)| match needs {
            Needs::Nothing => name == SHARED,
            Needs::Game(game) => name == SHARED || name == game,
            Needs::EveryGame => true,
        })
    }

    /// The lines with which markup that `needs` so much must start.
    pub fn imports(&self, needs: Needs) -> String {
        self.modules(needs).map(|(name, _)| import(name)).collect()
    }

    pub fn fingerprints(&self, needs: Needs) -> Vec<u128> {
        self.modules(needs).map(|(_, module)| module.fingerprint).collect()
    }

    pub fn source(&self, id: FileId) -> Option<&Source> {
        self.0.values().find(|module| module.id == id).map(Module::source)
    }

    /// Parses now what every part will need.
    pub fn parse_shared(&self) {
        self.0.get(SHARED).map(Module::source);
    }
}

impl Module {
    fn new(name: &str, text: String) -> Result<Self, Fault> {
        let path = VirtualPath::new(format!("{name}.typ"))
            .map_err(|error| Fault::new(error.to_string()))?;
        let id = RootedPath::new(VirtualRoot::Project, path).intern();
        Ok(Self { id, fingerprint: typst::utils::hash128(&text), text, source: OnceLock::new() })
    }

    fn source(&self) -> &Source {
        self.source.get_or_init(|| Source::new(self.id, self.text.clone()))
    }
}

fn import(name: &str) -> String {
    format!("#import \"{name}.typ\": *\n")
}
