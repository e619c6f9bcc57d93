//! The attachment from which `reprint` prints a PDF again.

use serde::{Deserialize, Serialize};

use super::Printout;
use crate::fault::Result;
use crate::print::Setup;
use crate::rules::Shelf;
use crate::typed::TypedFile;

const FORMAT: u32 = 1;

/// A result, with the house rules and print setup that it was made under.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Record<P = Printout> {
    format: u32,
    pub setup: Setup,
    pub house_rules: Vec<TypedFile>,
    pub result: P,
}

impl Record {
    pub fn write(result: &Printout, shelf: &Shelf, setup: Setup) -> Result<String> {
        let house_rules = shelf.house_files().collect();
        Ok(serde_json::to_string(&Record { format: FORMAT, setup, house_rules, result })?)
    }
}
