//! Puts the engine's questions at a terminal.

use std::io::{self, IsTerminal};

use inquire::{Confirm, CustomType, InquireError, MultiSelect, Select};

use super::terminal;
use crate::fault::Fault;
use crate::job::{Answer, Form, Question, Reply};

const LIST_HEIGHT: usize = 12;

pub fn ask(question: Question) -> Result<Reply, Fault> {
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        let message = "give --style and each --side, or run this at a terminal to be asked\n";
        clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
    }
    let Question { text, complaint, form } = question;
    complaint.iter().for_each(terminal::say);
    let answer = match form {
        Form::One { offers, usual } => Select::new(&text, offers)
            .with_page_size(LIST_HEIGHT)
            .with_starting_cursor(usual)
            .prompt()
            .map(|offer| Answer::Chosen(vec![offer])),
        Form::Several { offers, usual } => MultiSelect::new(&text, offers)
            .with_page_size(LIST_HEIGHT)
            .with_keep_filter(false)
            .with_default(&usual)
            .prompt()
            .map(Answer::Chosen),
        Form::Flag { usual } => Confirm::new(&text).with_default(usual).prompt().map(Answer::Flag),
        Form::Number { usual } => CustomType::new(&text)
            .with_default(usual)
            .with_error_message("Type a small whole number")
            .prompt()
            .map(Answer::Number),
    };
    Ok(Reply { answer: answer.map_err(stopped)?, question: text })
}

fn stopped(error: InquireError) -> Fault {
    match error {
        InquireError::OperationCanceled | InquireError::OperationInterrupted => {
            Fault::new("stopped, and nothing was recorded")
        }
        other => Fault::new(format!("cannot ask: {other}")).remedy("give the answers as flags"),
    }
}
