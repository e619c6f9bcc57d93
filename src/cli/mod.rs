//! The command line: flags, disk, prompts and messages. It decides nothing about a game.

mod ask;
mod count;
mod destination;
mod disk;
mod fonts;
mod kind;
mod manual;
pub mod parse;
mod read;
mod session;
pub mod shared;
mod terminal;
mod voice;
mod watch;
mod write;

use std::process::ExitCode;

use parse::{Invocation, Line};
use voice::Voice;

use crate::fault::{Fault, Result};

/// Runs playaid on this process's arguments. The code is 0 for success, 1 for refused input or a
/// failed check, and 2 for wrong usage.
pub fn main() -> ExitCode {
    let (voice, outcome) = match parse::parse(std::env::args_os()) {
        Ok(invocation) => {
            let voice = Voice::of(&invocation.leaf);
            let outcome = run(invocation, &voice);
            (voice, outcome)
        }
        Err(error) => {
            (Voice::default(), Err(parse::refusal(&error).unwrap_or_else(|| error.exit()).into()))
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            faults
                .0
                .iter()
                .for_each(|fault| terminal::say(format!("error: {}", voice.words(fault))));
            ExitCode::FAILURE
        }
    }
}

fn run(invocation: Invocation, voice: &Voice) -> Result<()> {
    let mut text = Vec::new();
    match invocation.line {
        Line::Engine(command) => {
            return session::run(command, invocation.settings, &invocation.output, voice);
        }
        Line::Completions { shell } => {
            clap_complete::generate(shell, &mut parse::grammar(), "playaid", &mut text);
        }
        Line::Man => manual::write(parse::grammar(), &mut text)
            .map_err(|error| Fault::new(format!("the manual could not be written: {error}")))?,
    }
    Ok(terminal::result(&text)?)
}
