//! The wording of lengths, armour classes, weapons and riders.

use super::profile::Profile;
use super::rules::{Kit, Rules, Troop, class};
use crate::input::Id;
use crate::words::{dagger, series, signed};

pub fn inches(length: f64) -> String {
    format!("{length}″")
}

/// "FA, PA or UA".
pub fn classes(ids: &[Id]) -> String {
    series(ids.iter().map(class), "or")
}

impl Kit {
    /// Its name beside a modifier: "axe or warhammer†".
    pub fn marked_name(&self) -> String {
        match self.ruling_for.as_deref().filter(|word| !word.is_empty()) {
            Some(word) => self.name.replacen(word, &format!("{word}†"), 1),
            None => self.name.clone(),
        }
    }

    /// Each modifier that it has besides its usual one, and when: (3, "against PP or FP").
    pub fn other_modifiers(&self) -> impl Iterator<Item = (i32, String)> {
        let charge = self.charge.filter(|&charge| Some(charge) > self.melee);
        let charge = charge.map(|charge| (charge.into(), "on the charge".to_owned()));
        self.against_armour().into_iter().chain(charge)
    }

    fn against_armour(&self) -> Option<(i32, String)> {
        let bonus = self.bonus.as_ref()?;
        let total = i32::from(self.melee?) + i32::from(bonus.add);
        Some((total, format!("against {}", classes(&bonus.against))))
    }

    /// "+2 (+3 against PP or FP)", if it is a melee weapon.
    pub fn modifier(&self) -> Option<String> {
        let others = self.other_modifiers().map(|(n, when)| format!(" ({} {when})", signed(n)));
        Some(signed(self.melee?) + dagger(self.ruling) + &others.collect::<String>())
    }
}

impl Profile<'_> {
    /// A rider's final modifiers against foot: "*+3*, or *+6* on the charge".
    pub fn modifiers_against_foot(&self) -> Option<String> {
        let total =
            |modifier: i32| format!("*{}*", signed(modifier + i32::from(self.against_foot)));
        let usual = total(self.melee.into()) + dagger(self.melee_is_ruling);
        let better = self.kit.iter().filter_map(|kit| kit.against_armour());
        let better = better.filter(|&(modifier, _)| modifier > self.melee.into());
        let charge = self.charge.map(|charge| (charge.into(), "on the charge".to_owned()));
        let others = better.chain(charge).map(|(n, when)| format!(", or {} {when}", total(n)));
        (self.against_foot != 0).then(|| usual + &others.collect::<String>())
    }
}

impl Rules {
    /// Who may ride, who must, and that the rest walk.
    pub fn who_rides(&self) -> String {
        let words = &self.wording;
        let sentence = |opening: &str, walks: bool| {
            let fits = |troop: &&Troop| troop.mounted.is_some() && troop.foot.is_some() == walks;
            let troops = series(self.troops.values().filter(fits).map(|t| &t.plural), "and");
            if troops.is_empty() { troops } else { format!("{opening}: {troops}. ") }
        };
        sentence(&words.may_ride, true) + &sentence(&words.must_ride, false) + &words.others_walk
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{group, rules};
    use crate::words::plain;

    #[test]
    fn a_dagger_marks_only_what_is_ours() {
        for (id, expected) in [
            ("lance", "lance +1 (+5 on the charge)"),
            ("dagger", "dagger +1†"),
            ("axe", "axe or warhammer† +2 (+3 against PP or FP)"),
            ("sword", "sword +2"),
        ] {
            let kit = &rules().kit[id];
            assert_eq!(format!("{} {}", kit.marked_name(), kit.modifier().unwrap()), expected);
        }
    }

    #[test]
    fn a_rider_has_final_numbers_against_foot() {
        for (kit, expected) in [
            ("horse sword lance axe", Some("+3, or +4 against PP or FP, or +6 on the charge")),
            ("horse javelin", Some("+2†")),
            ("sword axe", None),
        ] {
            let group = group("sergeant", "FA", kit);
            let line = rules().profile(&group).unwrap().modifiers_against_foot();
            assert_eq!(line.as_deref().map(plain).as_deref(), expected);
        }
    }

    #[test]
    fn the_troop_types_say_who_rides() {
        assert_eq!(
            plain(&rules().who_rides()),
            "On foot or mounted, as their owner likes: men-at-arms and sergeants. \
             Always mounted: irregular horse. All others fight on foot."
        );
    }
}
