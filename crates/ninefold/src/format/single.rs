//! Text that must hold exactly one puzzle: a field's value, or a player's entries or marks.
//!
//! A grid within a field is cut like any other input, so here alone a parser calls the reader.

use super::{Alphabet, Format, ReadOptions, Reader, Record, line};
use crate::Error;

/// Reads a line or a grid.
pub(super) fn read(text: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if !text.trim().contains(['\n', '\r']) {
        return line::read(text.trim_matches(['\n', '\r']), alphabet);
    }
    // Of the formats that are grids of either kind, this one never divides a Kakuro.
    let options = ReadOptions { alphabet, ..ReadOptions::default().format(Format::Kakuro) };
    let mut reader = Reader::new(text.as_bytes(), options);
    let first = reader.next().ok_or_else(|| line::not_a_puzzle(text))??;
    match reader.next().transpose()? {
        None => Ok(first),
        Some(second) => {
            Err(Error::invalid("found a second puzzle, expected one").at(second.line, None))
        }
    }
}
