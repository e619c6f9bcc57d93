//! The model scenery that a club has, which need not be printed.

use serde::{Deserialize, Serialize};

/// Each is in inches or in pieces. By default there is none of any.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Supplies {
    pub lane: Supply,
    pub stream: Supply,
    pub hedge: Supply,
    pub wall: Supply,
    pub bridges: Supply,
    pub fords: Supply,
    pub woods: Supply,
    pub fields: Supply,
    pub trees: Supply,
    pub wells: Supply,
}

impl Supplies {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// What is left of one kind.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Supply(pub f64);

impl Supply {
    /// Whether there is too little for a piece of this `size`. Otherwise that much is used up.
    pub(super) fn lacks(&mut self, size: f64) -> bool {
        const ROUNDING: f64 = 1e-6;
        let lacks = size > self.0 + ROUNDING;
        if !lacks {
            self.0 -= size;
        }
        lacks
    }
}
