//! The calls that differ from disk to disk, and what their errors mean.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::{PathPersistError, TempPath};

/// Each call is the system's own, unless a test stands in for another computer.
pub trait Disk {
    fn is_windows(&self) -> bool {
        cfg!(windows)
    }

    fn open_to_write(&self, path: &Path) -> io::Result<File> {
        File::options().write(true).open(path)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn lock(&self, file: &File) -> io::Result<()> {
        file.lock()
    }

    fn rename(&self, staged: TempPath, path: &Path) -> io::Result<()> {
        staged.persist(path).map_err(|failed| failed.error)
    }

    fn rename_if_free(&self, staged: TempPath, path: &Path) -> Result<(), PathPersistError> {
        staged.persist_noclobber(path)
    }
}

pub struct ThisComputer;

impl Disk for ThisComputer {}

impl dyn Disk + '_ {
    /// Makes sure that a file's bytes have arrived, as far as its disk can say.
    pub fn flush(&self, file: &File) -> io::Result<()> {
        // A Mac's `sync_all` asks for more than most shares offer, and plain fsync does not.
        #[cfg(unix)]
        let second_best = || Ok(rustix::fs::fsync(file)?);
        #[cfg(not(unix))]
        let second_best = || Ok(());
        match self.sync(file) {
            Err(error) if is_unsupported(&error) => unless_unsupported(second_best()),
            synced => synced,
        }
    }

    /// Gives a finished file a name that no other has.
    pub fn place_new(&self, staged: TempPath, path: &Path) -> io::Result<()> {
        let Err(failed) = self.rename_if_free(staged, path) else { return Ok(()) };
        if failed.error.kind() == ErrorKind::AlreadyExists {
            return Err(failed.error);
        }
        // exFAT has neither links nor such a rename, so the name is claimed with an empty file.
        File::create_new(path)?;
        self.rename(failed.path, path).inspect_err(|_| drop(std::fs::remove_file(path)))
    }

    /// Whether an error means that another program has the file open.
    pub fn is_held(&self, error: &io::Error) -> bool {
        /// `ERROR_SHARING_VIOLATION`, `ERROR_LOCK_VIOLATION` and `ERROR_USER_MAPPED_FILE`.
        const ON_WINDOWS: [i32; 3] = [32, 33, 1224];
        match error.raw_os_error() {
            Some(code) if self.is_windows() => ON_WINDOWS.contains(&code),
            // As a Windows share tells other systems.
            _ => matches!(error.kind(), ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy),
        }
    }
}

/// Whether a disk does not offer what was asked, as against having failed at it.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::NOTTY, Errno::NOLCK, Errno::INVAL].map(Errno::raw_os_error)
    };
    // `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    let codes = [1, 50];
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

pub fn unless_unsupported(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}
