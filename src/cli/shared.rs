//! The sets of flags that a command names with `#[takes(…)]`.

use std::path::PathBuf;

use clap::{Arg, Args, Command};

use crate::job::{FontOptions, Format, HouseOptions, PieceOptions, SeedOptions};
use crate::print::PrintOptions;

/// Where a result goes, which is the command line's own business.
#[derive(Debug, Clone, Default, Args)]
pub struct Output {
    /// What to write [default: by the ending of -o, or what suits the command]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// A file, a folder/, or - for standard output [default: output/, or - for json and text]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// Open the file when it is written
    #[arg(long)]
    pub open: bool,
}

pub fn args<T: Args>() -> Vec<Arg> {
    let command = T::augment_args(Command::new("shared"));
    command.get_arguments().map(|arg| arg.clone().display_order(SHARED_ORDER)).collect()
}

/// After a command's own flags.
const SHARED_ORDER: usize = 100;

pub fn seed() -> Vec<Arg> {
    args::<SeedOptions>()
}

pub fn rules() -> Vec<Arg> {
    args::<HouseOptions>()
}

pub fn rolling() -> Vec<Arg> {
    [seed(), rules()].concat()
}

/// For a game's pages, which may come with pieces.
pub fn printing() -> Vec<Arg> {
    let mut all = paper();
    let pieces = args::<PieceOptions>().into_iter().zip(SHARED_ORDER + all.len()..);
    all.extend(pieces.map(|(arg, order)| arg.help_heading("Paper pieces").display_order(order)));
    all
}

pub fn paper() -> Vec<Arg> {
    let all = [seed(), args::<Output>(), args::<PrintOptions>(), args::<FontOptions>(), rules()];
    let shown = |(arg, order): (Arg, usize)| {
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        let help = match arg.get_id().as_str() {
            "paper" => help.replace("default: ", &format!("default: ${PAPER_VARIABLE}, or ")),
            _ => help,
        };
        arg.help(help).help_heading("Printing").display_order(order)
    };
    all.concat().into_iter().zip(SHARED_ORDER..).map(shown).collect()
}

pub const PAPER_VARIABLE: &str = "PLAYAID_PAPER";
