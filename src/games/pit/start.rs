//! Where fighters start: evenly spaced on the outer ring, facing the centre.

use serde::Serialize;

use super::hex::Hex;

/// A hex of an arena's outer ring, and the way that a fighter on it faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Start {
    pub hex: Hex,
    /// Hex sides clockwise from the top of the arena.
    pub facing: u8,
}

impl Start {
    /// The places of so many fighters, clockwise from the top. None if the ring is too short.
    pub fn spaced(fighters: usize, radius: u8) -> Option<Vec<Self>> {
        let ring = Self::ring(radius);
        let nearest = |place: usize| ring[(place * ring.len() + fighters / 2) / fighters];
        (fighters <= ring.len()).then(|| (0..fighters).map(nearest).collect())
    }

    /// The whole outer ring, clockwise from the top.
    pub fn ring(radius: u8) -> Vec<Self> {
        let far = i8::try_from(radius).unwrap_or(i8::MAX);
        let start = move |corner: u8, step: i8| {
            let (Hex(q, r), Hex(along_q, along_r)) = (Hex::beside(corner), Hex::beside(corner + 2));
            // Between two corners the centre is off a hex side, so he faces as the nearer one does.
            let nearer = corner + u8::from(step > far / 2);
            let hex = Hex(q * far + along_q * step, r * far + along_r * step);
            Self { hex, facing: (nearer + 3) % 6 }
        };
        (0..6).flat_map(|corner| (0..far).map(move |step| start(corner, step))).collect()
    }
}
