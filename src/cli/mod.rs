//! The command line: the only module that touches disk, terminal or environment.

pub mod count;
mod files;
mod house;
mod job;
mod joust;
mod night;
mod pit;
mod plan;
mod retinue;
mod terminal;
mod tilt;
mod village;
mod watch;

use std::error::Error;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::fault::{Fault, Result};

/// Prints cards, rosters, maps and hex charts for five medieval miniatures games
#[derive(Parser)]
#[command(
    name = "playaid",
    version,
    max_term_width = 100,
    after_help = "Examples:
  playaid night                    a sample of all five games
  playaid village --players 5      a village to raid
  playaid help joust roster        any command's options and examples"
)]
enum Command {
    Night(night::NightArgs),
    Plan(plan::Starter),
    Cards(night::Cards),
    /// Pig Jousting: knights, tournaments and odds
    #[command(subcommand)]
    Joust(joust::Command),
    Tilt(tilt::Command),
    Village(village::Command),
    /// Pig Wars Late Medieval Variant: build, check and print retinues
    #[command(subcommand)]
    Retinue(retinue::Command),
    /// Pit Fighter: hex charts, an arena, one-off fights and a campaign
    #[command(subcommand)]
    Pit(pit::Command),
    /// House rules
    #[command(subcommand)]
    Rules(house::Command),
    Reprint(night::Reprint),
    TestPage(night::TestPage),
    /// Write a completion script for a shell
    #[command(after_help = "Example:\n  playaid completions bash")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self) -> Result<()> {
        match self {
            Self::Night(command) => command.run(),
            Self::Plan(command) => command.run(),
            Self::Reprint(command) => command.run(),
            Self::TestPage(command) => command.run(),
            Self::Cards(command) => command.run(),
            Self::Joust(command) => command.run(),
            Self::Tilt(command) => command.run(),
            Self::Village(command) => command.run(),
            Self::Retinue(command) => command.run(),
            Self::Pit(command) => command.run(),
            Self::Rules(command) => command.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "playaid", &mut script);
                Ok(terminal::result(&script)?)
            }
        }
    }
}

/// Runs playaid on this process's arguments. The code is 0 for success, 1 for refused input or a
/// failed check, and 2 for wrong usage.
pub fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(command) => command.run(),
        Err(error) => match error.source().and_then(|source| source.downcast_ref::<Fault>()) {
            Some(refusal) => Err(refusal.clone().into()),
            None => error.exit(),
        },
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            terminal::say(faults.to_string().trim_end());
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_well_formed_and_has_examples() {
        fn visit(command: &clap::Command) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(command.has_subcommands() || help.contains("playaid "), "{command}");
            command.get_subcommands().for_each(visit);
        }
        Command::command().debug_assert();
        visit(&Command::command());
    }
}
