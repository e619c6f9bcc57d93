//! The page for a champion.

use askama::Template;
use serde::Serialize;

use crate::fault::Result;
use crate::input::{Id, Name};
use crate::print::{Line, Part, filters};
use crate::season::standings::Tally;
use crate::season::tell::{Teller, called};
use crate::words::{count, series};

/// More who share the title get no page each.
const MOST_CHAMPIONS: usize = 8;
/// Of his foes, and of those who came after him.
const MOST_NAMED: usize = 8;
const PODIUM: usize = 3;

#[derive(Template)]
#[template(path = "season/champion.typ")]
struct ChampionPages<'a> {
    honours: Honours<'a>,
    art: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Honours<'a> {
    title: String,
    terms: String,
    champions: Vec<Champion<'a>>,
    /// The next places.
    podium: Vec<Placed<'a>>,
    /// The Orders that won the race, by id and name.
    orders: Vec<(Id, String)>,
    order_points: u32,
}

#[derive(Serialize)]
struct Champion<'a> {
    knight: usize,
    name: &'a Name,
    order: Option<String>,
    advantages: String,
    figures: Vec<(&'static str, usize)>,
    deeds: Line,
}

#[derive(Serialize)]
struct Placed<'a> {
    place: usize,
    knight: usize,
    name: &'a Name,
    points: u32,
}

pub fn part(teller: &Teller<'_>, champions: &[usize], art: &str) -> Result<Option<Part>> {
    if !(1..=MOST_CHAMPIONS).contains(&champions.len()) {
        return Ok(None);
    }
    let Teller { state, lore } = *teller;
    let standings = state.standings();
    let (first, rest) = standings.split_at(champions.len());
    let podium: Vec<&Tally> = rest.iter().take_while(|tally| tally.place <= PODIUM).collect();
    // Those who share a place are named all together, or not at all.
    let cut = podium.get(PODIUM).map_or(usize::MAX, |tally| tally.place);
    let placed = |it: &Tally| Placed {
        place: it.place,
        knight: it.knight,
        name: state.name(it.knight),
        points: it.points,
    };
    let mut race = state.race();
    race.retain(|order| order.place == 1 && order.points > 0);
    let honours = Honours {
        title: teller.title(),
        terms: format!("{} · {}", teller.terms(), count(state.round(), "round", "rounds")),
        champions: first.iter().map(|tally| champion(teller, tally)).collect(),
        podium: podium.into_iter().filter(|tally| tally.place < cut).map(placed).collect(),
        order_points: race.first().map_or(0, |order| order.points),
        orders: race
            .into_iter()
            .map(|it| (it.order.clone(), called(&lore.orders, &it.order)))
            .collect(),
    };
    let part = Part::new(lore.layouts, &lore.about, "Champion", &ChampionPages { honours, art })?;
    Ok(Some(part.pages(champions.len())))
}

fn champion<'a>(teller: &Teller<'a>, tally: &Tally) -> Champion<'a> {
    let state = teller.state;
    let figures = [
        Some(("Won", tally.won)),
        state.can_draw().then_some(("Drawn", tally.drawn)),
        Some(("Lost", tally.lost)),
        (tally.byes > 0).then_some(("Byes", tally.byes)),
        Some(("Points", tally.points as usize)),
    ];
    let letters = tally.beaten.iter().rev().scan(0, |letters, &foe| {
        *letters += state.name(foe).as_str().chars().count();
        Some(*letters)
    });
    let named = letters.take(MOST_NAMED).take_while(|&letters| letters <= 200).count();
    let (others, last) = tally.beaten.split_at(tally.beaten.len() - named);
    let deeds = match others.len() {
        _ if last.is_empty() => Line::new(),
        0 => Line::new().words("who beat ").then(teller.knights(last)),
        more => {
            let names = Line::joined(last.iter().map(|&foe| teller.knights(&[foe])), ", ");
            let more = count(more, "other", "others");
            Line::new().words("who beat ").then(names).words(format!(" and {more}"))
        }
    };
    Champion {
        knight: tally.knight,
        name: state.name(tally.knight),
        order: teller.order(tally.knight),
        advantages: series(teller.advantages(&tally.advantages), "and"),
        figures: figures.into_iter().flatten().collect(),
        deeds,
    }
}
