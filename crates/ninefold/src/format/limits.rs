//! How much input one record or document may be, and the refusals that name each limit.

use crate::{Error, ErrorKind};

/// The most bytes in one record, also after decompression.
pub(super) const RECORD_BYTES: usize = 1 << 20;
/// The most bytes in one XML document.
pub(super) const XML_BYTES: usize = 64 << 20;
/// The deepest nesting in XML or JSON.
pub(super) const DEPTH: usize = 64;

pub(super) fn record_too_long() -> Error {
    let message = format!("the record is over the limit of {} MiB", RECORD_BYTES >> 20);
    Error::new(ErrorKind::Limit, message)
}

pub(super) fn xml_too_long() -> Error {
    let message = format!("the XML document is over the limit of {} MiB", XML_BYTES >> 20);
    Error::new(ErrorKind::Limit, message)
}

pub(super) fn too_deep(language: &str) -> Error {
    let message = format!("the {language} is over the nesting limit of {DEPTH} levels");
    Error::new(ErrorKind::Limit, message)
}

pub(super) fn xml_entities() -> Error {
    let message = format!(
        "the XML declares entities, which are refused because they can multiply past the limit \
         of {} MiB",
        XML_BYTES >> 20
    );
    Error::new(ErrorKind::Limit, message)
}
