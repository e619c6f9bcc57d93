//! Paper pieces that stand in for miniatures and terrain: which are asked for, and at what size.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Term};
use crate::input::{Length, serde_as_text};
use crate::options::options;
use crate::words::{clipped, series};

/// A kind of piece.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    Figures,
    Floors,
    Buildings,
    Scenery,
    Mat,
}

impl Piece {
    pub const FIGURES: &[Self] = &[Self::Figures];
    pub const EVERY: &[Self] =
        &[Self::Figures, Self::Floors, Self::Buildings, Self::Scenery, Self::Mat];
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Figures => "figures",
            Self::Floors => "floors",
            Self::Buildings => "buildings",
            Self::Scenery => "scenery",
            Self::Mat => "mat",
        })
    }
}

/// What a host may ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum PieceChoice {
    /// Stand-up figures, with a front and a back
    Figures,
    /// Buildings as flat plans
    Floors,
    /// Buildings to fold up, with roofs that lift off
    Buildings,
    /// Hedges, walls, trees, bridges, roads, water and the rest of a map
    Scenery,
    /// The map at full size
    Mat,
    /// Every kind that the game has
    All,
    /// No pieces, whatever a plan says
    None,
}

impl PieceChoice {
    fn named(self) -> Option<Piece> {
        match self {
            Self::Figures => Some(Piece::Figures),
            Self::Floors => Some(Piece::Floors),
            Self::Buildings => Some(Piece::Buildings),
            Self::Scenery => Some(Piece::Scenery),
            Self::Mat => Some(Piece::Mat),
            Self::All | Self::None => None,
        }
    }
}

/// How a mat is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Mat {
    /// On ordinary sheets to tape together, leaving out those of bare grass
    #[default]
    Tiled,
    /// As one page of the table's size, for a print shop
    OnePage,
}

/// A man's height from foot to eye, in millimetres, as miniatures are measured.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FigureHeight(f64);

impl FigureHeight {
    const LEAST: f64 = 15.0;
    const MOST: f64 = 54.0;
}

impl Default for FigureHeight {
    fn default() -> Self {
        Self(28.0)
    }
}

impl FromStr for FigureHeight {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let (least, most) = (Self::LEAST, Self::MOST);
        match typed.trim().parse().or_else(|_| typed.parse().map(Length::mm)) {
            Ok(mm) if (least..=most).contains(&mm) => Ok(Self((mm * 100.0).round() / 100.0)),
            _ => Err(Fault::new(format!(
                "`{}` is not a figure's height from {least} to {most} mm",
                clipped(typed)
            ))
            .remedy("write the millimetres from foot to eye, like 28 or 32mm")),
        }
    }
}

impl fmt::Display for FigureHeight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", self.0)
    }
}

serde_as_text!(FigureHeight, {
    "type": ["number", "string"], "minimum": FigureHeight::LEAST, "maximum": FigureHeight::MOST
});

options! {
    pub struct PieceOptions {
        /// Print paper pieces to play with; repeat for more kinds
        #[usual("none")]
        #[alias("piece")]
        #[arg(long, value_name = "KIND", ignore_case = true, value_delimiter = ',')]
        pub pieces: Option<Vec<PieceChoice>>,
        /// A paper figure's height from foot to eye, from 15 to 54 mm
        #[usual(FigureHeight::default().0)]
        #[arg(long, value_name = "MM", allow_hyphen_values = true)]
        pub figure_height: Option<FigureHeight>,
        /// How the mat of a village or a battlefield is printed
        #[usual("tiled")]
        #[arg(long, ignore_case = true)]
        pub mat: Option<Mat>,
    }
}

impl PieceOptions {
    /// These, with what they leave unsaid taken from `others`.
    pub fn or(self, others: Self) -> Self {
        Self {
            pieces: self.pieces.or(others.pieces),
            figure_height: self.figure_height.or(others.figure_height),
            mat: self.mat.or(others.mat),
        }
    }

    fn choices(&self) -> &[PieceChoice] {
        self.pieces.as_deref().unwrap_or_default()
    }

    /// The kinds that are asked for by name, and are not among those `offered`.
    fn lacking(&self, offered: &[Piece]) -> BTreeSet<Piece> {
        let named = self.choices().iter().filter_map(|choice| choice.named());
        named.filter(|kind| !offered.contains(kind)).collect()
    }

