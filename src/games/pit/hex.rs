//! Hexes and moves, in axial coordinates about a fighter who faces `[0, -1]`.

use serde::{Deserialize, Serialize};

use crate::fault::Fault;

/// `[q, r]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hex(pub i8, pub i8);

impl Hex {
    pub const CENTRE: Self = Self(0, 0);

    /// The neighbour of the centre that lies so many hex sides clockwise from ahead.
    pub fn beside(sides: u8) -> Self {
        let around = [Self(0, -1), Self(1, -1), Self(1, 0), Self(0, 1), Self(-1, 1), Self(-1, 0)];
        around[usize::from(sides % 6)]
    }

    /// Steps from the centre.
    pub fn distance(self) -> u8 {
        let (q, r) = (i16::from(self.0), i16::from(self.1));
        u8::try_from(q.abs().max(r.abs()).max((q + r).abs())).unwrap_or(u8::MAX)
    }

    /// Every hex within `radius` of the centre, column by column.
    pub fn disc(radius: u8) -> impl Iterator<Item = Self> {
        let far = i8::try_from(radius).unwrap_or(i8::MAX);
        let square = (-far..=far).flat_map(move |q| (-far..=far).map(move |r| Self(q, r)));
        square.filter(move |hex| hex.distance() <= radius)
    }

    /// Its centre, to the right and down, where hexes are flat-topped and `size` across the flats.
    pub fn centre(self, size: f64) -> (f64, f64) {
        let (q, r) = (f64::from(self.0), f64::from(self.1));
        (size * q * 3f64.sqrt() / 2.0, size * (r + q / 2.0))
    }
}

/// `[q, r]`, or `[q, r, facing]` for a move that fixes the way the fighter then faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Vec<i8>")]
pub struct Move {
    pub to: Hex,
    /// Hex sides clockwise from ahead.
    pub facing: Option<i8>,
}

impl TryFrom<Vec<i8>> for Move {
    type Error = Fault;

    fn try_from(numbers: Vec<i8>) -> Result<Self, Fault> {
        match numbers[..] {
            [q, r] => Ok(Self { to: Hex(q, r), facing: None }),
            [q, r, facing @ 0..=5] => Ok(Self { to: Hex(q, r), facing: Some(facing) }),
            _ => Err(Fault::new("this is not a move")
                .remedy("write [q, r], or [q, r, facing] with a facing from 0 to 5")),
        }
    }
}
