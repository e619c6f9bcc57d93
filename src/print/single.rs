//! The cards alone, for a print shop or a virtual tabletop.

use super::{Cards, Part, Printable, Reader, Room, Setup};
use crate::fault::{Fault, Result, Term};
use crate::rules::RuleSet;

/// The parts of a result that a setup prints.
pub struct Chosen {
    pub parts: Vec<Part>,
    /// Whether these pages must not lead to the seed, as for [`Printable::hides_seed`].
    pub hides_seed: bool,
}

impl Chosen {
    pub fn of(result: &dyn Printable, rule_set: &RuleSet, setup: &Setup) -> Result<Self> {
        let all = result.parts(rule_set, &Room::of(setup))?;
        let (parts, left_out): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|part| part.has_cards || setup.cards == Cards::Sheet);
        if parts.is_empty() && !left_out.is_empty() {
            return Err(Fault::new("these pages have no cards to print singly")
                .remedy("print them as sheets")
                .mention("sheets", Term::Setting("cards", "sheet".to_owned()))
                .about("cards")
                .into());
        }
        let lacks_referee = left_out.iter().any(|part| part.reader == Reader::Referee);
        Ok(Self { parts, hides_seed: lacks_referee || result.hides_seed() })
    }
}
