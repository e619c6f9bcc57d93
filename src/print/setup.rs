//! The choices that change the paper and never the result.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Dpi;
use crate::fault::{Fault, Term};
use crate::input::{Length, serde_as_text};
use crate::options::options;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    #[cfg_attr(feature = "cli", value(aliases = ["us letter", "us-letter", "us_letter", "usletter"]))]
    #[serde(alias = "us-letter", alias = "usletter")]
    Letter,
    A3,
    #[cfg_attr(feature = "cli", value(aliases = ["us legal", "us-legal", "us_legal", "uslegal"]))]
    #[serde(alias = "us-legal", alias = "uslegal")]
    Legal,
    #[cfg_attr(feature = "cli", value(aliases = ["us tabloid", "us-tabloid", "ledger", "11x17"]))]
    #[serde(alias = "us-tabloid", alias = "ledger", alias = "11x17")]
    Tabloid,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Margins {
    /// No ink within 6.5 mm of the edge
    #[default]
    Normal,
    /// No ink within 13 mm of the edge
    Wide,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Text {
    /// Type of 9 or 10 pt
    #[default]
    Normal,
    /// Type of 14 pt with nothing under 11, no grey, and larger cards
    Large,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Cards {
    /// Cards share sheets, among the other pages
    #[default]
    Sheet,
    /// The cards alone, each side on a page of its own size
    Single,
}

/// What a print shop trims from each side of a single card, in millimetres.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bleed(pub f64);

impl Bleed {
    const MOST_MM: f64 = 13.0;
}

impl FromStr for Bleed {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let mm = millimetres(typed).filter(|mm| (0.0..=Self::MOST_MM).contains(mm));
        mm.map(|mm| Self(mm.abs())).ok_or_else(|| {
            Fault::new(format!("a bleed is a length from 0 to {} mm", Self::MOST_MM))
                .remedy("write what your print shop asks for, like 3mm or 0.125in")
        })
    }
}

impl fmt::Display for Bleed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", self.0)
    }
}

serde_as_text!(Bleed, { "type": ["string", "number"] });

/// A length, which is in millimetres if it has no unit.
fn millimetres(typed: &str) -> Option<f64> {
    typed.trim().parse().or_else(|_| typed.parse().map(Length::mm)).ok()
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    /// One accent colour and pale tints
    #[default]
    #[cfg_attr(feature = "cli", value(alias = "color"))]
    #[serde(alias = "color")]
    Colour,
    /// Black line work with no fills
    Low,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Backs {
    /// Fold what needs a back to be played, and print other cards one-sided
    #[default]
    Auto,
    /// Fronts only
    None,
    /// Each back beside its front, to fold and glue
    Fold,
    /// Each back on the next page, for a two-sided printer
    Duplex,
}

/// The edge about which a two-sided printer turns the sheet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Flip {
    #[default]
    Long,
    Short,
}

/// How far to move the backs, in millimetres to the right and down as the back is read.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Offset {
    pub right: f64,
    pub down: f64,
}

impl Offset {
    /// Any more would push a back into the margin that printers cannot reach.
    const MOST_MM: f64 = 5.0;
}

impl FromStr for Offset {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let mm = |side| millimetres(side).filter(|mm| mm.abs() <= Self::MOST_MM);
        match typed.split_once(',').map(|(right, down)| (mm(right), mm(down))) {
            Some((Some(right), Some(down))) => Ok(Self { right, down }),
            _ => {
                Err(Fault::new(format!("an offset is two lengths of at most {} mm", Self::MOST_MM))
                    .remedy("write RIGHT,DOWN like 1.5,-0.5; the test page measures them")
                    .mention("the test page", Term::Command("test-page".to_owned())))
            }
        }
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.right, self.down)
    }
}

serde_as_text!(Offset);

/// Declares each choice once: as an option that may be left out, and as a field of [`Setup`].
macro_rules! setup {
    ($($(#$attribute:tt)* $field:ident: $kind:ident,)*) => {
        options! {
            pub struct PrintOptions { $($(#$attribute)* pub $field: Option<$kind>,)* }
        }

        #[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Setup { $(pub $field: $kind,)* }

        impl PrintOptions {
            /// These, with what they leave unsaid taken from `others`.
            pub fn or(self, others: Self) -> Self {
                Self { $($field: self.$field.or(others.$field),)* }
            }

            pub fn setup(self) -> Setup {
                Setup { $($field: self.$field.unwrap_or_default(),)* }
            }
        }

        impl From<Setup> for PrintOptions {
            fn from(setup: Setup) -> Self {
                Self { $($field: Some(setup.$field),)* }
            }
        }
    };
}

setup! {
    /// The paper size
    #[usual("a4")]
    #[arg(long, ignore_case = true)]
    paper: Paper,
    /// How much ink to use
    #[usual("colour")]
    #[arg(long, ignore_case = true)]
    ink: Ink,
    /// The size of type; large is for a child or poor eyes
    #[usual("normal")]
    #[arg(long, ignore_case = true)]
    text: Text,
    /// How near the paper's edge the printer can reach
    #[usual("normal")]
    #[arg(long, ignore_case = true)]
    margins: Margins,
    /// Cards on sheets, or one to a page for a print shop or a virtual tabletop
    #[usual("sheet")]
    #[arg(long, ignore_case = true)]
    cards: Cards,
    /// What a print shop trims from each side of a single card, like 3mm
    #[usual("none")]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    bleed: Bleed,
    /// How two-sided cards and tiles are laid out
    #[usual("auto")]
    #[arg(long, ignore_case = true)]
    backs: Backs,
    /// The edge about which a two-sided printer turns the sheet
    #[usual("long")]
    #[arg(long, ignore_case = true)]
    flip: Flip,
    /// Move duplex backs by this many millimetres; the test page measures it
    #[arg(long, value_name = "RIGHT,DOWN", allow_hyphen_values = true)]
    offset: Offset,
    /// A PNG's pixels to the inch, from 30 to 600
    #[usual(Dpi::default())]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    dpi: Dpi,
}
