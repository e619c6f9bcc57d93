//! Proof-reads a page from Typst's own frame, against the standards in `docs/architecture.md`.

use geo::{BoundingRect, Intersects, Polygon};
use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Size, Transform};
use typst::text::TextItem;
use typst::visualize::{Paint, ProcessColor, Shape};

use super::Setup;
use super::setup::Text;

/// What rounding may add to a length, in points.
const SLACK_PT: f64 = 0.01;

/// What a setup promises.
#[derive(Clone, Copy)]
pub struct Standard {
    least_type_pt: f64,
    margin_mm: f64,
    allows_grey: bool,
}

impl Standard {
    pub fn of(setup: &Setup) -> Self {
        let is_large = setup.text == Text::Large;
        let least_type_pt = if is_large { 11.0 } else { 7.5 };
        Self { least_type_pt, margin_mm: setup.margins.edge(), allows_grey: !is_large }
    }
}

impl Default for Standard {
    fn default() -> Self {
        Self::of(&Setup::default())
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("`{text}` is set in {points:.1} pt")]
    SmallType { text: String, points: f64 },
    #[error("`{0}` is set in grey")]
    GreyType(String),
    #[error("{what} is {mm:.1} mm from the paper's edge")]
    InMargin { what: String, mm: f64 },
    #[error("`{0}` and `{1}` are printed over each other")]
    Overprinted(String, String),
    #[error("no font has a glyph of `{0}`")]
    MissingGlyph(String),
}

/// All that a printer would find wrong with one page.
pub fn flaws(page: &Frame) -> Vec<Flaw> {
    flaws_by(page, Standard::default())
}

pub fn flaws_by(page: &Frame, standard: Standard) -> Vec<Flaw> {
    let mut reader = Reader::by(page, standard);
    reader.overprints();
    reader.flaws
}

/// A page's words in the order in which they were set, without the spaces.
pub fn letters(page: &Frame) -> String {
    Reader::of(page).words.into_iter().map(|word| word.text).collect()
}

/// The words of a page of one line as they are seen, from left to right.
pub fn letters_across(page: &Frame) -> String {
    let mut words = Reader::of(page).words;
    words.sort_by(|a, b| a.bounds.center().x.total_cmp(&b.bounds.center().x));
    words.into_iter().map(|word| word.text).collect()
}

/// How far down the page its last word lies, from 0 to 1, leaving out footers and side margins.
pub fn depth(page: &Frame) -> f64 {
    let (side, foot) = (Abs::mm(11.0).to_pt(), Abs::mm(15.0).to_pt());
    let (width, height) = (page.width().to_pt(), page.height().to_pt());
    let ends = Reader::of(page).words.into_iter().map(|word| word.bounds.max());
    let ends = ends.filter(|end| {
        (side..width - side).contains(&end.x) && (foot..height - foot).contains(&end.y)
    });
    ends.map(|end| end.y / height).fold(0.0, f64::max)
}

struct Reader {
    paper: Size,
    standard: Standard,
    flaws: Vec<Flaw>,
    words: Vec<Word>,
}

struct Word {
    text: String,
    /// The band of its small letters, less its ends, so that close neighbours do not count.
    core: Polygon,
    bounds: geo::Rect,
}

impl Reader {
    fn of(page: &Frame) -> Self {
        Self::by(page, Standard::default())
    }

    fn by(page: &Frame, standard: Standard) -> Self {
        let mut reader =
            Self { paper: page.size(), standard, flaws: Vec::new(), words: Vec::new() };
        reader.frame(page, Transform::identity(), None);
        reader
    }

    /// `window` is the part of the page to which the frame is clipped.
    fn frame(&mut self, frame: &Frame, outer: Transform, window: Option<Rect>) {
        for (at, item) in frame.items() {
            let here = outer.pre_concat(Transform::translate(at.x, at.y));
            let shown = |rect: Rect, on: Transform| clipped(bounds(rect, on), window);
            match item {
                FrameItem::Group(group) => {
                    let inner = here.pre_concat(group.transform);
                    let clip = group.clip.as_ref().map(|curve| shown(curve.bbox(None), inner));
                    self.frame(&group.frame, inner, clip.or(window));
                }
                FrameItem::Text(run) if !run.text.trim().is_empty() => {
                    self.margin(|| format!("`{}`", run.text), shown(run.bbox(), here));
                    self.glyphs(run, here);
                    self.words.extend(words(run, here));
                }
                FrameItem::Shape(shape, _) if is_inked(shape) => {
                    self.margin(|| "a shape".to_owned(), shown(shape.bbox(true), here));
                }
                FrameItem::Image(_, size, _) => {
                    let whole = Rect::from_pos_size(Point::zero(), *size);
                    self.margin(|| "a drawing".to_owned(), shown(whole, here));
                }
                _ => {}
            }
        }
    }

