//! House rules on disk: `rules export` and `--rules`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{files, terminal};
use crate::fault::{Fault, Result};
use crate::night::{RULE_FILES, rule_set_with};
use crate::rules::RuleSet;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the built-in rules, with their comments, into a folder for you to edit
    #[command(after_help = "Examples:
  playaid rules export house
  playaid cards --rules house")]
    Export {
        /// The folder to make or fill; no file in it is replaced
        dir: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Export { dir } = self;
        let mut missing = Vec::new();
        for rule_file in RULE_FILES {
            let (path, text) = (dir.join(rule_file.file.name), rule_file.file.text.as_bytes());
            if !path.exists() {
                missing.push((path, text));
            } else if files::read_typed(&path)?.text.as_bytes() != text {
                let cause = format!("{} already exists, with other rules in it", path.display());
                return Err(Fault::new(cause).remedy("export to a new folder").into());
            }
        }
        fs::create_dir_all(&dir).map_err(|error| files::failure("create", &dir, &error))?;
        missing.iter().try_for_each(|(path, text)| files::create(path, text))?;
        let dir = dir.display();
        terminal::say(format!("Wrote the rules to {dir}. Edit them, then add --rules {dir}"));
        Ok(())
    }
}

/// `--rules`, for every command that reads the rules.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct RulesArgs {
    /// A folder of house rules, laid over the built-in ones
    #[arg(long, value_name = "DIR")]
    pub rules: Option<PathBuf>,
}

impl RulesArgs {
    /// The rules in force, all of them checked.
    pub fn rule_set(&self) -> Result<RuleSet> {
        let read = self.paths()?.into_iter().map(|path| files::read_typed(&path));
        rule_set_with(read.collect::<Result<_, _>>()?)
    }

    /// The TOML files in the folder.
    pub fn paths(&self) -> Result<Vec<PathBuf>, Fault> {
        let Some(dir) = &self.rules else { return Ok(Vec::new()) };
        let mut paths: Vec<PathBuf> = fs::read_dir(dir)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|error| files::failure("read the folder", dir, &error))?;
        paths.retain(|path| is_rule_file(path));
        paths.sort();
        if paths.is_empty() {
            terminal::say(format!("warning: {} holds no .toml file", dir.display()));
        }
        Ok(paths)
    }
}

/// `joust.toml.txt`, as Notepad saves it, counts too: it is then refused by name, not passed over.
fn is_rule_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && (name.ends_with(".toml") || name.ends_with(".toml.txt"))
}
