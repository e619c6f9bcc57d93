//! Drops from laid-out pages what no file that we write needs.
//!
//! Typst leaves a tag in the frames for each paragraph, cell and the like. A tag holds its element,
//! and so keeps alive all the content that the page was made from: several times the page itself.

use std::collections::HashSet;

use typst::introspection::{Location, Tag};
use typst::layout::{Frame, FrameItem, GroupItem};
use typst::model::{Document as _, HeadingElem};
use typst::pdf::AttachElem;
use typst_layout::{Page, PagedDocument};

/// The same pages, with tags only for the bookmarks and the attachment.
pub fn slimmed(document: &PagedDocument) -> PagedDocument {
    let mut open = HashSet::new();
    let page = |page: &Page| Page { frame: slim(&page.frame, &mut open), ..page.clone() };
    PagedDocument::new(document.pages().iter().map(page).collect(), document.info().clone())
}

/// `open` holds the kept tags whose ends are still to come.
fn slim(frame: &Frame, open: &mut HashSet<Location>) -> Frame {
    let items = frame.items().filter_map(|(at, item)| {
        let item = match item {
            FrameItem::Tag(tag) if !is_kept(tag, open) => return None,
            FrameItem::Group(group) => {
                let frame = slim(&group.frame, open);
                if frame.is_empty() {
                    return None;
                }
                FrameItem::Group(GroupItem { frame, parent: None, ..group.clone() })
            }
            other => other.clone(),
        };
        Some((*at, item))
    });
    let mut slim = Frame::new(frame.size(), frame.kind());
    slim.push_multiple(items.collect::<Vec<_>>());
    slim
}

fn is_kept(tag: &Tag, open: &mut HashSet<Location>) -> bool {
    match tag {
        Tag::Start(element, ..) => {
            (element.is::<HeadingElem>() || element.is::<AttachElem>())
                && open.insert(tag.location())
        }
        Tag::End(..) => open.remove(&tag.location()),
    }
}
