//! The one door: a [`Request`] goes in, and a [`Response`] comes out.
//!
//! Both are plain values, so the command line and a browser's worker use it alike. It is no part
//! of the promised API.

mod command;
mod forms;
mod kept;
mod protocol;
mod run;
mod schema;
#[cfg(all(test, feature = "cli"))]
pub mod testing;
#[cfg(all(test, feature = "cli"))]
mod tests;

use std::collections::VecDeque;

pub use command::Command;
use kept::Kept;
pub use protocol::{Done, Export, Request, Response, ResultId, Summary, Task};

use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::input::{NameList, TextFile};
pub use crate::job::{Answer, FontOptions, Form, HouseOptions, Wanted};
use crate::night::RULE_FILES;
use crate::print::{Spares, Typesetter};

/// How many results are kept, for their pages to be asked for.
const MOST_RESULTS: usize = 4;
/// Older results give up their laid-out pages past this many in all. A page takes up to 1 MB.
const MOST_PAGES: usize = 100;

/// Keeps its fonts, its library and its last few results from one request to the next.
#[derive(Default)]
pub struct Engine {
    /// The one last used, from which the next takes all that has not changed.
    typesetter: Option<Typesetter>,
    /// The one last used comes first.
    results: VecDeque<Kept>,
    results_made: u32,
    spares: Spares,
}

impl Engine {
    pub fn answer(&mut self, request: &Request) -> Response {
        let response = self.try_answer(request);
        self.make_room();
        response.unwrap_or_else(|faults| Response::Refused { faults: faults.0, notes: Vec::new() })
    }

    fn try_answer(&mut self, request: &Request) -> Result<Response> {
        match request {
            Request::Run(task) => {
                self.results_made = self.results_made.wrapping_add(1);
                let (response, kept) = run::run(task, ResultId(self.results_made))?;
                if let Some(mut kept) = kept {
                    kept.borrow_fonts(&self.spares);
                    self.results.push_front(kept);
                }
                Ok(response)
            }
            Request::Parts { result } => self.with(*result, Kept::outline),
            Request::LayOut { result, part } => self.with(*result, |kept, typesetter| {
                kept.lay_out(typesetter, *part)?;
                kept.outline(typesetter)
            }),
            Request::Page { result, part, page, format } => {
                self.with(*result, |kept, typesetter| kept.page(typesetter, *part, *page, *format))
            }
            Request::Export { result, format } => self.with(*result, |kept, typesetter| {
                kept.export(typesetter, *format).map(Response::Export)
            }),
            Request::Lend { fonts } => {
                self.spares = Spares::read(fonts)?;
                self.results.iter_mut().for_each(|kept| kept.borrow_fonts(&self.spares));
                Ok(Response::Lent)
            }
            Request::Names { name, bytes } => {
                let list = NameList::read(&TextFile::decode(name.clone(), bytes)?)?;
                Ok(Response::Names { names: list.names })
            }
            Request::Describe { house } => forms::catalogue(house).map(Response::Catalogue),
            Request::Read { file, kind } => {
                Ok(Response::Values { values: forms::read(file, kind.as_ref())? })
            }
            Request::Write { file, kind, values } => {
                Ok(Response::Text { text: forms::write(file, kind.as_ref(), values)? })
            }
            Request::EditVillage(editing) => {
                Ok(Response::Village(editing.answer(&RULE_FILES)?.into()))
            }
            Request::EditRetinue(editing) => {
                Ok(Response::Retinue(editing.answer(&RULE_FILES)?.into()))
            }
            Request::FreshSeed { entropy } => Ok(Response::Seed { seed: Seed::fresh(*entropy)? }),
        }
    }

    fn with<T>(
        &mut self,
        id: ResultId,
        work: impl FnOnce(&mut Kept, &mut Option<Typesetter>) -> Result<T>,
    ) -> Result<T> {
        let place = self.results.iter().position(|kept| kept.id == id);
        let mut kept = place.and_then(|place| self.results.remove(place)).ok_or_else(|| {
            Fault::new("that result is no longer kept").remedy("run its command again")
        })?;
        let outcome = work(&mut kept, &mut self.typesetter);
        self.results.push_front(kept);
        outcome
    }

    fn make_room(&mut self) {
        self.results.truncate(MOST_RESULTS);
        let mut pages = 0;
        for (age, kept) in self.results.iter_mut().enumerate() {
            pages += kept.pages_held();
            if age > 0 && pages > MOST_PAGES {
                kept.forget_pages();
            }
        }
    }
}
