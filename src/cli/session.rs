//! Takes one command through the engine, and writes what comes of it.

use std::fs::File;
use std::mem::ManuallyDrop;

use clap::ValueEnum;
use rand::TryRng;

use super::destination::Guarded;
use super::disk::ThisComputer;
use super::shared::{Output, PAPER_VARIABLE};
use super::voice::Voice;
use super::write::{self, Batch, span};
use super::{ask, fonts, read, terminal, watch};
use crate::engine::{Command, Done, Engine, Export, Request, Response, Summary, Task};
use crate::fault::{Fault, Faults, Result};
use crate::job::{Format, Level, Settings, Want, Wanted, Writing};
use crate::limits;
use crate::print::Paper;
use crate::words::{count, first_few};

const EARLY: &[Level] = &[Level::Warning, Level::Remark];

struct Session<'a> {
    /// Freeing laid-out pages takes a while, and the process is about to end.
    engine: ManuallyDrop<Engine>,
    task: Box<Task>,
    voice: &'a Voice,
    locks: Vec<Option<File>>,
}

pub fn run(
    command: Box<Command>,
    settings: Settings,
    output: &Output,
    voice: &Voice,
) -> Result<()> {
    let task = Box::new(Task {
        command: *command,
        settings,
        usual_paper: None,
        format: output.asked_format().unwrap_or_default(),
        files: Default::default(),
        replies: Vec::new(),
        entropy: entropy()?,
    });
    let mut session = Session { engine: ManuallyDrop::default(), task, voice, locks: Vec::new() };
    let paper = usual_paper();
    session.task.usual_paper = paper.clone().unwrap_or_default();
    let done = session.run()?;
    if done.result.is_some() && session.task.settings.print.paper.is_none() {
        paper?;
    }
    voice.tell(&done.notes, EARLY);
    session.deliver(&done, output)?;
    voice.tell(&done.notes, &[Level::Done]);
    Faults::unless_empty(done.failures)
}

fn entropy() -> Result<[u8; 32], Fault> {
    let mut entropy = [0; 32];
    let filled = rand::rngs::SysRng.try_fill_bytes(&mut entropy);
    filled.map(|()| entropy).map_err(|error| Fault::new(format!("cannot pick a seed: {error}")))
}

fn usual_paper() -> Result<Option<Paper>, Fault> {
    match std::env::var(PAPER_VARIABLE).as_deref().map(str::trim) {
        Ok("") | Err(_) => Ok(None),
        Ok(typed) => Paper::from_str(typed, true).map(Some).map_err(|_| {
            Fault::new(format!("{PAPER_VARIABLE} is `{typed}`"))
                .remedy("set it to a4, letter, a3, legal or tabloid")
        }),
    }
}

fn unexpected() -> Faults {
    Fault::new("the engine's answer does not fit the request").into()
}

