//! The two sides' orders, the scenario's rules and the score sheet.

use askama::Template;
use serde::Serialize;

use super::LAYOUTS;
use crate::art::heraldry::Banner;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::retinue::battle::Telling;
use crate::games::retinue::battle::sides::{Host, figures};
use crate::input::Name;
use crate::print::{Part, filters};
use crate::rules::Note;

/// Retinues on a side, past which the sheet takes a second page.
const ON_ONE_PAGE: usize = 3;

#[derive(Template, Serialize)]
#[template(path = "retinue/orders.typ")]
struct Orders<'a> {
    name: &'a str,
    summary: String,
    story: &'a str,
    sides: [Column<'a>; 2],
    turns: usize,
    result: &'a str,
    rules: Vec<Note>,
    ground: Vec<&'a Note>,
    scenery: String,
    cover: String,
    ours: &'a str,
    map_seed: Option<&'a Seed>,
}

#[derive(Serialize)]
struct Column<'a> {
    name: &'a Name,
    retinues: Vec<Line<'a>>,
    figures: u32,
    guns: u32,
    strength: u64,
    breaks_at: u32,
    commander: Option<&'a Name>,
    zone: String,
    objective: &'a str,
    /// The numbers of its goals on the map.
    goals: Vec<usize>,
    /// Words, points, and a label or none for each box.
    scores: Vec<(&'a str, u8, Vec<Option<u32>>)>,
    /// Points that it starts with, and why.
    handicap: Option<(&'a str, u64)>,
}

#[derive(Serialize)]
struct Line<'a> {
    title: String,
    list: &'a str,
    player: Option<&'a Name>,
    banner: Option<Banner>,
    figures: u32,
    strength: u64,
}

impl<'a> Telling<'a> {
    pub(super) fn orders(&self, [first, second]: &[Host<'a>; 2]) -> Result<Part> {
        let (battle, words) = (self.battle, &self.battles.wording);
        let orders = Orders {
            name: &battle.field.name,
            summary: self.summary(),
            story: &self.scenario.story,
            sides: [self.column(first, second)?, self.column(second, first)?],
            turns: battle.turns,
            result: &words.result,
            rules: self.scenario.rules.values().cloned().chain(self.order_of_play()).collect(),
            ground: self.ground_rules(),
            scenery: battle.field.scenery(),
            cover: self.cover(),
            ours: &words.ours,
            map_seed: battle.map_seed.as_ref(),
        };
        let is_long = first.retinues.len().max(second.retinues.len()) > ON_ONE_PAGE;
        let part = Part::new(LAYOUTS, &self.rules.about, "Orders and score", &orders)?;
        Ok(part.pages(1 + usize::from(is_long)))
    }

    fn column(&self, host: &Host<'a>, foe: &Host<'a>) -> Result<Column<'a>, Fault> {
        let mut retinues = Vec::new();
        for retinue in &host.retinues {
            retinues.push(Line {
                title: retinue.title(),
                list: retinue.list_name(self.rules)?,
                player: retinue.player.as_ref(),
                banner: retinue.banner,
                figures: figures(retinue),
                strength: self.rules.strength(retinue)?,
            });
        }
        let goals = host.side.goals.iter().filter_map(|id| self.battle.field.goal(id));
        let mut goals: Vec<usize> = goals.map(|(number, _)| number).collect();
        goals.sort_unstable();
        let tallies = self.tallies(host, foe).into_iter();
        let outmatched = self.battles.wording.outmatched.as_str();
        Ok(Column {
            name: &host.side.name,
            retinues,
            figures: host.figures,
            guns: host.guns,
            strength: host.strength,
            breaks_at: host.breaks_at,
            commander: host.commander(),
            zone: host.zone_in_words(),
            objective: &host.side.objective,
            goals,
            scores: tallies.map(|tally| (tally.text, tally.points, tally.boxes)).collect(),
            handicap: (host.handicap > 0).then_some((outmatched, host.handicap)),
        })
    }
}
