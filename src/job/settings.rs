//! The options that many commands share, and that stand at the top of a plan.

use std::path::{Path, PathBuf};

use super::PieceOptions;
use crate::dice::Seed;
use crate::options::{options, section};
use crate::print::PrintOptions;

options! {
    pub struct SeedOptions {
        /// Any word or number; the same seed gives the same result
        #[usual("a fresh one")]
        #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
        pub seed: Option<Seed>,
    }
}

options! {
    pub struct HouseOptions {
        /// A folder of house rules, laid over the built-in ones
        #[arg(long, value_name = "DIR")]
        pub rules: Option<PathBuf>,
    }
}

options! {
    pub struct FontOptions {
        /// A font for characters that the built-in ones lack; repeat for more
        #[arg(long, value_name = "FILE")]
        pub font: Vec<PathBuf>,
    }
}

section! {
    pub struct Settings {
        pub seed: SeedOptions,
        pub print: PrintOptions,
        pub pieces: PieceOptions,
        pub house: HouseOptions,
        pub fonts: FontOptions,
    }
}

impl Settings {
    /// These, with what they leave unsaid taken from `others`.
    pub fn or(self, others: Self) -> Self {
        Self {
            seed: SeedOptions { seed: self.seed.seed.or(others.seed.seed) },
            print: self.print.or(others.print),
            pieces: self.pieces.or(others.pieces),
            house: HouseOptions { rules: self.house.rules.or(others.house.rules) },
            fonts: FontOptions { font: [self.fonts.font, others.fonts.font].concat() },
        }
    }

    /// With their paths taken from `folder`.
    pub fn within(mut self, folder: &Path) -> Self {
        let paths = self.house.rules.iter_mut().chain(&mut self.fonts.font);
        paths.for_each(|path| *path = folder.join(&path));
        self
    }
}
