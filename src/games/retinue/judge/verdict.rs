//! What `check` finds. Its serialised form is stored in PDFs.

use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Place};
use crate::input::Id;
use crate::words::count;

#[derive(Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub file: String,
    pub list: Id,
    /// What the retinue is, if it is legal.
    pub summary: Option<String>,
    /// In the order of their lines.
    pub breaches: Vec<Breach>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Breach {
    pub line: usize,
    /// The line as it was typed.
    pub text: String,
    pub troop: Option<Id>,
    pub rule: String,
    pub allowed: Option<String>,
    pub fix: Option<String>,
}

impl Verdict {
    pub fn is_legal(&self) -> bool {
        self.breaches.is_empty()
    }

    /// "legal", or "not legal: 2 breaches".
    pub fn finding(&self) -> String {
        match self.breaches.len() {
            0 => "legal".to_owned(),
            n => format!("not legal: {}", count(n, "breach", "breaches")),
        }
    }

    pub fn faults(&self) -> Vec<Fault> {
        let fault = |breach: &Breach| {
            let troop = breach.troop.iter().map(|troop| format!("{troop}: "));
            let allowed = breach.allowed.iter().map(|allowed| format!("; allowed: {allowed}"));
            let place = Place {
                file: self.file.clone(),
                line: breach.line,
                key: String::new(),
                text: breach.text.clone(),
            };
            let cause: String = troop.chain([breach.rule.clone()]).chain(allowed).collect();
            Fault { remedy: breach.fix.clone(), ..Fault::new(cause) }.at(place)
        };
        self.breaches.iter().map(fault).collect()
    }
}
