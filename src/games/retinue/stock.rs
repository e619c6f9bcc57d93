//! The models that a club owns.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::fault::{Faults, Result};
use crate::input::OwnFile;
use crate::input::{Id, Table, TextFile};

/// The retinues' section of a file of owned models.
#[derive(schemars::JsonSchema)]
#[expect(dead_code, reason = "each section is read by itself")]
pub struct Owned {
    /// How many models there are of each troop type, and of `guns`
    troops: Option<Table<u32>>,
}

/// The models not yet used. A troop type that is not listed has none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub models: Table<u32>,
    /// With no number, there is a gun for every crew.
    pub guns: Option<u32>,
}

impl Stock {
    /// Reads an `--own` file. One with no `[troops]` sets no limit.
    pub fn read(file: &TextFile, rules: &Rules) -> Result<Option<Self>> {
        let own = OwnFile::open(file)?;
        let Some(troops) = own.section::<Table<u32>>("troops")? else { return Ok(None) };
        let mut stock = Self { models: Table::new(), guns: None };
        let mut faults = Vec::new();
        for (word, count) in troops {
            let owned = match rules.troop_called(&word) {
                Some(id) => stock.models.entry(id.clone()).or_default(),
                None if rules.is_gun(&word) => stock.guns.get_or_insert_default(),
                None => {
                    let fault = rules.no_such_troop(&word).0;
                    faults.push(own.tree.blame(&format!("troops.{word}"), fault));
                    continue;
                }
            };
            *owned = owned.saturating_add(count);
        }
        Faults::unless_empty(faults).map(|()| Some(stock))
    }

    pub fn of(&self, troop: &Id) -> u32 {
        self.models.get(troop).copied().unwrap_or_default()
    }

    /// Uses up models, which must be there.
    pub fn take(&mut self, troop: &Id, count: u32) {
        self.models.entry(troop.clone()).and_modify(|left| *left -= count);
    }

    pub fn give_back(&mut self, troop: &Id, count: u32) {
        *self.models.entry(troop.clone()).or_default() += count;
    }
}
