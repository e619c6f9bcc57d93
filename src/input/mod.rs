//! Reading what people type: TOML files, ids, names and lengths.
//!
//! Every typed file goes through [`TextFile::parse`] and [`Tree::read`], so all of them forgive
//! the same slips and report faults in the same way.

mod complaints;
mod de;
mod id;
mod length;
mod name;
mod own;
mod tree;

pub use id::{Id, Table, look_up, unknown};
pub use length::{Length, Size};
pub use name::Name;
pub use own::OwnFile;
pub use tree::{Node, TextFile, Tree, Value};

/// Gives a type that parses from text and displays as text the same form in TOML and JSON.
macro_rules! serde_as_text {
    ($kind:ty) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text: String = serde::Deserialize::deserialize(from)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
