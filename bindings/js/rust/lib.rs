//! The WebAssembly half of the npm package. Options come in as JSON and results go out as text;
//! `src/` makes JavaScript values of both.

#[cfg(feature = "book")]
mod book;
mod call;
#[cfg(feature = "engine")]
mod commands;
#[cfg(feature = "engine")]
mod description;
#[cfg(feature = "engine")]
mod pictures;
