//! Words for what gifts, advantages and ploys do, so that a card cannot disagree with the odds.

use super::knight::Token;
use super::rules::{Aim, DodgedPig, Effect, Ploy, Roll, Rules, Sure, Ties};
use crate::input::Id;
use crate::words::{count, series, signed};

const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];

impl Effect {
    pub fn wording(&self, rules: &Rules) -> String {
        let sentences = [self.of_profile(), self.of_ploys(rules), self.of_dice()].concat();
        if sentences.is_empty() { "Nothing but the glory.".to_owned() } else { sentences.join(" ") }
    }

    fn of_profile(&self) -> Vec<String> {
        let stats = [(self.ws, "Weapon Skill"), (self.s, "Strength"), (self.t, "Toughness")];
        let changed = stats.into_iter().filter(|(change, _)| *change != 0);
        let saves = [
            (self.save > 0).then(|| format!("Your armour save is *{}+*.", self.save)),
            (self.ward > 0)
                .then(|| format!("You have a *{}+* ward save; your pig has none.", self.ward)),
        ];
        let changes = changed.map(|(change, stat)| format!("*{}* {stat}.", signed(change)));
        changes.chain(saves.into_iter().flatten()).collect()
    }

    fn of_ploys(&self, rules: &Rules) -> Vec<String> {
        let name = |id: &Id| rules.ploys.get(id).map_or("", Ploy::short);
        let tie = match rules.choices.ties {
            Ties::Any => "any tie",
            Ties::SamePloy => "a tie on the same ploy",
        };
        let (places, way) =
            (self.initiative.abs(), if self.initiative > 0 { "lower" } else { "higher" });
        let own = [
            (places > 0).then(|| format!("Your ploy counts *{places} {way}* for strike order.")),
            self.wins_ties
                .then(|| format!("*Strike first* on {tie}†, unless the foe has this gift too.")),
            (!self.never.is_empty())
                .then(|| format!("Never {}.", series(self.never.iter().map(name), "or"))),
        ];
        let turned = self.counts_as.iter();
        let turned = turned.map(|(from, to)| {
            format!("{} aimed at you is {}, its number too†.", name(from), name(to))
        });
        own.into_iter().flatten().chain(turned).collect()
    }

    fn of_dice(&self) -> Vec<String> {
        let attacks = ORDINALS.iter().zip(&self.first_attacks).map(|(ordinal, sure)| {
            let noun = if *ordinal == ORDINALS[0] { " attack" } else { "" };
            format!("your {ordinal}{noun} *{}*", if *sure == Sure::Hit { "hits" } else { "misses" })
        });
        let rolls = series(self.reroll_first_failed.iter().map(|roll| roll.name()), "and");
        let times =
            if self.rerolls == 1 { "Once".into() } else { format!("{} times", self.rerolls) };
        let sentences = [
            (!self.first_attacks.is_empty())
                .then(|| format!("In each joust {}, without a roll.", series(attacks, "and"))),
            (!rolls.is_empty())
                .then(|| format!("In each joust you may *re-roll* your first failed {rolls}.")),
            (self.rerolls > 0).then(|| {
                format!("{times} in the whole tournament, *re-roll* any roll of your own†.")
            }),
        ];
        sentences.into_iter().flatten().collect()
    }
}

impl Roll {
    fn name(self) -> &'static str {
        match self {
            Self::Hit => "roll to hit",
            Self::Wound => "roll to wound",
            Self::Crest => "roll for the crest",
            Self::Save => "armour save",
        }
    }
}

impl Token {
    /// The label of its tick box.
    pub fn label(self, rules: &Rules) -> &str {
        match self {
            Self::Ploy(place) => rules.ploys[place].short(),
            Self::Attack(Sure::Miss) => "Sure miss",
            Self::Attack(Sure::Hit) => "Sure hit",
            Self::FirstFailed(Roll::Hit) => "Hit re-roll",
            Self::FirstFailed(Roll::Wound) => "Wound re-roll",
            Self::FirstFailed(Roll::Crest) => "Crest re-roll",
            Self::FirstFailed(Roll::Save) => "Save re-roll",
            Self::Reroll => "Re-roll",
        }
    }
}

impl Ploy {
    pub fn wording(&self, rules: &Rules) -> String {
        let attacks = self.aim != Aim::None;
        let wounds = matches!(self.aim, Aim::Knight | Aim::Pig);
        let change = |by: i32, what| (by != 0).then(|| format!("{} {what}.", signed(by)));
        let sentences = [
            self.once.then(|| "*Once a joust*, hit or miss†.".to_owned()),
            change(self.hit, "to hit").filter(|_| attacks),
            change(self.strength, "Strength").filter(|_| wounds),
            self.of_aim(),
            self.of_guard(rules),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn of_guard(&self, rules: &Rules) -> Option<String> {
        let pig = match rules.choices.dodge {
            _ if rules.ploys.values().all(|ploy| ploy.aim != Aim::Pig) => "",
            DodgedPig::Protects => ", and to hit your pig†",
            DodgedPig::Exposed => ", but not to hit your pig†",
        };
        let is_sure = rules.effects().any(|(_, effect)| effect.first_attacks.contains(&Sure::Hit));
        let sure = if is_sure && self.foe_hit < 0 { " A sure hit still lands†." } else { "" };
        let change = signed(self.foe_hit);
        (self.foe_hit != 0).then(|| format!("The foe is at {change} to hit you{pig}.{sure}"))
    }

    fn of_aim(&self) -> Option<String> {
        const AT_PIG: &str = "Attack the pig: any wound unpigs its rider†.";
        Some(match self.aim {
            Aim::Knight if self.hit != 0 || self.strength != 0 => return None,
            Aim::Knight => "A plain attack.".to_owned(),
            Aim::Crest => format!(
                "After a hit, {}+ knocks the crest off, worth {}. It never wounds.",
                self.knock_off,
                count(self.spears, "broken spear", "broken spears")
            ),
            Aim::Pig if self.rebound == 0 => AT_PIG.to_owned(),
            Aim::Pig => format!(
                "{AT_PIG} A hit that fails to wound rebounds on you at Strength {}, with no armour save.",
                self.rebound
            ),
            Aim::None => "Make no attack.".to_owned(),
        })
    }
}
