//! A Sudoku as its cells in reading order.

use std::ops::Range;

use super::alphabet::Symbols;
use super::contents::{self, Content};
use super::text::{self, Place};
use super::{Alphabet, Record, spreadsheet, sukaku};
use crate::{Error, Sudoku};

/// Reads a word with a character for each cell.
pub(super) fn read_word(word: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if let Some(sudoku) = Sudoku::from_line(word.as_bytes()).filter(|sudoku| sudoku.size() <= 9) {
        return Ok(Record::of(sudoku));
    }
    spreadsheet::check_word(word)?;
    if sukaku::has_length(word) {
        return sukaku::read(word);
    }
    let count = word.chars().count();
    if let Err(error) = contents::size_of(count) {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
        return Err(if is_number && word.contains('0') && matches!(count, 30..36 | 50..81) {
            error.noting("if a spreadsheet has dropped leading zeros, format the column as text")
        } else {
            error
        });
    }
    read(word, &text::symbols(word, 0..word.len()).collect::<Vec<_>>(), alphabet)
}

/// Reads the cells that lie at `cells` in `text`.
pub(super) fn read(
    text: &str,
    cells: &[Range<usize>],
    alphabet: Option<Alphabet>,
) -> Result<Record, Error> {
    let size = contents::size_of(cells.len())?;
    let texts: Vec<&str> = cells.iter().map(|cell| &text[cell.clone()]).collect();
    let symbols = Symbols::detect(&texts, size, alphabet);
    let read = |cell: &Range<usize>| {
        let blame = |error| Place::line_start(1).after(&text[..cell.start]).blame(error);
        symbols.digit(&text[cell.clone()]).map(Content::clue).map_err(blame)
    };
    let contents = cells.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Record { alphabet: symbols.alphabet, ..contents::record(size, &contents)? })
}
