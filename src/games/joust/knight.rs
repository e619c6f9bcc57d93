//! What makes a knight: his Order and advantages, and all that follows from them.

use std::fmt;
use std::str::FromStr;

use super::combat::Need;
use super::rules::{Effect, Roll, Rules, Sure};
use crate::fault::Fault;
use crate::input::{Id, Table, look_up, serde_as_text};
use crate::words::{clipped, series};

/// An Order and advantages, written like `cabbage+strength+heavy-armour`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Honours {
    pub order: Id,
    pub advantages: Vec<Id>,
}

impl Honours {
    /// A knight of `order` who has won nothing yet.
    pub fn new(order: Id) -> Self {
        Self { order, advantages: Vec::new() }
    }

    /// Like "Cabbage with Strength and Heavy armour".
    pub fn describe(&self, rules: &Rules) -> Result<String, Fault> {
        let order = look_up(&rules.orders, &self.order, "Order")?.short();
        let name = |id| Ok(&look_up(&rules.advantages, id, "advantage")?.name);
        let names = self.advantages.iter().map(name).collect::<Result<Vec<_>, Fault>>()?;
        let with = if names.is_empty() { "" } else { " with " };
        Ok(format!("{order}{with}{}", series(names, "and")))
    }

    pub fn profile(&self, rules: &Rules) -> Result<Profile, Fault> {
        let gift = &look_up(&rules.orders, &self.order, "Order")?.gift;
        self.advantages.iter().try_fold(Profile::plain(rules).with(gift), |profile, id| {
            let save = profile.save;
            let raised = profile.with(&look_up(&rules.advantages, id, "advantage")?.effect);
            // Armour that he wins never replaces better armour of his own.
            Ok(Profile { save: save.or_better(raised.save), ..raised })
        })
    }
}

impl FromStr for Honours {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let refuse = |cause: &str| {
            Fault::new(format!("the knight `{}` {cause}", clipped(typed)))
                .remedy("write an Order, then each advantage once, like cabbage+strength")
        };
        let mut ids = typed.split('+').map(Id::new);
        let mut honours = Self::new(ids.next().unwrap_or_default());
        if honours.order.as_str().is_empty() {
            return Err(refuse("has no Order"));
        }
        let mut seen = std::collections::BTreeSet::new();
        for id in ids {
            if id.as_str().is_empty() {
                return Err(refuse("has a + with no advantage after it"));
            }
            if !seen.insert(id.clone()) {
                return Err(refuse("has the same advantage twice"));
            }
            honours.advantages.push(id);
        }
        Ok(honours)
    }
}

impl fmt::Display for Honours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.order.fmt(f)?;
        self.advantages.iter().try_for_each(|id| write!(f, "+{id}"))
    }
}

serde_as_text!(Honours);

/// Something that a knight can use only once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// A once-a-joust ploy, by its place in the rules.
    Ploy(usize),
    /// The next of his attacks that needs no roll.
    Attack(Sure),
    FirstFailed(Roll),
    Reroll,
}

/// A knight with his gift and advantages added up.
#[derive(Debug, Clone)]
pub struct Profile {
    pub ws: i32,
    pub s: i32,
    pub t: i32,
    pub initiative: i32,
    pub save: Need,
    pub ward: Need,
    pub wins_ties: bool,
    /// What his gift and advantages give him to use up.
    pub tokens: Vec<Token>,
    pub never: Vec<Id>,
    counts_as: Table<Id>,
}

impl Profile {
    /// A knight with no gift and no advantage.
    pub fn plain(rules: &Rules) -> Self {
        let knight = &rules.knight;
        Self {
            ws: knight.ws,
            s: knight.s,
            t: knight.t,
            initiative: 0,
            save: Need::of(knight.save),
            ward: Need::NEVER,
            wins_ties: false,
            tokens: Vec::new(),
            never: Vec::new(),
            counts_as: Table::new(),
        }
    }

    pub fn with(mut self, effect: &Effect) -> Self {
        self.ws += effect.ws;
        self.s += effect.s;
        self.t += effect.t;
        self.initiative += effect.initiative;
        if effect.save > 0 {
            self.save = Need::of(effect.save);
        }
        self.ward = self.ward.or_better(Need::of(effect.ward));
        self.wins_ties |= effect.wins_ties;
        self.tokens.extend(effect.first_attacks.iter().copied().map(Token::Attack));
        for token in effect.reroll_first_failed.iter().copied().map(Token::FirstFailed) {
            if !self.tokens.contains(&token) {
                self.tokens.push(token);
            }
        }
        self.tokens.extend((0..effect.rerolls).map(|_| Token::Reroll));
        self.never.extend(effect.never.iter().cloned());
        self.counts_as.extend(effect.counts_as.clone());
        self
    }

    /// The ploy that he plays on `foe` by picking the one at `place`, if he may pick it.
    pub fn plays(&self, place: usize, foe: &Self, rules: &Rules) -> Option<usize> {
        let (id, _) = rules.ploys.get_index(place).filter(|(id, _)| !self.never.contains(id))?;
        rules.ploys.get_index_of(foe.counts_as.get(id).unwrap_or(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    fn profile(typed: &str) -> Result<Profile, Fault> {
        typed.parse::<Honours>()?.profile(&RuleSet::default().load().unwrap())
    }

    #[test]
    fn any_spelling_adds_up() {
        let knight = profile(" CABBAGE + Strength+heavy armour").unwrap();
        assert_eq!((knight.s, knight.save, knight.ward), (3, Need::of(3), Need::of(6)));
    }

    #[test]
    fn a_mistyped_knight_is_explained() {
        for (typed, said) in [
            ("cabage", "did you mean `cabbage`?"),
            ("cabbage+strenght", "did you mean `strength`?"),
            ("cabbage+strength+Strength", "twice"),
            ("cabbage+", "no advantage after it"),
            ("+strength", "has no Order"),
        ] {
            assert!(profile(typed).unwrap_err().to_string().contains(said), "{typed}");
        }
    }
}
