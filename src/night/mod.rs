//! Puts the games together: plans, packs and the commands that span them.

pub mod commands;
mod front;
mod games;
pub mod options;
mod pack;
mod plan;
mod players;
mod printout;
mod record;
mod reference;
pub mod schema;
mod test_page;

pub use games::{GAMES, RULE_FILES};
use pack::Pack;
pub use printout::Printout;
pub use record::Record;
use reference::Reference;
use test_page::TestPage;

use crate::print::{Layouts, layouts};
use crate::rules::About;

/// Stands as the game of the pages that belong to none.
const LAYOUTS: Layouts = Layouts {
    game: "night",
    files: layouts!["night/layout/front.typ", "night/layout/test-page.typ"],
};

fn about() -> About {
    About { title: "Game night".to_owned(), credit: String::new(), bring: Vec::new() }
}
