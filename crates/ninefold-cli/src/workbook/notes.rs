//! Telling a sheet of notes, which is left out, from one with a faulty puzzle, which is reported.

use std::collections::BTreeSet;

use ninefold::format::{ReadOptions, Reader};

use super::sheet::Worksheet;

/// The cells of the smallest Sudoku.
const FEWEST_CELLS: usize = 16;

/// Whether most rows have a word, and no cell holds a puzzle, not even a damaged one.
pub fn is_notes(sheet: &Worksheet, csv: &[u8], column: Option<&str>) -> bool {
    let rows_with = |test: fn(&str) -> bool| {
        let cells = sheet.cells.iter().filter(|(_, text)| test(text));
        cells.map(|(&(row, _), _)| row).collect::<BTreeSet<_>>().len()
    };
    let options = column.into_iter().fold(ReadOptions::default(), ReadOptions::column);
    2 * rows_with(has_word) > rows_with(|_| true)
        && rows_with(is_like_puzzle) == 0
        && !Reader::new(csv, options).any(|record| record.is_ok())
}

fn has_word(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() >= 3)
}

fn is_like_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|sign| sign.is_ascii_digit() || ".\\#".contains(*sign)).count();
    let is_rounded = text.contains("E+") && text.parse::<f64>().is_ok();
    is_rounded || cells >= FEWEST_CELLS && 2 * cells >= text.split_whitespace().map(str::len).sum()
}
