//! Puts the engine's faults and notes in the command line's terms.

use clap::Command;

use super::terminal;
use crate::fault::{Fault, Term};
use crate::input::Id;
use crate::job::{Level, Note};

#[derive(Default)]
pub struct Voice {
    /// Each option's key, and the flag that the command has for it.
    flags: Vec<(Id, String)>,
}

impl Voice {
    pub fn of(command: &Command) -> Self {
        let flag = |arg: &clap::Arg| Some((Id::new(arg.get_id().as_str()), arg.get_long()?.into()));
        Self { flags: command.get_arguments().filter_map(flag).collect() }
    }

    fn flag(&self, key: &str) -> Option<String> {
        let key = Id::new(key);
        self.flags.iter().find(|(own, _)| *own == key).map(|(_, flag)| format!("--{flag}"))
    }

    /// In a file an option is a key, and elsewhere a flag.
    fn term(&self, term: &Term, in_file: bool) -> Option<String> {
        Some(match term {
            Term::Command(line) => format!("`playaid {line}`"),
            Term::Option(key) if in_file => format!("`{}`", Id::new(key)),
            Term::Option(key) => self.flag(key)?,
            Term::Setting(key, value) if in_file => format!("`{} = {value:?}`", Id::new(key)),
            Term::Setting(key, value) => {
                format!("{} {value}", self.flag(key).unwrap_or_else(|| format!("--{key}")))
            }
        })
    }

    pub fn words(&self, fault: &Fault) -> Fault {
        let mut said = fault.clone();
        let text = said.remedy.as_mut().unwrap_or(&mut said.cause);
        for mention in &fault.mentions {
            let term = self.term(&mention.term, fault.place.is_some());
            if let Some((at, term)) = text.rfind(&mention.words).zip(term) {
                text.replace_range(at..at + mention.words.len(), &term);
            }
        }
        if let Some(flag) =
            fault.option.filter(|_| fault.place.is_none()).and_then(|it| self.flag(it))
        {
            said.cause = format!("{flag}: {}", said.cause);
        }
        said
    }

    /// Says those of the `notes` that are at one of the `levels`.
    pub fn tell(&self, notes: &[Note], levels: &[Level]) {
        for Note { level, message } in notes.iter().filter(|note| levels.contains(&note.level)) {
            let label = match level {
                Level::Warning => "warning: ",
                Level::Remark => "note: ",
                Level::Done => "",
            };
            terminal::say(format!("{label}{}", self.words(message)));
        }
    }
}
