//! `playaid tilt`, and `[tilt]` in a plan.

use serde::Deserialize;

use super::night::Evening;
use crate::fault::Result;
use crate::tilt::Printout;

#[derive(clap::Args)]
#[command(after_help = "playaid ")]
pub struct Command {}

impl Command {
    pub fn run(self) -> Result<()> {
        Ok(())
    }
}

/// `[tilt]` in a plan.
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
