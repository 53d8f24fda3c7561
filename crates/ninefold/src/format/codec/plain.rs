//! The hot path: lines that are nothing but the 81 digits and dots of a 9×9 Sudoku.

use crate::Sudoku;
use crate::format::record::{Record, RecordResult};
use crate::sudoku::{PlainCells, PlainLine};

/// The plain cells that `text` starts with, and the rest of it.
pub fn split(text: &[u8]) -> Option<(&PlainCells, &[u8])> {
    // A spreadsheet may have rounded a line with so many zeros at its end, which the slow path
    // checks.
    let is_plain = |cells: &PlainCells| Sudoku::is_plain(cells) && cells[49..] != [b'0'; 32];
    text.split_first_chunk().filter(|(cells, _)| is_plain(cells))
}

/// The plain lines that `text` starts with, up to `most`.
pub fn plain_lines(text: &[u8], most: usize) -> &[PlainLine] {
    let lines: &[PlainLine] = text.as_chunks().0;
    &lines[..lines.iter().take(most).take_while(|line| is_plain_line(line)).count()]
}

/// A copy of the [`plain_lines`]. Each is copied as it is checked, since on some processors one long
/// copy between nearby buffers takes longer than solving them.
pub fn copy_lines(text: &[u8], most: usize) -> Vec<PlainLine> {
    let lines: &[PlainLine] = text.as_chunks().0;
    let (lines, mut copies) = (&lines[..lines.len().min(most)], Vec::new());
    for line in lines.iter().take_while(|line| is_plain_line(line)) {
        copies.reserve(lines.len() - copies.len());
        copies.push(*line);
    }
    copies
}

fn is_plain_line(line: &PlainLine) -> bool {
    matches!(split(line), Some((_, b"\n")))
}

pub fn line(cells: &PlainCells) -> PlainLine {
    let mut line = [b'\n'; _];
    line[..cells.len()].copy_from_slice(cells);
    line
}

/// The record on `line`, whose `cells` [`split`] has accepted.
pub fn record(cells: &PlainCells, line: u64) -> Record {
    Record { line, ..Record::of(Sudoku::from_plain(cells)) }
}

pub fn read_all(lines: &[PlainLine], first_line: u64, out: &mut Vec<RecordResult>) {
    let lines = lines.iter().enumerate();
    out.extend(lines.map(|(index, [cells @ .., _])| Ok(record(cells, first_line + index as u64))));
}
