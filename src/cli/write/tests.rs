//! Writing on other computers' disks, whose errors are injected.

use std::io::ErrorKind;

use rustix::io::Errno;
use tempfile::{PathPersistError, TempDir};

use super::*;
use crate::cli::disk::ThisComputer;

/// A disk whose calls fail with these codes.
#[derive(Default)]
struct Odd {
    is_windows: bool,
    /// As NFS, which locks only a file that is open for writing.
    is_nfs: bool,
    open: Option<i32>,
    sync: Option<Errno>,
    lock: Option<Errno>,
    rename: Option<fn() -> io::Error>,
    rename_if_free: Option<Errno>,
}

fn fail(code: Option<Errno>) -> io::Result<()> {
    code.map_or(Ok(()), |code| Err(code.into()))
}

impl Disk for Odd {
    fn is_windows(&self) -> bool {
        self.is_windows
    }

    fn open_to_write(&self, path: &Path) -> io::Result<File> {
        fail(self.open.map(Errno::from_raw_os_error))?;
        ThisComputer.open_to_write(path)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        fail(self.sync).and_then(|()| ThisComputer.sync(file))
    }

    fn lock(&self, file: &File) -> io::Result<()> {
        let is_read_only = file.set_len(0).is_err();
        fail(self.lock.or((self.is_nfs && is_read_only).then_some(Errno::BADF)))?;
        ThisComputer.lock(file)
    }

    fn rename(&self, staged: TempPath, path: &Path) -> io::Result<()> {
        self.rename.map_or_else(|| ThisComputer.rename(staged, path), |error| Err(error()))
    }

    fn rename_if_free(&self, staged: TempPath, path: &Path) -> Result<(), PathPersistError> {
        match fail(self.rename_if_free) {
            Ok(()) => ThisComputer.rename_if_free(staged, path),
            Err(error) => Err(PathPersistError { error, path: staged }),
        }
    }
}

/// A folder, and the one file in it, which holds "old".
fn folder() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn contents(folder: &TempDir) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut all: Vec<String> = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    all.sort();
    all
}

fn replace(disk: &Odd, path: &Path) -> Result<(), Fault> {
    let mut batch = Batch::new(disk);
    batch.replace(path, b"new")?;
    batch.commit().map(drop)
}

/// Makes the file `path`, and does `meanwhile` just before it is put in place.
fn create(disk: &Odd, path: &Path, meanwhile: impl FnOnce()) -> Result<(), Fault> {
    let mut batch = Batch::new(disk);
    batch.create(path, b"new")?;
    meanwhile();
    batch.commit().map(drop)
}

fn is_locked(folder: &TempDir) -> bool {
    File::open(folder.path().join(".old.lock")).unwrap().try_lock().is_err()
}

#[test]
fn nfs_and_exfat_lock_a_file_again_and_again() {
    let nfs = Odd { is_nfs: true, ..Odd::default() };
    let exfat = Odd { rename_if_free: Some(Errno::NOTSUP), ..Odd::default() };
    for disk in [nfs, exfat] {
        let (folder, path) = folder();
        for _ in 0..3 {
            let held = lock(&disk, &path).unwrap();
            assert!(held.is_some() && is_locked(&folder));
        }
        assert_eq!(contents(&folder), ["", "old"]);
    }
}

#[test]
fn a_disk_with_no_locks_is_told_from_one_that_failed() {
    let (_folder, path) = folder();
    let with = |code| lock(&Odd { lock: Some(code), ..Odd::default() }, &path);
    assert!(with(Errno::NOLCK).unwrap().is_none() && with(Errno::NOTSUP).unwrap().is_none());
    assert!(with(Errno::IO).unwrap_err().cause.starts_with("cannot lock"));
}

#[test]
fn a_share_that_cannot_sync_is_written_and_a_failed_sync_loses_nothing() {
    for (code, left) in [
        (Errno::NOTSUP, "new"),
        (Errno::NOTTY, "new"),
        (Errno::INVAL, "new"),
        (Errno::IO, "old"),
        (Errno::NOSPC, "old"),
    ] {
        let (folder, path) = folder();
        let outcome = replace(&Odd { sync: Some(code), ..Odd::default() }, &path);
        assert_eq!((outcome.is_ok(), contents(&folder)), (left == "new", vec![left.to_owned()]));
    }
}

#[test]
fn exfat_takes_a_new_file_and_still_replaces_none() {
    for code in [Errno::NOTSUP, Errno::PERM] {
        let (folder, _) = folder();
        let exfat = Odd { rename_if_free: Some(code), ..Odd::default() };
        create(&exfat, &folder.path().join("a"), || ()).unwrap();

        let raced = folder.path().join("b");
        let fault = create(&exfat, &raced, || fs::write(&raced, "theirs").unwrap()).unwrap_err();
        assert!(fault.cause.ends_with("it already exists"), "{fault}");

        let pulled_out = Odd { rename: Some(|| Errno::IO.into()), ..exfat };
        create(&pulled_out, &folder.path().join("c"), || ()).unwrap_err();
        assert_eq!(contents(&folder), ["new", "old", "theirs"]);
    }
}

#[test]
fn a_file_that_a_viewer_holds_is_to_be_closed() {
    let (folder, path) = folder();
    let denied: Option<fn() -> io::Error> = Some(|| ErrorKind::PermissionDenied.into());
    for (disk, remedy) in [
        (Odd { is_windows: true, open: Some(32), ..Odd::default() }, "close it"),
        (Odd { is_windows: true, rename: denied, ..Odd::default() }, "close it"),
        (Odd { rename: Some(|| Errno::BUSY.into()), ..Odd::default() }, "close it"),
        (Odd { rename: denied, ..Odd::default() }, "check its permissions"),
    ] {
        let fault = replace(&disk, &path).unwrap_err();
        assert!(fault.remedy.as_ref().is_some_and(|it| it.starts_with(remedy)), "{fault}");
        assert_eq!(contents(&folder), ["old"]);
    }
}
