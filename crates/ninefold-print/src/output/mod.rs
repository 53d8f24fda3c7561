//! The back ends, each of which writes a drawing in one file format, and the document that calls them.

#[cfg(feature = "pages")]
mod document;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "svg")]
pub(crate) mod svg;

#[cfg(feature = "pages")]
pub use document::Document;
