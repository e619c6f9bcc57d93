//! What a host may ask for.

use std::path::PathBuf;

use super::roster::PAIR;
use crate::input::Name;
use crate::limits;
use crate::options::{options, section};

options! {
    /// Balance, Aim and Force: knights' sheets, counters, strike chances and a draw
    #[takes(printing)]
    #[examples("
  playaid tilt                                    the rules and two blank sheets
  playaid tilt --name Ann --name Bo --unseating
  playaid tilt --name Ann --name Bo --name Cy     a league
  playaid tilt --knights 12 --knockout
  playaid tilt --format text                      the strike table")]
    pub struct TiltOptions {
        /// A knight's name; repeat for each. More than two get a draw
        #[alias("names")]
        #[arg(long)]
        pub name: Vec<Name>,
        /// A file of knights' names, one a line
        #[arg(long = "names", value_name = "FILE", conflicts_with = "knights")]
        pub names_file: Option<PathBuf>,
        /// How many sheets to print with no name
        #[usual(PAIR)]
        #[within(limits::KNIGHTS)]
        #[arg(long, value_name = "N", conflicts_with = "name")]
        pub knights: Option<usize>,
        /// A broken lance may unseat the foe, for more points
        #[arg(long)]
        pub unseating: bool,
        /// The rounds of a league
        #[usual("3, for more than two knights")]
        #[arg(long, value_name = "N")]
        pub rounds: Option<usize>,
        /// Draw a knockout in place of a league
        #[arg(long, conflicts_with = "rounds")]
        pub knockout: bool,
    }
}

options! {
    pub struct PlanOptions {
        /// Print this tournament as it stands, in place of drawing one
        pub tournament: Option<PathBuf>,
        /// Give each of that tournament's knights his sheet; if false, only those yet to ride
        #[usual("true")]
        pub hands: Option<bool>,
        /// Leave out the sheets of that tournament's knights
        pub no_cards: bool,
        /// Leave out that tournament's bout slips
        pub no_slips: bool,
    }
}

section! {
    /// Balance, Aim and Force. Every player is a knight, unless others are named or counted.
    pub struct Section {
        pub tilt: TiltOptions,
        pub plan: PlanOptions,
    }
}
