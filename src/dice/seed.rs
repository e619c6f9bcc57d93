//! The word from which every roll of a job follows.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::Dice;
use crate::fault::Fault;
use crate::input::{Name, serde_as_text};

/// Any word or number. People retype it from paper, so its letter case does not matter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seed(Name);

impl Seed {
    /// A short seed that can be said aloud, made from `entropy`.
    pub fn fresh(entropy: [u8; 32]) -> Result<Self, Fault> {
        const CONSONANTS: &[u8] = b"bdfghjkmnprstvwz";
        const VOWELS: &[u8] = b"aeiou";
        const DIGITS: &[u8] = b"23456789";
        let mut dice = Dice::from_key(entropy);
        let pattern = [CONSONANTS, VOWELS, CONSONANTS, VOWELS, CONSONANTS, DIGITS, DIGITS];
        pattern.map(|set| char::from(set[dice.below(set.len())])).iter().collect::<String>().parse()
    }

    /// The stream for one step, named like `village/tiles` or `joust/order/3`. No stream's draws
    /// affect another's, so one change does not re-roll the rest.
    pub fn dice(&self, stream: &str) -> Dice {
        let key = Sha256::new().chain_update(self.0.key()).chain_update([0]).chain_update(stream);
        Dice::from_key(key.finalize().into())
    }

    /// Its plain letters and digits, for a file name.
    pub fn slug(&self) -> String {
        self.0.key().chars().filter(char::is_ascii_alphanumeric).take(24).collect()
    }
}

impl From<Name> for Seed {
    fn from(name: Name) -> Self {
        Self(name)
    }
}

impl FromStr for Seed {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        typed.parse().map(Self).map_err(|_| {
            Fault::new("a seed must be one line of 1 to 80 characters")
                .remedy("use any word or number, or leave it out for a fresh one")
        })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(Seed, { "type": ["string", "integer"], "tsType": "string" });
