//! A tournament file that has been read.

use serde::{Deserialize, Serialize};

use super::file::{Chronicle, Event, FORMAT, LOG};
use super::state::State;
use crate::fault::Fault;
use crate::input::Tree;
use crate::ledger::{Ledger, Shape};

/// What a file says, and where that leaves things. Only the first is stored.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Chronicle")]
pub struct Tournament {
    chronicle: Chronicle,
    pub state: State,
}

impl Ledger for Tournament {
    const SHAPE: Shape = Shape {
        what: "tournament",
        format: FORMAT,
        command: "tournament new",
        founders: "knights",
        log: LOG,
        others: &[],
    };

    fn read(tree: &Tree) -> Result<Self, Fault> {
        let chronicle = Chronicle::read(tree)?;
        let blame =
            |(path, fault): (String, Fault)| tree.blame(&path, Fault { option: None, ..fault });
        Ok(Self { state: chronicle.replay().map_err(blame)?, chronicle })
    }
}

impl Tournament {
    /// The event that `undo` would take back, and its place. The first round is part of the start.
    pub fn last_change(&self) -> Result<(usize, &Event), Fault> {
        let last = self.chronicle.log.iter().enumerate().next_back();
        last.filter(|(index, event)| *index > 0 || !matches!(event, Event::Pairing(_))).ok_or_else(
            || {
                Fault::new("there is nothing to undo: the tournament is as it began")
                    .remedy("to start afresh, make a new one")
            },
        )
    }
}

impl TryFrom<Chronicle> for Tournament {
    type Error = Fault;

    fn try_from(chronicle: Chronicle) -> Result<Self, Fault> {
        Ok(Self { state: chronicle.replay().map_err(|(_, fault)| fault)?, chronicle })
    }
}

impl Serialize for Tournament {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.chronicle.serialize(to)
    }
}
