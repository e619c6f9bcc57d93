//! A whole evening in one document.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::games::game;
use super::{Printout, front};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::{Id, Name};
use crate::job::Piece;
use crate::print::{Dpi, Part, Printable, Reader, Room, VirtualTable};
use crate::rules::RuleSet;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Pack {
    pub title: Name,
    pub seed: Seed,
    pub players: Vec<Name>,
    pub games: Vec<Event>,
    /// Whether the evening has a game whose secrets the seed would give away, printed here or not.
    pub secret_seed: bool,
    pub order: Order,
    pub selection: Selection,
}

/// One game of an evening.
#[derive(Serialize, Deserialize)]
pub struct Event {
    pub game: Id,
    /// Whether its reference pages are printed.
    pub reference: bool,
    pub results: Vec<Printout>,
    /// The kinds of paper piece among them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub pieces: BTreeSet<Piece>,
}

impl Event {
    fn parts(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        if self.reference {
            parts = (game(&self.game)?.reference)(rule_set)?;
        }
        for result in &self.results {
            parts.extend(result.printable().parts(rule_set, room)?);
        }
        Ok(parts)
    }
}

/// Where players' own pages go. The referee's always go last.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// With the rest of their game.
    ByGame,
    /// After the shared pages, a player at a time.
    ByPlayer,
}

/// Whose pages are printed.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Selection {
    Everything,
    /// All but the referee's.
    Players,
    Referee,
    /// Only these players' own.
    Named(Vec<Name>),
}

impl Selection {
    fn takes(&self, reader: &Reader) -> bool {
        match (self, reader) {
            (Self::Everything, _) => true,
            (Self::Players, reader) => *reader != Reader::Referee,
            (Self::Referee, reader) => *reader == Reader::Referee,
            (Self::Named(names), Reader::Player(name)) => {
                names.iter().any(|n| n.key() == name.key())
            }
            (Self::Named(_), _) => false,
        }
    }
}

impl Pack {
    fn results(&self) -> impl Iterator<Item = &dyn Printable> {
        self.games.iter().flat_map(|event| &event.results).map(Printout::printable)
    }

    /// The selected parts of every game, in the order of the stack.
    fn collated(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
        let games: Vec<Vec<Part>> = self
            .games
            .par_iter()
            .map(|event| event.parts(rule_set, room))
            .collect::<Result<_>>()?;
        let mut parts: Vec<Part> = games.into_iter().flatten().collect();
        parts.retain(|part| self.selection.takes(&part.reader));
        let mut hands: indexmap::IndexSet<String> = self.players.iter().map(Name::key).collect();
        let mut stack: Vec<(usize, Part)> = Vec::new();
        for mut part in parts {
            let (place, chapter) = match &part.reader {
                Reader::Referee => (usize::MAX, "Referee only".to_owned()),
                Reader::Player(name) if self.order == Order::ByPlayer => {
                    (1 + hands.insert_full(name.key()).0, name.to_string())
                }
                _ => (0, part.game_title.clone()),
            };
            part.chapter = chapter;
            part.seed = part.seed.filter(|_| !self.secret_seed || part.reader == Reader::Referee);
            stack.push((place, part));
        }
        stack.sort_by_key(|(place, _)| *place);
        Ok(stack.into_iter().map(|(_, part)| part).collect())
    }

    fn is_for_players(&self) -> bool {
        let lacks_referee = self.secret_seed && !self.selection.takes(&Reader::Referee);
        lacks_referee || self.results().any(Printable::hides_seed)
    }

    /// JSON and text give each result whole, seed and all.
    fn refuse_if_for_players(&self) -> Result<(), Fault> {
        if self.is_for_players() {
            return Err(Fault::new("as JSON or text, a players' copy would give away the loot")
                .remedy("print it as a PDF or as pictures"));
        }
        Ok(())
    }
}

impl Printable for Pack {
    fn title(&self) -> String {
        self.title.to_string()
    }

    fn file_stem(&self) -> &'static str {
        match self.selection {
            Selection::Everything => "night",
            Selection::Players => "night-players",
            Selection::Referee => "night-referee",
            Selection::Named(_) => "night-player",
        }
    }

    fn seed(&self) -> Option<&Seed> {
        Some(&self.seed)
    }

    fn hides_seed(&self) -> bool {
        let has_secrets = |event: &Event| game(&event.game).is_ok_and(|game| game.has_secrets);
        self.is_for_players() || self.secret_seed && !self.games.iter().any(has_secrets)
    }

    /// Only if every game is asked for as pictures to scale.
    fn usual_dpi(&self) -> Option<Dpi> {
        let each: Option<Vec<Dpi>> = self.results().map(Printable::usual_dpi).collect();
        each?.first().copied()
    }

    fn virtual_table(&self, rule_set: &RuleSet) -> Result<Option<VirtualTable>> {
        self.results().find_map(|result| result.virtual_table(rule_set).transpose()).transpose()
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        self.refuse_if_for_players()?;
        let mut games = Map::new();
        for event in &self.games {
            let results = event.results.iter().map(|result| result.printable().json(rule_set));
            games.insert(event.game.to_string(), results.collect::<Result<_>>()?);
        }
        Ok(json!({"seed": self.seed, "title": self.title, "players": self.players, "games": games}))
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        self.refuse_if_for_players()?;
        let mut text = self.title();
        for result in self.results() {
            text = format!("{}\n\n\n{}", text.trim_end(), result.text(rule_set)?);
        }
        Ok(text)
    }

    fn parts(&self, rule_set: &RuleSet, room: &Room) -> Result<Vec<Part>> {
        let mut parts = self.collated(rule_set, room)?;
        if parts.is_empty() {
            return Err(Fault::new("this evening has no such pages")
                .remedy("check the plan's games against the pages that you asked for")
                .into());
        }
        let is_whole = matches!(self.selection, Selection::Everything | Selection::Players);
        if is_whole && self.usual_dpi().is_none() {
            parts.insert(0, front::page(self, &parts, rule_set)?);
        }
        Ok(parts)
    }
}
