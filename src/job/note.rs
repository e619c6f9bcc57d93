//! What a job has to tell the user, short of failing.

use schemars::JsonSchema;
use serde::Serialize;

use crate::fault::Fault;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Note {
    pub level: Level,
    pub message: Fault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Something may not be as it was meant.
    Warning,
    /// Something is worth knowing.
    Remark,
    /// True once the job's files are written.
    Done,
}
