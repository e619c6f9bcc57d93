//! The command that gives a JSON Schema.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use super::{Request, Response};
use crate::fault::Result;
use crate::input::Id;
use crate::job::{Job, Product, Run};
use crate::night::{self, Printout};
use crate::options::arguments;

/// The kind from which the browser's types are made. Like the door itself, it is not promised.
const PROTOCOL: &str = "protocol";

arguments! {
    /// Write the JSON Schema of a kind of file, with which an editor can check and complete it
    #[examples("
  playaid schema plan
  playaid schema campaign")]
    pub struct SchemaOptions {
        /// plan, retinue, own, village, campaign or tournament
        pub kind: Id,
    }
}

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Protocol {
    request: Request,
    response: Response,
    pit_roster: crate::games::pit::RosterJson,
    pit_choices: crate::games::pit::Choices,
    tournament: crate::season::TournamentView,
}

impl Run for SchemaOptions {
    type Printout = Printout;

    fn run(&self, _: &mut Job<'_>) -> Result<Product<Printout>> {
        let schema = match self.kind.as_str() {
            PROTOCOL => {
                SchemaSettings::draft07().into_generator().into_root_schema_for::<Protocol>().into()
            }
            _ => night::schema::of(&self.kind)?,
        };
        Ok(Product::Report(format!("{schema:#}\n")))
    }
}
