//! A result that the engine keeps, with as much of its pages as has been asked for.

use std::collections::BTreeMap;

use serde_bytes::ByteBuf;

use super::protocol::{Export, PartOutline, Response, ResultId};
use crate::fault::{Fault, Result, Term};
use crate::job::{Format, Level, Note};
use crate::night::{Printout, Record};
use crate::print::{
    self, Chosen, Document, Dpi, Fonts, Layout, Pages, Part, Setup, Spares, Typesetter,
};
use crate::rules::RuleSet;
use crate::words::first_few;

pub struct Kept {
    pub id: ResultId,
    printout: Printout,
    rule_set: RuleSet,
    setup: Setup,
    most_pages: Option<usize>,
    fonts: Fonts,
    /// Made when a page is first wanted.
    draft: Option<Draft>,
    /// What no font has, in each part that is laid out.
    missing: BTreeMap<usize, String>,
}

/// A result's parts, and those of them that are laid out.
struct Draft {
    title: String,
    parts: Vec<Part>,
    right_to_left: Option<String>,
    attachment: Option<String>,
    layout: Layout,
}

impl Kept {
    pub fn new(
        id: ResultId,
        printout: Printout,
        rule_set: RuleSet,
        setup: Setup,
        most_pages: Option<usize>,
        fonts: Fonts,
    ) -> Self {
        Self {
            id,
            printout,
            rule_set,
            setup,
            most_pages,
            fonts,
            draft: None,
            missing: BTreeMap::new(),
        }
    }

    pub fn pages_held(&self) -> usize {
        self.draft.as_ref().map_or(0, |draft| draft.layout.pages_held())
    }

    pub fn forget_pages(&mut self) {
        self.draft = None;
        self.missing.clear();
    }

    pub fn borrow_fonts(&mut self, spares: &Spares) {
        self.fonts.spares = spares.clone();
        self.forget_pages();
    }

    fn draft(&self) -> Result<Draft> {
        let result = self.printout.printable();
        let record = || Record::write(&self.printout, &self.rule_set, self.setup);
        let Chosen { parts, hides_seed } = Chosen::of(result, &self.rule_set, &self.setup)?;
        Ok(Draft {
            title: result.title(),
            right_to_left: print::right_to_left(&parts, &self.printout)?,
            parts,
            attachment: (!hides_seed).then(record).transpose()?,
            layout: Layout::default(),
        })
    }

    fn document(&mut self) -> Result<(Document<'_>, &mut Layout, &Fonts)> {
        let draft = self.draft.take().map_or_else(|| self.draft(), Ok)?;
        let Draft { title, parts, right_to_left, attachment, layout } = self.draft.insert(draft);
        let document = Document {
            title,
            parts,
            setup: self.setup,
            most_pages: self.most_pages,
            house_rules: self.rule_set.has_house_rules(),
            fonts: self.fonts.families(),
            right_to_left: right_to_left.clone(),
            attachment: attachment.clone(),
        };
        Ok((document, layout, &self.fonts))
    }

