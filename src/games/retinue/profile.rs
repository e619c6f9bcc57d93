//! A group's final numbers, and the strength rating that follows from them.

use super::force::{Group, Retinue};
use super::rules::{Armour, Guard, Kit, Rules};
use crate::fault::Fault;
use crate::input::{Id, look_up};

/// A value where a shield covers, and from the rear and open flank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sides<T> {
    pub covered: T,
    pub open: T,
}

/// One group, looked up in the rules.
pub struct Profile<'r> {
    /// All that it carries, with the sidearm of a figure that has no melee weapon.
    pub kit: Vec<&'r Kit>,
    /// The modifier of its best weapon.
    pub melee: i8,
    /// Whether that modifier rests on a ruling.
    pub melee_is_ruling: bool,
    /// A rider's modifier on the charge, if that is better.
    pub charge: Option<i8>,
    /// What a rider adds against foot.
    pub against_foot: i8,
    pub margin: Sides<u8>,
    pub against_missiles: Sides<&'r Id>,
    /// Inches, unless the base rulebook gives it.
    pub pace: Option<f64>,
}

impl Rules {
    pub fn profile<'r>(&'r self, group: &'r Group) -> Result<Profile<'r>, Fault> {
        let armour_of = |id| look_up(&self.armour, id, "armour class");
        let armour = armour_of(&group.armour)?;
        let shielded = self.has(&group.kit, Guard::Shield);
        let side =
            |with: &'r Option<Id>| with.as_ref().filter(|_| shielded).unwrap_or(&group.armour);
        let class =
            Sides { covered: side(&armour.shield_covers), open: side(&armour.shield_leaves) };
        let (covered, open) = (armour_of(class.covered)?, armour_of(class.open)?);
        let bare_horse = group.mounted && !self.has(&group.kit, Guard::HorseArmour);
        let exposed = |armour: &'r Armour| armour.on_bare_horse.as_ref().filter(|_| bare_horse);
        let (kit, improvises) = self.carried(group)?;
        let best = kit.iter().max_by_key(|kit| (kit.melee, !kit.ruling));
        let melee = best.and_then(|kit| kit.melee).unwrap_or_default();
        let charge = kit.iter().filter_map(|kit| kit.charge).max();
        Ok(Profile {
            melee,
            charge: charge.filter(|&charge| group.mounted && charge > melee),
            against_foot: if group.mounted { self.melee.rider_against_foot } else { 0 },
            melee_is_ruling: improvises || best.is_some_and(|kit| kit.ruling),
            kit,
            margin: Sides { covered: covered.margin, open: open.margin },
            against_missiles: Sides {
                covered: exposed(covered).unwrap_or(class.covered),
                open: exposed(open).unwrap_or(class.open),
            },
            pace: armour.pace.as_ref().map(|pace| match (group.mounted, bare_horse) {
                (false, _) => pace.foot,
                (true, true) => pace.horse,
                (true, false) => pace.protected_horse,
            }),
        })
    }

    /// Its kit with any sidearm, and whether it has no weapon of its own at all.
    fn carried(&self, group: &Group) -> Result<(Vec<&Kit>, bool), Fault> {
        let find = |id| look_up(&self.kit, id, "kit");
        let mut kit = group.kit.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let armed = group.kit.iter().any(|id| self.is_weapon(id));
        if kit.iter().all(|kit| kit.melee.is_none()) {
            kit.push(find(if armed { &self.melee.missile_men } else { &self.melee.others })?);
        }
        Ok((kit, !armed))
    }

    /// What one figure of the group rates.
    pub fn figure_strength(&self, group: &Group) -> Result<u64, Fault> {
        let (profile, weights) = (self.profile(group)?, &self.rating);
        let weighed = [
            (1, weights.figure),
            (profile.margin.covered, weights.margin),
            (profile.melee.max(0).unsigned_abs(), weights.melee),
            (group.morale, weights.morale),
        ];
        let terms = weighed.into_iter().chain(profile.kit.iter().map(|kit| (1, kit.rating)));
        Ok(terms.map(|(number, weight)| u64::from(number) * u64::from(weight)).sum())
    }

