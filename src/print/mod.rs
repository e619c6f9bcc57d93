//! From parts to paper: Typst source, layout and export. This module knows no game.

mod attachment;
mod document;
mod export;
mod fonts;
mod layout;
mod literal;
mod numbering;
mod part;
mod setup;
#[cfg(test)]
mod tests;
mod world;

pub use attachment::attachment;
pub use document::Document;
pub use export::Pages;
pub use fonts::Fonts;
pub use literal::{StringEscaper, filters};
pub(crate) use part::layouts;
pub use part::{Layouts, Part, Printable, Reader};
pub use setup::{Backs, Flip, Ink, Offset, Paper, Setup};
