//! The options of every command that prints, and delivering its result.

use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rand::TryRng;

use super::house::RulesArgs;
use super::{files, terminal, watch};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::night::{Printout, Record};
use crate::print::{Backs, Document, Flip, Fonts, Ink, Offset, Pages, Paper, Setup};
use crate::rules::Shelf;
use crate::typed::TypedFile;
use crate::words::{count, series};

const DEFAULT_FOLDER: &str = "output";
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
    pub shelf: Shelf,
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
            shelf: self.house.shelf()?,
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
    pub fn read(&mut self, path: &Path) -> Result<TypedFile, Fault> {
        self.protect(path);
        files::read_typed(path)
    }

    /// Keeps output from replacing `path`.
    pub fn protect(&mut self, path: &Path) {
        self.inputs.push(path.to_owned());
    }

    /// Writes a file besides the result, such as a saved retinue.
    pub fn save(&mut self, path: &Path, text: &str) -> Result<(), Fault> {
        self.write(path, text.as_bytes())?;
        self.protect(path);
        Ok(())
    }

    /// Writes the result, as a PDF unless another format was asked for.
    pub fn deliver(&self, printout: impl Into<Printout>) -> Result<()> {
        self.deliver_as(printout, Format::Pdf)
    }

    /// Writes the result, as `usual` unless another format was asked for.
    pub fn deliver_as(&self, printout: impl Into<Printout>, usual: Format) -> Result<()> {
        let printout = printout.into();
        let result = printout.printable();
        let format =
            self.args.format.or_else(|| Format::of(self.args.output.as_deref()?)).unwrap_or(usual);
        let path = self.destination(&printout, format)?;
        let lay_out = || self.lay_out(self.source(&printout)?);
        let (contents, pages) = watch::with_progress("Making the pages", || -> Result<_> {
            Ok(match format {
                Format::Json => (vec![format!("{:#}\n", result.json(&self.shelf)?).into()], None),
                Format::Text => {
                    (vec![format!("{}\n", result.text(&self.shelf)?.trim_end()).into()], None)
                }
                Format::Typ => (vec![self.source(&printout)?.into()], None),
                Format::Pdf => lay_out().and_then(|pages| Ok((vec![pages.pdf()?], Some(pages))))?,
                Format::Png => lay_out().and_then(|pages| Ok((pages.pngs()?, Some(pages))))?,
            })
        })?;
        let mut facts: Vec<String> = Vec::new();
        if let Some(pages) = pages {
            warn_of_missing_characters(&pages);
            facts.push(count(pages.count(), "page", "pages"));
            // Freeing a laid-out document takes a while, and the process is about to end.
            std::mem::forget(pages);
        }
        facts.extend(result.seed().map(|seed| format!("seed {seed}")));
        self.hand_over(&contents, path.as_deref(), &facts.join(", "))
    }

    fn source(&self, printout: &Printout) -> Result<String> {
        let result = printout.printable();
        let record =
            (!result.hides_seed()).then(|| Record::write(printout, &self.shelf, self.setup));
        Document {
            title: &result.title(),
            parts: &result.parts(&self.shelf)?,
            setup: self.setup,
            house_rules: self.shelf.has_house_rules(),
            fonts: self.fonts.families(),
            attachment: record.transpose()?,
        }
        .source()
    }

    fn lay_out(&self, source: String) -> Result<Pages> {
        Pages::lay_out(source, &self.fonts)
    }

    /// The file to write, or none for standard output. Refuses a hopeless one before any layout.
    fn destination(&self, printout: &Printout, format: Format) -> Result<Option<PathBuf>, Fault> {
        let result = printout.printable();
        let slug =
            result.seed().filter(|_| !result.hides_seed()).map(Seed::slug).unwrap_or_default();
        let stem = format!("{}-{slug}", result.file_stem());
        let name = format!("{}.{}", stem.trim_end_matches('-'), format.extension());
        let path = match &self.args.output {
            Some(path) if path.as_os_str() == "-" => return Ok(None),
            Some(folder) if folder.is_dir() => folder.join(name),
            Some(path) => path.clone(),
            None if matches!(format, Format::Json | Format::Text) => return Ok(None),
            None => {
                let folder = Path::new(DEFAULT_FOLDER);
                fs::create_dir_all(folder)
                    .map_err(|error| files::failure("create", folder, &error))?;
                let path = folder.join(&name);
                if self.is_input(&path) { folder.join(format!("reprint-{name}")) } else { path }
            }
        };
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => Err(Fault::new(format!("there is no folder {}", folder.display()))
                .remedy("make it first, or write somewhere else")),
            None => self.refuse_input(&path).map(|()| Some(path)),
        }
    }

    fn hand_over(&self, contents: &[Vec<u8>], path: Option<&Path>, facts: &str) -> Result<()> {
        let Some(path) = path else {
            let [only] = contents else {
                let fault = Fault::new("several pictures cannot go to standard output");
                return Err(fault.remedy("name a file or folder with -o").into());
            };
            terminal::result(only)?;
            if self.args.seed.is_none() && !facts.is_empty() {
                terminal::say(format!("({facts})"));
            }
            return Ok(());
        };
        let paths = numbered(path, contents.len());
        paths.iter().try_for_each(|path| self.refuse_input(path))?;
        paths.iter().zip(contents).try_for_each(|(path, bytes)| files::write(path, bytes))?;
        let ends = [paths.first(), paths.iter().skip(1).next_back()];
        let written = series(ends.iter().flatten().map(|path| path.display()), "to");
        terminal::say(format!(
            "Wrote {written}{}{facts}",
            if facts.is_empty() { "" } else { ": " }
        ));
        if let Some(Err(error)) = paths.first().filter(|_| self.args.open).map(open::that_detached)
        {
            terminal::say(format!("warning: could not open it: {error}"));
        }
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        self.refuse_input(path)?;
        files::write(path, bytes)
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

/// `path` itself for one file; for more, `name-01.png` and so on.
fn numbered(path: &Path, files: usize) -> Vec<PathBuf> {
    if files == 1 {
        return vec![path.to_owned()];
    }
    let (stem, digits) =
        (path.file_stem().unwrap_or_default().display(), files.to_string().len().max(2));
    (1..=files).map(|n| path.with_file_name(format!("{stem}-{n:0digits$}.png"))).collect()
}

fn warn_of_missing_characters(pages: &Pages) {
    let missing = pages.missing_characters();
    if !missing.is_empty() {
        let named = missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
        terminal::say(format!(
            "warning: no font has {}\n  fix: add a font that does, with --font FILE",
            series(named, "or")
        ));
    }
}
