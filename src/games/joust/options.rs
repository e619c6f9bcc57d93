//! What a host may ask for.

use std::path::PathBuf;

use super::knight::Honours;
use super::roster::{Entry, USUAL_KNIGHTS};
use crate::input::Name;
use crate::limits;
use crate::options::{options, section};

const USUAL_PASSES: &str = "3, or as the house rules say";

options! {
    /// Roll knights, print their cards, and draw a league or a knockout
    #[takes(printing)]
    #[examples("
  playaid joust roster --knights 8 --rounds 3
  playaid joust roster --name Ann --name Bob --name Cy --knockout --hands
  playaid joust roster --knight Ann=cabbage+strength --knight Bob=chicken --name Di --rounds 2")]
    pub struct RosterOptions {
        /// How many knights, with comic names
        #[usual(USUAL_KNIGHTS)]
        #[within(limits::KNIGHTS)]
        #[arg(long, value_name = "N", conflicts_with = "name")]
        pub knights: Option<usize>,
        /// A knight's name; repeat for each
        #[alias("names")]
        #[arg(long, allow_hyphen_values = true)]
        pub name: Vec<Name>,
        /// A file of knights' names, one a line
        #[arg(long = "names", value_name = "FILE", conflicts_with = "knights")]
        pub names_file: Option<PathBuf>,
        /// A knight with his Order and advantages, in place of a roll; repeat for each
        #[arg(long, value_name = "NAME=KNIGHT", allow_hyphen_values = true)]
        pub knight: Vec<Entry>,
        /// Draw a league of this many rounds
        #[arg(long, value_name = "N")]
        pub rounds: Option<usize>,
        /// Draw a knockout bracket
        #[arg(long)]
        pub knockout: bool,
        /// Passes in each joust, for the bout slips
        #[usual(USUAL_PASSES)]
        #[within(limits::PASSES)]
        #[arg(long, value_name = "N")]
        pub passes: Option<usize>,
        /// Give each knight a sheet of his own, with a hand of ploys that shows his numbers
        #[arg(long, action = clap::ArgAction::SetTrue)]
        pub hands: Option<bool>,
        /// Leave out the bout slips
        #[arg(long)]
        pub no_slips: bool,
    }
}

options! {
    /// Solve a joust exactly, and print an opponent to ride against alone
    #[takes(printing)]
    #[examples("
  playaid joust odds                                  every Order against every other
  playaid joust odds cabbage+strength chicken         two knights, as text
  playaid joust odds cabbage other-boot --passes 5 --format pdf")]
    pub struct OddsOptions {
        /// An Order and any advantages, like cabbage+strength+heavy-armour
        #[arg(value_name = "KNIGHT", requires = "foe")]
        pub knight: Option<Honours>,
        /// His foe, who is also the solo opponent
        pub foe: Option<Honours>,
        /// Passes before Sudden Death, up to 20
        #[usual(USUAL_PASSES)]
        #[within(limits::PASSES)]
        #[arg(long, value_name = "N")]
        pub passes: Option<usize>,
    }
}

options! {
    pub struct PlanOptions {
        /// Add the odds of every Order against every other, and an opponent on paper
        pub odds: bool,
        /// Print this tournament as it stands, in place of rolling knights
        pub tournament: Option<PathBuf>,
        /// Leave out the cards of that tournament's knights
        pub no_cards: bool,
    }
}

section! {
    /// Pig Jousting. Every player is a knight, with a hand of ploys unless `hands` is false.
    pub struct Section {
        pub roster: RosterOptions,
        pub plan: PlanOptions,
    }
}