impl Session<'_> {
    fn answer(&mut self, doing: &str, request: &Request) -> Result<Response> {
        match watch::with_progress(doing, || self.engine.answer(request)) {
            Response::Refused { faults, notes } => {
                self.voice.tell(&notes, &[Level::Warning]);
                Err(Faults(faults))
            }
            response => Ok(response),
        }
    }

    /// Runs the command until it lacks no file or answer.
    fn run(&mut self) -> Result<Done> {
        let mut interview = ask::Interview::default();
        loop {
            match self.answer("Working", &Request::Run(self.task.clone()))? {
                Response::Wants { wants } => {
                    let given = wants.iter().map(|want| (want.path.clone(), read::given(want)));
                    self.task.files.extend(given);
                }
                Response::Question(question) => interview.ask(question, &mut self.task.replies)?,
                Response::Done(done) if self.is_current(&done)? => return Ok(done),
                Response::Done(_) => {}
                _ => return Err(unexpected()),
            }
        }
    }

    /// Locks each revised file, and reads it again in case another run has changed it. No lock is
    /// taken sooner, so none is held while the user thinks, or left beside a file that is refused.
    fn is_current(&mut self, done: &Done) -> Result<bool, Fault> {
        let mut is_current = true;
        if self.locks.is_empty() {
            for file in done.files.iter().filter(|file| file.writing == Writing::Revision) {
                let lock = write::lock(&ThisComputer, &file.path)?;
                if lock.is_none() {
                    terminal::say(format!(
                        "warning: {} is on a disk with no locks\n  \
                         fix: do not change it from two places at once",
                        file.path.display()
                    ));
                }
                self.locks.push(lock);
                let kind = Wanted::File { most_bytes: limits::LEDGER_BYTES };
                let now = read::given(&Want { path: file.path.clone(), kind });
                is_current &= self.task.files.insert(file.path.clone(), now.clone()) == Some(now);
            }
        }
        Ok(is_current)
    }

    fn export(&mut self, result: &Summary, format: Format) -> Result<Export> {
        match self.answer("Making the pages", &Request::Export { result: result.id, format })? {
            Response::Export(export) => Ok(export),
            _ => Err(unexpected()),
        }
    }

    /// Exports again with this computer's fonts, if they have characters that are missing.
    fn export_in_any_font(&mut self, result: &Summary, format: Format) -> Result<Export> {
        let plain = self.export(result, format)?;
        if plain.missing.is_empty() {
            return Ok(plain);
        }
        let mut loans = watch::with_progress("Looking for fonts", || fonts::borrow(&plain.missing));
        let fonts: Vec<_> = loans.iter_mut().flat_map(|loan| loan.fonts.drain(..)).collect();
        if fonts.is_empty() {
            return Ok(plain);
        }
        // The user did not choose these fonts, so one that cannot be used must not fail the job.
        let lent = self.answer("Reading fonts", &Request::Lend { fonts });
        let Ok(export) = lent.and_then(|_| self.export(result, format)) else { return Ok(plain) };
        for fonts::Loan { family, mut characters, .. } in loans {
            characters.retain(|&c| !export.missing.contains(c));
            if !characters.is_empty() {
                let characters = first_few(characters, "and");
                terminal::say(format!("note: this computer's font {family} gives {characters}"));
            }
        }
        Ok(export)
    }

    fn deliver(&mut self, done: &Done, output: &Output) -> Result<()> {
        let mut guarded = Guarded(self.task.files.keys().cloned().collect());
        let mut batch = Batch::new(&ThisComputer);
        let refusals = done.files.iter().filter_map(|file| {
            let is_revision = file.writing == Writing::Revision;
            let allowed = if is_revision { Ok(()) } else { guarded.refuse(&file.path) };
            allowed.and_then(|()| batch.add(file)).err()
        });
        Faults::unless_empty(refusals.collect())?;
        guarded.0.extend(done.files.iter().map(|file| file.path.clone()));

        let Some(result) = &done.result else {
            batch.commit()?.iter().for_each(terminal::say);
            self.locks.clear();
            // The files are saved by now, so a failure to say so is not one of the command.
            if terminal::result(done.report.as_bytes()).is_err() {
                terminal::say(&done.report);
            }
            return Ok(());
        };
        let format = self.task.format.unwrap_or(result.usual_format);
        let destination = output.destination(&result.file_stem, format, &guarded)?;
        let export = self.export_in_any_font(result, format)?;
        self.voice.tell(&export.notes, EARLY);
        let pages = export.pages.map(|pages| count(pages, "page", "pages"));
        let seed = result.seed.as_ref().map(|seed| format!("seed {seed}"));
        let facts = pages.into_iter().chain(seed).collect::<Vec<_>>().join(", ");

        let Some(destination) = destination else {
            let [only] = &export.files[..] else {
                let fault = Fault::new("several pictures cannot go to standard output");
                return Err(fault.remedy("name a file or folder with -o").into());
            };
            terminal::result(only)?;
            batch.commit()?.iter().for_each(terminal::say);
            if result.seed_is_fresh && !facts.is_empty() {
                terminal::say(format!("({facts})"));
            }
            return Ok(());
        };
        let paths = destination.paths(export.files.len(), &export.names, &guarded)?;
        paths.iter().zip(&export.files).try_for_each(|(path, bytes)| batch.replace(path, bytes))?;
        batch.commit()?.iter().for_each(terminal::say);
        let colon = if facts.is_empty() { "" } else { ": " };
        terminal::say(format!("Wrote {}{colon}{facts}", span(&paths)));
        destination.warn_of_leftovers(&paths);
        if let Some(Err(error)) = paths.first().filter(|_| output.open).map(open::that_detached) {
            terminal::say(format!("warning: could not open it: {error}"));
        }
        Ok(())
    }
}
