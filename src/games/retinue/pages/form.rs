//! A blank muster form.

use askama::Template;

use crate::fault::Result;
use crate::games::retinue::Rules;
use crate::games::retinue::form::Form;
use crate::print::{Layouts, Part, filters, layouts};

const LAYOUTS: Layouts = Layouts { game: "retinue", files: layouts!["retinue/layout/form.typ"] };

#[derive(Template)]
#[template(path = "retinue/form.typ")]
struct FormSheet<'a> {
    form: &'a Form,
}

pub fn form(rules: &Rules, form: &Form) -> Result<Part> {
    let list: String = form.list.iter().map(|list| format!(": {list}")).collect();
    let part = Part::new(LAYOUTS, &rules.about, format!("Muster form{list}"), &FormSheet { form })?;
    Ok(part.pages(1))
}
