//! `playaid tilt`, and `[tilt]` in a plan.

use serde::Deserialize;

use super::job::{Job, PrintArgs};
use super::night::Night;
use crate::cli::count;
use crate::fault::{Fault, Result};
use crate::games::tilt::{PAIR, Printout, Request};
use crate::input::Name;
use crate::limits;
use crate::tournament::Contest;

/// Balance, Aim and Force: knights' sheets, counters, strike chances and a draw
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid tilt                                    the rules and two blank sheets
  playaid tilt --name Ann --name Bo --unseating
  playaid tilt --name Ann --name Bo --name Cy     a league
  playaid tilt --knights 12 --knockout
  playaid tilt --format text                      the strike table")]
pub struct Command {
    #[command(flatten)]
    section: Section,
    #[command(flatten)]
    print: PrintArgs,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let job = self.print.start()?;
        job.deliver(self.section.roll(vec![None; PAIR], &job)?.with_reference())
    }
}

/// The command's options, and `[tilt]` in a plan.
#[derive(Default, Deserialize, clap::Args)]
#[serde(default, rename_all = "kebab-case")]
pub struct Section {
    /// A knight's name; repeat for each. More than two get a draw
    #[arg(long)]
    #[serde(alias = "names")]
    name: Vec<Name>,
    /// How many sheets to print with no name [default: 2]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    #[arg(conflicts_with = "name")]
    knights: Option<usize>,
    /// A broken lance may unseat the foe, for more points
    #[arg(long)]
    unseating: bool,
    /// The rounds of a league [default: 3, for more than two knights]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    rounds: Option<usize>,
    /// Draw a knockout in place of a league
    #[arg(long, conflicts_with = "rounds")]
    knockout: bool,
}

impl Section {
    /// What `playaid night` prints with no plan.
    pub fn sample() -> Self {
        Self { knights: Some(PAIR), ..Self::default() }
    }

    pub fn printouts(&self, evening: &mut Night<'_>) -> Result<Vec<Printout>> {
        Ok(vec![self.roll(named(evening.players), evening.job)?])
    }

    /// The `usual` knights ride unless the options give others.
    fn roll(&self, usual: Vec<Option<Name>>, job: &Job) -> Result<Printout> {
        let names = match (self.knights, &self.name[..]) {
            (None, []) => usual,
            (None, names) => named(names),
            (Some(count), []) => vec![None; limits::KNIGHTS.check(count)?],
            (Some(_), _) => {
                let fault = Fault::new("the knights are both counted and named");
                return Err(fault.remedy("give `knights` or `name`, not both").into());
            }
        };
        let contest = Contest::asked(self.rounds, self.knockout)?;
        let request = Request { names, unseating: self.unseating, contest };
        Printout::roll(request, &job.rule_set.load()?, &job.seed)
    }
}

fn named(names: &[Name]) -> Vec<Option<Name>> {
    names.iter().cloned().map(Some).collect()
}
