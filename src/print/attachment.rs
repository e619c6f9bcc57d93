//! Reads back the file that a PDF of ours carries.

use hayro_syntax::Pdf;
use hayro_syntax::object::{self, Dict, Stream};

use crate::fault::Fault;

pub const ATTACHMENT: &str = "playaid.json";

/// The attachment of `pdf`, which messages call `name`.
pub fn attachment(name: &str, pdf: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let pdf = Pdf::new(pdf).map_err(|_| {
        Fault::new(format!("{name} is not a PDF, or is damaged"))
            .remedy("give one that playaid wrote")
    })?;
    let mut dictionaries = pdf.objects().into_iter().filter_map(|object| object.into_dict());
    dictionaries.find_map(|file| contents(&file)).ok_or_else(|| {
        Fault::new(format!("{name} carries no playaid result")).remedy(
            "give the host's PDF as playaid wrote it: a players' copy has none, \
             and printing to a new PDF drops it",
        )
    })
}

/// The bytes of an embedded file, if it is ours.
fn contents(file: &Dict<'_>) -> Option<Vec<u8>> {
    file.get::<object::String<'_>>(b"F".as_slice())
        .filter(|name| name.as_bytes() == ATTACHMENT.as_bytes())?;
    let stream: Stream<'_> = file.get::<Dict<'_>>(b"EF".as_slice())?.get(b"F".as_slice())?;
    Some(stream.decoded().ok()?.to_vec())
}
