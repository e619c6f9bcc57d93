//! The knights of a tournament, and their draw.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Honours, Names, Rules};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Result};
use crate::input::{Name, serde_as_text};
use crate::job::Pieces;
use crate::limits::{self, Limit};
use crate::rules::RuleSet;
use crate::tournament::{Contest, Draw};
use crate::words::clipped;

/// One for each Order, if the dice are kind.
pub const USUAL_KNIGHTS: usize = 6;
/// A sheet of nine cards takes about 9 MB to lay out.
const HANDS: Limit = Limit::new(1, 128, "knights with a sheet each");

/// A knight whose Order and advantages are stated, written like `Red=cabbage+strength`.
#[derive(Debug, Clone)]
pub struct Entry {
    pub name: Name,
    pub honours: Honours,
}

impl FromStr for Entry {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let (name, honours) = typed.rsplit_once('=').ok_or_else(|| {
            Fault::new(format!("`{}` does not say both who and what a knight is", clipped(typed)))
                .remedy("write it like Red=cabbage+strength")
        })?;
        Ok(Self { name: name.parse()?, honours: honours.parse()? })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.honours)
    }
}

serde_as_text!(Entry);

/// Who is to ride, and in what contest.
#[derive(Default)]
pub struct Request<'a> {
    /// People, each of whom rides under a comic name.
    pub players: &'a [Name],
    /// Knights who have their names already.
    pub names: &'a [Name],
    /// An entry whose name is not among those above is one more knight.
    pub stated: &'a [Entry],
    /// The number of knights in all, made up with comic names.
    pub total: Option<usize>,
    pub contest: Option<Contest>,
    pub passes: Option<usize>,
    pub paperwork: Paperwork,
}

