//! A result that the engine keeps, with as much of its pages as has been asked for.

use serde_bytes::ByteBuf;

use super::protocol::{Export, PartOutline, Response, ResultId};
use crate::fault::{Fault, Result, Term};
use crate::job::{Format, Level, Note};
use crate::night::{Printout, Record};
use crate::print::{self, Document, Fonts, Layout, Pages, Part, Setup, Typesetter};
use crate::rules::RuleSet;
use crate::words::series;

pub struct Kept {
    pub id: ResultId,
    printout: Printout,
    rule_set: RuleSet,
    setup: Setup,
    fonts: Fonts,
    /// Made when a page is first wanted.
    draft: Option<Draft>,
}

/// A result's parts, and those of them that are laid out.
struct Draft {
    title: String,
    parts: Vec<Part>,
    attachment: Option<String>,
    layout: Layout,
}

impl Kept {
    pub fn new(
        id: ResultId,
        printout: Printout,
        rule_set: RuleSet,
        setup: Setup,
        fonts: Fonts,
    ) -> Self {
        Self { id, printout, rule_set, setup, fonts, draft: None }
    }

    pub fn pages_held(&self) -> usize {
        self.draft.as_ref().map_or(0, |draft| draft.layout.pages_held())
    }

    pub fn forget_pages(&mut self) {
        self.draft = None;
    }

    fn draft(&self) -> Result<Draft> {
        let result = self.printout.printable();
        let record = || Record::write(&self.printout, &self.rule_set, self.setup);
        Ok(Draft {
            title: result.title(),
            parts: result.parts(&self.rule_set)?,
            attachment: (!result.hides_seed()).then(record).transpose()?,
            layout: Layout::default(),
        })
    }

    fn document(&mut self) -> Result<(Document<'_>, &mut Layout, &Fonts)> {
        let draft = self.draft.take().map_or_else(|| self.draft(), Ok)?;
        let Draft { title, parts, attachment, layout } = self.draft.insert(draft);
        let document = Document {
            title,
            parts,
            setup: self.setup,
            house_rules: self.rule_set.has_house_rules(),
            fonts: self.fonts.families(),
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
        Ok(Response::Outline { parts: self.typeset(typesetter, outline)? })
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
        self.typeset(typesetter, |layout, document, typesetter| {
            let page = layout.page(document, typesetter, part, page)?;
            let bytes = match format {
                Format::Svg => print::svg(&page),
                Format::Png => print::png(&page)?,
                _ => return Err(Fault::new("one page is drawn as svg or png").into()),
            };
            let parts = outline(layout, document, typesetter)?;
            Ok(Response::Picture { bytes: bytes.into(), parts })
        })
    }

    pub fn export(
        &mut self,
        typesetter: &mut Option<Typesetter>,
        format: Format,
    ) -> Result<Export> {
        let result = self.printout.printable();
        let text = match format {
            Format::Json => format!("{:#}\n", result.json(&self.rule_set)?),
            Format::Text => format!("{}\n", result.text(&self.rule_set)?.trim_end()),
            Format::Typ => self.document()?.0.source()?,
            Format::Pdf => return self.draw(typesetter, |pages| Ok(vec![pages.pdf()?])),
            Format::Png => return self.draw(typesetter, |pages| pages.each(print::png)),
            Format::Svg => {
                return self.draw(typesetter, |pages| pages.each(|it| Ok(print::svg(it))));
            }
        };
        Ok(Export { files: vec![ByteBuf::from(text)], pages: None, notes: Vec::new() })
    }

    fn draw(
        &mut self,
        typesetter: &mut Option<Typesetter>,
        files: impl FnOnce(&Pages) -> Result<Vec<Vec<u8>>>,
    ) -> Result<Export> {
        let pages = self.typeset(typesetter, Layout::finish)?;
        Ok(Export {
            files: files(&pages)?.into_iter().map(ByteBuf::from).collect(),
            pages: Some(pages.count()),
            notes: missing_characters(&pages).into_iter().collect(),
        })
    }
}

fn outline(
    layout: &mut Layout,
    document: &Document<'_>,
    typesetter: &Typesetter,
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
            fingerprint: layout.fingerprint(document, typesetter, index, &starts)?,
        })
    };
    document.parts.iter().enumerate().map(outline).collect()
}

fn missing_characters(pages: &Pages) -> Option<Note> {
    let missing = pages.missing_characters();
    let named = missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
    let message = Fault::new(format!("no font has {}", series(named, "or")))
        .remedy("add a font file that has them")
        .mention("a font file", Term::Setting("font", "FILE".to_owned()));
    (!missing.is_empty()).then_some(Note { level: Level::Warning, message })
}
