//! Enlarges sheets after layout, for large paper and large text.
//!
//! Typst cannot scale what flows from page to page. So `page.typ` lays such a sheet out on a smaller
//! page, whose supplement holds the factor that brings it to the size of the paper.

use typst::foundations::Value;
use typst::introspection::MetadataElem;
use typst::layout::{Ratio, Transform};
use typst_layout::Page;

pub fn enlarge(page: &mut Page) {
    let mark = page.supplement.to_packed::<MetadataElem>();
    if let Some(&Value::Float(zoom)) = mark.map(|mark| &mark.value) {
        let size = page.frame.size();
        page.frame.transform(Transform::scale(Ratio::new(zoom), Ratio::new(zoom)));
        page.frame.set_size(size * zoom);
    }
}
