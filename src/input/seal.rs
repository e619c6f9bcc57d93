//! A last line by which a saved file is known to be as it was written.

use sha2::{Digest, Sha256};

const SEAL: &str = "# While this file is unedited, --save may replace it. Fingerprint: ";

pub fn sealed(text: &str) -> String {
    format!("{text}{SEAL}{}\n", fingerprint(text))
}

/// `text` without any seal.
pub fn unsealed(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with(SEAL)).collect()
}

#[cfg(feature = "cli")]
pub fn is_unedited(text: &str) -> bool {
    text.rsplit_once(SEAL).is_some_and(|(body, seal)| seal.trim() == fingerprint(body))
}

/// Twelve hexadecimal digits that stand for `text`.
pub fn fingerprint(text: &str) -> String {
    let digest = Sha256::digest(text.replace("\r\n", "\n"));
    digest.iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}
