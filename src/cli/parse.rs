//! Reads the command line.

use std::any::TypeId;
use std::error::Error;
use std::ffi::OsString;

use clap::error::ContextKind;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches, Parser};

use super::count;
use super::shared::Output;
use crate::engine;
use crate::fault::Fault;
use crate::job::Settings;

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
pub enum Line {
    #[command(flatten)]
    Engine(Box<engine::Command>),
    /// Write a completion script for a shell
    #[command(after_help = "Examples:\n  playaid completions bash")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Write the manual of every command, as roff for man
    #[command(after_help = "Examples:\n  playaid man")]
    Man,
}

/// A command line that has been read.
pub struct Invocation {
    pub line: Line,
    pub settings: Settings,
    pub output: Output,
    /// The subcommand that was named.
    pub leaf: Command,
}

pub fn grammar() -> Command {
    with_counts(Line::command())
}

/// Has every count read by [`count::read`].
fn with_counts(command: Command) -> Command {
    let as_count = |arg: Arg| match arg.get_value_parser().type_id() == TypeId::of::<usize>() {
        true => arg.value_parser(count::read).allow_negative_numbers(true),
        false => arg,
    };
    command.mut_args(as_count).mut_subcommands(with_counts)
}

pub fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Invocation, clap::Error> {
    let mut grammar = grammar();
    let all = grammar.try_get_matches_from_mut(words)?;
    let (mut leaf, mut matches) = (&grammar, &all);
    while let Some((name, inner)) = matches.subcommand() {
        (leaf, matches) = (leaf.find_subcommand(name).unwrap_or(leaf), inner);
    }
    Ok(Invocation {
        line: Line::from_arg_matches(&all)?,
        settings: Settings {
            seed: shared(leaf, matches)?,
            print: shared(leaf, matches)?,
            pieces: shared(leaf, matches)?,
            house: shared(leaf, matches)?,
            fonts: shared(leaf, matches)?,
        },
        output: shared(leaf, matches)?,
        leaf: leaf.clone(),
    })
}

/// A set of shared options, if the command takes it.
fn shared<T: clap::Args + Default>(leaf: &Command, matches: &ArgMatches) -> Result<T, clap::Error> {
    let is_taken = |arg: &Arg| leaf.get_arguments().any(|own| own.get_id() == arg.get_id());
    if super::shared::args::<T>().iter().all(is_taken) {
        return T::from_arg_matches(matches);
    }
    Ok(T::default())
}

/// The fault, if a value was refused and the usage was right.
pub fn refusal(error: &clap::Error) -> Option<Fault> {
    let fault: &Fault = error.source()?.downcast_ref()?;
    let arg = error.get(ContextKind::InvalidArg)?.to_string();
    let name = arg.split(' ').next()?.trim_matches(['<', '>', '[', ']', '.']);
    Some(Fault { cause: format!("{name}: {}", fault.cause), ..fault.clone() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_well_formed_and_has_help_and_examples() {
        fn visit(command: &Command) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(command.has_subcommands() || help.contains("playaid "), "{command}");
            assert!(command.get_about().is_some(), "{command}");
            command.get_subcommands().for_each(visit);
        }
        grammar().debug_assert();
        visit(&grammar());
    }
}
