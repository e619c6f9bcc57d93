//! Paper raiders, against the rule sheet's table of groups.

use super::rules;
use crate::dice::Seed;
use crate::games::village::raiders::roll;

#[test]
fn every_band_is_armed_as_its_groups_allow() {
    let rules = rules();
    let mut bands = Vec::new();
    for number in 0..40 {
        let seed: Seed = format!("s{number}").parse().unwrap();
        let band = roll(&rules, &"Ann".parse().unwrap(), &seed);
        assert_eq!(band.len(), 12);
        for (index, raider) in band.iter().enumerate() {
            let (armour, kit) = (raider.armour.as_ref().unwrap(), raider.kit.as_ref().unwrap());
            let (classes, shoots) = match index {
                0..5 => ("fa", false),
                5..9 => ("ua pa", false),
                _ => ("ua", true),
            };
            assert!(classes.contains(armour.as_str()), "{raider:?}");
            let missiles = ["sling", "javelin", "bow", "crossbow"];
            assert_eq!(missiles.contains(&kit.as_str()), shoots, "{raider:?}");
            let kit = &rules.kit[kit];
            let melee = rules.weapons[&kit.melee].melee;
            assert_eq!(kit.slings_shield, shoots || melee == 3, "{raider:?}");
            assert!(!shoots || melee == 1, "{raider:?}");
        }
        bands.push(band);
    }
    bands.dedup();
    assert_eq!(bands.len(), 40);
}
