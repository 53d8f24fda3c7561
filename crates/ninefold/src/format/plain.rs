//! The hot path: lines that are nothing but the 81 digits and dots of a 9×9 Sudoku.

use super::Record;
use super::record::Reading;
use crate::sudoku::{self, PlainCells, PlainLine};
use crate::{Budget, Sudoku};

/// The bytes of a plain line, with its line break.
pub(super) const PLAIN_LINE: usize = size_of::<PlainLine>();

/// The plain cells that `text` starts with, and the rest of it.
#[inline]
pub(super) fn split(text: &[u8]) -> Option<(&PlainCells, &[u8])> {
    text.split_first_chunk().filter(|(cells, _)| Sudoku::is_plain(cells))
}

/// The record on `line`, whose `cells` [`split`] has accepted.
#[inline]
pub(super) fn record(cells: &PlainCells, line: u64) -> Record {
    Record { line, ..Record::of(Sudoku::from_plain(cells)) }
}

/// Appends the records of plain lines.
pub(super) fn read(text: &[u8], first_line: u64, out: &mut Vec<Reading>) {
    let lines = text.as_chunks::<PLAIN_LINE>().0.iter().enumerate();
    out.extend(lines.map(|(index, [cells @ .., _])| Ok(record(cells, first_line + index as u64))));
}

/// Appends the solutions of the leading `lines` that are plain and have exactly one, as far as
/// that is faster than parsing them. Returns how many those are.
#[doc(hidden)]
pub fn solve_plain_lines(lines: &[PlainLine], budget: &Budget, out: &mut Vec<u8>) -> usize {
    let plain = lines.iter().take_while(|line| split(*line).is_some()).count();
    sudoku::solve_lines(&lines[..plain], budget, out)
}
