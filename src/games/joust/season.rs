//! Pig Jousting as a tournament that is kept in a file.

use askama::Template;

use super::knight::Token;
use super::pages::{self, Heraldry, Meeting, Rider};
use super::roster::{self, Entry, Request};
use super::{Honours, Rules, SEASON_LAYOUTS};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Result};
use crate::input::Id;
use crate::print::{Part, filters};
use crate::rules::RuleSet;
use crate::tournament::{Bout, Entries, Knight, Lore, Papers, Points, Sport, Terms};

/// The ending in which the spears decide.
const ON_SPEARS: &str = "spears";

struct Jousting {
    rules: Rules,
    rule_set: RuleSet,
}

#[derive(Template)]
#[template(path = "joust/season-art.typ")]
struct Art<'a> {
    heraldry: Heraldry<'a>,
    orders: Vec<Id>,
}

pub fn load(rule_set: &RuleSet) -> Result<Box<dyn Sport>> {
    Ok(Box::new(Jousting { rules: rule_set.load()?, rule_set: rule_set.clone() }))
}

fn honours(knight: &Knight) -> Honours {
    Honours {
        order: knight.order.clone().unwrap_or_default(),
        advantages: knight.advantages.clone(),
    }
}

impl Sport for Jousting {
    fn lore(&self) -> Lore {
        let rules = &self.rules;
        Lore {
            layouts: SEASON_LAYOUTS,
            about: rules.about.clone(),
            orders: rules.orders.iter().map(|(id, it)| (id.clone(), it.short().into())).collect(),
            advantages: rules
                .advantages
                .iter()
                .map(|(id, it)| (id.clone(), it.name.clone()))
                .collect(),
            endings: rules.ending.iter().map(|(id, it)| (id.clone(), it.title.clone())).collect(),
            shame: rules.draw.shame.clone(),
            words: rules.season.clone(),
            points: Points { win: rules.standings.win, drawn: None, bye: rules.standings.bye },
            order_points: Some(rules.points),
        }
    }

    fn terms(&self, asked: Terms) -> Result<Terms, Fault> {
        if asked.unseating.is_some() {
            let fault = Fault::new("unseating is an option of the tilt").remedy("leave it out");
            return Err(fault.about("unseating"));
        }
        Ok(Terms {
            passes: asked.passes.or(Some(self.rules.joust.passes)),
            unseating: None,
            advantages: asked.advantages.or(Some(!self.rules.advantages.is_empty())),
        })
    }

    fn enrol(&self, entries: &Entries<'_>, _: &[Knight], seed: &Seed) -> Result<Vec<Knight>> {
        let stated = entries.stated.iter().map(|typed| typed.parse());
        let stated = &stated.collect::<Result<Vec<Entry>, _>>().about("knight")?;
        let request =
            Request { names: entries.names, stated, total: entries.total, ..Request::default() };
        let entered = |roster::Knight { name, honours, .. }| Knight {
            name,
            order: Some(honours.order),
            advantages: honours.advantages,
            arms: None,
        };
        Ok(request.roll(&self.rule_set, seed)?.knights.into_iter().map(entered).collect())
    }

    fn is_won_on_score(&self, ending: Option<&Id>) -> bool {
        ending.is_some_and(|ending| ending.as_str() == ON_SPEARS)
    }

    fn rerolls(&self, knight: &Knight) -> Result<u8, Fault> {
        let tokens = honours(knight).profile(&self.rules)?.tokens;
        Ok(tokens.iter().filter(|&&it| it == Token::Reroll).fold(0u8, |n, _| n.saturating_add(1)))
    }

    fn art(&self, knights: &[Knight]) -> Result<String> {
        let orders = knights.iter().map(|knight| honours(knight).order).collect();
        Ok(Art { heraldry: Heraldry::new(&self.rules), orders }.render()?)
    }

    fn papers(&self, papers: &Papers<'_>) -> Result<Vec<Part>> {
        let rules = &self.rules;
        if papers.hands {
            roster::check_hands(papers.cards.len())?;
        }
        let knights = papers.knights.iter().map(|card| {
            let (name, honours) = (card.knight.name.clone(), honours(&card.knight));
            (roster::Knight { name, alias: None, honours }, card.rerolls_spent)
        });
        let knights: Vec<_> = knights.collect();
        let carded: Vec<_> = papers.cards.iter().map(|&knight| &knights[knight]).collect();
        let mut parts = Vec::new();
        if !papers.slips.is_empty() {
            let rider = |knight: usize| {
                let (roster::Knight { name, honours, .. }, spent) = &knights[knight];
                Rider { name, honours, rerolls_spent: *spent }
            };
            let meeting = |(number, bout): &(usize, Bout)| Meeting {
                title: format!("{} · Bout {number}", papers.round),
                riders: [rider(bout[0]), rider(bout[1])],
            };
            let meetings: Vec<_> = papers.slips.iter().map(meeting).collect();
            let passes = papers.terms.passes.unwrap_or(rules.joust.passes);
            parts.push(pages::slips(rules, passes, &meetings)?);
        }
        parts.extend(pages::cards(rules, &carded, papers.hands)?);
        let riding = papers.riding.iter().map(|&knight| &knights[knight].0);
        let riding = riding.map(|knight| (&knight.name, &knight.honours.order));
        parts.extend(pages::figures(rules, riding, papers.pieces)?);
        Ok(parts)
    }
}
