//! Questions that a command puts to the user.
//!
//! A job cannot wait. It stops at the first question that has no reply, and is run again from the
//! start with one reply more, or one fewer to go back a step. Replies hold words, not positions, so
//! that none is misread if a file has changed in between.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Question {
    pub text: String,
    /// Why earlier answers were not taken.
    pub complaint: Option<String>,
    pub form: Form,
}

/// The kind of answer, and the one to start from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    One { offers: Vec<String>, usual: usize },
    Several { offers: Vec<String>, usual: Vec<usize> },
    Flag { usual: bool },
    Number { usual: u8 },
    Text { usual: String },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Reply {
    pub question: String,
    pub answer: Answer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Chosen(Vec<String>),
    Flag(bool),
    Number(u8),
    Text(String),
}

impl Form {
    /// The same, starting from an `answer` that was given to it before.
    pub fn starting_from(self, answer: Answer) -> Self {
        let places = |offers: &[String], chosen: &[String]| -> Vec<usize> {
            (0..offers.len()).filter(|&at| chosen.contains(&offers[at])).collect()
        };
        match (self, answer) {
            (Self::One { offers, usual }, Answer::Chosen(chosen)) => {
                Self::One { usual: places(&offers, &chosen).pop().unwrap_or(usual), offers }
            }
            (Self::Several { offers, .. }, Answer::Chosen(chosen)) => {
                Self::Several { usual: places(&offers, &chosen), offers }
            }
            (Self::Flag { .. }, Answer::Flag(usual)) => Self::Flag { usual },
            (Self::Number { .. }, Answer::Number(usual)) => Self::Number { usual },
            (Self::Text { .. }, Answer::Text(usual)) => Self::Text { usual },
            (form, _) => form,
        }
    }
}

/// An answer's words, and what it stands for.
pub struct Offer<T>(pub String, pub T);

pub struct Questions<'a> {
    replies: std::slice::Iter<'a, Reply>,
    complaint: Option<String>,
    /// The one that stopped the job.
    pub unanswered: Option<Question>,
}

fn stale() -> Fault {
    Fault::new("the file changed while you were answering, and nothing was recorded")
        .remedy("start again")
}

impl<'a> Questions<'a> {
    pub fn new(replies: &'a [Reply]) -> Self {
        Self { replies: replies.iter(), complaint: None, unanswered: None }
    }

    /// Puts `complaint` before the next question.
    pub fn complain(&mut self, complaint: String) {
        self.complaint = Some(complaint);
    }

    fn ask(&mut self, text: &str, form: Form) -> Result<&'a Answer, Fault> {
        let complaint = self.complaint.take();
        match self.replies.next() {
            Some(reply) if reply.question == text => Ok(&reply.answer),
            Some(_) => Err(stale()),
            None => {
                self.unanswered = Some(Question { text: text.to_owned(), complaint, form });
                Err(Fault::new(format!("“{text}” has no answer")))
            }
        }
    }

    /// One of the offers. It starts from the first that `is_usual`.
    pub fn one<T>(
        &mut self,
        text: &str,
        offers: impl IntoIterator<Item = Offer<T>>,
        is_usual: impl Fn(&T) -> bool,
    ) -> Result<T, Fault> {
        let form =
            |offers, usual: Vec<usize>| Form::One { offers, usual: *usual.first().unwrap_or(&0) };
        self.choose(text, offers, is_usual, form)?.pop().ok_or_else(stale)
    }

    /// Any of the offers. It starts from those that are usual, and is not asked if there are none.
    pub fn several<T>(
        &mut self,
        text: &str,
        offers: impl IntoIterator<Item = Offer<T>>,
        is_usual: impl Fn(&T) -> bool,
    ) -> Result<Vec<T>, Fault> {
        self.choose(text, offers, is_usual, |offers, usual| Form::Several { offers, usual })
    }

    fn choose<T>(
        &mut self,
        text: &str,
        offers: impl IntoIterator<Item = Offer<T>>,
        is_usual: impl Fn(&T) -> bool,
        form: impl FnOnce(Vec<String>, Vec<usize>) -> Form,
    ) -> Result<Vec<T>, Fault> {
        let offers: Vec<Offer<T>> = offers.into_iter().collect();
        if offers.is_empty() {
            return Ok(Vec::new());
        }
        let usual = (0..offers.len()).filter(|&index| is_usual(&offers[index].1)).collect();
        let words = offers.iter().map(|offer| offer.0.clone()).collect();
        let Answer::Chosen(chosen) = self.ask(text, form(words, usual))? else {
            return Err(stale());
        };
        let taken = offers.into_iter().filter(|offer| chosen.contains(&offer.0));
        let taken: Vec<T> = taken.map(|offer| offer.1).collect();
        if taken.len() == chosen.len() { Ok(taken) } else { Err(stale()) }
    }

    pub fn flag(&mut self, text: &str, usual: bool) -> Result<bool, Fault> {
        match self.ask(text, Form::Flag { usual })? {
            Answer::Flag(flag) => Ok(*flag),
            _ => Err(stale()),
        }
    }

    /// One line, which may be empty.
    pub fn text(&mut self, text: &str, usual: &str) -> Result<&'a str, Fault> {
        match self.ask(text, Form::Text { usual: usual.to_owned() })? {
            Answer::Text(typed) => Ok(typed),
            _ => Err(stale()),
        }
    }

    pub fn number(&mut self, text: &str, usual: u8) -> Result<u8, Fault> {
        match self.ask(text, Form::Number { usual })? {
            Answer::Number(number) => Ok(*number),
            _ => Err(stale()),
        }
    }
}
