//! Writes a job's files: each one whole, and none until all are ready.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::disk::{self, Disk};
use super::read::{self, failure};
use crate::fault::{Fault, Result};
use crate::input::{TextFile, seal};
use crate::job::{Changed, Writing};
use crate::limits;
use crate::words::{count, series};

/// Files that are ready to be put in place. Dropping it leaves all as it was.
pub struct Batch<'a> {
    disk: &'a dyn Disk,
    staged: Vec<(PathBuf, Staged<'a>)>,
    /// Those that may be saved over again, and whether each replaces one.
    saved: Vec<(PathBuf, bool)>,
}

enum Staged<'a> {
    New(TempPath),
    /// With the file that it replaces, behind any links.
    Over(TempPath, PathBuf),
    /// For a pipe or a device, which renaming would replace.
    Stream(&'a [u8]),
}

impl<'a> Batch<'a> {
    pub fn new(disk: &'a dyn Disk) -> Self {
        Self { disk, staged: Vec::new(), saved: Vec::new() }
    }

    /// Readies a file that may replace another.
    pub fn replace(&mut self, path: &Path, bytes: &'a [u8]) -> Result<(), Fault> {
        let failed = |error: io::Error| failure("write", path, &error);
        let staged = match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(failed(io::ErrorKind::IsADirectory.into())),
            Ok(old) if !old.is_file() => Staged::Stream(bytes),
            Ok(old) => {
                refuse_read_only(self.disk, path, &old)?;
                let real = fs::canonicalize(path).map_err(failed)?;
                Staged::Over(stage(self.disk, &real, bytes, Some(&old)).map_err(failed)?, real)
            }
            Err(_) => {
                refuse_dangling(path)?;
                Staged::Over(stage(self.disk, path, bytes, None).map_err(failed)?, path.to_owned())
            }
        };
        self.staged.push((path.to_owned(), staged));
        Ok(())
    }

    fn create(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        let failed = |error: io::Error| failure("create", path, &error);
        if path.exists() {
            return Err(failed(io::ErrorKind::AlreadyExists.into()));
        }
        refuse_dangling(path)?;
        let staged = stage(self.disk, path, bytes, None).map_err(failed)?;
        self.staged.push((path.to_owned(), Staged::New(staged)));
        Ok(())
    }

    /// Readies a file that the engine changed, if it may replace what is there.
    pub fn add(&mut self, file: &'a Changed) -> Result<(), Fault> {
        let Changed { path, text, writing } = file;
        let old = || {
            let bytes = read::bytes(path, limits::TYPED_FILE_BYTES).ok()?;
            TextFile::decode(String::new(), &bytes).ok().map(|file| file.text)
        };
        let shown = path.display();
        match writing {
            Writing::New => self.create(path, text.as_bytes()),
            Writing::Revision => self.replace(path, text.as_bytes()),
            Writing::NewOrSame if !path.exists() => {
                let folder = folder_of(path);
                fs::create_dir_all(folder).map_err(|error| failure("create", folder, &error))?;
                self.create(path, text.as_bytes())
            }
            Writing::NewOrSame if old().as_ref() == Some(text) => Ok(()),
            Writing::NewOrSame => {
                Err(Fault::new(format!("{shown} already exists, with other rules in it"))
                    .remedy("export to a new folder"))
            }
            Writing::OverUnedited if path.is_dir() => {
                Err(Fault::new(format!("cannot save to {shown}: it is a folder"))
                    .remedy("name a file in it"))
            }
            Writing::OverUnedited => {
                let is_unedited =
                    || path.is_file() && old().is_some_and(|it| seal::is_unedited(&it));
                if path.exists() && !is_unedited() {
                    let cause = format!("{shown} exists, and holds changes that would be lost");
                    return Err(
                        Fault::new(cause).remedy("save under another name, or delete it first")
                    );
                }
                self.saved.push((path.clone(), path.exists()));
                self.replace(path, text.as_bytes())
            }
        }
    }

    /// Puts every file in its place. Says which were saved, if any were.
    pub fn commit(self) -> Result<Option<String>, Fault> {
        for (path, staged) in self.staged {
            let written = match staged {
                Staged::New(file) => self.disk.place_new(file, &path),
                Staged::Over(file, real) => self.disk.rename(file, &real),
                Staged::Stream(bytes) => fs::write(&path, bytes),
            };
            written.map_err(|error| match error.kind() {
                // The file and its folder have both proved writable, so on Windows it is in use.
                io::ErrorKind::PermissionDenied if self.disk.is_windows() => held(&path),
                _ => unwritten(self.disk, &path, &error),
            })?;
        }
        let (paths, replaces): (Vec<PathBuf>, Vec<bool>) = self.saved.into_iter().unzip();
        let saved = format!("Saved {}", span(&paths));
        Ok(match replaces.into_iter().filter(|replaces| *replaces).count() {
            _ if paths.is_empty() => None,
            0 => Some(saved),
            n => {
                Some(format!("{saved}, replacing {}", count(n, "unedited file", "unedited files")))
            }
        })
    }
}

