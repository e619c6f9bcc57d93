//! Keeps a tournament from tests, with command lines and its file in memory.

use serde_json::Value;

use crate::engine::testing::{result, run};
use crate::engine::{Engine, Request, Response};
use crate::job::Format;

const FILE: &str = "cup.toml";

pub struct Host {
    engine: Engine,
    pub text: String,
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

impl Host {
    pub fn new(options: &str) -> Self {
        let mut host = Self { engine: Engine::default(), text: String::new() };
        host.must(&format!("new {options}"));
        host
    }

    /// `line` is a command and its options, with no file. Gives its report, or why it is refused.
    pub fn ask(&mut self, line: &str) -> Result<String, String> {
        let (command, options) = line.split_once(' ').unwrap_or((line, ""));
        let line = format!("tournament {command} {FILE} {options}");
        match run(&mut self.engine, &line, &[(FILE, &self.text)]) {
            Response::Done(done) => {
                done.files.into_iter().for_each(|changed| self.text = changed.text);
                Ok(done.report)
            }
            Response::Refused { mut faults, .. } => Err(faults.remove(0).cause),
            other => panic!("{line}: {other:?}"),
        }
    }

    pub fn must(&mut self, line: &str) -> String {
        self.ask(line).unwrap_or_else(|cause| panic!("{line}: {cause}\n{}", self.text))
    }

    /// The JSON of `show`.
    pub fn view(&mut self) -> Value {
        let line = format!("tournament show {FILE}");
        let result = result(&mut self.engine, &line, &[(FILE, &self.text)]);
        match self.engine.answer(&Request::Export { result, format: Format::Json }) {
            Response::Export(export) => serde_json::from_slice(&export.files[0]).unwrap(),
            other => panic!("{other:?}"),
        }
    }

    /// The first knight wins each bout that is left. Gives whether another round could be paired.
    pub fn play_round(&mut self) -> bool {
        let view = self.view();
        for bout in list(list(&view["rounds"]).last().unwrap()) {
            if bout["state"] == "unplayed" {
                self.must(&format!("record --winner {}", bout["knights"][0]));
            }
        }
        self.ask("next").is_ok()
    }

    pub fn play_rounds(&mut self, rounds: usize) {
        (0..rounds).for_each(|_| assert!(self.play_round(), "{}", self.text));
    }

    pub fn play_out(&mut self) {
        while self.play_round() {}
    }
}