    /// Refuses a kind that a game does not have.
    pub fn check_against(&self, offered: &[Piece]) -> Result<(), Fault> {
        let mut lacking = self.lacking(offered);
        let option = if lacking.is_empty() { "mat" } else { "pieces" };
        lacking.extend(self.mat.map(|_| Piece::Mat).filter(|mat| !offered.contains(mat)));
        if lacking.is_empty() {
            return Ok(());
        }
        let cause = format!("this game has no {} to print", series(lacking, "or"));
        let remedy = format!("its only pieces are {}", series(offered, "and"));
        Err(Fault::new(cause).remedy(remedy).about(option))
    }

    /// Those of the kinds `offered` that are asked for.
    pub fn among(&self, offered: &[Piece]) -> Pieces {
        let is_asked = |kind: &Piece| {
            self.choices().iter().any(|it| *it == PieceChoice::All || it.named() == Some(*kind))
        };
        Pieces {
            kinds: offered.iter().copied().filter(is_asked).collect(),
            height: self.figure_height.unwrap_or_default(),
            mat: self.mat.unwrap_or_default(),
        }
    }

    /// The mat, whether or not it is asked for, and nothing else.
    pub fn mat_alone(&self) -> Pieces {
        Pieces { kinds: [Piece::Mat].into(), ..self.among(&[]) }
    }

    /// What was asked for in vain, in a job that printed only the kinds `given`.
    pub fn unmet(&self, given: &[Piece]) -> Option<Fault> {
        let lacking = self.lacking(given);
        let fault = if given.is_empty() && !self.among(Piece::EVERY).is_none() {
            Fault::new("these pages have no such pieces")
                .remedy("figures come with a roster, a fight or a raid, and the rest with a raid or a battle")
        } else if !lacking.is_empty() {
            Fault::new(format!("these pages have no {} to print", series(lacking, "or")))
        } else if self.figure_height.is_some() && given.is_empty() && self.pieces.is_none() {
            Fault::new("a figure height is given, but no pieces are asked for")
                .remedy("add paper figures")
                .mention("paper figures", Term::Setting("pieces", Piece::Figures.to_string()))
        } else if self.mat.is_some() && self.pieces.is_none() && !given.contains(&Piece::Mat) {
            Fault::new("a way to print the mat is given, but no mat is asked for")
                .remedy("add the mat")
                .mention("the mat", Term::Setting("pieces", Piece::Mat.to_string()))
        } else {
            return None;
        };
        Some(fault.about("pieces"))
    }
}

/// The pieces that go with a result. They are stored with it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pieces {
    kinds: BTreeSet<Piece>,
    height: FigureHeight,
    mat: Mat,
}

impl Pieces {
    #[cfg(test)]
    pub fn of(kinds: &[Piece]) -> Self {
        Self { kinds: kinds.iter().copied().collect(), ..Self::default() }
    }

    pub fn is_none(&self) -> bool {
        self.kinds.is_empty()
    }

    pub fn has(&self, kind: Piece) -> bool {
        self.kinds.contains(&kind)
    }

    /// A man's height from foot to eye, in millimetres.
    pub fn height(&self) -> f64 {
        self.height.0
    }

    /// That height, if figures are wanted.
    pub fn figures(&self) -> Option<f64> {
        self.has(Piece::Figures).then(|| self.height())
    }

    /// The `paper-figures` of a result's JSON, if its figures are so many knights.
    pub fn knights(&self, count: usize) -> Option<serde_json::Value> {
        self.figures().map(|_| serde_json::json!({"knight": count}))
    }

    pub fn mat(&self) -> Mat {
        self.mat
    }
}

/// A job's pieces: what it has printed, and whether a kind that one game lacks is a mistake.
#[derive(Debug, Default)]
pub struct PieceTally {
    pub given: Vec<Piece>,
    /// The pieces were asked of a whole evening, so each game prints those that it has.
    pub is_shared: bool,
}

impl PieceTally {
    pub fn take(&mut self, asked: &PieceOptions, offered: &[Piece]) -> Result<Pieces, Fault> {
        if !self.is_shared {
            asked.check_against(offered)?;
        }
        Ok(self.give(asked.among(offered)))
    }

    /// Counts `pieces` as printed.
    pub fn give(&mut self, pieces: Pieces) -> Pieces {
        self.given.extend(&pieces.kinds);
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_height_is_millimetres_with_or_without_a_unit() {
        for typed in ["32", " 32mm", "32 MM", "3.2cm", "32.0"] {
            assert_eq!(typed.parse(), Ok(FigureHeight(32.0)), "{typed}");
        }
        for typed in ["14.9", "55", "-28", "nan", "inf", "28in", "tall", ""] {
            assert!(typed.parse::<FigureHeight>().is_err(), "{typed}");
        }
    }
}
