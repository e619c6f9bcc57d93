//! People and animals: as a map shows them, which `templates/art/figures.typ` draws, and as stand-ups.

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

/// An inhabitant as a stand-up figure. `templates/art/beasts/` and `villagers.typ` draw each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Portrait {
    Chicken,
    Goose,
    Goat,
    Sheep,
    Pig,
    Cow,
    Horse,
    Bull,
    Docile,
    Angry,
    Guard,
    /// For anything else.
    Bundle,
}

impl Portrait {
    /// The nearest to a map's `shape`.
    pub fn of(shape: Shape, fights: bool) -> Self {
        match shape {
            Shape::Chicken => Self::Chicken,
            Shape::Goose => Self::Goose,
            Shape::Goat => Self::Goat,
            Shape::Sheep => Self::Sheep,
            Shape::Pig => Self::Pig,
            Shape::Cow => Self::Cow,
            Shape::Horse => Self::Horse,
            Shape::Person if fights => Self::Angry,
            Shape::Person => Self::Docile,
            Shape::Counter => Self::Bundle,
        }
    }
}

/// About how many sheets mounted `knights` take, each with his strip of the lists.
pub fn lists_sheets(knights: usize, height: f64) -> usize {
    let to_two_sheets = match height {
        ..=20.0 => 7,
        ..=30.0 => 5,
        ..=40.0 => 4,
        _ => 2,
    };
    (2 * knights + 1).div_ceil(to_two_sheets)
}
