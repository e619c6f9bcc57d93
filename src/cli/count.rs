//! Whole numbers on the command line.

use std::error::Error;
use std::num::IntErrorKind;

use crate::fault::Fault;
use crate::words::clipped;

/// Reads a flag's count. One that is negative or vast is refused input, not wrong usage.
pub fn read(typed: &str) -> Result<usize, Box<dyn Error + Send + Sync>> {
    let (flaw, remedy) = match typed.trim().parse::<isize>() {
        Ok(count @ 0..) => return Ok(count.unsigned_abs()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            ("far too many", "use a smaller number")
        }
        Err(error) if *error.kind() != IntErrorKind::NegOverflow => {
            return Err("it must be a whole number".into());
        }
        _ => ("negative, which no count can be", "leave out the minus sign"),
    };
    Err(Fault::new(format!("{} is {flaw}", clipped(typed))).remedy(remedy).into())
}
