//! Writes in the page numbers after layout.
//!
//! A part that is laid out on its own cannot know its page numbers. So when [`INPUT`] is set,
//! `page.typ` prints the ten digits in place of the number, and they are swapped here for the right
//! ones. The pages come out as the stock compiler makes them.

use typst::layout::{Abs, Frame, FrameItem, GroupItem, Transform};
use typst::text::{Glyph, TextItem};
use typst_layout::Page;

/// The key in `sys.inputs`, and the label of the box that holds the digits.
pub const INPUT: &str = "page-number";

pub fn number_pages(pages: &mut [Page], first: usize) {
    pages.iter_mut().zip(first..).for_each(|(page, number)| fill_in(&mut page.frame, number));
}

fn is_place(group: &GroupItem) -> bool {
    group.label.is_some_and(|label| label.resolve().as_str() == INPUT)
}

fn holds_place(frame: &Frame) -> bool {
    frame.items().any(|(_, item)| {
        matches!(item, FrameItem::Group(group) if is_place(group) || holds_place(&group.frame))
    })
}

/// Frames are shared until they are changed, so this enters only those on the way to the number.
fn fill_in(frame: &mut Frame, number: usize) {
    frame.retain(|item| {
        match item {
            FrameItem::Group(group) if is_place(group) => {
                let freed = spell(&mut group.frame, number);
                group.transform =
                    group.transform.pre_concat(Transform::translate(freed, Abs::zero()));
            }
            FrameItem::Group(group) if holds_place(&group.frame) => {
                fill_in(&mut group.frame, number)
            }
            _ => {}
        }
        true
    });
}

/// Turns the digits in `frame` into `number`, and gives the width that this frees.
fn spell(frame: &mut Frame, number: usize) -> Abs {
    let mut freed = Abs::zero();
    frame.retain(|item| {
        match item {
            FrameItem::Group(group) => freed += spell(&mut group.frame, number),
            FrameItem::Text(digits) => {
                let spelt = picked(digits, &number.to_string());
                freed += digits.width() - spelt.width();
                *digits = spelt;
            }
            _ => {}
        }
        true
    });
    freed
}

fn picked(digits: &TextItem, text: &str) -> TextItem {
    let glyphs = text.bytes().zip(0..).filter_map(|(digit, at)| {
        let glyph = digits.glyphs.get(usize::from(digit - b'0'))?;
        Some(Glyph { range: at..at + 1, ..glyph.clone() })
    });
    TextItem { glyphs: glyphs.collect(), text: text.into(), ..digits.clone() }
}
