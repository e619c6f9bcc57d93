//! `playaid pit`, and `[pit]` in a plan.

mod ask;
mod campaign;
mod section;

use std::path::PathBuf;

pub use section::Section;

use super::job::PrintArgs;
use crate::cli::count;
use crate::fault::Result;
use crate::games::pit::campaign::Extent;
use crate::games::pit::{Arena, Fight, Printout, Wishes};
use crate::input::{Id, Length};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a sheet for each kind of fighter: moves, reach, armour, wounds and a turn log
    #[command(after_help = "Examples:
  playaid pit charts                       all eight kinds
  playaid pit charts orc orc witch-elf")]
    Charts {
        /// chaos, empire, orc, undead, skink, witch-elf, troll-slayer or ogre [default: all]
        #[arg(value_name = "KIND")]
        kinds: Vec<Id>,
        #[command(flatten)]
        print: PrintArgs,
    },
    /// Print a hex pit at true size, and stand-up counters
    #[command(after_help = "Examples:
  playaid pit arena
  playaid pit arena --hex 1.5in --radius 5")]
    Arena {
        /// A hex's size across the flats, from 15mm to 100mm [default: 30mm]
        #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
        hex: Option<Length>,
        /// Rings of hexes about the centre one, from 1 to 20 [default: 4]
        #[arg(long, value_name = "HEXES", value_parser = count::read, allow_negative_numbers = true)]
        radius: Option<usize>,
        #[command(flatten)]
        print: PrintArgs,
    },
    /// Roll fighters for a one-off game, and print their sheets
    #[command(after_help = "Examples:
  playaid pit fight --style classic --name Ann --name Bob --name Cy
  playaid pit fight --style sigmar --fighter orc:king
  playaid pit fight --style alliance --players 2 --fighter ogre --fighter king")]
    Fight {
        #[command(flatten)]
        wishes: Wishes,
        #[command(flatten)]
        print: PrintArgs,
    },
    #[command(flatten)]
    Campaign(campaign::Command),
    /// Print a campaign's standings, schools, log, and blank cards and result slips
    #[command(after_help = "Examples:
  playaid pit roster club.toml
  playaid pit roster club.toml --sheet A1 --sheet B3
  playaid pit roster club.toml --format text")]
    Roster {
        /// The campaign
        file: PathBuf,
        #[command(flatten)]
        extent: Extent,
        #[command(flatten)]
        print: PrintArgs,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Charts { kinds, print } => {
                let job = print.start()?;
                job.deliver(Printout::charts(&job.rule_set.load()?, &kinds)?)
            }
            Self::Arena { hex, radius, print } => {
                let job = print.start()?;
                job.deliver(Printout::Arena(Arena::new(&job.rule_set.load()?, hex, radius)?))
            }
            Self::Fight { wishes, print } => {
                let job = print.start()?;
                job.deliver(Printout::Fight(Fight::roll(
                    &job.rule_set.load()?,
                    &wishes,
                    &job.seed,
                )?))
            }
            Self::Campaign(command) => command.run(),
            Self::Roster { file, extent, print } => {
                let mut job = print.start()?;
                job.protect(&file);
                job.deliver(Printout::Roster(campaign::read(&file)?.roster(&extent)?))
            }
        }
    }
}