/// "a.png", or "a-01.png to a-09.png".
pub fn span(paths: &[PathBuf]) -> String {
    let ends = [paths.first(), paths.iter().skip(1).next_back()];
    series(ends.iter().flatten().map(|path| path.display()), "to")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritten(disk: &dyn Disk, path: &Path, error: &io::Error) -> Fault {
    if disk.is_held(error) { held(path) } else { failure("write", path, error) }
}

fn held(path: &Path) -> Fault {
    Fault::new(format!("cannot write {}: another program has it open", path.display()))
        .remedy("close it in your viewer or editor, and try again")
}

/// Renaming asks nothing of the file itself, so this asks whether it may be written.
fn refuse_read_only(disk: &dyn Disk, path: &Path, old: &Metadata) -> Result<(), Fault> {
    if old.permissions().readonly() {
        return Err(Fault::new(format!("cannot write {}: it is read-only", path.display()))
            .remedy("make it writable, or use a copy; nothing was changed"));
    }
    disk.open_to_write(path).map(drop).map_err(|error| unwritten(disk, path, &error))
}

fn refuse_dangling(path: &Path) -> Result<(), Fault> {
    let Ok(target) = fs::read_link(path) else { return Ok(()) };
    let (path, target) = (path.display(), target.display());
    Err(Fault::new(format!("cannot write {path}: it is a link to {target}, which does not exist"))
        .remedy("mend or remove the link, or write somewhere else"))
}

/// A finished temporary file beside `path`, with the rights of the `old` one.
fn stage(
    disk: &dyn Disk,
    path: &Path,
    bytes: &[u8],
    old: Option<&Metadata>,
) -> io::Result<TempPath> {
    let open = |path: &Path| File::create_new(path);
    let mut staged = tempfile::Builder::new().make_in(folder_of(path), open)?;
    if let Some(old) = old {
        #[cfg(unix)]
        disk::unless_unsupported(keep_owners(staged.as_file(), old))?;
        // A stick gives all its files the same rights, and refuses to be asked for any.
        if staged.as_file().metadata()?.permissions() != old.permissions() {
            disk::unless_unsupported(staged.as_file().set_permissions(old.permissions()))?;
        }
    }
    staged.as_file_mut().write_all(bytes)?;
    disk.flush(staged.as_file())?;
    Ok(staged.into_temp_path())
}

/// Only root may give a file away, but any member may give it to a group.
#[cfg(unix)]
fn keep_owners(new: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let now = new.metadata()?;
    if (now.uid(), now.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    let kept = fchown(new, Some(old.uid()), Some(old.gid()));
    let kept = kept.or_else(|_| fchown(new, None, Some(old.gid())));
    // The group matters only if it has rights that others lack.
    let group_matters = (old.mode() >> 3) & !old.mode() & 0o7 != 0;
    if group_matters { kept } else { Ok(()) }
}

/// Waits for the sole right to change the file at `path`, which lasts as long as the result.
/// There is none if its disk has no locks.
pub fn lock(disk: &dyn Disk, path: &Path) -> Result<Option<File>, Fault> {
    // Each write replaces the file, so the lock is on one beside it, which is never removed.
    let real = fs::canonicalize(path).map_err(|error| failure("read", path, &error))?;
    let old = fs::metadata(&real).ok().filter(Metadata::is_file).ok_or_else(|| {
        Fault::new(format!("{} is not a file", path.display())).remedy("name a file on disk")
    })?;
    refuse_read_only(disk, path, &old)?;
    let beside =
        real.with_file_name(format!(".{}.lock", real.file_name().unwrap_or_default().display()));
    let failed = |error| failure("lock", path, &error);
    if !beside.exists() {
        make_lock(disk, &beside, &old).map_err(failed)?;
    }
    // NFS locks only a file that is open for writing. Other disks lock one that is not ours too.
    let file = disk.open_to_write(&beside).or_else(|_| File::open(&beside)).map_err(failed)?;
    match disk.lock(&file) {
        Ok(()) => Ok(Some(file)),
        Err(error) if disk::is_unsupported(&error) => Ok(None),
        Err(error) => Err(failed(error)),
    }
}

/// It has the rights of the file that it `guards`, so that whoever may change that can open it.
fn make_lock(disk: &dyn Disk, path: &Path, guards: &Metadata) -> io::Result<()> {
    if disk.rename_if_free(stage(disk, path, &[], Some(guards))?, path).is_ok() || path.exists() {
        return Ok(());
    }
    // Renaming over a claimed name could replace a lock that another run has taken by then.
    File::options().append(true).create(true).open(path).map(drop)
}

#[cfg(all(test, unix))]
mod tests;
