//! The attachment from which `reprint` prints a PDF again.

use serde::{Deserialize, Serialize};

use super::Printout;
use crate::fault::{Fault, Result};
use crate::input::TextFile;
use crate::print::{Setup, attachment};
use crate::rules::RuleSet;
use crate::words::clipped;

const FORMAT: u32 = 1;

/// A result, with the house rules and print setup that it was made under.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Record<P = Printout> {
    format: u32,
    pub setup: Setup,
    pub house_rules: Vec<TextFile>,
    pub result: P,
}

/// The one key that every format has.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

impl Record {
    /// The record inside `pdf`, which messages call `name`.
    pub fn read(name: &str, pdf: Vec<u8>) -> Result<Self, Fault> {
        let json = attachment(name, pdf)?;
        let damaged = |error: serde_json::Error| {
            Fault::new(format!(
                "the result inside {name} is damaged: {}",
                clipped(&error.to_string())
            ))
            .remedy("use the PDF as playaid wrote it, or run the first command with its seed")
        };
        let Version { format } = serde_json::from_slice(&json).map_err(damaged)?;
        if format > FORMAT {
            let cause =
                format!("{name} is in format {format}, and this playaid reads up to {FORMAT}");
            return Err(Fault::new(cause).remedy("reprint it with a later playaid"));
        }
        serde_json::from_slice(&json).map_err(damaged)
    }

    pub fn write(result: &Printout, rule_set: &RuleSet, setup: Setup) -> Result<String> {
        let house_rules = rule_set.house_files().collect();
        Ok(serde_json::to_string(&Record { format: FORMAT, setup, house_rules, result })?)
    }
}
