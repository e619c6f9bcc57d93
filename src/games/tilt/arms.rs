//! A coat of arms for each knight, by which his sheet and counters are told apart.

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arms {
    field: Field,
    charge: Charge,
    tincture: Tincture,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Field {
    Chief,
    Pale,
    Bend,
    Chevron,
    Quarterly,
    Saltire,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Charge {
    Star,
    Crescent,
    Tower,
    Cross,
    Heart,
    Rose,
    Lily,
    Key,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Tincture {
    Red,
    Blue,
    Green,
    Gold,
    Purple,
}

impl Arms {
    /// Arms as unlike those `taken` as can be, even in black ink.
    pub fn roll(taken: &[Self], dice: &mut Dice) -> Self {
        use {Charge::*, Field::*, Tincture::*};
        let charges = [Star, Crescent, Tower, Cross, Heart, Rose, Lily, Key];
        let charge = rarest(charges, taken.iter().map(|arms| arms.charge), dice);
        let alike = taken.iter().filter(|arms| arms.charge == charge);
        let fields = [Chief, Pale, Bend, Chevron, Quarterly, Saltire];
        let field = rarest(fields, alike.clone().map(|arms| arms.field), dice);
        let twins: Vec<Self> = alike.filter(|arms| arms.field == field).copied().collect();
        let rivals = if twins.is_empty() { taken } else { &twins };
        let tinctures = [Red, Blue, Green, Gold, Purple];
        let tincture = rarest(tinctures, rivals.iter().map(|arms| arms.tincture), dice);
        Self { field, charge, tincture }
    }
}

/// One of the `choices` that are least `used`, by lot.
fn rarest<T: Copy + PartialEq, const N: usize>(
    mut choices: [T; N],
    used: impl Iterator<Item = T> + Clone,
    dice: &mut Dice,
) -> T {
    dice.shuffle(&mut choices);
    choices.sort_by_cached_key(|&choice| used.clone().filter(|&other| other == choice).count());
    choices[0]
}
