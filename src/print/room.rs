//! What a setup leaves of its paper for each kind of page. Lengths are in millimetres.

use serde::Serialize;

use super::setup::{Margins, Paper, Setup, Text};

/// Makes type of 10 pt into 14 pt.
const LARGE_TEXT: f64 = 1.4;
/// The narrowest paper that a sheet is designed for, before it is enlarged.
const NARROWEST_SHEET: f64 = 195.0;
/// Nine cards. A4 and Letter both have this room, so their pieces lie alike.
const NINE_CARDS: Size = (189.0, 264.0);
/// A line of small print, and the gap between it and the pieces.
const PRINT_LINE: (f64, f64) = (2.7, 1.5);
/// Keeps the width of a pen, and the tails of letters, off the edge.
const HAIR: f64 = 0.2;

/// A width and a height.
type Size = (f64, f64);

#[derive(Debug, Clone, Copy, Serialize)]
struct Margin {
    x: f64,
    top: f64,
    bottom: f64,
}

/// The library's `setup.room`. Every size is of an upright page.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Room {
    name: &'static str,
    paper: Size,
    /// No ink lies nearer the paper's edge.
    edge: f64,
    /// By how much large text enlarges type, even where the things beside it keep their size.
    text_zoom: f64,
    /// By how much a sheet is enlarged, for its paper or its text.
    zoom: f64,
    /// Whether sheets lie on their side, to keep the width that they are designed for.
    turned: bool,
    /// Of a sheet, before it is enlarged.
    margin: Margin,
    /// Of a page that is not enlarged.
    true_margin: Margin,
    /// What a tile's name and instructions take, upright and on its side.
    tile_heads: [f64; 2],
    /// What the first sheet of a set gives up to say how its pieces are made.
    pub making_height: f64,
    /// The room for things to cut out, with the small print beside it, and else above and below.
    cutting: Vec<Size>,
    /// The room for one tile of a large drawing, upright and on its side.
    #[serde(skip)]
    pub tiles: [Size; 2],
}

impl Room {
    pub fn of(setup: &Setup) -> Self {
        let is_large = setup.text == Text::Large;
        let (paper, edge) = (setup.paper.size(), setup.margins.edge());
        let text_zoom = if is_large { LARGE_TEXT } else { 1.0 };
        let zoom = text_zoom.max(paper.0 / setup.paper.model().size().0);
        let margin = |zoom: f64| {
            let least = Margins::Normal.edge();
            let edge = if is_large { edge / zoom } else { least.max(edge / zoom) };
            let (x, top) = if is_large { (7.2, 7.2) } else { (13.0, 12.0) };
            Margin { x: (edge + 0.6).max(x), top: (edge + 1.0).max(top), bottom: edge + 10.5 }
        };
        let Margin { x, top, bottom } = margin(text_zoom);
        let true_margin =
            Margin { x: x * text_zoom, top: top * text_zoom, bottom: bottom * text_zoom };
        let tile_heads = if is_large { [36.0, 28.0] } else { [13.0; 2] };

        let is_usual = matches!(setup.paper, Paper::A4 | Paper::Letter);
        let shared = if is_usual { (Paper::A4.size().0, Paper::Letter.size().1) } else { paper };
        let tile = |(width, height): Size, head: f64| {
            let taken = true_margin.top + true_margin.bottom + head + 3.0 + HAIR;
            (width - 2.0 * true_margin.x, (height - taken).floor())
        };
        let (bare, printed) = (edge + HAIR, edge + HAIR + PRINT_LINE.0 * text_zoom + PRINT_LINE.1);
        let between = |whole: f64, margin: f64| ((whole - 2.0 * margin) * 2.0).floor() / 2.0;
        let inside = |x, y| (between(paper.0, x), between(paper.1, y));
        Self {
            name: setup.paper.name(),
            paper,
            edge,
            text_zoom,
            zoom,
            turned: paper.0 / zoom < NARROWEST_SHEET,
            margin: margin(zoom),
            true_margin,
            tile_heads,
            making_height: if is_large { 88.0 } else { 58.0 },
            cutting: if is_usual && setup.margins == Margins::Normal {
                vec![NINE_CARDS]
            } else {
                vec![inside(printed, bare), inside(bare, printed)]
            },
            tiles: [tile(shared, tile_heads[0]), tile((shared.1, shared.0), tile_heads[1])],
        }
    }

    /// The library's `piece-room`.
    pub fn pieces(&self) -> Size {
        self.cutting.first().copied().unwrap_or(NINE_CARDS)
    }
}

impl Default for Room {
    fn default() -> Self {
        Self::of(&Setup::default())
    }
}

impl Paper {
    fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
            Self::A3 => "A3",
            Self::Legal => "Legal",
            Self::Tabloid => "Tabloid",
        }
    }

    fn size(self) -> Size {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A3 => (297.0, 420.0),
            Self::Legal => (215.9, 355.6),
            Self::Tabloid => (279.4, 431.8),
        }
    }

    /// The paper whose sheets are enlarged to the width of this one.
    fn model(self) -> Self {
        match self {
            Self::A4 | Self::A3 => Self::A4,
            Self::Letter | Self::Legal | Self::Tabloid => Self::Letter,
        }
    }
}

impl Margins {
    pub(crate) fn edge(self) -> f64 {
        match self {
            Self::Normal => 6.5,
            Self::Wide => 13.0,
        }
    }
}
