//! The paper figures that go with a result.

use serde::Serialize;

use super::rules::Emblem;
use super::{Printout, Rules};
use crate::art::people::{Base, Livery};
use crate::fault::Fault;
use crate::input::Id;
use crate::job::Pieces;

#[derive(Serialize)]
pub struct PaperFighter<'a> {
    pub kind: &'a Id,
    emblem: Option<Emblem>,
    king: bool,
    livery: Livery,
    base: Base,
}

impl Printout {
    /// Itself, with figures if they are among the `pieces`.
    pub fn with(self, pieces: &Pieces) -> Self {
        if pieces.is_none() {
            return self;
        }
        Self::WithFigures { result: Box::new(self), pieces: pieces.clone() }
    }

    /// A figure for each fighter; for each chart; or, for an arena, as many as it has counters.
    pub(super) fn fighters<'a>(&'a self, rules: &'a Rules) -> Result<Vec<PaperFighter<'a>>, Fault> {
        let figure = |id: &'a Id, side: usize, number: Option<String>| {
            let kind = rules.kind(id)?;
            let base = Base { number, name: kind.name.to_string(), stats: None };
            let livery = Livery::nth(side);
            Ok::<_, Fault>(PaperFighter {
                kind: id,
                emblem: kind.emblem,
                king: false,
                livery,
                base,
            })
        };
        let mut figures = Vec::new();
        match self {
            Self::Charts(kinds) => {
                for (index, kind) in kinds.iter().enumerate() {
                    figures.push(figure(kind, index, None)?);
                }
            }
            Self::Arena(_) => {
                for side in 0..usize::from(rules.arena.counters) {
                    for kind in rules.kinds.keys() {
                        figures.push(figure(kind, side, Some((side + 1).to_string()))?);
                    }
                }
            }
            Self::Fight(fight) => {
                for (one, number) in fight.sides().concat().into_iter().zip(1_usize..) {
                    let figure = figure(&one.kind, one.side, Some(number.to_string()))?;
                    figures.push(figure.called(one.name.as_str(), one.king));
                }
            }
            Self::Bulletin(_) => {}
            Self::Roster(roster) => {
                let schools = roster.schools.iter().enumerate();
                for (index, school) in schools.filter(|(_, school)| roster.prints(school)) {
                    for one in &school.fighters {
                        let figure = figure(&one.kind, index, Some(one.id.to_string()))?;
                        figures.push(figure.called(one.name.as_str(), one.king));
                    }
                }
            }
            Self::WithFigures { result, .. } => return result.fighters(rules),
        }
        Ok(figures)
    }
}

impl PaperFighter<'_> {
    fn called(self, name: &str, king: bool) -> Self {
        Self { king, base: Base { name: name.to_owned(), ..self.base }, ..self }
    }
}
