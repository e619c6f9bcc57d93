//! Tells which format a path asks for, and which a file holds.

use std::path::Path;

use clap::ValueEnum;

use super::read;
use crate::fault::Fault;
use crate::input::{TextFile, Value};
use crate::job::Format;
use crate::limits;
use crate::words::series;

/// The format that a file's ending names. An ending that names none is refused.
pub fn by_ending(path: &Path) -> Result<Option<Format>, Fault> {
    let Some(ending) = path.extension() else { return Ok(None) };
    let formats = || Format::value_variants().iter().copied();
    let found = formats().find(|format| ending.eq_ignore_ascii_case(format.extension()));
    found.map(Some).ok_or_else(|| {
        let endings = series(formats().map(|format| format!(".{}", format.extension())), "or");
        Fault::new(format!("playaid writes no .{} file", ending.display()))
            .remedy(format!("end the name with {endings}, or say what to write with --format"))
            .about("output")
    })
}

/// Refuses to let `format` replace a file that holds anything else.
pub fn refuse_other(path: &Path, format: Format) -> Result<(), Fault> {
    if !path.is_file() {
        return Ok(());
    }
    let bytes = read::bytes(path, limits::LEDGER_BYTES)?;
    if bytes.is_empty() || held(&bytes) == Some(format) {
        return Ok(());
    }
    let (path, ending) = (path.display(), format.extension());
    Err(Fault::new(format!("{path} exists, is not a .{ending} file, and would be lost"))
        .remedy("write to another file, or delete it first"))
}

/// None for a file that no result could be, such as a plan or a campaign.
fn held(bytes: &[u8]) -> Option<Format> {
    const OPENINGS: [(&[u8], Format); 7] = [
        (b"%PDF", Format::Pdf),
        (b"\x89PNG", Format::Png),
        (b"<svg", Format::Svg),
        (b"// Made by playaid", Format::Typ),
        (b"{\"format\":0.", Format::Uvtt),
        (b"{", Format::Json),
        (b"[\n  {", Format::Json),
    ];
    if let Some((_, format)) = OPENINGS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(*format);
    }
    let file = TextFile::decode(String::new(), bytes).ok()?;
    // A plan with a slip in it is still a plan, so one line of TOML is enough.
    let is_toml = |line: &str| {
        let parsed = TextFile::new("", line).parse().map(|tree| tree.value);
        matches!(parsed, Ok(Value::Table(entries)) if !entries.is_empty())
    };
    (!file.text.lines().take(100).any(is_toml)).then_some(Format::Text)
}
