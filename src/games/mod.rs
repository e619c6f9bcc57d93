//! The games, and what each must offer. No game imports another.

use std::path::PathBuf;

use schemars::{Schema, SchemaGenerator};

use crate::fault::{Fault, Result};
use crate::job::{Night, Piece, Run};
use crate::options::Groups;
use crate::print::{Layouts, Part, Printable};
use crate::rules::{AnyRuleFile, RuleSet};
use crate::tournament::{LoadSport, Showing};

/// Calls a macro with the one list of games: each one's module, and its type there.
macro_rules! with_games {
    ($then:ident) => {
        $then! {
            joust::Joust,
            tilt::Tilt,
            village::Village,
            retinue::Retinue,
            pit::Pit,
        }
    };
}
pub(crate) use with_games;

macro_rules! modules {
    ($($module:ident::$game:ident,)*) => { $(pub mod $module;)* };
}
with_games!(modules);

/// A dotted key of a data file, and words for its value. `*Stars*` make words bold.
pub type Wording = (String, String);

pub trait Game {
    /// Its results. Their serialised form is stored inside PDFs, and must stay readable.
    type Printout: Printable;
    type Command: Run<Printout = Self::Printout>;
    type Section: Play<Printout = Self::Printout>;

    /// Its id, and its Typst files. One of them defines `ID-picture()`, for a pack's first page.
    const LAYOUTS: Layouts;
    /// Its files in `data/`. The first has its `[about]`.
    const RULE_FILES: &[AnyRuleFile];
    /// Its section of a starter plan.
    const STARTER: &str;
    /// Whether its seed would tell players what they must not know.
    const HAS_SECRETS: bool = false;
    /// The kinds of paper piece that it has.
    const PIECES: &[Piece] = Piece::FIGURES;
    /// How a tournament of it is kept, if one can be.
    const SPORT: Option<LoadSport> = None;

    /// The pages that are the same every night.
    fn reference(rule_set: &RuleSet) -> Result<Vec<Part>>;

    /// Its pages' words for what the data gives only as numbers.
    fn words(_: &RuleSet) -> Result<Vec<Wording>> {
        Ok(Vec::new())
    }

    /// Each kind of file that people type for it, and the schema of its own keys there.
    fn file_schemas(_: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        Vec::new()
    }
}

/// A game's section of a plan.
pub trait Play: Groups {
    type Printout;

    /// How many of the sample night's players take part.
    const SAMPLE_PLAYERS: usize = usize::MAX;
    /// Keys of the game's commands that a plan cannot have, and what to do instead.
    const STRAYS: &[(&[&str], &str)] = &[];

    /// What is printed when there is no plan.
    fn sample(rule_set: &RuleSet) -> Result<Self>;

    /// The files that it will read, as typed.
    fn inputs(&self) -> Vec<&PathBuf> {
        Vec::new()
    }

    /// The tournament that it takes in, which is printed before what it plays.
    fn tournament(&self) -> Result<Option<Showing<'_>>, Fault> {
        Ok(None)
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Self::Printout>>;
}

/// A game's section of the starter plan, from `templates/ID/starter.toml`.
macro_rules! starter {
    ($id:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $id, "/starter.toml"))
    };
}
use starter;
