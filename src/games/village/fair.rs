//! Our measure of a fair raid, and rearranging tiles to meet it.

use super::loot::{Haul, Scale, hauls};
use super::map::Map;
use super::rules::Rules;
use crate::art::geometry::Point;
use crate::dice::{Dice, Seed};
use crate::fault::Fault;
use crate::input::Id;

/// An uneven share of plunder is as bad as one of danger that is this many times larger.
const PLUNDER_WEIGHT: f64 = 2.2;
/// The search starts afresh until it has covered this many areas, so a small village gets more tries.
const EFFORT: usize = 100;
const EVEN_EFFORT: usize = 400;
const SWAPS_PER_AREA: usize = 250;
/// How large a step the wrong way is forgiven at first.
const HEAT: f64 = 3.0;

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

    /// Moves `amount` to an area that is claimed as `to` from one that is claimed as `from`.
    fn shift(&mut self, amount: f64, to: &[f64], from: &[f64]) {
        for (start, share) in self.0.iter_mut().enumerate() {
            *share += amount * (to[start] - from[start]);
        }
    }

    /// What that move would add to the sum of the shares' squares, which is least when all are equal.
    fn strain(&self, amount: f64, to: &[f64], from: &[f64]) -> f64 {
        let mut strain = 0.0;
        for (start, share) in self.0.iter().enumerate() {
            let step = amount * (to[start] - from[start]);
            strain += step * (2.0 * share + step);
        }
        strain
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

/// Each start's part of a tile at `spot`: in proportion to 1 / distance².
pub fn claim(spot: Point, starts: &[Point]) -> Vec<f64> {
    let pull = |&from: &Point| 1.0 / (from - spot).dot(from - spot).max(1e-6);
    in_parts(starts.iter().map(pull).collect())
}

fn claims(map: &Map) -> Vec<Vec<f64>> {
    let starts = Vec::from_iter(map.starts.iter().map(|start| start.at));
    map.spots().into_iter().map(|spot| claim(spot, &starts)).collect()
}

/// The spread of the starts' shares if every area held the same.
pub fn spread_of_areas(map: &Map) -> f64 {
    let claims = claims(map);
    Shares::new(&in_parts(vec![1.0; claims.len()]), &claims).spread()
}

fn in_parts(amounts: Vec<f64>) -> Vec<f64> {
    let total = amounts.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    amounts.into_iter().map(|amount| amount / total).collect()
}

/// Tiles on areas: which tile is on each, and its part of all the plunder and danger.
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
    /// step the wrong way, so as not to stick where no one swap helps. Keeps the `best` it sees.
    fn anneal(
        &mut self,
        claims: &[Vec<f64>],
        loose: &[usize],
        best: &mut (f64, Vec<usize>),
        dice: &mut Dice,
    ) {
        let (mut now, areas) = (self.balance(claims), claims.len());
        let swaps = loose.len() * SWAPS_PER_AREA;
        for swap in 0..swaps {
            let (a, b) = (loose[dice.below(loose.len())], loose[dice.below(loose.len())]);
            let (gain, threat) =
                (self.plunder[b] - self.plunder[a], self.danger[b] - self.danger[a]);
            let (to, from) = (&claims[a], &claims[b]);
            let change = PLUNDER_WEIGHT * PLUNDER_WEIGHT * now.plunder.strain(gain, to, from)
                + now.danger.strain(threat, to, from);
            let heat = 1.0 - swap as f64 / swaps as f64;
            if change < HEAT * heat * heat * dice.uniform(0.0, 1.0) / (areas * areas) as f64 {
                now.plunder.shift(gain, to, from);
                now.danger.shift(threat, to, from);
                self.order.swap(a, b);
                self.plunder.swap(a, b);
                self.danger.swap(a, b);
                if now.unfairness() < best.0 {
                    *best = (now.unfairness(), self.order.clone());
                }
            }
        }
    }
}

/// A map, and how its tiles are weighed.
pub struct Deal<'a> {
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub scale: Scale,
    /// Whether to search for longer.
    pub is_even: bool,
}

impl Deal<'_> {
    pub fn unfairness(&self, tiles: &[Id]) -> Result<f64, Fault> {
        Ok(Balance::of(self.map, &hauls(tiles, self.rules, self.scale)?).unfairness())
    }

    /// `tiles`, with those on the `loose` areas rearranged. It is never less fair than they are.
    pub fn rearranged(&self, tiles: &[Id], loose: &[usize], seed: &Seed) -> Result<Vec<Id>, Fault> {
        let (claims, mut dice) = (claims(self.map), seed.dice("village/fair"));
        let mut tally = Tally::new(&hauls(tiles, self.rules, self.scale)?);
        let mut best = (tally.balance(&claims).unfairness(), tally.order.clone());
        let effort = if self.is_even { EVEN_EFFORT } else { EFFORT };
        for _ in 0..effort.div_ceil(tiles.len().max(1)) {
            tally.anneal(&claims, loose, &mut best, &mut dice);
        }
        Ok(best.1.into_iter().map(|index| tiles[index].clone()).collect())
    }
}
