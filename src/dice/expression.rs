//! Amounts such as `3`, `D10` and `2D6+1`.

use std::fmt;
use std::str::FromStr;

use crate::fault::Fault;
use crate::input::serde_as_text;
use crate::words::clipped;

/// Some like dice and a fixed amount to add.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DiceExpression {
    pub dice: u8,
    pub sides: u8,
    pub plus: u16,
}

impl DiceExpression {
    pub fn mean(self) -> f64 {
        f64::from(self.dice) * (f64::from(self.sides) + 1.0) / 2.0 + f64::from(self.plus)
    }

    fn read(text: &str) -> Option<Self> {
        let Some((dice, rest)) = text.split_once('d') else {
            return Some(Self { dice: 0, sides: 0, plus: text.parse().ok()? });
        };
        let (sides, plus) = rest.split_once('+').unwrap_or((rest, "0"));
        let dice = if dice.is_empty() { 1 } else { dice.parse().ok().filter(|&n| n > 0)? };
        Some(Self { dice, sides: sides.parse().ok().filter(|&n| n > 1)?, plus: plus.parse().ok()? })
    }
}

impl FromStr for DiceExpression {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Self::read(&typed.to_lowercase().replace(' ', "")).ok_or_else(|| {
            Fault::new(format!("`{}` is not a number or a roll", clipped(typed)))
                .remedy("write it like 3, D10 or 2D6+1")
        })
    }
}

impl fmt::Display for DiceExpression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { dice: 0, plus, .. } => write!(f, "{plus}"),
            Self { dice, sides, plus: 0 } => write!(f, "{dice}D{sides}"),
            Self { dice, sides, plus } => write!(f, "{dice}D{sides}+{plus}"),
        }
    }
}

serde_as_text!(DiceExpression);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn means_are_right() {
        for (typed, mean) in [("3", 3.0), ("d10", 5.5), ("3D6", 10.5), ("2D6 + 1", 8.0)] {
            assert_eq!(typed.parse::<DiceExpression>().unwrap().mean(), mean);
        }
        assert!(["", "D", "0D6", "2D0", "-1"].iter().all(|t| t.parse::<DiceExpression>().is_err()));
    }
}
