//! The tilt as a tournament that is kept in a file.

use askama::Template;

use super::printout::{self, called};
use super::{Rules, SEASON_LAYOUTS, pages};
use crate::art::heraldry::Arms;
use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Result};
use crate::input::{Id, Name, Table};
use crate::print::{Part, filters};
use crate::rules::RuleSet;
use crate::tournament::{Entrant, Entries, Knight, Lore, Papers, Points, Programme, Sport, Terms};

/// As many as a joust has, if none is named.
const USUAL_KNIGHTS: usize = 6;
/// The ending of a joust whose score was level.
const EXTRA_TILT: &str = "extra-tilt";

#[derive(Template)]
#[template(path = "tilt/season-art.typ")]
struct Art {
    arms: Vec<Arms>,
}

pub fn load(rule_set: &RuleSet) -> Result<Box<dyn Sport>> {
    Ok(Box::new(rule_set.load::<Rules>()?))
}

fn of_the_joust(what: &str, option: &'static str) -> Fault {
    Fault::new(format!("a tilt has no {what}")).remedy("leave it out").about(option)
}

/// A knight who was typed into the file with no arms gets the same ones every time.
fn arms<'k>(knights: impl Iterator<Item = &'k Knight>) -> Result<Vec<Arms>> {
    let (seed, mut all) = ("arms".parse()?, Vec::new());
    for knight in knights {
        all.push(knight.arms.unwrap_or_else(|| roll_arms(&knight.name, &all, &seed)));
    }
    Ok(all)
}

fn roll_arms(name: &Name, taken: &[Arms], seed: &Seed) -> Arms {
    Arms::roll(taken, &mut seed.dice(&format!("tilt/arms/{}", name.key())))
}

impl Sport for Rules {
    fn lore(&self) -> Lore {
        let points = |points: u64| u8::try_from(points).unwrap_or(u8::MAX);
        let rules = &self.tournament;
        Lore {
            layouts: SEASON_LAYOUTS,
            about: self.about.clone(),
            orders: Table::new(),
            advantages: Table::new(),
            endings: self.endings.clone(),
            shame: String::new(),
            words: self.season.clone(),
            points: Points {
                win: points(rules.win),
                drawn: Some(points(rules.drawn)),
                bye: points(rules.bye),
            },
            order_points: None,
        }
    }

    fn terms(&self, asked: Terms) -> Result<Terms, Fault> {
        if asked.passes.is_some() {
            return Err(of_the_joust("passes", "passes"));
        }
        Ok(Terms { unseating: asked.unseating.or(Some(self.unseating.always)), ..Terms::default() })
    }

    fn enrol(&self, entries: &Entries<'_>, present: &[Knight], seed: &Seed) -> Result<Vec<Knight>> {
        if !entries.stated.is_empty() {
            let fault = of_the_joust("Orders or advantages", "knight").remedy("give only his name");
            return Err(fault.naming("his name", "name").into());
        }
        let mut names = entries.names.to_vec();
        let usual = if names.is_empty() { USUAL_KNIGHTS } else { names.len() };
        let total = crate::limits::KNIGHTS.check(entries.total.unwrap_or(usual))?;
        if total < names.len() {
            let fault =
                Fault::new(format!("{} knights are named, but `knights` is {total}", names.len()));
            return Err(fault.remedy("raise it, or leave it out").about("knights").into());
        }
        for index in names.len()..total {
            names.push(called(None, index).parse()?);
        }
        Name::all_differ(&names).about("name")?;
        let mut taken = arms(present.iter())?;
        let entered = |name: Name| {
            let arms = roll_arms(&name, &taken, seed);
            taken.push(arms);
            Knight { name, order: None, advantages: Vec::new(), arms: Some(arms) }
        };
        Ok(names.into_iter().map(entered).collect())
    }

    fn is_won_on_score(&self, ending: Option<&Id>) -> bool {
        ending.is_none_or(|ending| ending.as_str() != EXTRA_TILT)
    }

    fn rerolls(&self, _: &Knight) -> Result<u8, Fault> {
        Ok(0)
    }

    fn art(&self, knights: &[Knight]) -> Result<String> {
        Ok(Art { arms: arms(knights.iter())? }.render()?)
    }

    /// A knight's sheet never changes, so only a new one gets it unasked.
    fn papers(&self, papers: &Papers<'_>) -> Result<Vec<Part>> {
        let arms = arms(papers.knights.iter().map(|card| &card.knight))?;
        let name = |knight: usize| &papers.knights[knight].knight.name;
        let sheet = |&at: &usize| printout::Knight { name: Some(name(at).clone()), arms: arms[at] };
        let mut parts = Vec::new();
        if !papers.slips.is_empty() {
            let entrants =
                (0..arms.len()).map(|at| Entrant { name: name(at).to_string(), group: None });
            let programme = Programme::of_round(entrants.collect(), &papers.round, &papers.slips);
            parts.push(pages::slips(self, &programme, &arms, papers.is_knockout)?);
        }
        let sheeted = papers.cards.iter().filter(|&&at| papers.hands || papers.knights[at].is_new);
        let sheeted: Vec<_> = sheeted.map(sheet).collect();
        let unseating = papers.terms.unseating == Some(true);
        if unseating && !sheeted.is_empty() {
            parts.push(pages::unseating(self)?);
        }
        parts.extend(pages::sheets(&sheeted, unseating, self)?);
        let riding = papers.riding.iter().map(|&at| (name(at).to_string(), arms[at]));
        parts.extend(pages::figures(self, riding, papers.pieces)?);
        Ok(parts)
    }
}