    /// Readies `last`, the engine's typesetter, for this result.
    pub(super) fn typeset<T>(
        &mut self,
        last: &mut Option<Typesetter>,
        work: impl FnOnce(&mut Layout, &Document<'_>, &Typesetter) -> Result<T>,
    ) -> Result<T> {
        let (document, layout, fonts) = self.document()?;
        work(layout, &document, Typesetter::ready(last, &document, fonts)?)
    }

    pub fn outline(&mut self, typesetter: &mut Option<Typesetter>) -> Result<Response> {
        Ok(Response::Outline { parts: self.parts(typesetter)? })
    }

    fn parts(&mut self, typesetter: &mut Option<Typesetter>) -> Result<Vec<PartOutline>> {
        let mut missing = std::mem::take(&mut self.missing);
        let parts = self.typeset(typesetter, |layout, document, typesetter| {
            for part in 0..document.parts.len() {
                if layout.pages_of(part).is_some() && !missing.contains_key(&part) {
                    let run = layout.set_part(document, typesetter, part)?;
                    missing.insert(part, print::missing_characters(run.pages()));
                }
            }
            outline(layout, document, typesetter, &missing)
        });
        self.missing = missing;
        parts
    }

    pub fn lay_out(&mut self, typesetter: &mut Option<Typesetter>, part: usize) -> Result<()> {
        self.typeset(typesetter, |layout, document, typesetter| {
            layout.set_part(document, typesetter, part).map(drop)
        })
    }

    pub fn page(
        &mut self,
        typesetter: &mut Option<Typesetter>,
        part: usize,
        page: usize,
        format: Format,
    ) -> Result<Response> {
        let page = self.typeset(typesetter, |layout, document, typesetter| {
            layout.page(document, typesetter, part, page)
        })?;
        let bytes = match format {
            Format::Svg => print::svg(&page),
            Format::Png => print::png(&page, self.setup.dpi)?,
            _ => return Err(Fault::new("one page is drawn as svg or png").into()),
        };
        Ok(Response::Picture { bytes: bytes.into(), parts: self.parts(typesetter)? })
    }

    pub fn export(
        &mut self,
        typesetter: &mut Option<Typesetter>,
        format: Format,
    ) -> Result<Export> {
        let (result, setup) = (self.printout.printable(), self.setup);
        let text = match format {
            Format::Json => format!("{:#}\n", result.json(&self.rule_set)?),
            Format::Text => {
                let text = format!("{}\n", result.text(&self.rule_set)?.trim_end());
                print::in_order(text, &self.printout)?
            }
            Format::Typ => self.document()?.0.source()?,
            Format::Uvtt => return self.virtual_table(typesetter),
            Format::Pdf => {
                return self.draw(typesetter, |pages, _| {
                    Ok(vec![print::with_preferences(pages.pdf()?, setup)])
                });
            }
            Format::Png => {
                let is_to_scale = result.usual_dpi().is_some();
                return self.draw(typesetter, |pages, notes| {
                    notes.extend(scale(pages, setup.dpi).filter(|_| is_to_scale));
                    notes.extend(coarser(pages, setup.dpi));
                    pages.each(|page| print::png(page, setup.dpi))
                });
            }
            Format::Svg => {
                return self.draw(typesetter, |pages, _| pages.each(|it| Ok(print::svg(it))));
            }
        };
        Ok(one_file(text.into()))
    }

    fn virtual_table(&self, last: &mut Option<Typesetter>) -> Result<Export> {
        let table = self.printout.printable().virtual_table(&self.rule_set)?.ok_or_else(|| {
            Fault::new("this has no map for a virtual tabletop")
                .remedy("ask for a village or a battle, or for another format")
                .about("format")
        })?;
        let document = Document {
            most_pages: None,
            title: "",
            parts: std::slice::from_ref(&table.picture),
            setup: self.setup,
            house_rules: false,
            fonts: self.fonts.families(),
            right_to_left: None,
            attachment: None,
        };
        let typesetter = Typesetter::ready(last, &document, &self.fonts)?;
        let page = Layout::default().page(&document, typesetter, 0, 0)?;
        Ok(one_file(table.file(&page, self.setup.dpi)?))
    }

    fn draw(
        &mut self,
        typesetter: &mut Option<Typesetter>,
        files: impl FnOnce(&Pages, &mut Vec<Note>) -> Result<Vec<Vec<u8>>>,
    ) -> Result<Export> {
        let pages = self.typeset(typesetter, Layout::finish)?;
        let missing = print::missing_characters(pages.all());
        let mut notes = no_font_has(&missing).into_iter().collect();
        let files = Vec::from_iter(files(&pages, &mut notes)?.into_iter().map(ByteBuf::from));
        let parts = self.draft.iter().flat_map(|draft| &draft.parts);
        let names = Vec::from_iter(parts.flat_map(|part| part.names.iter().cloned()));
        let names = if names.len() == files.len() { names } else { Vec::new() };
        Ok(Export { files, names, pages: Some(pages.count()), missing, notes })
    }
}

fn outline(
    layout: &mut Layout,
    document: &Document<'_>,
    typesetter: &Typesetter,
    missing: &BTreeMap<usize, String>,
) -> Result<Vec<PartOutline>> {
    let starts = layout.starts(document);
    let outline = |(index, part): (usize, &Part)| {
        Ok(PartOutline {
            game: part.layouts.game,
            chapter: part.chapter.clone(),
            title: part.title.clone(),
            reader: part.reader.clone(),
            cut: part.cut,
            start: starts[index],
            pages: layout.pages_of(index).unwrap_or(part.pages),
            is_laid_out: layout.pages_of(index).is_some(),
            missing: missing.get(&index).cloned().unwrap_or_default(),
            fingerprint: layout.fingerprint(document, typesetter, index, &starts)?,
        })
    };
    document.parts.iter().enumerate().map(outline).collect()
}

fn one_file(bytes: Vec<u8>) -> Export {
    let (names, missing, notes) = Default::default();
    Export { files: vec![bytes.into()], names, pages: None, missing, notes }
}

/// States the scale of pictures that stand for the table or its figures.
fn scale(pages: &Pages, wanted: Dpi) -> Option<Note> {
    let dpi = wanted.fitting(pages.all().first()?.frame.size());
    let message = Fault::new(format!("The scale is {dpi} pixels to an inch of the table."));
    Some(Note { level: Level::Remark, message })
}

/// Tells of pages that are too large to draw at the resolution that is `wanted`.
fn coarser(pages: &Pages, wanted: Dpi) -> Option<Note> {
    let drawn = pages.all().iter().map(|page| wanted.fitting(page.frame.size())).min()?;
    let message = Fault::new(format!("the largest page is drawn at {drawn} dpi, not {wanted}"))
        .remedy("for finer detail, use a PDF")
        .mention("a PDF", Term::Setting("format", "pdf".to_owned()));
    (drawn < wanted).then_some(Note { level: Level::Warning, message })
}

fn no_font_has(missing: &str) -> Option<Note> {
    let named = missing.chars().map(|c| format!("{c} (U+{:04X})", u32::from(c)));
    let message = Fault::new(format!("no font has {}", first_few(named, "or")))
        .remedy("add a font file that has them")
        .mention("a font file", Term::Setting("font", "FILE".to_owned()));
    (!missing.is_empty()).then_some(Note { level: Level::Warning, message })
}