    pub fn groups_strength(&self, groups: &[Group], guns: u32) -> Result<u64, Fault> {
        let each = groups.iter().map(|g| Ok(self.figure_strength(g)? * u64::from(g.count)));
        Ok(each.sum::<Result<u64, Fault>>()? + u64::from(guns) * u64::from(self.rating.gun))
    }

    pub fn strength(&self, retinue: &Retinue) -> Result<u64, Fault> {
        self.groups_strength(&retinue.troops, retinue.guns)
    }

    /// How the rating is worked out, naming only the kit that is `relevant`.
    pub fn rating_method(&self, relevant: impl Fn(&Id) -> bool, guns: bool) -> String {
        let weights = &self.rating;
        let mut terms = vec![weights.figure.to_string()];
        for (weight, number) in
            [(weights.margin, "margin"), (weights.melee, "melee"), (weights.morale, "morale")]
        {
            match weight {
                0 => {}
                1 => terms.push(number.to_owned()),
                _ => terms.push(format!("{weight} × {number}")),
            }
        }
        let kit = self.kit.iter().filter(|(id, kit)| kit.rating > 0 && relevant(id));
        let extras: String = kit
            .map(|(_, kit)| format!("; {}\u{a0}+{}", kit.name, kit.rating))
            .chain(guns.then(|| format!("; each gun\u{a0}+{}", weights.gun)))
            .collect();
        format!("Each figure counts {}{extras}.", terms.join(" + "))
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{group, rules};

    /// Melee, margins, classes against missiles and move.
    fn numbers(armour: &str, kit: &str) -> String {
        let group = group("sergeant", armour, kit);
        let p = rules().profile(&group).unwrap();
        let (margin, class) = (p.margin, p.against_missiles);
        let dagger = crate::words::dagger(p.melee_is_ruling);
        let pace = p.pace.unwrap_or_default();
        format!(
            "{}{dagger} {}/{} {}/{} {pace}",
            p.melee, margin.covered, margin.open, class.covered, class.open
        )
    }

    #[test]
    fn final_numbers_follow_the_tables() {
        for (armour, kit, expected) in [
            ("UA", "javelin shield", "1† 2/1 pa/ua 0"),
            ("PA", "spear shield", "1 2/1 pa/ua 0"),
            ("FA", "sword shield", "2 4/2 fa/pa 0"),
            ("FA", "horse sword", "2 4/4 fa/fa 0"),
            ("PA", "", "0† 2/2 pa/pa 0"),
            ("PP", "sword pole-weapon", "3† 5/5 pp/pp 6"),
            ("PP", "horse sword lance shield", "2 5/5 fa/fa 10"),
            ("PP", "horse sword horse-armour", "2 5/5 pp/pp 8"),
            ("FP", "horse sword", "2 6/6 pp/pp 12"),
            ("FP", "horse sword horse-armour", "2 6/6 fp/fp 10"),
        ] {
            assert_eq!(numbers(armour, kit), expected, "{armour} {kit}");
        }
    }

    #[test]
    fn riders_gain_against_foot_and_lances_on_the_charge() {
        for (kit, expected) in [
            ("horse sword lance", (2, Some(5), 1)),
            ("horse lance", (1, Some(5), 1)),
            ("horse spear", (1, None, 1)),
            ("sword lance", (2, None, 0)),
            ("sword riding-horse", (2, None, 0)),
        ] {
            let group = group("sergeant", "FA", kit);
            let profile = rules().profile(&group).unwrap();
            assert_eq!((profile.melee, profile.charge, profile.against_foot), expected, "{kit}");
        }
    }

    #[test]
    fn the_rating_is_what_its_method_says() {
        let archer = group("longbowman", "PA", "longbow sword");
        assert_eq!(
            rules().rating_method(|kit| archer.kit.contains(kit), false),
            "Each figure counts 2 + margin + melee + morale; longbow\u{a0}+3."
        );
        assert_eq!(rules().figure_strength(&archer), Ok(2 + 2 + 2 + 1 + 3));
    }
}
