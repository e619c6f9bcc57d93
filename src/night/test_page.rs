//! A two-sided page that measures how far a printer's backs drift.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::LAYOUTS;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::print::{Part, Printable, Room};
use crate::rules::RuleSet;

#[derive(Template, Serialize, Deserialize)]
#[template(path = "night/test-page.typ")]
pub struct TestPage {}

fn only_on_paper<T>() -> Result<T> {
    Err(Fault::new("the test page has no JSON or text").remedy("print it as a pdf").into())
}

impl Printable for TestPage {
    fn title(&self) -> String {
        "Printer test".to_owned()
    }

    fn file_stem(&self) -> &'static str {
        "test-page"
    }

    fn seed(&self) -> Option<&Seed> {
        None
    }

    fn json(&self, _: &RuleSet) -> Result<serde_json::Value> {
        only_on_paper()
    }

    fn text(&self, _: &RuleSet) -> Result<String> {
        only_on_paper()
    }

    fn parts(&self, _: &RuleSet, _: &Room) -> Result<Vec<Part>> {
        Ok(vec![Part::new(LAYOUTS, &super::about(), self.title(), self)?.cut()])
    }
}
