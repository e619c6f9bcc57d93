//! Puts the games together. No other module of the library knows them all.

mod front;
mod games;
mod pack;
mod printout;
mod record;
mod reference;
mod test_page;

pub use games::{RULE_FILES, game, rule_set_with};
pub use pack::{Event, Order, Pack, Selection};
pub use printout::Printout;
pub use record::Record;
pub use reference::Reference;
pub use test_page::TestPage;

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
