//! Rolls the knights' arms and their draw.

use super::Rules;
use super::printout::{Knight, Printout};
use crate::art::heraldry::Arms;
use crate::dice::Seed;
use crate::fault::{Concerning, Result};
use crate::input::Name;
use crate::job::Pieces;
use crate::limits;
use crate::tournament::{self, Contest, Draw};

/// The knights in one joust. Any more need a draw.
pub const PAIR: usize = 2;

/// What a host asks for.
pub struct Request {
    /// A knight with no name gets a line to write it on.
    pub names: Vec<Option<Name>>,
    pub unseating: bool,
    pub contest: Option<Contest>,
}

impl Printout {
    pub fn roll(request: Request, rules: &Rules, seed: &Seed) -> Result<Self> {
        let count = limits::KNIGHTS.check(request.names.len())?;
        Name::all_differ(&request.names.iter().flatten().cloned().collect::<Vec<_>>())
            .about("name")?;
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
            pieces: Pieces::default(),
        })
    }
}
