//! Any result that playaid can print.

use serde::{Deserialize, Serialize};

use super::{Pack, Reference, TestPage};
use crate::games::{self, with_games};
use crate::print::Printable;
use crate::season;

macro_rules! printout {
    ($($module:ident::$game:ident,)*) => {
        /// Its serialised form is stored inside PDFs, and must stay readable: see [`super::Record`].
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Printout {
            Night(Pack),
            Cards(Reference),
            TestPage(TestPage),
            Tournament(Box<season::Printout>),
            $($game(Box<games::$module::Printout>),)*
        }

        impl Printout {
            pub fn printable(&self) -> &dyn Printable {
                match self {
                    Self::Night(result) => result,
                    Self::Cards(result) => result,
                    Self::TestPage(result) => result,
                    Self::Tournament(result) => &**result,
                    $(Self::$game(result) => &**result,)*
                }
            }
        }

        $(impl From<games::$module::Printout> for Printout {
            fn from(result: games::$module::Printout) -> Self {
                Self::$game(Box::new(result))
            }
        })*
    };
}
with_games!(printout);

impl From<season::Printout> for Printout {
    fn from(result: season::Printout) -> Self {
        Self::Tournament(Box::new(result))
    }
}
