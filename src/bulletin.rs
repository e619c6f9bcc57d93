//! A season's news for the club's chat: one picture shaped for a phone, or a few lines of text.

use askama::Template;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fault::Result;
use crate::print::{Layouts, Line, Part, filters};
use crate::rules::About;

/// The most lines under one heading. The standings may have twice as many.
const MOST_LINES: usize = 12;
/// Chat programs cut a longer message.
const MOST_LETTERS: usize = 2_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bulletin {
    pub title: String,
    /// Like "After round 3 of 5".
    pub when: String,
    /// Who has won.
    pub headline: Option<Line>,
    /// Up to three. The text gives only the first.
    pub columns: Vec<Column>,
    pub standings: Vec<Standing>,
    pub news: Vec<News>,
}

/// A figure in the standings.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Column {
    head: String,
    one: String,
    many: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Standing {
    pub place: usize,
    pub name: String,
    /// Like his Order, or its owner. It may be empty.
    pub detail: String,
    /// One for each column.
    pub figures: Vec<String>,
}

/// Lines under a heading, of which the first matter most. With none, it is left out.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct News {
    heading: String,
    lines: Vec<Line>,
}

/// The start of a list, and how many more it has.
#[derive(Serialize)]
struct Start<'a, T> {
    shown: &'a [T],
    more: usize,
}

#[derive(Template)]
#[template(path = "document/bulletin.typ")]
struct Picture<'a> {
    bulletin: &'a Bulletin,
    /// Its id, which is never a user's text.
    game: &'static str,
    standings: Start<'a, Standing>,
    news: Vec<(&'a str, Start<'a, Line>)>,
}

impl Column {
    /// Its `head` in the picture, and what `one` and `many` of it are called in the text.
    pub fn new(head: &str, one: &str, many: &str) -> Self {
        Self { head: head.to_owned(), one: one.to_owned(), many: many.to_owned() }
    }

    fn spell(&self, figure: &str) -> String {
        format!("{figure} {}", if figure == "1" { &self.one } else { &self.many })
    }
}

impl News {
    pub fn new(heading: impl Into<String>, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { heading: heading.into(), lines: lines.into_iter().collect() }
    }
}

impl<'a, T> Start<'a, T> {
    /// To say "and 1 more" would take the room of that one.
    fn of(all: &'a [T], most: usize) -> Self {
        let shown = if all.len() > most + 1 { &all[..most] } else { all };
        Self { shown, more: all.len() - shown.len() }
    }

    fn text(&self, line: impl Fn(&T) -> String) -> String {
        let more = (self.more > 0).then(|| format!("and {} more", self.more));
        self.shown.iter().map(line).chain(more).collect::<Vec<_>>().join("\n")
    }
}

impl Bulletin {
    fn told(&self) -> impl Iterator<Item = &News> {
        self.news.iter().filter(|news| !news.lines.is_empty())
    }

    /// One page, with as much height as it needs.
    pub fn part(&self, layouts: Layouts, about: &About) -> Result<Part> {
        let news = self.told().map(|it| (it.heading.as_str(), Start::of(&it.lines, MOST_LINES)));
        let picture = Picture {
            bulletin: self,
            game: layouts.game,
            standings: Start::of(&self.standings, 2 * MOST_LINES),
            news: news.collect(),
        };
        Part::new(layouts, about, "Bulletin", &picture)
    }

    /// As much as one message holds.
    pub fn text(&self) -> String {
        let mut texts = (1..=MOST_LINES).rev().map(|most| self.text_within(most));
        let fitting = texts.find(|text| text.chars().count() <= MOST_LETTERS);
        fitting.unwrap_or_else(|| self.text_within(0))
    }

    fn text_within(&self, most: usize) -> String {
        let headline = self.headline.iter().map(|line| format!("\n{line}"));
        let head = format!("{}\n{}{}", self.title, self.when, headline.collect::<String>());
        let standings = Start::of(&self.standings, 2 * most).text(|row| {
            let figure = self.columns.first().zip(row.figures.first());
            let figure = figure.map(|(column, figure)| format!(": {}", column.spell(figure)));
            format!("{}. {}{}", row.place, row.name, figure.unwrap_or_default())
        });
        let news = self.told().map(|news| {
            let lines = Start::of(&news.lines, most).text(|line| format!("• {line}"));
            format!("{}\n{lines}", news.heading)
        });
        let blocks = [head, standings].into_iter().chain(news).filter(|block| !block.is_empty());
        blocks.collect::<Vec<_>>().join("\n\n")
    }

    /// All of it, with each line as plain text.
    pub fn json(&self) -> Value {
        let news = self.told().map(|News { heading, lines }| {
            json!({ "heading": heading, "lines": Vec::from_iter(lines.iter().map(Line::to_string)) })
        });
        json!({
            "title": self.title,
            "when": self.when,
            "headline": self.headline.as_ref().map(Line::to_string),
            "columns": Vec::from_iter(self.columns.iter().map(|column| &column.head)),
            "standings": self.standings,
            "news": Vec::from_iter(news),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bulletin(knights: usize, name: &str) -> Bulletin {
        let row = |place: usize| Standing {
            place,
            name: format!("{name}{place}"),
            detail: String::new(),
            figures: vec![(knights - place).to_string()],
        };
        let bout = |n| Line::new().name(format!("{name}{n}")).words(" beat ").name(name);
        Bulletin {
            title: "Winter".to_owned(),
            when: "After round 1".to_owned(),
            headline: None,
            columns: vec![Column::new("Pts", "point", "points")],
            standings: (1..=knights).map(row).collect(),
            news: vec![News::new("Results", (1..=knights / 2).map(bout)), News::new("Next", [])],
        }
    }

    #[test]
    fn a_small_one_is_told_whole() {
        assert_eq!(
            bulletin(2, "*A").text(),
            "Winter\nAfter round 1\n\n1. *A1: 1 point\n2. *A2: 0 points\n\nResults\n• *A1 beat *A"
        );
    }

    #[test]
    fn a_large_one_fits_a_message_and_counts_what_it_leaves_out() {
        let text = bulletin(256, "A").text();
        assert!(text.contains("24. A24: 232 points\nand 232 more") && text.ends_with("116 more"));
        let text = bulletin(256, &"W".repeat(77)).text();
        assert!(text.chars().count() <= MOST_LETTERS && text.contains("\n3. W"), "{text}");
    }
}
