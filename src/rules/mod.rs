//! Loading rules: the built-in data, with a club's house rules laid over it, checked.

mod check;
mod common;
mod overlay;
mod quote;
mod rulebook;

use std::path::Path;

use serde::de::DeserializeOwned;

pub use check::Checker;
pub use common::{About, Note};
pub use rulebook::{Blanks, Rulebook};

use crate::fault::{Fault, Faults, Result};
use crate::input::{Id, TextFile, Tree, unknown};

/// A file of `data/`, built into the program. Make one with [`data_file!`].
#[derive(Debug, Clone, Copy)]
pub struct DataFile {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! data_file {
    ($name:literal) => {
        $crate::rules::DataFile {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name)),
        }
    };
}
pub(crate) use data_file;

/// The checked form of one file of `data/`.
pub trait RuleFile: DeserializeOwned {
    const FILE: DataFile;

    /// Reports all that the types alone let through: ranges, sums and ids that refer to nothing.
    fn check(&self, checker: &mut Checker<'_>);
}

/// A data file of any type, so that a list of them can be exported or checked.
#[derive(Clone, Copy)]
pub struct AnyRuleFile {
    pub file: DataFile,
    pub check: fn(&RuleSet) -> Result<()>,
}

impl AnyRuleFile {
    pub const fn of<T: RuleFile>() -> Self {
        Self { file: T::FILE, check: |rule_set| rule_set.load::<T>().map(drop) }
    }

    /// The one of `built_in` that a house file changes, which is the one of the same name.
    pub fn under<'a>(built_in: &'a [Self], house: &TextFile) -> Result<&'a Self, Fault> {
        let name = Path::new(&house.name).file_name().unwrap_or_default().to_string_lossy();
        let names = built_in.iter().map(|it| it.file.name);
        let found = built_in.iter().find(|it| Id::new(it.file.name) == Id::new(&name));
        found.ok_or_else(|| unknown("house-rules file", &name, names))
    }
}

/// The rules in force. The default is the built-in data alone.
#[derive(Debug, Clone, Default)]
pub struct RuleSet {
    /// Each house file that changes something, with the name of the built-in file under it.
    house: Vec<(&'static str, TextFile)>,
}

impl RuleSet {
    /// Lays each house file over the built-in file of the same name, and checks the result.
    pub fn with_house(built_in: &[AnyRuleFile], house: Vec<TextFile>) -> Result<Self> {
        let mut rule_set = Self::default();
        let mut changed = Vec::new();
        for file in house {
            let under = AnyRuleFile::under(built_in, &file)?;
            rule_set.lay_over(under.file, file)?;
            changed.push(under);
        }
        let faults = changed.iter().filter_map(|rule_file| (rule_file.check)(&rule_set).err());
        Faults::unless_empty(faults.flat_map(|faults| faults.0).collect()).map(|()| rule_set)
    }

    /// Lays `house` over the built-in `file`, unless it would change nothing.
    pub fn lay_over(&mut self, file: DataFile, house: TextFile) -> Result<()> {
        let built_in = file.parse()?;
        let mut merged = built_in.clone();
        overlay::lay(&mut merged, house.parse()?);
        if merged != built_in {
            self.house.push((file.name, house));
        }
        Ok(())
    }

    /// The house files in force, each under its built-in file's name.
    pub fn house_files(&self) -> impl Iterator<Item = TextFile> {
        self.house.iter().map(|(name, file)| TextFile::new(*name, file.text.as_str()))
    }

    pub fn has_house_rules(&self) -> bool {
        !self.house.is_empty()
    }

    /// A data file with house rules applied and every `{quoted.number}` filled in.
    pub fn tree(&self, file: DataFile) -> Result<Tree> {
        let mut tree = file.parse()?;
        for (_, house) in self.house.iter().filter(|(name, _)| *name == file.name) {
            overlay::lay(&mut tree, house.parse()?);
        }
        quote::fill_in(&mut tree)?;
        Ok(tree)
    }

    /// Parses and checks one file. It takes a millisecond or so: load once for a job, not in a loop.
    pub fn load<T: RuleFile>(&self) -> Result<T> {
        let tree = self.tree(T::FILE)?;
        let rules: T = tree.read()?;
        let mut checker = Checker::new(&tree);
        rules.check(&mut checker);
        checker.finish().map(|()| rules)
    }

    /// The built-in data with `text` laid over `T`'s file.
    #[cfg(test)]
    pub fn with<T: RuleFile>(text: &str) -> Self {
        let mut rule_set = Self::default();
        rule_set.lay_over(T::FILE, TextFile::new("house.toml", text)).unwrap();
        rule_set
    }
}

/// How messages tell a built-in file from a club's.
const BUILT_IN: &str = "built-in data/";

impl DataFile {
    pub fn parse(self) -> Result<Tree> {
        Ok(TextFile::new(format!("{BUILT_IN}{}", self.name), self.text).parse()?)
    }
}
