//! From parts to paper: Typst source, layout and export. This module knows no game.

mod attachment;
mod cache;
mod direction;
mod document;
mod enlarging;
mod export;
mod fonts;
mod layout;
mod length;
mod library;
mod line;
mod literal;
mod numbering;
mod part;
mod picture;
mod preferences;
#[cfg(test)]
pub(crate) mod proof;
mod reuse;
mod room;
mod setup;
mod single;
mod slim;
#[cfg(test)]
pub(crate) mod tests;
mod uvtt;
mod world;

pub use attachment::attachment;
pub use direction::{in_order, right_to_left};
pub use document::Document;
pub use export::{Pages, svg};
pub use fonts::{Fonts, SpareFont, Spares, missing_characters};
pub use layout::Layout;
pub use length::too_much;
pub use line::Line;
pub use literal::{StringEscaper, filters};
pub(crate) use part::layouts;
pub use part::{Layouts, Part, Printable, Reader};
pub use picture::{Dpi, png};
pub use preferences::with_preferences;
pub use room::Room;
pub use setup::{Backs, Cards, Paper, PrintOptions, Setup};
pub use single::Chosen;
pub use uvtt::VirtualTable;
pub use world::Typesetter;
