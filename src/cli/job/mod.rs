//! The options of every command that prints, and the run that they start.

mod deliver;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rand::TryRng;

use super::files;
use super::house::RulesArgs;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::TextFile;
use crate::print::{Backs, Flip, Fonts, Ink, Offset, Paper, Setup};
use crate::rules::RuleSet;

const PAPER_VARIABLE: &str = "PLAYAID_PAPER";
const FONT_BYTES: usize = 128 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Pdf,
    Json,
    Text,
    Png,
    Typ,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Json => "json",
            Self::Text => "txt",
            Self::Png => "png",
            Self::Typ => "typ",
        }
    }

    fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::value_variants()
            .iter()
            .copied()
            .find(|f| extension.eq_ignore_ascii_case(f.extension()))
    }
}

/// Flatten this into a command, after its own options.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Printing")]
pub struct PrintArgs {
    /// Any word or number; the same seed gives the same result [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// The paper size [default: $PLAYAID_PAPER, or a4]
    #[arg(long, ignore_case = true)]
    pub paper: Option<Paper>,
    /// What to write [default: by the ending of -o, or what suits the command]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Where to write; - is standard output [default: output/, or standard output for json and text]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub house: RulesArgs,
    /// How much ink to use [default: colour]
    #[arg(long, ignore_case = true)]
    pub ink: Option<Ink>,
    /// How two-sided cards and tiles are laid out [default: auto]
    #[arg(long, ignore_case = true)]
    pub backs: Option<Backs>,
    /// The edge about which a two-sided printer turns the sheet [default: long]
    #[arg(long, ignore_case = true)]
    pub flip: Option<Flip>,
    /// Move duplex backs by this many millimetres; `playaid test-page` measures it
    #[arg(long, value_name = "RIGHT,DOWN", allow_hyphen_values = true)]
    pub offset: Option<Offset>,
    /// A font for characters that the built-in ones lack; repeat for more
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    /// Open the file when it is written
    #[arg(long)]
    pub open: bool,
}

/// One run of a command that prints.
pub struct Job {
    pub rule_set: RuleSet,
    /// The given seed, or a fresh one.
    pub seed: Seed,
    args: PrintArgs,
    setup: Setup,
    fonts: Fonts,
    /// Every file that was read or saved, which output must not replace.
    inputs: Vec<PathBuf>,
}

/// The given seed, or a fresh one.
pub fn seed_or_fresh(given: Option<Seed>) -> Result<Seed, Fault> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    let mut entropy = [0; 32];
    rand::rngs::SysRng.try_fill_bytes(&mut entropy).map_err(|error| {
        Fault::new(format!("cannot pick a seed: {error}")).remedy("give one with --seed")
    })?;
    Seed::fresh(entropy)
}

fn default_paper() -> Result<Paper, Fault> {
    match std::env::var(PAPER_VARIABLE).as_deref().map(str::trim) {
        Ok("") | Err(_) => Ok(Paper::default()),
        Ok(typed) => Paper::from_str(typed, true).map_err(|_| {
            Fault::new(format!("{PAPER_VARIABLE} is `{typed}`")).remedy("set it to a4 or letter")
        }),
    }
}

impl PrintArgs {
    /// Reads the house rules and fonts.
    pub fn start(self) -> Result<Job> {
        let mut fonts = Fonts::default();
        for path in &self.font {
            fonts.add(&path.display().to_string(), files::read_bytes(path, FONT_BYTES)?)?;
        }
        let setup = Setup {
            paper: self.paper.map_or_else(default_paper, Ok)?,
            ink: self.ink.unwrap_or_default(),
            backs: self.backs.unwrap_or_default(),
            flip: self.flip.unwrap_or_default(),
            offset: self.offset.unwrap_or_default(),
        };
        Ok(Job {
            rule_set: self.house.rule_set()?,
            seed: seed_or_fresh(self.seed.clone())?,
            inputs: [self.house.paths()?, self.font.clone()].concat(),
            args: self,
            setup,
            fonts,
        })
    }
}

impl Job {
    /// Reads a typed file, and keeps output from replacing it.
    pub fn read(&mut self, path: &Path) -> Result<TextFile, Fault> {
        self.protect(path);
        files::read_typed(path)
    }

    /// Keeps output from replacing `path`.
    pub fn protect(&mut self, path: &Path) {
        self.inputs.push(path.to_owned());
    }

    /// Writes a file besides the result, such as a saved retinue.
    pub fn save(&mut self, path: &Path, text: &str) -> Result<(), Fault> {
        self.refuse_input(path)?;
        files::write(path, text.as_bytes())?;
        self.protect(path);
        Ok(())
    }

    fn is_input(&self, path: &Path) -> bool {
        let same = |input: &PathBuf| same_file::is_same_file(input, path).unwrap_or(false);
        path.is_file() && self.inputs.iter().filter(|input| input.is_file()).any(same)
    }

    fn refuse_input(&self, path: &Path) -> Result<(), Fault> {
        if self.is_input(path) {
            let cause =
                format!("{} is an input of this command, and would be lost", path.display());
            return Err(Fault::new(cause).remedy("write to another file"));
        }
        Ok(())
    }
}
