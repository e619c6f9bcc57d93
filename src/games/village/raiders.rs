//! What each paper raider wears and carries. A raider fights with what his figure shows.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::dice::{Dice, Seed};
use crate::input::{Id, Name};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Raider {
    pub group: Id,
    pub armour: Option<Id>,
    pub kit: Option<Id>,
}

/// One player's band, in the order of its sheet. Nobody else's coming or going changes it.
pub fn roll(rules: &Rules, player: &Name, seed: &Seed) -> Vec<Raider> {
    let mut dice = seed.dice(&format!("village/raiders/{}", player.key()));
    let mut band = Vec::new();
    for (id, group) in &rules.groups {
        let count = usize::from(group.count);
        // House rules may have removed the weapon that a piece of kit counts as.
        let usable =
            |id: &&Id| rules.kit.get(*id).is_some_and(|kit| rules.weapons.contains_key(&kit.melee));
        let kits = deal(group.kit.iter().filter(usable).collect(), count, &mut dice);
        let classes = deal(group.armour.iter().collect(), count, &mut dice);
        let raider = |(kit, armour)| Raider { group: id.clone(), armour, kit };
        band.extend(kits.into_iter().zip(classes).map(raider));
    }
    band
}

/// Deals from a shuffled `deck`, and round again if it runs out, so that bands come out alike.
fn deal(mut deck: Vec<&Id>, count: usize, dice: &mut Dice) -> Vec<Option<Id>> {
    dice.shuffle(&mut deck);
    (0..count).map(|index| deck.get(index % deck.len().max(1)).copied().cloned()).collect()
}
