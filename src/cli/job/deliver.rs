//! Turns a job's result into the format asked for, and puts it in its place.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Format, Job};
use crate::cli::{files, terminal, watch};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::night::{Printout, Record};
use crate::print::{Document, Pages};
use crate::words::{count, series};

const DEFAULT_FOLDER: &str = "output";

impl Job {
    /// Writes the result, as a PDF unless another format was asked for.
    pub fn deliver(&self, printout: impl Into<Printout>) -> Result<()> {
        self.deliver_as(printout, Format::Pdf)
    }

    /// Writes the result, as `usual` unless another format was asked for.
    pub fn deliver_as(&self, printout: impl Into<Printout>, usual: Format) -> Result<()> {
        let printout = printout.into();
        let result = printout.printable();
        let format =
            self.args.format.or_else(|| Format::of(self.args.output.as_deref()?)).unwrap_or(usual);
        let path = self.destination(&printout, format)?;
        let lay_out =
            || self.with_document(&printout, |document| Pages::lay_out(document, &self.fonts));
        let (contents, pages) = watch::with_progress("Making the pages", || -> Result<_> {
            Ok(match format {
                Format::Json => {
                    (vec![format!("{:#}\n", result.json(&self.rule_set)?).into()], None)
                }
                Format::Text => {
                    (vec![format!("{}\n", result.text(&self.rule_set)?.trim_end()).into()], None)
                }
                Format::Typ => {
                    (vec![self.with_document(&printout, |whole| whole.source())?.into()], None)
                }
                Format::Pdf => lay_out().and_then(|pages| Ok((vec![pages.pdf()?], Some(pages))))?,
                Format::Png => lay_out().and_then(|pages| Ok((pages.pngs()?, Some(pages))))?,
            })
        })?;
        let mut facts: Vec<String> = Vec::new();
        if let Some(pages) = pages {
            warn_of_missing_characters(&pages);
            facts.push(count(pages.count(), "page", "pages"));
            // Freeing a laid-out document takes a while, and the process is about to end.
            std::mem::forget(pages);
        }
        facts.extend(result.seed().map(|seed| format!("seed {seed}")));
        self.hand_over(&contents, path.as_deref(), &facts.join(", "))
    }

    fn with_document<T>(
        &self,
        printout: &Printout,
        print: impl FnOnce(&Document<'_>) -> Result<T>,
    ) -> Result<T> {
        let result = printout.printable();
        let record =
            (!result.hides_seed()).then(|| Record::write(printout, &self.rule_set, self.setup));
        print(&Document {
            title: &result.title(),
            parts: &result.parts(&self.rule_set)?,
            setup: self.setup,
            house_rules: self.rule_set.has_house_rules(),
            fonts: self.fonts.families(),
            attachment: record.transpose()?,
        })
    }

    /// The file to write, or none for standard output. Refuses a hopeless one before any layout.
    fn destination(&self, printout: &Printout, format: Format) -> Result<Option<PathBuf>, Fault> {
        let result = printout.printable();
        let slug =
            result.seed().filter(|_| !result.hides_seed()).map(Seed::slug).unwrap_or_default();
        let stem = format!("{}-{slug}", result.file_stem());
        let name = format!("{}.{}", stem.trim_end_matches('-'), format.extension());
        let path = match &self.args.output {
            Some(path) if path.as_os_str() == "-" => return Ok(None),
            Some(folder) if folder.is_dir() => folder.join(name),
            Some(path) => path.clone(),
            None if matches!(format, Format::Json | Format::Text) => return Ok(None),
            None => {
                let folder = Path::new(DEFAULT_FOLDER);
                fs::create_dir_all(folder)
                    .map_err(|error| files::failure("create", folder, &error))?;
                let path = folder.join(&name);
                if self.is_input(&path) { folder.join(format!("reprint-{name}")) } else { path }
            }
        };
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => Err(Fault::new(format!("there is no folder {}", folder.display()))
                .remedy("make it first, or write somewhere else")),
            None => self.refuse_input(&path).map(|()| Some(path)),
        }
    }

    fn hand_over(&self, contents: &[Vec<u8>], path: Option<&Path>, facts: &str) -> Result<()> {
        let Some(path) = path else {
            let [only] = contents else {
                let fault = Fault::new("several pictures cannot go to standard output");
                return Err(fault.remedy("name a file or folder with -o").into());
            };
            terminal::result(only)?;
            if self.args.seed.is_none() && !facts.is_empty() {
                terminal::say(format!("({facts})"));
            }
            return Ok(());
        };
        let paths = numbered(path, contents.len());
        paths.iter().try_for_each(|path| self.refuse_input(path))?;
        paths.iter().zip(contents).try_for_each(|(path, bytes)| files::write(path, bytes))?;
        let ends = [paths.first(), paths.iter().skip(1).next_back()];
        let written = series(ends.iter().flatten().map(|path| path.display()), "to");
        terminal::say(format!(
            "Wrote {written}{}{facts}",
            if facts.is_empty() { "" } else { ": " }
        ));
        if let Some(Err(error)) = paths.first().filter(|_| self.args.open).map(open::that_detached)
        {
            terminal::say(format!("warning: could not open it: {error}"));
        }
        Ok(())
    }
}

/// `path` itself for one file; for more, `name-01.png` and so on.
fn numbered(path: &Path, files: usize) -> Vec<PathBuf> {
    if files == 1 {
        return vec![path.to_owned()];
    }
    let (stem, digits) =
        (path.file_stem().unwrap_or_default().display(), files.to_string().len().max(2));
    (1..=files).map(|n| path.with_file_name(format!("{stem}-{n:0digits$}.png"))).collect()
}

fn warn_of_missing_characters(pages: &Pages) {
    let missing = pages.missing_characters();
    if !missing.is_empty() {
        let named = missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
        terminal::say(format!(
            "warning: no font has {}\n  fix: add a font that does, with --font FILE",
            series(named, "or")
        ));
    }
}
