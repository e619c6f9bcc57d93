//! The forms in which a result is given.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Pdf,
    Json,
    Text,
    Png,
    Svg,
    Typ,
    Uvtt,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Json => "json",
            Self::Text => "txt",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Typ => "typ",
            Self::Uvtt => "uvtt",
        }
    }

    /// Whether it gives a file for each page.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    /// Whether it is the whole result with its secrets, for the host, and not pages.
    pub fn is_data(self) -> bool {
        matches!(self, Self::Json | Self::Text)
    }
}
