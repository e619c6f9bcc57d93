//! A simple coat of arms on a shield, which can be told from others at the size of a letter.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Charge, Tincture};
use crate::dice::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arms {
    field: Field,
    charge: Plain<Charge>,
    tincture: Plain<Tincture>,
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

/// A charge or tincture that a shield may bear, with the everyday word by which it is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Plain<T>(T, &'static str);

/// Those of a kind that stay distinct on a small shield.
trait OnShield: Copy + 'static {
    const CHOICES: &[Plain<Self>];
}

impl OnShield for Charge {
    const CHOICES: &[Plain<Self>] = &[
        Plain(Self::Mullet, "star"),
        Plain(Self::Crescent, "crescent"),
        Plain(Self::Tower, "tower"),
        Plain(Self::CrossPatty, "cross"),
        Plain(Self::Heart, "heart"),
        Plain(Self::Rose, "rose"),
        Plain(Self::FleurDeLis, "lily"),
        Plain(Self::Key, "key"),
    ];
}

impl OnShield for Tincture {
    const CHOICES: &[Plain<Self>] = &[
        Plain(Self::Gules, "red"),
        Plain(Self::Azure, "blue"),
        Plain(Self::Vert, "green"),
        Plain(Self::Or, "gold"),
        Plain(Self::Purpure, "purple"),
    ];
}

impl<T> Serialize for Plain<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.1)
    }
}

impl<'de, T: OnShield> Deserialize<'de> for Plain<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let found = T::CHOICES.iter().find(|choice| choice.1 == word);
        found.copied().ok_or_else(|| D::Error::custom(format!("no shield bears `{word}`")))
    }
}

impl Arms {
    /// Arms as unlike those `taken` as can be, even in black ink.
    pub fn roll(taken: &[Self], dice: &mut Dice) -> Self {
        use Field::*;
        let charge = rarest(Charge::CHOICES, taken.iter().map(|arms| arms.charge), dice);
        let alike = taken.iter().filter(|arms| arms.charge == charge);
        let fields = [Chief, Pale, Bend, Chevron, Quarterly, Saltire];
        let field = rarest(&fields, alike.clone().map(|arms| arms.field), dice);
        let twins: Vec<Self> = alike.filter(|arms| arms.field == field).copied().collect();
        let rivals = if twins.is_empty() { taken } else { &twins };
        let tincture = rarest(Tincture::CHOICES, rivals.iter().map(|arms| arms.tincture), dice);
        Self { field, charge, tincture }
    }
}

/// One of the `choices` that are least `used`, by lot.
fn rarest<T: Copy + PartialEq>(
    choices: &[T],
    used: impl Iterator<Item = T> + Clone,
    dice: &mut Dice,
) -> T {
    let mut choices = choices.to_vec();
    dice.shuffle(&mut choices);
    choices.sort_by_cached_key(|&choice| used.clone().filter(|&other| other == choice).count());
    choices[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shield_is_stored_in_everyday_words() {
        let stored = r#"{"field":"bend","charge":"lily","tincture":"gold"}"#;
        let arms: Arms = serde_json::from_str(stored).unwrap();
        assert_eq!((arms.charge.0, arms.tincture.0), (Charge::FleurDeLis, Tincture::Or));
        assert_eq!(serde_json::to_string(&arms).unwrap(), stored);
        assert!(serde_json::from_str::<Arms>(&stored.replace("lily", "boar")).is_err());
    }
}
