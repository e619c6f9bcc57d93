//! The game's results as plain text.

use super::odds::{Opponent, Report};
use super::roster::Knight;
use super::{Odds, Roster, Rules};
use crate::fault::Result;
use crate::input::{Id, Table};
use crate::words::{between, count, plain, series};

impl Roster {
    pub(super) fn text(&self, rules: &Rules) -> Result<String> {
        let mut text = format!("{}, seed {}\n", rules.about.title, self.seed);
        for (Knight { name, alias, honours }, number) in self.knights.iter().zip(1..) {
            let alias = alias.as_ref().map(|alias| format!(", as {alias}")).unwrap_or_default();
            text += &format!("  {number}. {name}{alias}: {}\n", honours.describe(rules)?);
        }
        let shame = plain(&rules.draw.shame).to_lowercase();
        let draw = self.programme(rules)?.map(|programme| programme.text(&shame));
        Ok(format!("{text}\n{}", draw.unwrap_or_default()))
    }
}

impl Odds {
    pub(super) fn text(&self, rules: &Rules) -> Result<String> {
        Ok(self.solve(rules)?.text(rules, self.names(rules)?.as_ref()))
    }
}

impl Report {
    /// `names` are those of the two knights, if any were named.
    fn text(&self, rules: &Rules, names: Option<&[String; 2]>) -> String {
        let passes = count(self.passes, "pass", "passes");
        let ploy = |id: &Id| rules.ploys[id].short();
        let mix = |mix: &Table<f64>| {
            series(
                mix.iter().map(|(id, share)| format!("{} {:.1}%", ploy(id), share * 100.0)),
                "and",
            )
        };
        let (head, whose, opponent) = match names {
            Some([first, second]) => (
                format!(
                    "{first} beats {second} with chance {:.6} ({}) in {passes}, if both play \
                     their best.\nBest first ploy: {}. The foe's: {}.",
                    self.win,
                    percent(self.win),
                    mix(&self.opening),
                    mix(&self.reply),
                ),
                "",
                second.as_str(),
            ),
            None => (
                format!(
                    "The row's chance to win {passes}, if both play their best\n{}",
                    grid(&self.orders, |id| rules.orders[id].short()),
                ),
                ", for knights with no gift",
                "a knight with no gift",
            ),
        };
        format!(
            "{head}\n\nThe row's chance to win after each pair of first ploys{whose}\n{}\n\n\
             To ride alone against {opponent}, pick your ploy, then roll a D6 for his†.\n{}\n\n{}",
            grid(&self.ploys, ploy),
            self.solo.text(rules),
            plain(&rules.solo.text),
        )
    }
}

impl Opponent {
    fn text(&self, rules: &Rules) -> String {
        let ploy = |id: &Id| rules.ploys[id].short();
        let mut lines = Vec::new();
        for stage in &self.table {
            for row in &stage.rows {
                let mut last = 0;
                let runs = row.faces.chunk_by(PartialEq::eq).map(|run| {
                    last += run.len();
                    format!("{} {}", between(last + 1 - run.len(), last), ploy(&run[0]))
                });
                let runs = runs.collect::<Vec<_>>().join(", ");
                lines.push(format!("  {}, {}: {runs}", stage.title, row.score));
            }
        }
        lines.push(format!(
            "The score is his. If he cannot use the ploy rolled he picks {}, and he takes every \
             re-roll at the first chance.\n{} is his best ploy in about {:.0}% of passes; he varies it \
             with those that cost him least, and wins {} against best play.",
            ploy(&self.fallback),
            ploy(&self.favourite),
            self.favoured * 100.0,
            percent(self.win),
        ));
        let of_order =
            |(id, win): (&Id, &f64)| format!("{} {}", rules.orders[id].short(), percent(*win));
        if !self.orders.is_empty() {
            let chances = series(self.orders.iter().map(of_order), "and");
            lines.push(format!("With a gift, against his own Order: {chances}."));
        }
        lines.join("\n")
    }
}

fn percent(chance: f64) -> String {
    format!("{:.1}%", chance * 100.0)
}

/// A table of chances in aligned columns.
fn grid<'r>(table: &Table<Table<f64>>, name: impl Fn(&Id) -> &'r str) -> String {
    let heads: Vec<&str> = table.values().take(1).flat_map(Table::keys).map(&name).collect();
    let indent = table.keys().map(|id| name(id).chars().count()).max().unwrap_or(0);
    let line = |label: &str, cells: Vec<String>| {
        let widths = heads.iter().map(|head| head.chars().count().max("100.0%".len()) + 2);
        let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        format!("  {label:indent$}{}", cells.collect::<String>())
    };
    let head = line("", heads.iter().map(ToString::to_string).collect());
    let rows =
        table.iter().map(|(id, row)| line(name(id), row.values().copied().map(percent).collect()));
    std::iter::once(head).chain(rows).collect::<Vec<_>>().join("\n")
}
