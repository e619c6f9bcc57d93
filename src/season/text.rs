//! A tournament as plain text.

use super::standings::Tally;
use super::tell::{Teller, called};
use crate::words::{count, plain, series};

impl Teller<'_> {
    /// The knights of a tournament that has just begun.
    pub fn entry_list(&self) -> String {
        let line = |tally: &Tally| {
            let honours = Some(self.honours(tally)).filter(|honours| !honours.is_empty());
            let honours = honours.map(|honours| format!(": {honours}")).unwrap_or_default();
            format!("  {}{honours}\n", self.state.name(tally.knight))
        };
        let knights: String = self.state.tallies().iter().map(line).collect();
        format!("{}: {}\n{knights}", self.title(), self.terms())
    }

    /// Like "Cabbage with Strength; has left". It may be empty.
    pub fn honours(&self, tally: &Tally) -> String {
        let gained = series(self.advantages(&tally.advantages), "and");
        let with = if gained.is_empty() { "" } else { " with " };
        let honours = self.order(tally.knight).map(|order| format!("{order}{with}{gained}"));
        honours.into_iter().chain(self.remarks(tally)).collect::<Vec<_>>().join("; ")
    }

    /// What else there is to know of him.
    pub fn remarks(&self, tally: &Tally) -> Vec<String> {
        let state = self.state;
        let misses: Vec<_> =
            state.entrants[tally.knight].misses.range(state.round() + 1..).collect();
        let has_left = state.has_left(tally.knight);
        let rounds = if misses.len() == 1 { "round" } else { "rounds" };
        let remarks = [
            (tally.rerolls_spent > 0).then(|| "re-roll spent".to_owned()),
            tally.out.map(|round| format!("out in {}", state.round_words(round))),
            has_left.then(|| "has left".to_owned()),
            (!has_left && !misses.is_empty())
                .then(|| format!("misses {rounds} {}", series(&misses, "and"))),
        ];
        remarks.into_iter().flatten().collect()
    }

    pub fn text(&self) -> String {
        let (state, champions) = (self.state, self.state.champions());
        let crowning =
            self.crowning(&champions).map(|line| format!("{line}.\n")).unwrap_or_default();
        let when = self.when(!champions.is_empty());
        let head = format!("{}: {}\n{when}\n{crowning}", self.title(), self.terms());
        let rounds = (1..=state.round()).rev().map(|round| self.round(round));
        let fixtures =
            state.to_come().into_iter().zip(state.round() + 1..).map(|(bouts, round)| {
                let lines: String =
                    bouts.iter().map(|it| format!("  {}\n", self.pairing(it))).collect();
                format!("To come: round {round}\n{lines}")
            });
        let blocks = [head, self.table(), self.race()].into_iter().chain(rounds).chain(fixtures);
        blocks.filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn table(&self) -> String {
        let (state, standings) = (self.state, self.state.standings());
        let letters = |tally: &Tally| state.name(tally.knight).as_str().chars().count();
        let width = standings.iter().map(letters).fold("Knight".len(), usize::max);
        let line = |place: &str, name: &str, figures: [String; 6], rest: &str| {
            let shown = figures.iter().enumerate().filter(|(at, _)| *at != 3 || state.can_draw());
            let figures: String = shown.map(|(_, figure)| format!("{figure:>7}")).collect();
            format!("{place:>5} {name:width$}{figures}  {rest}").trim_end().to_owned() + "\n"
        };
        let heads = ["Points", "Foes’", "Won", "Drawn", "Lost", "Byes"].map(str::to_owned);
        let rows = standings.iter().map(|it| {
            let figures =
                [it.points as usize, it.foes_points as usize, it.won, it.drawn, it.lost, it.byes];
            let (place, name) = (format!("{}.", it.place), state.name(it.knight).as_str());
            line(&place, name, figures.map(|figure| figure.to_string()), &self.honours(it))
        });
        let rows: String = rows.collect();
        format!("{}{rows}{}\n", line("", "Knight", heads, ""), plain(&self.scoring()))
    }

    fn race(&self) -> String {
        let lines = self.state.race().into_iter().map(|it| {
            let (name, points) =
                (called(&self.lore.orders, &it.order), count(it.points, "point", "points"));
            format!(
                "  {}. {name}: {points} ({})\n",
                it.place,
                count(it.knights, "knight", "knights")
            )
        });
        let lines: String = lines.collect();
        if lines.is_empty() { lines } else { format!("The Orders’ race\n{lines}") }
    }
}
