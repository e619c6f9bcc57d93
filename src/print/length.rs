//! Refuses too long a document.

use super::{Backs, Document, Part};
use crate::fault::{Fault, Term};

/// By how much a part's guess may overshoot. Past that, laying the pages out would be wasted.
const MOST_OVERSHOOT: f64 = 1.5;

impl Document<'_> {
    /// Refuses to go on, when so many `pages` are laid out.
    pub(super) fn check_length(&self, pages: usize) -> Result<(), Fault> {
        match self.most_pages {
            Some(most) if pages > most => Err(self.too_long(format!(
                "this takes too many pages: the limit is {most} pages in one PDF"
            ))),
            _ => Ok(()),
        }
    }

    /// Refuses to begin, if the guesses leave no hope.
    pub(super) fn check_guess(&self) -> Result<(), Fault> {
        let cut_sides = if matches!(self.setup.backs, Backs::Duplex | Backs::Fold) { 2 } else { 1 };
        let pages = |part: &Part| part.pages * if part.cut { cut_sides } else { 1 };
        let guess: usize = self.parts.iter().map(pages).sum();
        match self.most_pages {
            Some(most) if guess as f64 > most as f64 * MOST_OVERSHOOT => Err(self.too_long(
                format!("about {guess} is too many pages: the limit is {most} pages in one PDF"),
            )),
            _ => Ok(()),
        }
    }

    fn too_long(&self, cause: String) -> Fault {
        let longest = self.parts.iter().max_by_key(|part| part.pages);
        match longest.and_then(|part| part.shortening) {
            Some(advise) => advise(Fault::new(cause)),
            None => too_much(Fault::new(cause), "print less at once"),
        }
    }
}

/// Gives the `fault` of a job with too many pages its `remedy`, and another that always serves.
pub fn too_much(fault: Fault, remedy: &str) -> Fault {
    let as_text = Term::Setting("format", "text or json".to_owned());
    fault.remedy(format!("{remedy}, or use plain text")).mention("plain text", as_text)
}
