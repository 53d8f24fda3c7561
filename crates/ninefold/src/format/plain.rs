//! The hot path: a 9×9 Sudoku as nothing but 81 digits and dots.
//!
//! The loops over cells have no branch, so each compiles to a few vector instructions.

use std::sync::LazyLock;

use super::Record;
use super::record::Reading;
use crate::engine::Engine;
use crate::{Digit, Grid, Sudoku};

const CELLS: usize = 81;
/// The bytes of a plain line, with its line break.
pub(super) const PLAIN_LINE: usize = CELLS + 1;

static EMPTY: LazyLock<Sudoku> =
    LazyLock::new(|| Sudoku::new(Grid::new(9, 9)).expect("9 is one of the sizes"));

/// The plain cells that `text` starts with, and the rest of it.
#[inline]
pub(super) fn split(text: &[u8]) -> Option<(&[u8; CELLS], &[u8])> {
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    let are_cells = |cells: &[u8; CELLS]| cells.iter().fold(true, |all, &byte| all & is_cell(byte));
    text.split_first_chunk().filter(|(cells, _)| are_cells(cells))
}

/// The record on `line`, whose `cells` [`split`] has accepted.
#[inline]
pub(super) fn record(cells: &[u8], line: u64) -> Record {
    let mut grid = Grid::new(9, 9);
    for (cell, symbol) in grid.as_mut_slice().iter_mut().zip(&cells[..CELLS]) {
        // The dot comes before the zero in ASCII.
        *cell = Digit::from_byte(symbol.saturating_sub(b'0'));
    }
    Record { line, ..Record::of(EMPTY.with_fitting_grid(grid)) }
}

/// Appends the records of plain lines.
pub(super) fn read(text: &[u8], first_line: u64, out: &mut Vec<Reading>) {
    let lines = text.as_chunks::<PLAIN_LINE>().0.iter().enumerate();
    out.extend(lines.map(|(index, cells)| Ok(record(cells, first_line + index as u64))));
}
