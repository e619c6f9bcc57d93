//! `playaid retinue`, and `[retinue]` in a plan.

mod build;
mod save;
mod section;

use std::path::{Path, PathBuf};

use self::build::Options;
pub use self::section::Section;
use super::job::{Format, Job, PrintArgs};
use crate::fault::{Fault, Faults, Result};
use crate::games::retinue::{Names, Order, Printout, Retinue, Rules, Seat, Source, judge};
use crate::limits;
use crate::words::count;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show each list's limits as head counts, and how many legal compositions it has
    #[command(after_help = "Examples:
  playaid retinue lists
  playaid retinue lists --figures 12 --format pdf")]
    Lists {
        /// The size of a retinue, guns and their crews aside [default: 20]
        #[arg(long, value_name = "N", value_parser = crate::cli::count::read, allow_negative_numbers = true)]
        figures: Option<usize>,
        #[command(flatten)]
        print: PrintArgs,
    },
    /// Roll legal retinues, and print their rosters
    #[command(after_help = "Examples:
  playaid retinue build                                        one retinue, from any list
  playaid retinue build english-late french-late --matched     two of close strength
  playaid retinue build irish --figures 12 --count 3 --format text
  playaid retinue build scots-early --own club.toml --save scots.toml")]
    Build {
        #[command(flatten)]
        options: Options,
        #[command(flatten)]
        print: PrintArgs,
    },
    /// Judge typed or saved retinues, and list every breach
    #[command(after_help = "Examples:
  playaid retinue check scots.toml
  playaid retinue check red.toml blue.toml --format json")]
    Check {
        /// A retinue, as `build --save` writes it; give several to judge them all
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        print: PrintArgs,
    },
    /// Print the roster of a typed or saved retinue
    #[command(after_help = "Examples:
  playaid retinue roster scots.toml
  playaid retinue roster red.toml blue.toml --paper letter --ink low")]
    Roster {
        /// A legal retinue; give several to print them together
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        print: PrintArgs,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Lists { figures, print } => {
                print.start()?.deliver_as(Printout::Lists { figures }, Format::Text)
            }
            Self::Build { options, print } => options.run(print),
            Self::Check { files, print } => check(&files, print.start()?),
            Self::Roster { files, print } => roster(&files, print.start()?),
        }
    }
}

fn check(files: &[PathBuf], mut job: Job) -> Result<()> {
    limits::RETINUES.check(files.len())?;
    let rules: Rules = job.rule_set.load()?;
    let verdicts = files.iter().map(|path| Ok(judge(&job.read(path)?, &rules)?.0));
    let verdicts = verdicts.collect::<Result<Vec<_>>>()?;
    let breaches: usize = verdicts.iter().map(|verdict| verdict.breaches.len()).sum();
    job.deliver_as(Printout::Check(verdicts), Format::Text)?;
    if breaches > 0 {
        let cause = format!("the check failed with {}", count(breaches, "breach", "breaches"));
        return Err(Fault::new(cause).into());
    }
    Ok(())
}

fn roster(files: &[PathBuf], mut job: Job) -> Result<()> {
    limits::RETINUES.check(files.len())?;
    let rules: Rules = job.rule_set.load()?;
    let mut seats = Vec::new();
    for path in files {
        seats.push(Seat {
            player: None,
            source: Source::Saved(read_legal(&mut job, path, &rules)?),
        });
    }
    let names = Names::load(&job.rule_set, &rules)?;
    let muster = Order { seats, ..Order::default() }.muster(&rules, &names, &job.seed)?;
    job.deliver(Printout::Rosters(muster))
}

/// The retinue in a file, or all its breaches.
fn read_legal(job: &mut Job, path: &Path, rules: &Rules) -> Result<Retinue> {
    let (verdict, retinue) = judge(&job.read(path)?, rules)?;
    retinue.ok_or_else(|| Faults(verdict.faults()))
}
