//! Writes a job's files: each one whole, and none until all are ready.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::read::{self, failure};
use crate::fault::{Fault, Result};
use crate::input::{TextFile, seal};
use crate::job::{Changed, Writing};
use crate::limits;
use crate::words::{count, series};

/// Files that are ready to be put in place. Dropping it leaves all as it was.
#[derive(Default)]
pub struct Batch<'a> {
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
    /// Readies a file that may replace another.
    pub fn replace(&mut self, path: &Path, bytes: &'a [u8]) -> Result<(), Fault> {
        let failed = |error: io::Error| failure("write", path, &error);
        let staged = match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(failed(io::ErrorKind::IsADirectory.into())),
            Ok(old) if !old.is_file() => Staged::Stream(bytes),
            Ok(old) => {
                refuse_read_only(path, &old)?;
                let real = fs::canonicalize(path).map_err(failed)?;
                Staged::Over(stage(&real, bytes, Some(&old)).map_err(failed)?, real)
            }
            Err(_) => {
                refuse_dangling(path)?;
                Staged::Over(stage(path, bytes, None).map_err(failed)?, path.to_owned())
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
        self.staged.push((path.to_owned(), Staged::New(stage(path, bytes, None).map_err(failed)?)));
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
                Staged::New(file) => file.persist_noclobber(&path).map_err(|it| it.error),
                Staged::Over(file, real) => file.persist(real).map_err(|it| it.error),
                Staged::Stream(bytes) => fs::write(&path, bytes),
            };
            written.map_err(|error| failure("write", &path, &error))?;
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

/// Renaming asks nothing of the file itself, so this asks whether it may be written.
fn refuse_read_only(path: &Path, old: &Metadata) -> Result<(), Fault> {
    if old.permissions().readonly() {
        return Err(Fault::new(format!("cannot write {}: it is read-only", path.display()))
            .remedy("make it writable, or use a copy; nothing was changed"));
    }
    let opened = File::options().write(true).open(path);
    opened.map(drop).map_err(|error| failure("write", path, &error))
}

fn refuse_dangling(path: &Path) -> Result<(), Fault> {
    let Ok(target) = fs::read_link(path) else { return Ok(()) };
    let (path, target) = (path.display(), target.display());
    Err(Fault::new(format!("cannot write {path}: it is a link to {target}, which does not exist"))
        .remedy("mend or remove the link, or write somewhere else"))
}

/// A finished temporary file beside `path`, with the rights of the `old` one.
fn stage(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<TempPath> {
    let open = |path: &Path| File::create_new(path);
    let mut staged = tempfile::Builder::new().make_in(folder_of(path), open)?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owners(staged.as_file(), old)?;
        staged.as_file().set_permissions(old.permissions())?;
    }
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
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
pub fn lock(path: &Path) -> Result<File, Fault> {
    // Each write replaces the file, so the lock is on one beside it, which is never removed.
    let real = fs::canonicalize(path).map_err(|error| failure("read", path, &error))?;
    let old = fs::metadata(&real).ok().filter(Metadata::is_file).ok_or_else(|| {
        Fault::new(format!("{} is not a file", path.display())).remedy("name a file on disk")
    })?;
    refuse_read_only(path, &old)?;
    let beside =
        real.with_file_name(format!(".{}.lock", real.file_name().unwrap_or_default().display()));
    // Whoever may change the file must be able to open its lock.
    let make = |_| {
        let made = stage(&beside, &[], Some(&old))?.persist_noclobber(&beside);
        File::open(&beside).map_err(|error| made.err().map_or(error, |failed| failed.error))
    };
    File::open(&beside)
        .or_else(make)
        .and_then(|file| file.lock().map(|()| file))
        .map_err(|error| failure("lock", path, &error))
}
