//! What a host may ask for.

use std::path::PathBuf;

use super::{Only, Percent};
use crate::dice::Seed;
use crate::input::{Name, Size};
use crate::limits;
use crate::options::{options, section};

pub const USUAL_BANDS: usize = 5;

options! {
    /// Pillage the Village: a mapped raid, with its loot, band sheets and counters
    #[takes(printing)]
    #[examples("
  playaid village --players 6 --fair
  playaid village --name Astrid --name Bjorn --name Cnut --table 120x120cm
  playaid village --seed truffle --only players     a copy that is safe to send round
  playaid village --seed truffle --loot-seed acorn  the same map, with new loot
  playaid village --seed truffle --map-seed acorn   the same loot, on a new map
  playaid village --even --save village.toml        keep it in a file that you can edit
  playaid village --from village.toml               print that file")]
    pub struct VillageOptions {
        /// How many bands raid, from 1 to 24
        #[usual(USUAL_BANDS)]
        #[within(limits::PLAYERS)]
        #[arg(long, value_name = "N", conflicts_with = "name")]
        pub players: Option<usize>,
        /// A player's name; repeat for each
        #[alias("names")]
        #[arg(long, allow_hyphen_values = true)]
        pub name: Vec<Name>,
        /// A file of players' names, one a line
        #[arg(long = "names", value_name = "FILE", conflicts_with = "players")]
        pub names_file: Option<PathBuf>,
        /// The table, like 6x4ft, 72x48in or 180x120cm
        #[usual("6x4ft, or more if the players need it")]
        #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
        pub table: Option<Size>,
        /// Rearrange the dealt tiles to even out each start's plunder and danger
        #[arg(long)]
        pub fair: bool,
        /// As fair, and first slide the starts and yards to even them out further
        #[arg(long)]
        pub even: bool,
        /// Scale the gold, from 10 to 500
        #[usual(Percent::default().number())]
        #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
        pub gold: Option<Percent>,
        /// Scale the angry villagers and guards, from 10 to 500
        #[usual(Percent::default().number())]
        #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
        pub defenders: Option<Percent>,
        /// Build from the models that this file lists, and say which fall short
        #[arg(long, value_name = "FILE")]
        pub own: Option<PathBuf>,
        /// Write the village to this file, to be changed or printed again
        #[arg(long, value_name = "FILE")]
        pub save: Option<PathBuf>,
        /// Print the village in this file; a seed for its map or loot rolls what is not locked
        #[arg(long, value_name = "FILE")]
        pub from: Option<PathBuf>,
        /// Print only these pages
        #[arg(long, ignore_case = true)]
        pub only: Option<Only>,
        /// Roll the map from this seed, and keep the loot
        #[usual("the seed")]
        #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
        pub map_seed: Option<Seed>,
        /// Deal the loot from this seed, and keep the map
        #[usual("the seed")]
        #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
        pub loot_seed: Option<Seed>,
    }
}

section! {
    /// Pillage the Village. Every player has a band, unless others are named or counted.
    pub struct Section {
        pub village: VillageOptions,
    }
}