    fn margin(&mut self, what: impl Fn() -> String, Rect { min, max }: Rect) {
        let is_seen = min.x <= max.x && min.y <= max.y;
        let gap = min.x.min(min.y).min(self.paper.x - max.x).min(self.paper.y - max.y);
        if is_seen && gap + Abs::pt(SLACK_PT) < Abs::mm(self.standard.margin_mm) {
            self.flaws.push(Flaw::InMargin { what: what(), mm: gap.to_mm() });
        }
    }

    fn glyphs(&mut self, run: &TextItem, on: Transform) {
        let scale = on.sx.get().hypot(on.ky.get()).min(on.kx.get().hypot(on.sy.get()));
        let points = run.size.to_pt() * scale;
        if points + SLACK_PT < self.standard.least_type_pt {
            self.flaws.push(Flaw::SmallType { text: run.text.to_string(), points });
        }
        if !self.standard.allows_grey && is_grey(&run.fill) {
            self.flaws.push(Flaw::GreyType(run.text.to_string()));
        }
        if run.glyphs.iter().any(|glyph| glyph.id == 0) {
            self.flaws.push(Flaw::MissingGlyph(run.text.to_string()));
        }
    }

    fn overprints(&mut self) {
        self.words.sort_by(|a, b| a.bounds.min().y.total_cmp(&b.bounds.min().y));
        for (index, word) in self.words.iter().enumerate() {
            let level = |other: &&Word| other.bounds.min().y <= word.bounds.max().y;
            for other in self.words[index + 1..].iter().take_while(level) {
                if word.bounds.intersects(&other.bounds) && word.core.intersects(&other.core) {
                    self.flaws.push(Flaw::Overprinted(word.text.clone(), other.text.clone()));
                }
            }
        }
    }
}

fn channels(paint: &Paint) -> Option<[u8; 4]> {
    let Paint::Solid(colour) = paint else { return None };
    Some(ProcessColor::from(colour.to_rgb()).to_vec4_u8())
}

fn is_grey(paint: &Paint) -> bool {
    channels(paint).is_some_and(|[r, g, b, _]| r == g && g == b && (1..u8::MAX).contains(&r))
}

fn is_inked(shape: &Shape) -> bool {
    let is_white = |paint: &Paint| channels(paint) == Some([u8::MAX; 4]);
    let mut paints = shape.fill.iter().chain(shape.stroke.iter().map(|stroke| &stroke.paint));
    !paints.all(is_white)
}

fn words(run: &TextItem, on: Transform) -> Vec<Word> {
    let trim = Abs::pt(0.5);
    let (mut words, mut pen) = (Vec::new(), Abs::zero());
    let is_space = |glyph: &typst::text::Glyph| run.text[glyph.range()].trim().is_empty();
    for glyphs in run.glyphs.chunk_by(|a, b| is_space(a) == is_space(b)) {
        let start = pen;
        pen += glyphs.iter().map(|glyph| glyph.x_advance.at(run.size)).sum::<Abs>();
        if is_space(&glyphs[0]) || pen - start <= 2.0 * trim {
            continue;
        }
        let band = Rect::new(
            Point::new(start + trim, -0.5 * run.size),
            Point::new(pen - trim, -0.05 * run.size),
        );
        let outline = corners(band, on).map(|corner| (corner.x.to_pt(), corner.y.to_pt()));
        let core = Polygon::new(outline.to_vec().into(), Vec::new());
        let text: String = glyphs.iter().map(|glyph| &run.text[glyph.range()]).collect();
        words.extend(core.bounding_rect().map(|bounds| Word { text, core, bounds }));
    }
    words
}

fn corners(Rect { min, max }: Rect, on: Transform) -> [Point; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)].map(|point| point.transform(on))
}

