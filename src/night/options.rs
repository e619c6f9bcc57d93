//! What the commands that span the games are given, and the keys at the top of a plan.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::players::{self, Players};
use crate::input::{Id, Name};
use crate::job::Settings;
use crate::options::{arguments, options, section};
use crate::words::series;

pub const USUAL_TITLE: &str = "Game night";
pub const USUAL_PLAN: &str = "plan.toml";

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    /// All but the referee's secrets
    Players,
    /// The referee's secrets alone
    Referee,
}

options! {
    /// Print a whole evening in one PDF
    #[takes(printing)]
    #[examples("
  playaid night                               a sample of all five games
  playaid night friday.toml                   your own evening; `playaid plan` writes a starter
  playaid night friday.toml --no-reference    without the rules that you already have
  playaid night friday.toml --player Ann      one player's pages")]
    pub struct NightOptions {
        /// The evening's plan
        #[usual("a sample of all five games")]
        #[arg(value_name = "PLAN.toml")]
        pub plan: Option<PathBuf>,
        /// Print only this player's own pages; repeat for more
        #[arg(long, value_name = "NAME", conflicts_with = "only")]
        pub player: Vec<Name>,
        /// Print only this game's pages; repeat for more
        #[arg(long)]
        pub game: Vec<Id>,
        /// Print only the players' or the referee's pages
        #[arg(long, ignore_case = true)]
        pub only: Option<Audience>,
        /// Leave out this game's reference cards and sheets; repeat for more
        #[arg(long, value_name = "GAME")]
        pub have: Vec<Id>,
        /// Leave out every game's reference cards and sheets
        #[arg(long)]
        pub no_reference: bool,
    }
}

options! {
    pub struct HeadingOptions {
        /// The version of the file's form
        #[usual(1)]
        pub format: Option<u32>,
        /// The name on the first page
        #[usual(USUAL_TITLE)]
        pub title: Option<Name>,
        /// The players' names, or their number
        #[usual(series(players::USUAL, "and"))]
        #[arg(value_parser = |_: &str| Players::usual())]
        pub players: Option<Players>,
        /// A file of players' names, one a line
        pub names_file: Option<PathBuf>,
        /// Print every game's reference cards and sheets
        #[usual(true)]
        pub reference: Option<bool>,
        /// Leave out these games' reference cards and sheets
        pub have: Vec<Id>,
    }
}

section! {
    /// The plan of a game night: who plays, how it is printed, and a section for each game.
    pub struct Heading {
        pub night: HeadingOptions,
        pub settings: Settings,
    }
}

options! {
    /// Write a commented plan to start from
    #[takes(seed)]
    #[examples("
  playaid plan friday.toml --name Ann --name Bo --name Cy
  playaid night friday.toml")]
    pub struct StarterOptions {
        /// The file to write; it is never replaced
        #[usual(USUAL_PLAN)]
        pub file: Option<PathBuf>,
        /// A player's name; repeat for each
        #[arg(long)]
        pub name: Vec<Name>,
        /// A file of players' names, one a line
        #[arg(long = "names", value_name = "FILE")]
        pub names_file: Option<PathBuf>,
    }
}

options! {
    /// Print reference cards and sheets
    #[takes(paper)]
    #[examples("
  playaid cards                    all five games
  playaid cards joust tilt --paper letter")]
    pub struct CardsOptions {
        /// The games, named as their commands are
        #[usual("all")]
        #[arg(value_name = "GAME")]
        pub games: Vec<Id>,
    }
}

arguments! {
    /// Write the built-in rules, with their comments, into a folder for you to edit
    #[examples("
  playaid rules export house
  playaid cards --rules house")]
    pub struct ExportOptions {
        /// The folder to make or fill; no file in it is replaced
        pub dir: PathBuf,
    }
}

arguments! {
    /// Print the result inside a playaid PDF again; options not given are as they were
    #[takes(paper)]
    #[examples("
  playaid reprint night.pdf --paper letter --ink low
  playaid reprint village.pdf --format json")]
    pub struct ReprintOptions {
        /// A PDF that playaid wrote
        #[arg(value_name = "FILE.pdf")]
        pub file: PathBuf,
    }
}

options! {
    /// Print a sheet that measures how far a two-sided printer's backs drift
    #[takes(paper)]
    #[examples("
  playaid test-page
  playaid test-page --flip short --offset 1,-0.5    check an offset")]
    pub struct TestPageOptions {}
}
