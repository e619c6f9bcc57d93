//! Drives the engine from tests, with a command line and files in memory.

use typst::layout::Frame;

use super::{Done, Engine, Request, Response, ResultId, Task};
use crate::cli::parse::{Line, parse};
use crate::job::{Given, Wanted};

/// `line` is what follows `playaid`, quoted as for a shell.
pub fn task(line: &str) -> Box<Task> {
    let words = shlex::split(&format!("playaid {line}")).unwrap().into_iter().map(Into::into);
    let invocation = parse(words).unwrap_or_else(|error| panic!("{line}: {error}"));
    let Line::Engine(command) = invocation.line else { panic!("{line} is not the engine's") };
    Box::new(Task {
        command: *command,
        settings: invocation.settings,
        usual_paper: None,
        format: invocation.output.format,
        files: Default::default(),
        replies: Vec::new(),
        entropy: [7; 32],
    })
}

/// Runs `line`, and gives it whichever of the `files` it wants.
pub fn run(engine: &mut Engine, line: &str, files: &[(&str, &str)]) -> Response {
    let mut task = task(line);
    loop {
        let wants = match engine.answer(&Request::Run(task.clone())) {
            Response::Wants { wants } => wants,
            response => return response,
        };
        for want in wants {
            let mut inside = files.iter().filter_map(|(path, text)| {
                Some((std::path::Path::new(path).strip_prefix(&want.path).ok()?.to_owned(), *text))
            });
            let given = match want.kind {
                Wanted::Folder => Given::Folder(inside.map(|(name, _)| name).collect()),
                Wanted::File { .. } => Given::File(inside.next().expect("a given file").1.into()),
            };
            task.files.insert(want.path, given);
        }
    }
}

pub fn done(engine: &mut Engine, line: &str, files: &[(&str, &str)]) -> Done {
    match run(engine, line, files) {
        Response::Done(done) => done,
        other => panic!("{line}: {other:?}"),
    }
}

pub fn result(engine: &mut Engine, line: &str, files: &[(&str, &str)]) -> ResultId {
    done(engine, line, files).result.unwrap().id
}

/// Every page of `line`'s result, each with words that tell it from the others.
pub fn pages(line: &str, files: &[(&str, &str)]) -> Vec<(String, Frame)> {
    pages_where(line, files, |_, _| true)
}

/// As [`pages`], but only the first and last page of the first and last part of each kind.
pub fn sampled_pages(line: &str, files: &[(&str, &str)]) -> Vec<(String, Frame)> {
    pages_where(line, files, |index, count| index == 0 || index + 1 == count)
}

fn pages_where(
    line: &str,
    files: &[(&str, &str)],
    takes: impl Fn(usize, usize) -> bool,
) -> Vec<(String, Frame)> {
    let mut engine = Engine::default();
    let id = result(&mut engine, line, files);
    let found = engine.with(id, |kept, typesetter| {
        kept.typeset(typesetter, |layout, document, typesetter| {
            let mut pages = Vec::new();
            // The contents come first, and list the others.
            for (index, part) in document.parts.iter().enumerate().rev() {
                let is_alike = |it: &&crate::print::Part| {
                    (it.layouts.game, &it.title) == (part.layouts.game, &part.title)
                };
                let before = document.parts[..index].iter().filter(is_alike).count();
                if !takes(before, document.parts.iter().filter(is_alike).count()) {
                    continue;
                }
                let count = layout.set_part(document, typesetter, index)?.pages().len();
                for page in (0..count).rev().filter(|&page| takes(page, count)) {
                    let name = format!("{} / {} / page {}", part.chapter, part.title, page + 1);
                    pages.push((name, layout.page(document, typesetter, index, page)?.frame));
                }
            }
            pages.reverse();
            Ok(pages)
        })
    });
    found.unwrap_or_else(|faults| panic!("{line}: {faults}"))
}
