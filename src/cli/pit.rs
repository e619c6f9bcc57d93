//! `playaid pit`, and `[pit]` in a plan.

use serde::Deserialize;

use super::night::Evening;
use crate::fault::Result;
use crate::pit::Printout;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(after_help = "playaid ")]
    Skeleton,
}

impl Command {
    pub fn run(self) -> Result<()> {
        Ok(())
    }
}

/// `[pit]` in a plan.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Section {}

impl Section {
    /// What `playaid night` prints with no plan.
    pub fn sample() -> Self {
        Self::default()
    }

    pub fn printouts(&self, _: &mut Evening<'_>) -> Result<Vec<Printout>> {
        Ok(Vec::new())
    }
}
