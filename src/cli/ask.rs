//! Puts the engine's questions at a terminal.

use std::io::{self, IsTerminal};

use inquire::{Confirm, CustomType, InquireError, MultiSelect, Select, Text};

use super::terminal;
use crate::fault::Fault;
use crate::job::{Answer, Form, Question, Reply};

const LIST_HEIGHT: usize = 12;

/// The replies so far are the task's. This holds the one that was last taken back.
#[derive(Default)]
pub struct Interview(Option<Reply>);

impl Interview {
    /// Adds a reply to `replies`, or takes one away if the user steps back.
    pub fn ask(&mut self, question: Question, replies: &mut Vec<Reply>) -> Result<(), Fault> {
        check_terminal();
        let Question { text, complaint, mut form } = question;
        if let Some(earlier) = self.0.take().filter(|earlier| earlier.question == text) {
            form = form.starting_from(earlier.answer);
        }
        complaint.iter().for_each(terminal::say);
        let escape = if replies.is_empty() { "Esc to stop" } else { "Esc to go back" };
        match prompt(&text, form, escape) {
            Ok(answer) => replies.push(Reply { question: text, answer }),
            Err(InquireError::OperationCanceled) if !replies.is_empty() => self.0 = replies.pop(),
            Err(error) => return Err(stopped(error)),
        }
        Ok(())
    }
}

fn check_terminal() {
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        let message = "give --style and each --side, or run this at a terminal to be asked\n";
        clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
    }
}

fn prompt(text: &str, form: Form, escape: &str) -> Result<Answer, InquireError> {
    match form {
        Form::One { offers, usual } => Select::new(text, offers)
            .with_help_message(&format!("↑↓ to move, Enter to choose, type to filter, {escape}"))
            .with_page_size(LIST_HEIGHT)
            .with_starting_cursor(usual)
            .prompt()
            .map(|offer| Answer::Chosen(vec![offer])),
        Form::Several { offers, usual } => MultiSelect::new(text, offers)
            .with_help_message(&format!("↑↓ to move, Space to tick, type to filter, {escape}"))
            .with_page_size(LIST_HEIGHT)
            .with_keep_filter(false)
            .with_default(&usual)
            .prompt()
            .map(Answer::Chosen),
        Form::Flag { usual } => Confirm::new(text)
            .with_help_message(escape)
            .with_default(usual)
            .prompt()
            .map(Answer::Flag),
        Form::Number { usual } => CustomType::new(text)
            .with_help_message(escape)
            .with_default(usual)
            .with_error_message("Type a small whole number")
            .prompt()
            .map(Answer::Number),
        Form::Text { usual } => Text::new(text)
            .with_help_message(escape)
            .with_initial_value(&usual)
            .prompt()
            .map(Answer::Text),
    }
}

fn stopped(error: InquireError) -> Fault {
    match error {
        InquireError::OperationCanceled | InquireError::OperationInterrupted => {
            Fault::new("stopped, and nothing was recorded")
        }
        other => Fault::new(format!("cannot ask: {other}")).remedy("give the answers as flags"),
    }
}
