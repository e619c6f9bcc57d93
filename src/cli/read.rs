//! Reads what the engine wants.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::fault::Fault;
use crate::job::{Given, Want, Wanted};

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

/// The start of a file: one byte more than `most`, so that too large a one is known as such.
pub fn bytes(path: &Path, most: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failure("read", path, &error))?;
    Ok(bytes)
}

pub fn given(want: &Want) -> Given {
    let Want { path, kind } = want;
    let found = match kind {
        Wanted::File { most_bytes } => bytes(path, *most_bytes).map(Given::File),
        Wanted::Folder => fs::read_dir(path)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name().into())).collect())
            .map(Given::Folder)
            .map_err(|error| failure("read the folder", path, &error)),
    };
    found.unwrap_or_else(Given::from)
}
