//! A tournament that is kept in a file, for any game that is a [`Sport`].
//!
//! The file is a log, to which every command but `undo` adds one event. The rules are consulted
//! once, when an event is made. Replaying the log never needs them, so neither house rules nor a
//! later release can change what happened.

mod book;
mod bulletin;
mod commands;
mod field;
mod file;
mod json;
mod options;
mod pages;
mod printout;
mod replay;
mod results;
mod rounds;
mod standings;
mod state;
mod tell;
#[cfg(all(test, feature = "cli"))]
pub mod testing;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod text;

pub use commands::{TournamentCommand, in_plan};
pub use file::schema;
pub use json::TournamentView;
pub use printout::Printout;

use crate::fault::Result;
use crate::games::{self, Game, with_games};
use crate::input::{Id, unknown};
use crate::rules::RuleSet;
use crate::tournament::{LoadSport, Sport};

macro_rules! sports {
    ($($module:ident::$game:ident,)*) => {
        const SPORTS: &[(&str, Option<LoadSport>)] = &[$((
            <games::$module::$game as Game>::LAYOUTS.game,
            <games::$module::$game as Game>::SPORT,
        )),*];
    };
}
with_games!(sports);

fn find_sport(game: &Id) -> Result<LoadSport, crate::fault::Fault> {
    let sports = || SPORTS.iter().filter_map(|&(id, load)| Some((id, load?)));
    let found = sports().find(|(id, _)| *id == game.as_str()).map(|(_, load)| load);
    found.ok_or_else(|| unknown("game for a tournament", game.as_str(), sports().map(|it| it.0)))
}

fn sport(game: &Id, rule_set: &RuleSet) -> Result<Box<dyn Sport>> {
    find_sport(game)?(rule_set)
}