/// Which pages are wanted besides the draw.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Paperwork {
    /// A sheet of cards for each knight, in place of one card on a shared sheet.
    pub hands: bool,
    pub slips: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Roster {
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Pieces::is_none")]
    pub pieces: Pieces,
    pub knights: Vec<Knight>,
    pub draw: Option<Draw>,
    pub passes: usize,
    pub paperwork: Paperwork,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knight {
    pub name: Name,
    /// The comic name under which a player rides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alias: Option<Name>,
    pub honours: Honours,
}

/// Refuses a sheet each for too many knights.
pub fn check_hands(knights: usize) -> Result<(), Fault> {
    let remedy = "do without a hand for each knight";
    HANDS.check(knights.max(1)).map(drop).map_err(|fault| fault.remedy(remedy).about("hands"))
}

impl Request<'_> {
    /// Each knight's dice follow from his name alone, so a late knight changes nobody else.
    pub fn roll(&self, rule_set: &RuleSet, seed: &Seed) -> Result<Roster> {
        let (rules, comic) = (rule_set.load::<Rules>()?, rule_set.load::<Names>()?);
        let passes = limits::PASSES.check(self.passes.unwrap_or(rules.joust.passes))?;
        let names = self.all_names(&comic, seed)?;
        if self.paperwork.hands {
            check_hands(names.len())?;
        }
        let knights = names.into_iter().map(|name| self.knight(name, &rules, &comic, seed));
        let knights = knights.collect::<Result<Vec<_>, _>>()?;
        let orders: Vec<_> = knights.iter().map(|knight| &knight.honours.order).collect();
        let draw = self.contest.map(|it| Draw::new(it, &orders, &mut seed.dice("joust/draw")));
        let draw = draw.transpose()?;
        let (paperwork, pieces) = (self.paperwork, Pieces::default());
        Ok(Roster { seed: seed.clone(), pieces, knights, draw, passes, paperwork })
    }

    fn all_names(&self, comic: &Names, seed: &Seed) -> Result<Vec<Name>, Fault> {
        let mut names = [self.players, self.names].concat();
        let stated: Vec<Name> = self.stated.iter().map(|entry| entry.name.clone()).collect();
        for (list, option) in [(&names, "name"), (&stated, "knight")] {
            limits::KNIGHTS.check(list.len().max(1)).about(option)?;
            Name::all_differ(list).about(option)?;
        }
        let listed: Vec<String> = names.iter().map(Name::key).collect();
        names.extend(stated.into_iter().filter(|name| !listed.contains(&name.key())));
        let usual = if names.is_empty() { USUAL_KNIGHTS } else { names.len() };
        let total = limits::KNIGHTS.check(self.total.unwrap_or(usual))?;
        let missing = total.checked_sub(names.len()).ok_or_else(|| {
            Fault::new(format!("{} knights are named, but `knights` is {total}", names.len()))
                .remedy("raise it, or leave it out")
                .about("knights")
        })?;
        names.extend(comic.deal(missing, &names, &mut seed.dice("joust/names"))?);
        Ok(names)
    }

    fn knight(
        &self,
        name: Name,
        rules: &Rules,
        comic: &Names,
        seed: &Seed,
    ) -> Result<Knight, Fault> {
        let key = name.key();
        let honours = match self.stated.iter().find(|entry| entry.name.key() == key) {
            Some(entry) => {
                entry.honours.profile(rules).map(|_| entry.honours.clone()).about("knight")?
            }
            None => {
                let orders: Vec<_> = rules.orders.keys().collect();
                let rolled = seed.dice(&format!("joust/order/{key}")).pick(&orders).copied();
                Honours::new(rolled.cloned().unwrap_or_default())
            }
        };
        let aliases = usize::from(self.players.contains(&name));
        let alias = comic.deal(aliases, &[], &mut seed.dice(&format!("joust/alias/{key}")))?.pop();
        Ok(Knight { name, alias, honours })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn knights(request: Request<'_>, rule_set: &RuleSet, seed: &str) -> Vec<Knight> {
        request.roll(rule_set, &seed.parse().unwrap()).unwrap().knights
    }

    fn rolled(total: usize, seed: &str) -> Vec<Knight> {
        knights(Request { total: Some(total), ..Request::default() }, &RuleSet::default(), seed)
    }

    fn names(typed: &[&str]) -> Vec<Name> {
        typed.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn chi_squared<T: Ord>(draws: impl Iterator<Item = T>, kinds: usize) -> f64 {
        let mut seen = std::collections::BTreeMap::new();
        draws.for_each(|draw| *seen.entry(draw).or_insert(0.0) += 1.0);
        assert_eq!(seen.len(), kinds);
        let expected = seen.values().sum::<f64>() / kinds as f64;
        seen.values().map(|count| (count - expected).powi(2) / expected).sum()
    }

    #[test]
    fn a_roster_is_pinned() {
        let shown = |knight: &Knight| format!("{}={}", knight.name, knight.honours);
        assert_eq!(
            rolled(3, "truffle").iter().map(shown).collect::<Vec<_>>(),
            [
                "Sir Oddment the Dropped=unspeakable",
                "Sir Gristle the Uneaten=other-boot",
                "Sir Niblet the Unwashed=cabbage"
            ]
        );
    }

    /// The bounds are those that a fair die passes 999 times in 1,000.
    #[test]
    fn orders_are_fair_and_independent_of_each_other() {
        let all: Vec<Knight> = (0..40).flat_map(|seed| rolled(256, &seed.to_string())).collect();
        let order = |knight: &Knight| knight.honours.order.clone();
        assert!(chi_squared(all.iter().map(order), 6) < 20.5);
        assert!(chi_squared(all.chunks(2).map(|two| (order(&two[0]), order(&two[1]))), 36) < 66.6);
    }

    #[test]
    fn an_added_order_is_rolled_as_often_as_the_rest() {
        let rule_set = RuleSet::with::<Rules>("orders.turnip.name = 'Order of the Turnip'");
        let request = || Request { total: Some(256), ..Request::default() };
        let all = (0..10).flat_map(|seed| knights(request(), &rule_set, &seed.to_string()));
        assert!(chi_squared(all.map(|knight| knight.honours.order), 7) < 22.5);
    }

    #[test]
    fn names_all_differ_and_a_late_knight_changes_nobody() {
        let full = rolled(256, "late");
        let all: Vec<Name> = full.iter().map(|knight| knight.name.clone()).collect();
        assert_eq!((all.len(), Name::all_differ(&all)), (256, Ok(())));
        assert_eq!(rolled(9, "late"), full[..9]);
    }

    #[test]
    fn a_late_player_changes_nobody_wherever_he_is_listed() {
        let roll = |typed| {
            knights(
                Request { players: &names(typed), ..Request::default() },
                &RuleSet::default(),
                "s",
            )
        };
        let mut after = roll(&["Al", "Late", "Bo"]);
        assert!(after.remove(1).alias.is_some());
        assert_eq!(after, roll(&["Al", "Bo"]));
    }

    #[test]
    fn a_stated_knight_keeps_his_place_or_joins_the_end() {
        let stated = ["a=b=chicken", "BO = cabbage+strength"].map(|it| it.parse().unwrap());
        let request =
            Request { names: &names(&["Bo", "Al"]), stated: &stated, ..Request::default() };
        let knights = knights(request, &RuleSet::default(), "s");
        let shown = |place: usize| format!("{} {}", knights[place].name, knights[place].honours);
        assert_eq!([shown(0), shown(2)], ["Bo cabbage+strength", "a=b chicken"]);
    }
}
