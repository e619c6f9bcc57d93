//! Balance, Aim and Force: knights' sheets, exact strike chances and a tournament draw.

mod arms;
mod odds;
mod pages;
mod rules;
mod text;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use pages::reference;
pub use rules::Rules;

use crate::dice::Seed;
use crate::fault::Result;
use crate::input::Name;
use crate::limits;
use crate::print::{Layouts, Part, Printable, layouts};
use crate::rules::RuleSet;
use crate::tournament::{self, Contest, Draw, Entrant, Programme};
use arms::Arms;

pub const LAYOUTS: Layouts = Layouts {
    game: "tilt",
    files: layouts![
        "tournament/names.typ",
        "tournament/league.typ",
        "tournament/bracket.typ",
        "tournament/sheets.typ",
        "tilt/layout/pictures.typ",
        "tilt/layout/steps.typ",
        "tilt/layout/knight.typ",
        "tilt/layout/chances.typ",
        "tilt/layout/reference.typ",
        "tilt/layout/tournament.typ",
    ],
};

/// The knights in one joust. Any more need a draw.
pub const PAIR: usize = 2;

/// What a host asks for.
pub struct Request {
    /// A knight with no name gets a line to write it on.
    pub names: Vec<Option<Name>>,
    pub unseating: bool,
    pub contest: Option<Contest>,
}

#[derive(Serialize, Deserialize)]
pub struct Printout {
    seed: Seed,
    knights: Vec<Knight>,
    unseating: bool,
    draw: Option<Draw>,
    /// Whether the rules and the strike table are printed too.
    reference: bool,
}

#[derive(Serialize, Deserialize)]
struct Knight {
    name: Option<Name>,
    arms: Arms,
}

/// What the knight at `index` is called in a draw.
fn called(name: Option<&Name>, index: usize) -> String {
    name.map_or_else(|| format!("Knight {}", index + 1), Name::to_string)
}

impl Printout {
    pub fn roll(request: Request, rules: &Rules, seed: &Seed) -> Result<Self> {
        let count = limits::KNIGHTS.check(request.names.len())?;
        Name::all_differ(&request.names.iter().flatten().cloned().collect::<Vec<_>>())?;
        let mut arms = Vec::new();
        for (index, name) in request.names.iter().enumerate() {
            let key = name.as_ref().map_or_else(|| index.to_string(), Name::key);
            arms.push(Arms::roll(&arms, &mut seed.dice(&format!("tilt/arms/{key}"))));
        }
        let rounds = rules.tournament.rounds.min(tournament::round_robin(count));
        let contest = request.contest.or((count > PAIR).then_some(Contest::League { rounds }));
        let apart: Vec<usize> = (0..count).collect();
        let draw = contest.map(|contest| Draw::new(contest, &apart, &mut seed.dice("tilt/draw")));
        let knights = request.names.into_iter().zip(arms).map(|(name, arms)| Knight { name, arms });
        Ok(Self {
            seed: seed.clone(),
            knights: knights.collect(),
            unseating: request.unseating || rules.unseating.always,
            draw: draw.transpose()?,
            reference: false,
        })
    }

    /// Adds the reference page, for a result that is printed on its own.
    pub fn with_reference(self) -> Self {
        Self { reference: true, ..self }
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.knights.iter().enumerate().map(|(index, knight)| called(knight.name.as_ref(), index))
    }

    fn programme(&self) -> Result<Option<Programme>> {
        let entrants = self.names().map(|name| Entrant { name, group: None }).collect();
        self.draw.as_ref().map(|draw| draw.programme(entrants)).transpose()
    }

    /// The wording of how tonight's tournament is decided.
    fn scoring<'r>(&self, rules: &'r Rules) -> &'r str {
        match self.draw {
            Some(Draw::Knockout(_)) => &rules.tournament.knockout,
            _ => &rules.tournament.league,
        }
    }
}

impl Printable for Printout {
    fn title(&self) -> String {
        "Balance, Aim and Force".to_owned()
    }

    fn file_stem(&self) -> &'static str {
        "tilt"
    }

    fn seed(&self) -> Option<&Seed> {
        Some(&self.seed)
    }

    fn json(&self, rule_set: &RuleSet) -> Result<Value> {
        let rules: Rules = rule_set.load()?;
        let knight = |(name, knight): (String, &Knight)| json!({"name": name, "arms": knight.arms});
        Ok(json!({
            "seed": self.seed,
            "knights": self.names().zip(&self.knights).map(knight).collect::<Value>(),
            "knockout": matches!(self.draw, Some(Draw::Knockout(_))),
            "rounds": self.draw.as_ref().map(Draw::rounds).unwrap_or_default(),
            "unseating": self.unseating,
            "round": odds::round(&rules),
            "strikes": odds::strikes(&rules, self.unseating),
        }))
    }

    fn text(&self, rule_set: &RuleSet) -> Result<String> {
        text::write(self, &rule_set.load()?)
    }

    fn parts(&self, rule_set: &RuleSet) -> Result<Vec<Part>> {
        pages::tonight(self, &rule_set.load()?)
    }
}
