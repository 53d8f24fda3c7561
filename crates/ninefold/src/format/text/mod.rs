//! From bytes to lines of text, and places in that text.

pub mod decode;
#[cfg(feature = "encodings")]
mod legacy;
mod normalise;
mod stream;

use std::ops::Range;

pub use normalise::{OWN_BAR, is_bar, is_punctuation, normalised};
pub use stream::{Lookahead, TextStream};

use crate::Error;

/// A line of the input, without its line break.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// Counted from 1.
    pub number: u64,
}

impl Line {
    /// Places `error` at the start of `part`, which is a slice of its text.
    pub fn blame(&self, part: &str, error: Error) -> Error {
        TextPlace { line: self.number, ..TextPlace::of(part, &self.text) }.blame(error)
    }
}

/// Where some text starts, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct TextPlace {
    pub line: u64,
    pub column: u64,
}

impl TextPlace {
    pub fn line_start(line: u64) -> Self {
        Self { line, column: 1 }
    }

    /// Where `part`, which is a slice of `whole`, starts in it.
    pub fn of(part: &str, whole: &str) -> Self {
        Self::line_start(1).after(&whole[..range_in(whole, part).start])
    }

    /// The place behind `text`, if that starts here.
    pub fn after(self, text: impl AsRef<[u8]>) -> Self {
        text.as_ref().iter().fold(self, |place, byte| match byte {
            b'\n' => Self::line_start(place.line + 1),
            // These continue a character of UTF-8.
            0x80..=0xBF => place,
            _ => Self { column: place.column + 1, ..place },
        })
    }

    pub fn blame(self, error: Error) -> Error {
        error.at(self.line, Some(self.column))
    }

    /// Moves an error in text that starts here to its place in the whole input.
    pub fn locate(self, error: Error) -> Error {
        match error.location().map(|inner| (inner.line(), inner.column())) {
            None => error.at(self.line, None),
            Some((1, column)) => error.at(self.line, column.map(|column| self.column + column - 1)),
            Some((line, column)) => error.at(self.line + line - 1, column),
        }
    }
}

/// The stretches of `text` between separators.
pub fn words(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character of `text`, as a slice of it.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Where `part`, which is a slice of `whole`, lies in it.
pub fn range_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The start of `text` in quotes, fit to be shown in a message.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let printable = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let start: String = text.chars().take(SHOWN).map(printable).collect();
    format!("\"{start}{}\"", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

/// The error for text that is not what was `expected`.
pub fn unexpected(found: &str, expected: &str) -> Error {
    Error::invalid(format!("found {}, expected {expected}", quoted(found)))
}

/// Refuses another `count` of a `noun` than is `expected`.
pub fn check_count(count: usize, noun: &str, expected: usize) -> Result<(), Error> {
    if count == expected { Ok(()) } else { Err(miscounted(count, noun, expected)) }
}

/// The error for `count` of a `noun`, such as `8 cells, expected 9`.
pub fn miscounted(count: usize, noun: &str, expected: usize) -> Error {
    let plural = if count == 1 { "" } else { "s" };
    Error::invalid(format!("{count} {noun}{plural}, expected {expected}"))
}
