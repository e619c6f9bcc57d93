//! What a tournament has for the club's chat.

use super::standings::{OrderTally, Tally};
use super::state::Bout;
use super::tell::{Teller, called};
use crate::bulletin::{Bulletin, Column, News, Standing};
use crate::print::Line;

impl Teller<'_> {
    pub fn bulletin(&self) -> Bulletin {
        let (state, champions) = (self.state, self.state.champions());
        let standing = |tally: Tally| Standing {
            place: tally.place,
            name: state.name(tally.knight).to_string(),
            detail: self.honours(&tally),
            figures: vec![tally.points.to_string(), tally.foes_points.to_string()],
        };
        let scored = state.race().into_iter().filter(|order| order.points > 0);
        let lane = |it: OrderTally| {
            Line::new().name(called(&self.lore.orders, &it.order)).words(format!(" {}", it.points))
        };
        let lanes: Vec<Line> = scored.map(lane).collect();
        let race = (!lanes.is_empty()).then(|| Line::joined(lanes, ", "));
        let mut news = self.latest();
        news.push(News::new("The Orders’ race", race));
        news.extend(self.coming());
        Bulletin {
            title: self.title(),
            when: self.when(!champions.is_empty()),
            headline: self.crowning(&champions),
            columns: vec![
                Column::new("Pts", "point", "points"),
                Column::new("Foes’", "foes’ point", "foes’ points"),
            ],
            standings: state.standings().into_iter().map(standing).collect(),
            news,
        }
    }

    /// The results of the last round that has any, and what was gained in it.
    fn latest(&self) -> Vec<News> {
        let state = self.state;
        let is_played = |bout: &&Bout| bout.verdict.is_some();
        let mut rounds = state.rounds.iter().enumerate();
        let Some((index, bouts)) = rounds.rfind(|(_, it)| it.iter().any(|bout| is_played(&bout)))
        else {
            return Vec::new();
        };
        let played = || bouts.iter().filter(is_played);
        let byes = bouts.iter().filter(|bout| bout.is_bye());
        let byes = byes.map(|bye| self.knights(&bye.knights).words(" had a bye"));
        vec![
            News::new(
                state.round_title(index + 1),
                played().map(|bout| self.bout(bout)).chain(byes),
            ),
            News::new("Advantages", played().flat_map(|bout| self.spoils(bout))),
        ]
    }

    /// Who meets whom next, if that is known.
    fn coming(&self) -> Option<News> {
        let (state, round) = (self.state, self.state.round());
        let lines =
            |bouts: Vec<Vec<usize>>| bouts.iter().map(|it| self.pairing(it)).collect::<Vec<_>>();
        if state.unplayed().next().is_none() {
            let bouts = if state.is_knockout() {
                state.onward()
            } else {
                state.to_come().into_iter().next()?
            };
            return Some(News::new(
                format!("Next: {}", state.round_words(round + 1)),
                lines(bouts),
            ));
        }
        let is_begun = state.bouts().iter().any(|bout| bout.verdict.is_some());
        let is_news = |bye: &Bout| bye.is_bye() && !is_begun && !state.has_left(bye.knights[0]);
        let waiting = state.bouts().iter().filter(|bout| bout.is_unplayed() || is_news(bout));
        let waiting = lines(waiting.map(|bout| bout.knights.clone()).collect());
        let heading = match is_begun {
            true => "Still to ride".to_owned(),
            false => format!("Next: {}", state.round_words(round)),
        };
        Some(News::new(heading, waiting.into_iter().chain(self.away())))
    }
}
