//! `night` and `cards`.

use std::path::{Path, PathBuf};

use super::job::{Job, PrintArgs};
use crate::fault::Result;
use crate::night::{Printout, Reference};
use crate::typed::{Id, Name};

/// What a game's section of a plan is played with.
pub struct Evening<'a> {
    /// At least one, all different.
    pub players: &'a [Name],
    /// The seed and rules, and the way to read a file.
    pub job: &'a mut Job,
    folder: &'a Path,
}

impl Evening<'_> {
    /// A path as the plan means it: from the plan's own folder.
    pub fn path(&self, typed: &Path) -> PathBuf {
        self.folder.join(typed)
    }
}

/// Print a whole evening in one PDF
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid night")]
pub struct Night {
    #[command(flatten)]
    print: PrintArgs,
}

impl Night {
    pub fn run(self) -> Result<()> {
        Ok(())
    }
}

/// Print reference cards and sheets
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid cards                    all five games
  playaid cards joust tilt --paper letter")]
pub struct Cards {
    /// joust, tilt, village, retinue or pit [default: all]
    #[arg(value_name = "GAME")]
    games: Vec<Id>,
    #[command(flatten)]
    print: PrintArgs,
}

impl Cards {
    pub fn run(self) -> Result<()> {
        let reference = Reference::of(&self.games)?;
        self.print.start()?.deliver(Printout::Cards(reference))
    }
}
