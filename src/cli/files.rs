//! Reading files within limits, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::fault::Fault;
use crate::input::TextFile;
use crate::limits;

/// The fault for a failure to `verb` (read, write…) `path`.
pub fn failure(verb: &str, path: &Path, error: &io::Error) -> Fault {
    let (cause, remedy) = match error.kind() {
        io::ErrorKind::NotFound => ("there is no such file or folder", "check the path"),
        io::ErrorKind::IsADirectory => ("it is a folder", "name a file"),
        io::ErrorKind::NotADirectory => ("a file stands where a folder should", "check the path"),
        io::ErrorKind::AlreadyExists => ("it already exists", "choose another name"),
        io::ErrorKind::PermissionDenied => ("permission is denied", "check its permissions"),
        io::ErrorKind::StorageFull => ("the disk is full", "make room; nothing was changed"),
        _ => return Fault::new(format!("cannot {verb} {}: {error}", path.display())),
    };
    Fault::new(format!("cannot {verb} {}: {cause}", path.display())).remedy(remedy)
}

/// The bytes of a file of at most `most` bytes.
pub fn read_bytes(path: &Path, most: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failure("read", path, &error))?;
    if bytes.len() > most {
        let cause = format!("{} is too large: the limit is {} MB", path.display(), most >> 20);
        return Err(Fault::new(cause).remedy("check that it is the right file"));
    }
    Ok(bytes)
}

/// The text of a file that a person typed.
pub fn read_typed(path: &Path) -> Result<TextFile, Fault> {
    read_text(path, limits::TYPED_FILE_BYTES)
}

/// As [`read_typed`], for a file with a limit of its own.
pub fn read_text(path: &Path, most: usize) -> Result<TextFile, Fault> {
    let bytes = read_bytes(path, most)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        let line = text.lines().take_while(|line| !line.contains(['\u{fffd}', '\0'])).count() + 1;
        return Err(Fault::new(format!("{}:{line}: this is not UTF-8 text", path.display()))
            .remedy("check that it is the right file, and save it as plain text in UTF-8"));
    }
    Ok(TextFile::new(path.display().to_string(), text))
}

/// Replaces or creates a file in one step, so that it is never seen half written.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let replace = || {
        // Renaming over a link, a pipe or a device would replace the thing itself.
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        let target = if old.is_some() { fs::canonicalize(path)? } else { path.to_owned() };
        let staged = stage(&target, bytes)?;
        if let Some(old) = old {
            staged.as_file().set_permissions(old.permissions())?;
        }
        staged.persist(&target).map(drop).map_err(|failed| failed.error)
    };
    replace().map_err(|error| failure("write", path, &error))
}

/// As [`write`], but refuses to replace anything.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    stage(path, bytes)
        .and_then(|staged| staged.persist_noclobber(path).map(drop).map_err(|failed| failed.error))
        .map_err(|error| failure("create", path, &error))
}

/// A finished temporary file beside `path`.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let open = |path: &Path| File::create_new(path);
    let mut staged = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), open)?;
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}
