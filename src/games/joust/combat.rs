//! The final numbers of one attack, which the cards show and the odds use.

use std::fmt;

use serde::Serialize;

use super::knight::Profile;
use super::rules::{Aim, DodgedPig, Ploy, ReboundWard, Rules, SIDES, SuddenStrength};

/// The least that a die must show, unless no roll would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Need(Option<u8>);

impl Need {
    pub const NEVER: Self = Self(None);

    /// A roll that is not on the die, such as the 0 of a data file, can never be made.
    pub fn of(roll: impl Into<i32>) -> Self {
        Self(u8::try_from(roll.into()).ok().filter(|roll| (1..=SIDES).contains(roll)))
    }

    pub fn chance(self) -> f64 {
        self.0.map_or(0.0, |roll| f64::from(SIDES + 1 - roll) / f64::from(SIDES))
    }

    pub fn or_better(self, other: Self) -> Self {
        Self(self.0.into_iter().chain(other.0).min())
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(roll) => write!(f, "{roll}+"),
            None => f.write_str("–"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attack {
    pub hit: Need,
    pub blow: Blow,
}

/// What follows a hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blow {
    /// The `save` and `ward` are the foe's.
    Knight {
        wound: Need,
        save: Need,
        ward: Need,
    },
    Crest {
        knock_off: Need,
        spears: u8,
    },
    /// The `rebound` is the roll to wound the attacker, and the `ward` is his own.
    Pig {
        wound: Need,
        rebound: Need,
        ward: Need,
    },
}

/// All that bears on an attack besides the attacker and his ploy.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub foe: &'a Profile,
    /// What the foe's ploy adds to the roll to hit him.
    pub guard: i32,
    pub sudden_death: bool,
}

impl<'a> Target<'a> {
    /// A foe who does not dodge, in an ordinary pass.
    pub fn open(foe: &'a Profile) -> Self {
        Self { foe, guard: 0, sudden_death: false }
    }
}

impl Rules {
    /// The attack that `knight` makes with `ploy`, if it is one.
    pub fn attack(&self, knight: &Profile, ploy: &Ploy, target: Target<'_>) -> Option<Attack> {
        let Target { foe, guard, .. } = target;
        let strength = knight.s + self.spear.strength + ploy.strength;
        let (ws, guard) = match ploy.aim {
            Aim::Pig if self.choices.dodge == DodgedPig::Exposed => (self.pig.ws, 0),
            Aim::Pig => (self.pig.ws, guard),
            _ => (foe.ws, guard),
        };
        let blow = match ploy.aim {
            Aim::None => return None,
            Aim::Crest => Blow::Crest { knock_off: Need::of(ploy.knock_off), spears: ploy.spears },
            Aim::Knight => Blow::Knight {
                wound: self.roll_to_wound(strength - foe.t),
                save: self.roll_to_save(strength, target),
                ward: foe.ward,
            },
            Aim::Pig => Blow::Pig {
                wound: self.roll_to_wound(strength - self.pig.t),
                rebound: match ploy.rebound {
                    0 => Need::NEVER,
                    rebound => self.roll_to_wound(rebound - knight.t),
                },
                ward: match self.choices.rebound {
                    ReboundWard::Allows => knight.ward,
                    ReboundWard::Denies => Need::NEVER,
                },
            },
        };
        Some(Attack { hit: self.roll_to_hit(knight.ws, ws, ploy.hit + guard), blow })
    }

    fn roll_to_hit(&self, ws: i32, target_ws: i32, modifier: i32) -> Need {
        let hit = &self.hit;
        let roll = match ws {
            _ if ws > target_ws => hit.higher,
            _ if target_ws > ws * hit.outclassed_times => hit.outclassed,
            _ => hit.level,
        };
        let modified = i32::from(roll) - modifier;
        Need::of(modified.clamp(i32::from(hit.always_misses) + 1, hit.always_hits.into()))
    }

    /// `margin` is Strength minus Toughness.
    pub fn roll_to_wound(&self, margin: i32) -> Need {
        let place = usize::try_from(self.wound.from - margin).unwrap_or(0);
        self.wound.rolls.get(place).map_or(Need::NEVER, |&roll| Need::of(roll))
    }

    fn roll_to_save(&self, strength: i32, target: Target<'_>) -> Need {
        let Target { foe, sudden_death, .. } = target;
        let armour = if sudden_death { Need::of(self.sudden_death.save) } else { foe.save };
        let ignored = sudden_death && self.choices.sudden_death == SuddenStrength::Ignored;
        let worse = if ignored { 0 } else { (strength - self.save.worse_above_strength).max(0) };
        armour.0.map_or(Need::NEVER, |roll| {
            Need::of((i32::from(roll) + worse).max(i32::from(self.save.always_fails) + 1))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::joust::Honours;
    use crate::rules::RuleSet;

    fn rules() -> Rules {
        RuleSet::default().load().unwrap()
    }

    #[test]
    fn the_tables_are_those_of_the_rules() {
        let rules = rules();
        let wounds = (-4..=3).map(|margin| rules.roll_to_wound(margin).to_string());
        assert_eq!(wounds.collect::<Vec<_>>().join(" "), "– 6+ 6+ 5+ 4+ 3+ 2+ 2+");
        let hits = [(3, 2, 0), (2, 2, 0), (2, 4, 0), (2, 5, 0), (2, 2, -3), (3, 2, 4)]
            .map(|(ws, target, modifier)| rules.roll_to_hit(ws, target, modifier).to_string());
        assert_eq!(hits.join(" "), "3+ 4+ 4+ 5+ 6+ 2+");
    }

    #[test]
    fn strength_worsens_the_save_in_sudden_death_too() {
        let rules = rules();
        let foe = "cabbage+heavy-armour".parse::<Honours>().unwrap().profile(&rules).unwrap();
        let blow = |sudden_death| {
            let target = Target { sudden_death, ..Target::open(&foe) };
            rules.attack(&Profile::plain(&rules), &rules.ploys["helm"], target).unwrap().blow
        };
        let (wound, ward) = (Need::of(3), Need::of(6));
        assert_eq!(blow(false), Blow::Knight { wound, save: Need::of(4), ward });
        assert_eq!(blow(true), Blow::Knight { wound, save: Need::NEVER, ward });
    }
}
