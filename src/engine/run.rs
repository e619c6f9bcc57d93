//! Runs a task's command as a job.

use super::kept::Kept;
use super::protocol::{Done, Response, ResultId, Summary, Task};
use crate::dice::Seed;
use crate::fault::Result;
use crate::job::{Files, Format, Job, Label, PieceTally, Product, Questions, Run};
use crate::limits;
use crate::night::{Printout, RULE_FILES};
use crate::options::Options;
use crate::print::{Cards, Chosen, Dpi, Fonts, Printable};
use crate::rules::RuleSet;

/// The response, and the result to keep as `id`, if there is one.
pub fn run(task: &Task, id: ResultId) -> Result<(Response, Option<Kept>)> {
    task.command.check()?;
    let mut job = Job {
        settings: task.settings.clone(),
        seed: Seed::fresh(task.entropy)?,
        rule_set: RuleSet::default(),
        fonts: Fonts::default(),
        format: task.format,
        most_pages: Some(limits::PAGES),
        files: Files::new(&task.files),
        questions: Questions::new(&task.replies),
        notes: Vec::new(),
        label: Label::default(),
        piece_tally: PieceTally::default(),
        failures: Vec::new(),
        rule_files: &RULE_FILES,
    };
    let product = job.prepare().and_then(|()| task.command.run(&mut job));
    if product.is_ok() {
        job.doubt_pieces();
        job.doubt_bleed();
    }
    let (seed_is_fresh, most_pages) = (job.has_fresh_seed(), job.most_pages);
    let Job { settings, rule_set, fonts, files, questions, notes, label, failures, .. } = job;
    if !files.wants.is_empty() {
        return Ok((Response::Wants { wants: files.wants }, None));
    }
    if let Some(question) = questions.unanswered {
        return Ok((Response::Question(question), None));
    }
    let done = Done { result: None, report: String::new(), files: files.changed, notes, failures };
    Ok(match product {
        Err(faults) => (Response::Refused { faults: faults.0, notes: done.notes }, None),
        Ok(Product::Report(report)) => (Response::Done(Done { report, ..done }), None),
        Ok(Product::Printout(printout, usual_format)) => {
            let mut print = settings.print;
            print.paper = print.paper.or(task.usual_paper);
            let result = Printout::printable(&printout);
            let is_for_a_tabletop = task.format == Some(Format::Uvtt);
            print.dpi =
                print.dpi.or(is_for_a_tabletop.then_some(Dpi::TABLE)).or(result.usual_dpi());
            let setup = print.setup();
            let is_single = setup.cards == Cards::Single;
            let lacks_referee =
                is_single && Chosen::of(result, &rule_set, &setup).is_ok_and(|it| it.hides_seed);
            let summary = Summary {
                id,
                title: result.title(),
                file_stem: file_stem(result, &label, is_single, is_for_a_tabletop || lacks_referee),
                usual_format,
                seed: result.seed().cloned(),
                seed_is_fresh,
                paper: setup.paper,
            };
            let kept = Kept::new(id, printout, rule_set, setup, most_pages, fonts);
            (Response::Done(Done { result: Some(summary), ..done }), Some(kept))
        }
    })
}

fn file_stem(
    result: &dyn Printable,
    label: &Label,
    is_single: bool,
    is_for_players: bool,
) -> String {
    let seed = result
        .seed()
        .filter(|_| !is_for_players && !result.hides_seed())
        .map(Seed::slug)
        .unwrap_or_default();
    let form = if is_single { "single" } else { "" };
    let words = [result.file_stem().to_owned(), form.to_owned(), label.slug(), seed];
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
