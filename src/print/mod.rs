//! From parts to paper: Typst source, layout and export. This module knows no game.

mod attachment;
mod cache;
mod document;
mod export;
mod fonts;
mod layout;
mod line;
mod literal;
mod numbering;
mod part;
#[cfg(test)]
pub(crate) mod proof;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod world;

pub use attachment::attachment;
pub use document::{Document, too_much};
pub use export::{Pages, png, svg};
pub use fonts::Fonts;
pub use layout::Layout;
pub use line::Line;
pub use literal::{StringEscaper, filters};
pub(crate) use part::layouts;
pub use part::{Layouts, Part, Printable, Reader};
pub use setup::{Backs, Paper, PrintOptions, Setup};
pub use world::Typesetter;
