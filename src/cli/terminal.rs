//! Results to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;

use crate::fault::Fault;

/// Writes a result. A closed pipe is the reader's choice, and no fault.
pub fn result(bytes: &[u8]) -> Result<(), Fault> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Fault::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line for the user. With nowhere left to report a failure, it ignores one.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Does `work`, with a spinner and the time so far on a terminal if it turns out to be slow.
pub fn with_progress<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    const PATIENCE: Duration = Duration::from_millis(700);
    const TICK: Duration = Duration::from_millis(100);
    if !io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner();
            let mut wait = PATIENCE;
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(format!("{doing}… {} s", spinner.elapsed().as_secs()));
                spinner.tick();
                wait = TICK;
            }
            spinner.finish_and_clear();
        });
        work()
    })
}
