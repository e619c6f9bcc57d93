//! Styles of combat: who may fight, on what sides, and when it is over.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::fault::Fault;
use crate::input::{Id, Name};
use crate::words::{count, series};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Style {
    pub name: Name,
    pub sides: Sides,
    pub classes: Vec<Id>,
    #[serde(default)]
    pub kings: bool,
    #[serde(default)]
    pub down_percent: u8,
    #[serde(default)]
    pub against: u8,
    #[serde(default)]
    pub crowns: bool,
    pub text: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sides {
    /// Each for himself.
    Each,
    /// One against several.
    Lone,
    /// Two or more equal teams.
    Teams,
}

/// What a style needs to know of a fighter.
pub struct Entrant<'a> {
    /// What to call him in a message.
    pub label: String,
    pub kind: &'a Id,
    pub king: bool,
}

impl Rules {
    /// Whether he is counted with the Ogres and Pit Kings.
    pub fn is_champion(&self, kind: &Id, king: bool) -> bool {
        king || self.class_of(kind).is_ok_and(|class| class.champion)
    }

    /// "Ogres and Pit Kings".
    fn champions(&self) -> String {
        let classes = self.classes.values().filter(|class| class.champion);
        series(classes.map(|class| class.plural.as_str()).chain([self.king.plural.as_str()]), "and")
    }
}

impl Style {
    pub fn admits(&self, rules: &Rules, kind: &Id, king: bool) -> bool {
        rules.kind(kind).is_ok_and(|kind| self.classes.contains(&kind.class))
            && (self.kings || !king)
    }

    /// Who may fight, in words.
    pub fn who(&self, rules: &Rules) -> String {
        let classes = rules.classes.iter().filter(|(id, _)| self.classes.contains(id));
        let plurals: Vec<&str> = classes.map(|(_, class)| class.plural.as_str()).collect();
        if self.kings && plurals.len() == rules.classes.len() {
            return "anyone".to_owned();
        }
        series(plurals.into_iter().chain(self.kings.then_some(rules.king.plural.as_str())), "and")
    }

    /// The sides, in words.
    pub fn line_up(&self) -> String {
        match self.sides {
            Sides::Each => "each for himself".to_owned(),
            Sides::Lone => format!("1 against {}", self.against),
            Sides::Teams => "two or more equal teams".to_owned(),
        }
    }

    /// When it ends, in words.
    pub fn ending(&self) -> String {
        match self.sides {
            Sides::Each if self.down_percent == 50 => "over half are down".to_owned(),
            Sides::Each => format!("over {}% are down", self.down_percent),
            Sides::Lone => "one side has nobody standing".to_owned(),
            Sides::Teams => "one team is left standing".to_owned(),
        }
    }

    /// When a fight between so many sides ends, in words.
    pub fn ending_for(&self, sides: usize) -> String {
        match self.sides {
            Sides::Each => {
                format!("{} down", count(self.sides_to_fall(sides), "fighter is", "fighters are"))
            }
            Sides::Lone | Sides::Teams => self.ending(),
        }
    }

    /// How many of so many sides must be wholly down for the fight to end.
    pub fn sides_to_fall(&self, sides: usize) -> usize {
        let all_but_one = sides.saturating_sub(1);
        match self.sides {
            Sides::Each => all_but_one.min(sides * usize::from(self.down_percent) / 100 + 1),
            Sides::Lone | Sides::Teams => all_but_one,
        }
    }

    /// The fault for breaking one of this style's rules.
    pub fn broken(&self, rule: &str, breach: &str) -> Fault {
        Fault::new(format!("in {} style {rule}, but {breach}", self.name))
    }

    /// Refuses sides that may not meet in this style.
    pub fn check(&self, rules: &Rules, sides: &[Vec<Entrant<'_>>]) -> Result<(), Fault> {
        sides.iter().flatten().try_for_each(|entrant| self.check_entrant(rules, entrant))?;
        let sizes: Vec<usize> = sides.iter().map(Vec::len).collect();
        self.check_sizes(&sizes)?;
        let is_champion = |entrant: &&Entrant<'_>| rules.is_champion(entrant.kind, entrant.king);
        let counts: Vec<usize> =
            sides.iter().map(|side| side.iter().filter(is_champion).count()).collect();
        let among_many = sides.iter().filter(|side| side.len() > 1).flatten().find(is_champion);
        match (self.sides, among_many) {
            (Sides::Lone, Some(champion)) => {
                let rule = format!("{} fight only alone", rules.champions());
                let breach = format!("{} is one of the {}", champion.label, self.against);
                Err(self.broken(&rule, &breach).remedy("send another fighter"))
            }
            (Sides::Teams, _) if !all_equal(&counts) => {
                let rule = format!("each team has as many {} as the others", rules.champions());
                let breach = format!("these teams have {}", series(counts, "and"));
                Err(self.broken(&rule, &breach).remedy("even them up"))
            }
            _ => Ok(()),
        }
    }

    fn check_entrant(&self, rules: &Rules, entrant: &Entrant<'_>) -> Result<(), Fault> {
        let kind = rules.kind(entrant.kind)?;
        if self.admits(rules, entrant.kind, entrant.king) {
            return Ok(());
        }
        let what = if entrant.king { &rules.king.name } else { &kind.name };
        let rule = format!("only {} may fight", self.who(rules));
        let breach = format!("{} ({what}) is sent in", entrant.label);
        Err(self.broken(&rule, &breach).remedy("send another fighter, or choose another style"))
    }

    fn check_sizes(&self, sizes: &[usize]) -> Result<(), Fault> {
        if sizes.len() < 2 {
            return Err(Fault::new("a fight needs at least two sides")
                .remedy("give a side for each")
                .naming("a side", "sides"));
        }
        let many = usize::from(self.against);
        let (sound, remedy) = match self.sides {
            Sides::Each => {
                (sizes.iter().all(|&size| size == 1), "give each fighter a side of his own")
            }
            Sides::Lone => (sizes == [1, many] || sizes == [many, 1], "give those two sides"),
            Sides::Teams => (all_equal(sizes), "even them up"),
        };
        let breach = format!("these sides have {} fighters", series(sizes, "and"));
        if sound {
            Ok(())
        } else {
            Err(self.broken(&format!("it is {}", self.line_up()), &breach).remedy(remedy))
        }
    }
}

fn all_equal(counts: &[usize]) -> bool {
    counts.iter().min() == counts.iter().max()
}
