//! Reads back the file that a PDF of ours carries.

use std::collections::HashSet;

use hayro_syntax::object::{self, Array, Dict, Stream};
use hayro_syntax::{DecryptionError, LoadPdfError, Pdf};

use crate::fault::Fault;

pub const ATTACHMENT: &str = "playaid.json";

/// The attachment of `pdf`, which messages call `name`.
pub fn attachment(name: &str, pdf: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let pdf = Pdf::new(pdf).map_err(|error| unopened(name, error))?;
    // A program that joins PDFs may keep the file and drop the list that names it.
    let unlisted = || {
        let mut dictionaries = pdf.objects().into_iter().filter_map(|object| object.into_dict());
        dictionaries.find_map(|file| contents(&file))
    };
    listed(&pdf).or_else(unlisted).ok_or_else(|| {
        Fault::new(format!("{name} carries no playaid result")).remedy(
            "give the host's PDF as playaid wrote it: a players' copy has none, \
             and printing to a new PDF drops it",
        )
    })
}

fn unopened(name: &str, error: LoadPdfError) -> Fault {
    let (what, remedy) = match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => {
            ("is locked with a password", "save a copy without the password, and give that")
        }
        LoadPdfError::Decryption(_) => (
            "is encrypted in a way that playaid cannot read",
            "save a copy with no password or certificate, and give that",
        ),
        LoadPdfError::Invalid => ("is not a PDF, or is damaged", "give one that playaid wrote"),
    };
    Fault::new(format!("{name} {what}")).remedy(remedy)
}

/// Walks the tree `/Names/EmbeddedFiles`, whose entries need not be objects of their own.
fn listed(pdf: &Pdf) -> Option<Vec<u8>> {
    let catalogue: Dict<'_> = pdf.xref().get(pdf.xref().root_id())?;
    let mut nodes = vec![catalogue.get::<Dict<'_>>("Names")?.get::<Dict<'_>>("EmbeddedFiles")?];
    // A damaged tree may lead back to itself.
    let mut seen = HashSet::new();
    while let Some(node) = nodes.pop() {
        if let Some(names) = node.get::<Array<'_>>("Names") {
            let mut entries = names.iter::<object::Object<'_>>();
            if let Some(found) = entries.find_map(|entry| contents(&entry.into_dict()?)) {
                return Some(found);
            }
        }
        if let Some(kids) = node.get::<Array<'_>>("Kids") {
            nodes.extend(kids.iter::<Dict<'_>>().filter(|kid| seen.insert(kid.data())));
        }
    }
    None
}

/// The bytes of an embedded file, if it is ours.
fn contents(file: &Dict<'_>) -> Option<Vec<u8>> {
    const KEYS: [&str; 2] = ["F", "UF"];
    let mut names = KEYS.iter().filter_map(|key| file.get::<object::String<'_>>(key));
    // A name may have been rewritten as UTF-16, which the decoder tells by its mark.
    names.find(|name| encoding_rs::UTF_8.decode(name.as_bytes()).0 == ATTACHMENT)?;
    let streams = file.get::<Dict<'_>>("EF")?;
    let stream = KEYS.iter().find_map(|key| streams.get::<Stream<'_>>(key))?;
    Some(stream.decoded().ok()?.to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A PDF with this `tree` of files. Object 4 is a stream, and 5 is `other`.
    fn read(tree: &str, other: &str) -> Result<Vec<u8>, Fault> {
        let pdf = format!(
            "%PDF-1.7\n1 0 obj\n<</Type/Catalog/Pages 2 0 R/Names<</EmbeddedFiles {tree}>>>>\nendobj\n\
             2 0 obj\n<</Type/Pages/Count 1/Kids[3 0 R]>>\nendobj\n\
             3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>>\nendobj\n\
             4 0 obj\n<</Length 4>>\nstream\nours\nendstream\nendobj\n\
             5 0 obj\n{other}\nendobj\ntrailer\n<</Size 6/Root 1 0 R>>\n%%EOF"
        );
        attachment("a.pdf", pdf.into_bytes())
    }

    #[test]
    fn the_file_is_found_wherever_another_program_has_put_it() {
        let ours = "<</F(playaid.json)/EF<</F 4 0 R>>>>";
        let wide: String = ATTACHMENT.bytes().map(|byte| format!("00{byte:02X}")).collect();
        for (tree, other) in [
            (format!("<</Names[(a)<</F(a)/EF<</F 4 0 R>>>>(b){ours}]>>"), "null".to_owned()),
            ("<</Kids[5 0 R]>>".to_owned(), format!("<</Kids[<</Names[(b){ours}]>>]>>")),
            (format!("<</Names[(b)<</UF<FEFF{wide}>/EF<</UF 4 0 R>>>>]>>"), "null".to_owned()),
            ("null".to_owned(), ours.to_owned()),
        ] {
            assert_eq!(read(&tree, &other).as_deref(), Ok(&b"ours"[..]), "{tree} {other}");
        }
    }

    #[test]
    fn a_tree_that_leads_back_to_itself_has_no_file() {
        let fault = read("5 0 R", "<</Kids[5 0 R 5 0 R]>>").unwrap_err();
        assert_eq!(fault.cause, "a.pdf carries no playaid result");
    }
}
