//! Asks a viewer to print a PDF at actual size, and two-sided if it has backs.
//!
//! Typst's writer has no such setting. It writes the catalogue last, so the keys can be added in
//! place, and only the offset of the cross-reference table moves.

use super::setup::{Backs, Flip, Setup};

const PREFERENCES: &[u8] = b"/ViewerPreferences<<";
const TABLE_AT: &[u8] = b"startxref\n";

/// A PDF of any other shape is left as it is.
pub fn with_preferences(mut pdf: Vec<u8>, setup: Setup) -> Vec<u8> {
    let sides = match (setup.backs, setup.flip) {
        (Backs::Duplex, Flip::Long) => "/Duplex/DuplexFlipLongEdge",
        (Backs::Duplex, Flip::Short) => "/Duplex/DuplexFlipShortEdge",
        _ => "",
    };
    let keys = format!("/PrintScaling/None{sides}");
    if let Some(Ending { preferences, table, table_at }) = Ending::of(&pdf) {
        pdf.truncate(table_at);
        pdf.extend(format!("{}\n%%EOF", table + keys.len()).bytes());
        pdf.splice(preferences..preferences, keys.bytes());
    }
    pdf
}

/// Offsets in a PDF.
struct Ending {
    /// Inside the catalogue's dictionary of preferences.
    preferences: usize,
    /// Of the cross-reference table.
    table: usize,
    /// Of the number that gives `table`.
    table_at: usize,
}

impl Ending {
    fn of(pdf: &[u8]) -> Option<Self> {
        let table_at = after_last(pdf, TABLE_AT)?;
        let table = str::from_utf8(&pdf[table_at..]).ok()?.lines().next()?.parse().ok()?;
        let last_object = after_last(pdf.get(..table)?, b" obj\n")?;
        let preferences = last_object + after_last(&pdf[last_object..table], PREFERENCES)?;
        Some(Self { preferences, table, table_at })
    }
}

fn after_last(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).rposition(|window| window == mark).map(|at| at + mark.len())
}
