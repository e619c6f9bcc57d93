//! The first page of a pack: what to print, cut, bring and copy in, and the contents.

use askama::Template;
use serde::Serialize;

use super::games::GAMES;
use super::{LAYOUTS, Pack};
use crate::fault::Result;
use crate::job::Piece;
use crate::print::{Part, Printable, filters};
use crate::rules::{About, RuleSet, Rulebook};

#[derive(Template)]
#[template(path = "night/front.typ")]
struct Front<'a> {
    pack: &'a Pack,
    /// Each game's id, and the kinds of paper piece that it has here.
    games: Vec<(&'a str, About, Vec<Piece>)>,
    gaps: Vec<Gap<'a>>,
}

/// The figures of one rulebook table that the club has not entered.
#[derive(Serialize)]
struct Gap<'a> {
    book: &'a str,
    title: &'a str,
    empty: usize,
}

/// The page that goes before `parts`.
pub fn page(pack: &Pack, parts: &[Part], rule_set: &RuleSet) -> Result<Part> {
    let mut games = Vec::new();
    let mut gaps = indexmap::IndexMap::new();
    let rulebook: Rulebook = rule_set.load()?;
    for game in GAMES.iter().filter(|game| parts.iter().any(|part| part.layouts.game == game.id)) {
        let events = pack.games.iter().filter(|event| event.game.as_str() == game.id);
        let pieces = events.flat_map(|event| event.pieces.iter().copied()).collect();
        games.push((game.id, game.about(rule_set)?, pieces));
        for (id, group) in rulebook.for_game(game.id) {
            gaps.insert(
                id,
                Gap { book: &group.book, title: &group.title, empty: group.empty_count() },
            );
        }
    }
    let gaps = gaps.into_values().filter(|gap| gap.empty > 0).collect();
    let part = Part::new(LAYOUTS, &super::about(), "Contents", &Front { pack, games, gaps })?;
    let part = Part { is_contents: true, ..part };
    Ok(if pack.secret_seed || pack.hides_seed() { part } else { part.seed(&pack.seed) })
}
