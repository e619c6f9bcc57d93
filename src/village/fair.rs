//! Our measure of a fair raid, and rearranging tiles to meet it.

use super::geometry::Point;
use super::loot::Haul;
use super::map::Map;
use crate::dice::Dice;

/// An uneven share of plunder is as bad as one of danger that is this many times larger.
const PLUNDER_WEIGHT: f64 = 2.2;
const ROUNDS: usize = 4;
const SWAPS_PER_AREA: usize = 250;

/// Each start's part of something, adding up to 1; all 0 if there is none of it.
#[derive(Debug, Clone)]
pub struct Shares(pub Vec<f64>);

impl Shares {
    fn new(amounts: &[f64], claims: &[Vec<f64>]) -> Self {
        let mut shares = vec![0.0; claims.first().map_or(0, Vec::len)];
        for (amount, claims) in amounts.iter().zip(claims) {
            shares.iter_mut().zip(claims).for_each(|(share, claim)| *share += amount * claim);
        }
        Self(shares)
    }

    /// (largest − smallest) / mean.
    pub fn spread(&self) -> f64 {
        let most = self.0.iter().copied().fold(0.0, f64::max);
        (most - self.0.iter().copied().fold(most, f64::min)) * self.0.len() as f64
    }
}

/// Who is likely to get what.
pub struct Balance {
    pub plunder: Shares,
    pub danger: Shares,
}

impl Balance {
    pub fn of(map: &Map, hauls: &[Haul<'_>]) -> Self {
        Tally::new(hauls).balance(&claims(map))
    }

    fn unfairness(&self) -> f64 {
        let (plunder, danger) = (self.plunder.spread() * PLUNDER_WEIGHT, self.danger.spread());
        plunder * plunder + danger * danger
    }
}

/// For each area, each start's part of its tile: in proportion to 1 / distance².
fn claims(map: &Map) -> Vec<Vec<f64>> {
    let claim = |spot: Point| {
        let pull = |from: Point| 1.0 / (from - spot).dot(from - spot).max(1e-6);
        in_parts(map.starts.iter().map(|start| pull(start.at)).collect())
    };
    map.spots().into_iter().map(claim).collect()
}

fn in_parts(amounts: Vec<f64>) -> Vec<f64> {
    let total = amounts.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    amounts.into_iter().map(|amount| amount / total).collect()
}

/// Tiles on areas: which tile is on each, and its part of all the plunder and danger.
#[derive(Clone)]
struct Tally {
    order: Vec<usize>,
    plunder: Vec<f64>,
    danger: Vec<f64>,
}

impl Tally {
    fn new(hauls: &[Haul<'_>]) -> Self {
        Self {
            order: (0..hauls.len()).collect(),
            plunder: in_parts(hauls.iter().map(Haul::plunder).collect()),
            danger: in_parts(hauls.iter().map(|haul| haul.danger().into()).collect()),
        }
    }

    fn balance(&self, claims: &[Vec<f64>]) -> Balance {
        Balance {
            plunder: Shares::new(&self.plunder, claims),
            danger: Shares::new(&self.danger, claims),
        }
    }

    /// Swaps random pairs of tiles while that evens the shares, forgiving less and less of a
    /// step the wrong way so as not to stick at the first arrangement that no one swap betters.
    fn anneal(&mut self, claims: &[Vec<f64>], dice: &mut Dice) {
        let Balance { plunder: Shares(mut plunder), danger: Shares(mut danger) } =
            self.balance(claims);
        let (areas, starts) = (claims.len(), plunder.len());
        let (swaps, weight) = (areas * SWAPS_PER_AREA, PLUNDER_WEIGHT * PLUNDER_WEIGHT);
        for swap in 0..swaps {
            let (a, b) = (dice.below(areas), dice.below(areas));
            let gain = self.plunder[b] - self.plunder[a];
            let threat = self.danger[b] - self.danger[a];
            let (from, to, mut change) = (&claims[a], &claims[b], 0.0);
            for start in 0..starts {
                let shift = from[start] - to[start];
                change += weight * gain * shift * (2.0 * plunder[start] + gain * shift)
                    + threat * shift * (2.0 * danger[start] + threat * shift);
            }
            let heat = 1.0 - swap as f64 / swaps as f64;
            if change < 0.3 * heat * heat * heat / (areas * areas) as f64 {
                for start in 0..starts {
                    plunder[start] += gain * (from[start] - to[start]);
                    danger[start] += threat * (from[start] - to[start]);
                }
                self.order.swap(a, b);
                self.plunder.swap(a, b);
                self.danger.swap(a, b);
            }
        }
    }
}

/// For each area, which of `hauls` to put there. It is never less fair than they are now.
pub fn rearrange(map: &Map, hauls: &[Haul<'_>], dice: &mut Dice) -> Vec<usize> {
    let claims = claims(map);
    let mut best = Tally::new(hauls);
    let mut trial = best.clone();
    for _ in 0..ROUNDS {
        trial.anneal(&claims, dice);
        if trial.balance(&claims).unfairness() < best.balance(&claims).unfairness() {
            best = trial.clone();
        }
    }
    best.order
}
