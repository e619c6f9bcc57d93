//! What the check of a typed retinue found.

use askama::Template;

use crate::fault::Result;
use crate::games::retinue::{LAYOUTS, Rules, Verdict};
use crate::print::{Part, filters};

const BREACHES_A_PAGE: usize = 15;

#[derive(Template)]
#[template(path = "retinue/verdict.typ")]
struct VerdictSheet<'a> {
    verdict: &'a Verdict,
}

pub fn verdict(rules: &Rules, verdict: &Verdict) -> Result<Part> {
    let part = Part::new(LAYOUTS, &rules.about, "Retinue check", &VerdictSheet { verdict })?;
    Ok(part.pages(1 + verdict.breaches.len() / BREACHES_A_PAGE))
}
