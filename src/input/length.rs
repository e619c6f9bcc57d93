//! Lengths and sizes with units: `30mm`, `6x4ft`, `180 x 120 cm`.

use std::fmt;
use std::str::FromStr;

use crate::fault::Fault;
use crate::words::clipped;

const MM_PER_INCH: f64 = 25.4;

/// Each spelling of a unit, with its millimetres.
const UNITS: &[(&[&str], f64)] = &[
    (&["mm"], 1.0),
    (&["cm"], 10.0),
    (&["m"], 1000.0),
    (&["in", "inch", "inches", "\"", "″", "”"], MM_PER_INCH),
    (&["ft", "foot", "feet", "'", "′", "’"], 12.0 * MM_PER_INCH),
];

/// A finite length, which may be zero or negative: whoever uses it sets its bounds.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Length {
    mm: f64,
}

impl Length {
    pub fn mm(self) -> f64 {
        self.mm
    }

    /// Rounded to a millionth, so that six feet is exactly 72.
    pub fn inches(self) -> f64 {
        (self.mm / MM_PER_INCH * 1e6).round() / 1e6
    }
}

/// Splits `30 mm` into its number and, if it has a unit, the millimetres in that unit.
fn measure(typed: &str) -> Option<(f64, Option<f64>)> {
    let typed = typed.trim().to_lowercase();
    let in_number = |c: char| c.is_ascii_digit() || matches!(c, '.' | '-' | '+');
    let (number, unit) = typed.split_at(typed.find(|c| !in_number(c)).unwrap_or(typed.len()));
    let number = number.parse::<f64>().ok().filter(|n| n.abs() < 1e15)?;
    match unit.trim() {
        "" => Some((number, None)),
        unit => Some((number, Some(UNITS.iter().find(|(names, _)| names.contains(&unit))?.1))),
    }
}

fn unreadable(typed: &str, what: &str, examples: &str) -> Fault {
    Fault::new(format!("`{}` is not a {what} with a unit", clipped(typed)))
        .remedy(format!("write it like {examples}, with a point for decimals"))
}

impl FromStr for Length {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        match measure(typed) {
            Some((number, Some(unit))) => Ok(Self { mm: number * unit }),
            Some((0.0, None)) => Ok(Self { mm: 0.0 }),
            _ => Err(unreadable(typed, "length", "30mm or 1.25in")),
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", (self.mm * 1e6).round() / 1e6)
    }
}

/// A width and a depth, both more than zero.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    pub width: Length,
    pub depth: Length,
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let sides = typed.split_once(['x', 'X', '×', '*']).map(|(w, d)| (measure(w), measure(d)));
        let Some((Some((width, own_unit)), Some((depth, Some(unit))))) = sides else {
            return Err(unreadable(typed, "size", "6x4ft, 72x48in or 180x120cm"));
        };
        if width <= 0.0 || depth <= 0.0 {
            return Err(Fault::new(format!("the size `{}` has no area", clipped(typed)))
                .remedy("make both sides more than zero"));
        }
        Ok(Self {
            width: Length { mm: width * own_unit.unwrap_or(unit) },
            depth: Length { mm: depth * unit },
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}in", self.width.inches(), self.depth.inches())
    }
}

super::serde_as_text!(Length);
super::serde_as_text!(Size);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_in_any_unit_agree() {
        for typed in ["6x4ft", "72 X 48 in", "6′ × 4′", "182.88x121.92cm", "6ft x 48\""] {
            assert_eq!(typed.parse::<Size>().unwrap().to_string(), "72x48in", "{typed}");
        }
    }

    #[test]
    fn senseless_sizes_are_refused() {
        for typed in ["6x4", "0x4ft", "-6x4ft", "nanxnanft", "1e999x4ft", "4,5x2in", "ft", ""] {
            assert!(typed.parse::<Size>().is_err(), "{typed}");
        }
    }
}
