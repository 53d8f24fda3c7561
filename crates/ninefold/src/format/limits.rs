//! How much input one record or document may be, and the refusals that name each limit.

use crate::{Error, ErrorKind};

/// The most bytes in one record, also after decompression.
pub(super) const RECORD_BYTES: usize = 1 << 20;
/// The most bytes in one XML document.
pub(super) const XML_BYTES: usize = 64 << 20;
/// The deepest nesting in XML or JSON.
pub(super) const DEPTH: usize = 64;

fn over(what: &str, limit: std::fmt::Arguments<'_>) -> Error {
    Error::new(ErrorKind::Limit, format!("{what} is over the limit of {limit}"))
}

pub(super) fn record_too_long() -> Error {
    over("the record", format_args!("{} MiB", RECORD_BYTES >> 20))
}

pub(super) fn xml_too_long() -> Error {
    over("the XML document", format_args!("{} MiB", XML_BYTES >> 20))
}

pub(super) fn too_deep() -> Error {
    over("the nesting", format_args!("{DEPTH} levels"))
}

pub(super) fn xml_entities() -> Error {
    Error::new(ErrorKind::Limit, "the XML declares entities, which can multiply past any limit")
}
