//! Reading what people type: TOML files, ids, names and lengths.
//!
//! Every typed file goes through [`TextFile::parse`] and [`Tree::read`], so all of them forgive
//! the same slips and report faults in the same way.

mod complaints;
mod de;
mod id;
mod length;
mod name;
mod name_list;
mod own;
mod rewrite;
pub mod seal;
mod tree;
mod values;

pub use id::{Id, Table, look_up, unknown};
pub use length::{Length, Size};
pub use name::Name;
pub use name_list::NameList;
pub use own::OwnFile;
pub use tree::{Node, TextFile, Tree, Value};
pub use values::Guide;

/// Gives a type that parses from text and displays as text the same form in TOML and JSON. One
/// that may be typed as a number too gives its schema.
macro_rules! serde_as_text {
    ($kind:ty) => {
        $crate::input::serde_as_text!($kind, { "type": "string" });
    };
    ($kind:ty, $schema:tt) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl schemars::JsonSchema for $kind {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($kind).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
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

/// Stands in a schema for bytes, which reach a browser as a `Uint8Array`.
#[derive(schemars::JsonSchema)]
#[schemars(inline, extend("tsType" = "Uint8Array"))]
pub struct BytesSchema {}
