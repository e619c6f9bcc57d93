//! Results to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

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
