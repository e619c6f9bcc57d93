//! Seeds, streams of dice, and dice expressions.
//!
//! Only raw words are taken from `rand`, whose other draws may change between releases. Every
//! draw here is pinned by test vectors, so a seed gives the same result for good.

mod expression;
mod seed;

pub use expression::DiceExpression;
pub use seed::Seed;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// One stream of random draws, from [`Seed::dice`].
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    /// An even draw from `0..bound`, or 0 if that is empty.
    pub fn below_wide(&mut self, bound: u128) -> u128 {
        if bound <= 1 {
            return 0;
        }
        let mask = u128::MAX >> (bound - 1).leading_zeros();
        loop {
            let mut word = u128::from(self.0.next_u64());
            if mask > u128::from(u64::MAX) {
                word |= u128::from(self.0.next_u64()) << 64;
            }
            if word & mask < bound {
                return word & mask;
            }
        }
    }

    /// An even draw from `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_wide(bound as u128) as usize
    }

    /// One die, from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.below_wide(sides.into()) as u32 + 1
    }

    /// An even draw from `low` up to, but short of, `high`.
    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        let unit = (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
        low + (high - low) * unit
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.uniform(0.0, 1.0) < probability
    }

    /// True so many times in a hundred, by one D100.
    pub fn percent(&mut self, in_100: u8) -> bool {
        self.roll(100) <= in_100.into()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(stream: &str) -> Dice {
        "truffle".parse::<Seed>().unwrap().dice(stream)
    }

    #[test]
    fn draws_are_pinned() {
        let mut dice = dice("vectors");
        let rolls: Vec<u32> = (0..10).map(|_| dice.roll(6)).collect();
        let mut cards = [1, 2, 3, 4, 5, 6];
        dice.shuffle(&mut cards);
        let drawn =
            format!("{rolls:?} {cards:?} {} {}", dice.uniform(0.0, 1.0), dice.below_wide(1 << 100));
        assert_eq!(
            drawn,
            "[3, 2, 5, 5, 4, 4, 2, 4, 6, 2] [3, 4, 5, 2, 1, 6] 0.4499662213630117 527872984969008930874300197831"
        );
    }

    #[test]
    fn streams_are_apart() {
        assert_ne!(dice("a").below(1 << 30), dice("b").below(1 << 30));
    }

    #[test]
    fn a_d6_is_fair() {
        let mut dice = dice("fair");
        let mut seen = [0.0f64; 6];
        (0..60_000).for_each(|_| seen[dice.roll(6) as usize - 1] += 1.0);
        let chi_squared: f64 = seen.iter().map(|n| (n - 10_000.0).powi(2) / 10_000.0).sum();
        assert!(chi_squared < 20.5, "{seen:?}");
    }
}
