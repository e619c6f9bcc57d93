//! Any result that playaid can print.

use serde::{Deserialize, Serialize};

use super::{Pack, Reference, TestPage};
use crate::games::{joust, pit, retinue, tilt, village};
use crate::print::Printable;

/// Its serialised form is stored inside PDFs, and must stay readable: see [`super::Record`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Printout {
    Night(Pack),
    Cards(Reference),
    TestPage(TestPage),
    Joust(Box<joust::Printout>),
    Tilt(Box<tilt::Printout>),
    Village(Box<village::Printout>),
    Retinue(Box<retinue::Printout>),
    Pit(Box<pit::Printout>),
}

impl Printout {
    pub fn printable(&self) -> &dyn Printable {
        match self {
            Self::Night(result) => result,
            Self::TestPage(result) => result,
            Self::Cards(result) => result,
            Self::Joust(result) => &**result,
            Self::Tilt(result) => &**result,
            Self::Village(result) => &**result,
            Self::Retinue(result) => &**result,
            Self::Pit(result) => &**result,
        }
    }
}

macro_rules! from_games {
    ($($game:ident => $variant:ident),*) => {$(
        impl From<$game::Printout> for Printout {
            fn from(result: $game::Printout) -> Self {
                Self::$variant(Box::new(result))
            }
        }
    )*};
}

from_games!(joust => Joust, tilt => Tilt, village => Village, retinue => Retinue, pit => Pit);
