//! A page as a PNG that records its resolution.

use std::fmt;
use std::str::FromStr;

use typst::layout::Size;
use typst::utils::Scalar;
use typst_layout::Page;

use crate::fault::{Fault, Result};
use crate::input::serde_as_text;
use crate::words::clipped;

/// At four bytes each. A3 and tabloid fit at the finest resolution, and a table's mat does not.
const MOST_PIXELS: f64 = 72e6;
const METRES_PER_INCH: f64 = 0.0254;

/// Pixels to the inch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dpi(pub(super) u32);

impl Dpi {
    /// For a whole table on a screen, and for a token.
    pub const TABLE: Self = Self(100);
    pub const TOKEN: Self = Self(300);
    const LEAST: u32 = 30;
    const MOST: u32 = 600;

    /// This, or less for a page that would have too many pixels.
    pub fn fitting(self, page: Size) -> Self {
        let square_inches = page.x.to_inches() * page.y.to_inches();
        Self(self.0.min((MOST_PIXELS / square_inches).sqrt() as u32).max(1))
    }
}

impl Default for Dpi {
    fn default() -> Self {
        Self(150)
    }
}

impl FromStr for Dpi {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let (least, most) = (Self::LEAST, Self::MOST);
        match typed.trim().to_lowercase().trim_end_matches("dpi").trim_end().parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(Self(number)),
            _ => Err(Fault::new(format!(
                "`{}` is not a resolution from {least} to {most} dpi",
                clipped(typed)
            ))
            .remedy("write a whole number: 150 suits a screen, and 300 a print shop")),
        }
    }
}

impl fmt::Display for Dpi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(Dpi, { "type": ["integer", "string"], "minimum": Dpi::LEAST, "maximum": Dpi::MOST });

/// At the resolution that is `wanted`, or the finest that [fits](Dpi::fitting).
pub fn png(page: &Page, wanted: Dpi) -> Result<Vec<u8>> {
    let dpi = f64::from(wanted.fitting(page.frame.size()).0);
    let pixel_per_pt = Scalar::new(dpi / 72.0);
    let options = typst_render::RenderOptions { pixel_per_pt, render_bleed: true };
    let picture = typst_render::render(page, &options);

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    let per_metre = (dpi / METRES_PER_INCH).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&picture.take_demultiplied())?;
        writer.finish()
    });
    written.map_err(|error| Fault::new(format!("a page could not be drawn: {error}")))?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use typst::layout::Abs;

    use super::*;

    #[test]
    fn only_a_huge_page_is_drawn_coarser_than_asked() {
        let inches = |x, y| Size::new(Abs::inches(x), Abs::inches(y));
        assert_eq!(Dpi(600).fitting(inches(11.7, 16.6)), Dpi(600));
        assert_eq!(Dpi(150).fitting(inches(72.0, 48.0)), Dpi(144));
        assert_eq!(Dpi(150).fitting(inches(195.0, 195.0)), Dpi(43));
    }
}
