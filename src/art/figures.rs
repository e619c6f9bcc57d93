//! People and animals, as a map shows them. `templates/art/figures.typ` draws each shape.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Chicken,
    Goose,
    Goat,
    Sheep,
    Pig,
    Cow,
    Horse,
    Person,
    /// A plain disc, for anything else.
    #[default]
    Counter,
}
