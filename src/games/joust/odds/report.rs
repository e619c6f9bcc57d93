//! The answer to a question about the odds.

use serde::Serialize;

use super::Chances;
use super::solo::{Band, Solo};
use super::solver::Solver;
use crate::games::joust::rules::Rules;
use crate::input::{Id, Table};
use crate::words::between;

/// Chances are the first knight's, under best play by both, unless they say otherwise.
#[derive(Debug, Serialize)]
pub struct Report {
    pub passes: usize,
    pub win: f64,
    /// The first knight's best mix for the first pass.
    pub opening: Table<f64>,
    /// The second knight's.
    pub reply: Table<f64>,
    /// By the first knight's ploy in the first pass, then the second knight's.
    pub ploys: Table<Table<f64>>,
    #[serde(skip_serializing_if = "Table::is_empty")]
    pub orders: Table<Table<f64>>,
    pub solo: Opponent,
}

/// The second knight as an opponent on paper.
#[derive(Debug, Serialize)]
pub struct Opponent {
    /// His own chance against best play.
    pub win: f64,
    /// The same for a knight of each Order, against one of that Order.
    #[serde(skip_serializing_if = "Table::is_empty")]
    pub orders: Table<f64>,
    pub favourite: Id,
    pub favoured: f64,
    pub fallback: Id,
    pub table: Vec<Stage>,
}

/// Passes in which he rolls alike.
#[derive(Debug, Serialize)]
pub struct Stage {
    pub title: String,
    /// The first and the last; none for Sudden Death.
    passes: Option<[usize; 2]>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub score: String,
    /// His least and greatest lead; none where there is no end.
    lead: [Option<i32>; 2],
    pub faces: Vec<Id>,
}

/// Drops the digits that are only rounding.
fn tidy(chance: f64) -> f64 {
    (chance * 1e9).round().abs() / 1e9
}

fn id(rules: &Rules, ploy: usize) -> Id {
    rules.ploys.keys()[ploy].clone()
}

impl Report {
    pub(super) fn new(best: &Solver<'_>, solo: &Solo, solo_win: f64) -> Self {
        let (rules, start) = (best.duel.rules, best.start());
        let matrix = best.matrix(start);
        let solution = best.solve(start, &matrix);
        let ploys = &best.duel.pass(start.spent, false).ploys;
        let by_ploy = |side: usize, chances: &[f64]| -> Table<f64> {
            ploys[side]
                .iter()
                .zip(chances)
                .map(|(&ploy, &it)| (id(rules, ploy), tidy(it)))
                .collect()
        };
        let [opening, reply] = [0, 1].map(|side| {
            by_ploy(side, &solution.mixes[side]).into_iter().filter(|(_, it)| *it > 0.0).collect()
        });
        let rows = ploys[0].iter().zip(matrix.rows());
        Self {
            passes: start.left,
            win: tidy(solution.value),
            opening,
            reply,
            ploys: rows.map(|(&ploy, row)| (id(rules, ploy), by_ploy(1, row))).collect(),
            orders: Table::new(),
            solo: Opponent {
                win: tidy(solo_win),
                orders: Table::new(),
                favourite: id(rules, solo.favourite),
                favoured: tidy(solo.favoured),
                fallback: id(rules, solo.fallback),
                table: stages(rules, solo),
            },
        }
    }

    pub(super) fn with_orders(mut self, rules: &Rules, chances: &[Chances]) -> Self {
        let ids = || rules.orders.keys().cloned();
        for (order, Chances { best, solo }) in ids().zip(chances) {
            self.orders.insert(order.clone(), ids().zip(best.iter().copied().map(tidy)).collect());
            self.solo.orders.insert(order, tidy(*solo));
        }
        self
    }
}

fn stages(rules: &Rules, solo: &Solo) -> Vec<Stage> {
    let Some((sudden_death, by_left)) = solo.stages.split_first() else { return Vec::new() };
    let mut last = 0;
    let passes = by_left.chunk_by(PartialEq::eq).rev().map(|run| {
        last += run.len();
        let first = last + 1 - run.len();
        let title =
            format!("{} {}", if first == last { "Pass" } else { "Passes" }, between(first, last));
        Stage { title, passes: Some([first, last]), rows: rows(rules, &run[0]) }
    });
    let title = "Sudden Death".to_owned();
    passes.chain([Stage { title, passes: None, rows: rows(rules, sudden_death) }]).collect()
}

fn rows(rules: &Rules, bands: &[Band]) -> Vec<Row> {
    let floors = std::iter::once(None).chain(bands.iter().map(|band| band.up_to.map(|n| n + 1)));
    let row = |(band, least): (&Band, Option<i32>)| Row {
        score: score(least, band.up_to),
        lead: [least, band.up_to],
        faces: band.faces.iter().map(|&ploy| id(rules, ploy)).collect(),
    };
    bands.iter().zip(floors).map(row).collect()
}

fn score(least: Option<i32>, most: Option<i32>) -> String {
    let lead = |lead: i32| match lead {
        0 => "level".to_owned(),
        ..0 => format!("{} behind", -lead),
        _ => format!("{lead} ahead"),
    };
    match (least, most) {
        (None, None) => "any score".to_owned(),
        (None, Some(most)) => format!("{} or worse", lead(most)),
        (Some(least), None) => format!("{} or better", lead(least)),
        (Some(least), Some(most)) if least == most => lead(least),
        (Some(least), Some(most)) => format!("{} to {}", lead(least), lead(most)),
    }
}
