//! Shows the progress of slow work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;

const TICK: Duration = Duration::from_millis(100);
/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(900);

/// Does `work`, with a spinner and the time so far on a terminal if it turns out to be slow.
pub fn with_progress<T>(doing: &str, work: impl FnOnce() -> T) -> T {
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