/// The upright rectangle on the page that holds `rect`.
fn bounds(rect: Rect, on: Transform) -> Rect {
    let [a, b, c, d] = corners(rect, on);
    Rect::new(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
}

fn clipped(rect: Rect, window: Option<Rect>) -> Rect {
    window.map_or(rect, |window| Rect::new(rect.min.max(window.min), rect.max.min(window.max)))
}

mod tests {
    use super::*;
    use crate::print::tests::page;

    /// The flaws of a bare A4 page with `body` at (`x`, `y`) millimetres.
    fn at(x: f64, y: f64, body: &str) -> Vec<Flaw> {
        flaws(&page(&format!("#page(margin: 0mm, place(dx: {x}mm, dy: {y}mm, {body}))")))
    }

    fn said(flaws: &[Flaw]) -> Vec<String> {
        flaws.iter().map(Flaw::to_string).collect()
    }

    #[test]
    fn small_type_is_found_however_it_was_shrunk() {
        assert_eq!(at(50.0, 50.0, "rotate(30deg, text(size: 7.5pt)[least])"), []);
        for body in ["text(size: 7.4pt)[wee]", "scale(74%)[wee]", "scale(x: 74%)[wee]"] {
            assert_eq!(said(&at(50.0, 50.0, body)), ["`wee` is set in 7.4 pt"], "{body}");
        }
    }

    #[test]
    fn ink_is_found_in_each_margin_and_off_the_paper() {
        let square = "square(size: 10mm, fill: black)";
        let drawing = "drawing(\"<path d='M0 0 100 100'/>\", width: 10mm)";
        for body in [square, drawing, "text(size: 30pt)[W]"] {
            assert_eq!([at(6.5, 6.5, body), at(193.0, 280.0, body)], [[], []], "{body}");
            for (x, y) in [(6.0, 50.0), (50.0, 6.0), (195.0, 50.0), (50.0, 284.0), (300.0, 50.0)] {
                assert!(
                    matches!(at(x, y, body)[..], [Flaw::InMargin { .. }]),
                    "{body} at {x}, {y}"
                );
            }
        }
        let turned = at(5.0, 50.0, &format!("rotate(45deg, {square})"));
        assert_eq!(said(&turned), ["a shape is 2.9 mm from the paper's edge"]);
    }

    #[test]
    fn large_text_is_held_to_eleven_points_and_no_grey() {
        let large = Standard::of(&Setup { text: Text::Large, ..Setup::default() });
        let found = |style: &str| said(&flaws_by(&page(&format!("#text({style})[pig]")), large));
        assert!(found("11pt").is_empty() && found("11pt, accent").is_empty());
        assert_eq!(found("10.9pt"), ["`pig` is set in 10.9 pt"]);
        assert_eq!(found("11pt, luma(75)"), ["`pig` is set in grey"]);
    }

    #[test]
    fn what_is_white_or_clipped_away_is_no_ink() {
        assert_eq!(at(0.0, 0.0, "square(size: 10mm, fill: white)"), []);
        let line = "place(line(length: 100mm))";
        assert_eq!(
            at(150.0, 50.0, &format!("box(width: 9mm, height: 9mm, clip: true, {line})")),
            []
        );
        assert_eq!(at(150.0, 50.0, &format!("box(width: 9mm, height: 9mm, {line})")).len(), 1);
    }

    #[test]
    fn overprinted_words_are_found_at_any_angle() {
        for angle in [0, 40, 90] {
            let two = |shift: &str| {
                let body = format!("box(width: 50mm)[#place[one pig] #place({shift})[sow]]");
                at(50.0, 50.0, &format!("rotate({angle}deg, {body})"))
            };
            assert_eq!([two("dy: 8pt"), two("dx: 31pt")], [[], []], "{angle}");
            let found = said(&two("dx: 19pt, dy: 2pt"));
            assert!(matches!(&found[..], [it] if it.contains("`pig`") && it.contains("`sow`")));
        }
    }

    #[test]
    fn a_footer_does_not_fill_a_page() {
        let depth = |body| depth(&page(body));
        assert!(depth("#sheet(part)[Top]") < 0.15 && depth("#cutting-page(part, none)") == 0.0);
        assert!(depth("#sheet(part)[Top #v(1fr) Foot]") > 0.9);
    }

    #[test]
    fn a_missing_glyph_is_found() {
        assert_eq!(at(50.0, 50.0, "[Żółć Иван † ″ ✓]"), []);
        assert_eq!(at(50.0, 50.0, "[猪]"), [Flaw::MissingGlyph("猪".to_owned())]);
    }
}
