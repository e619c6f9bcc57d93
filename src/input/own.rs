//! The `--own` file, in which a club lists its models for both retinues and villages.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::fault::Fault;
use crate::input::{Node, TextFile, Tree};

const FORMAT: u32 = 1;

/// The keys that the file may have. Each game reads its own, and passes over the rest.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Keys {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "troops")]
    _troops: IgnoredAny,
    #[serde(rename = "inhabitants")]
    _inhabitants: IgnoredAny,
    #[serde(rename = "buildings")]
    _buildings: IgnoredAny,
    #[serde(rename = "scenery")]
    _scenery: IgnoredAny,
}

/// An `--own` file of a known format, with no unknown section.
pub struct OwnFile {
    pub tree: Tree,
}

impl OwnFile {
    pub fn open(file: &TextFile) -> Result<Self, Fault> {
        let tree = file.parse()?;
        tree.check_format(FORMAT)?;
        tree.read::<Keys>()?;
        Ok(Self { tree })
    }

    /// One section. If it is left out, it sets no limit.
    pub fn section<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Fault> {
        self.tree.child(key).map(Node::read).transpose()
    }
}
