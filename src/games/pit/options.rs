//! What a host may ask for. A campaign's own commands are in `campaign/options.rs`.

use std::path::PathBuf;

use indexmap::IndexMap;

use super::arena::RADIUS;
use super::campaign::options::Extent;
use super::fight::{Pick, USUAL_FIGHTERS};
use crate::input::{Id, Length, Name};
use crate::limits;
use crate::options::{options, section};

options! {
    /// Print a sheet for each kind of fighter: moves, reach, armour, wounds and a turn log
    #[takes(printing)]
    #[examples("
  playaid pit charts                       all eight kinds
  playaid pit charts orc orc witch-elf")]
    pub struct ChartsOptions {
        /// chaos, empire, orc, undead, skink, witch-elf, troll-slayer or ogre
        #[usual("all")]
        #[alias("kind")]
        #[arg(value_name = "KIND")]
        pub kinds: Vec<Id>,
    }
}

options! {
    /// Print a hex pit at true size, and stand-up counters
    #[takes(printing)]
    #[examples("
  playaid pit arena
  playaid pit arena --hex 1.5in --radius 5")]
    pub struct ArenaOptions {
        /// A hex's size across the flats, from 15mm to 100mm
        #[usual("30mm")]
        #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
        pub hex: Option<Length>,
        /// Rings of hexes about the centre one, from 1 to 20
        #[usual(4)]
        #[within(RADIUS)]
        #[arg(long, value_name = "HEXES")]
        pub radius: Option<usize>,
    }
}

options! {
    /// Roll fighters for a one-off game, and print their sheets
    #[takes(printing)]
    #[examples("
  playaid pit fight --style classic --name Ann --name Bob --name Cy
  playaid pit fight --style sigmar --fighter orc:king
  playaid pit fight --style alliance --players 2 --fighter ogre --fighter king")]
    pub struct FightOptions {
        /// classic, pursuit, free, sigmar or alliance
        #[usual("free")]
        #[arg(long)]
        pub style: Option<Id>,
        /// A player, whose fighter bears his name; repeat for each. In Sigmar style the first fights alone
        #[alias("name")]
        #[arg(long = "name", value_name = "NAME")]
        pub names: Vec<Name>,
        /// A file of players' names, one a line
        #[arg(long = "names", value_name = "FILE", conflicts_with = "players")]
        pub names_file: Option<PathBuf>,
        /// How many fighters, if they are not named
        #[usual(USUAL_FIGHTERS)]
        #[within(limits::PLAYERS)]
        #[arg(long, value_name = "N", conflicts_with = "names")]
        pub players: Option<usize>,
        /// What the next fighter is, like orc, ogre, king, orc:king or any; repeat in the players' order
        #[alias("fighter")]
        #[arg(long = "fighter", value_name = "KIND")]
        pub fighters: Vec<Pick>,
        /// How many teams in Alliance style; players are dealt to them in turn
        #[usual("the fewest that are equal")]
        #[arg(long, value_name = "N")]
        pub teams: Option<usize>,
        /// Ogres and Pit Kings in each team, in Alliance style
        #[usual("0 or 1, by the dice")]
        #[arg(long, value_name = "N")]
        pub champions: Option<usize>,
    }
}

options! {
    pub struct PlanOptions {
        /// Print a sheet for every kind of fighter
        pub charts: bool,
        /// Print a hex pit at true size, and stand-up counters
        pub arena: bool,
        /// Roll a one-off fight
        #[usual("if one is described, or there is nothing else to play from")]
        pub fight: Option<bool>,
        /// Print this campaign's roster
        #[alias("file")]
        pub campaign: Option<PathBuf>,
        /// Each player's school, where he is not its owner and it does not bear his name
        #[arg(skip)]
        pub schools: IndexMap<Name, Name>,
    }
}

section! {
    /// Pit Fighter: a one-off fight with a fighter for each player, or a campaign's roster.
    pub struct Section {
        pub plan: PlanOptions,
        pub charts: ChartsOptions,
        pub arena: ArenaOptions,
        pub fight: FightOptions,
        pub extent: Extent,
    }
}
