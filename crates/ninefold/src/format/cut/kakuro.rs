//! Gathering rows into Kakuro grids, whose height nothing states.
//!
//! A grid's first row has no white cell, so below an empty line such a row starts the next grid.
//! An empty line above any other row of the same width is passed over.
//!
//! Without an empty line, a row of blocks with sums may start the next of two joined files, or
//! divide one large grid. It divides if the rows above it are only a strip.

use super::queue::Queue;
use crate::format::batch::Piece;
use crate::format::kakuro::Cells;
use crate::format::limits;
use crate::format::text::{Line, is_bar};

#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Line>,
    bytes: usize,
    /// Of the last row.
    width: usize,
    has_white: bool,
    has_sum: bool,
    /// Whether a row of blocks has been taken to lie inside the grid.
    is_divided: bool,
    /// Whether an empty line or a comment follows the last row.
    has_gap: bool,
}

impl Rows {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The width of the row on the line before, if there is one.
    pub(super) fn width_above(&self) -> Option<usize> {
        (!self.is_empty() && !self.has_gap).then_some(self.width)
    }

    pub(super) fn gap(&mut self) {
        self.has_gap = true;
    }

    pub(super) fn push(&mut self, row: Line, queue: &mut Queue) {
        let cells = Cells::of(&row.text);
        let (width, has_white, has_sum) = (cells.width(), cells.has_white(), cells.has_sum());
        let is_framed = row.text.trim_start().starts_with(is_bar);
        let is_other_width = width != self.width;
        let may_start_grid = self.has_white && !is_framed;
        let follows_banner =
            !self.has_white && !self.has_sum && (self.has_gap || (is_other_width && !has_white));
        let follows_gap = self.has_gap && (!has_white || is_other_width);
        let is_block_row = may_start_grid && !has_white;
        let is_strip = 2 * self.rows.len() < width;
        let is_first_row = is_other_width || (has_sum && !is_strip && !self.is_divided);
        if follows_banner || follows_gap || (is_block_row && is_first_row) {
            self.finish(queue);
        } else {
            self.is_divided |= is_block_row && has_sum;
        }
        let was_within_limit = self.bytes <= limits::RECORD_BYTES;
        self.bytes = self.bytes.saturating_add(row.text.len());
        if self.bytes <= limits::RECORD_BYTES {
            self.rows.push(row);
        } else if was_within_limit {
            queue.fault(
                limits::record_too_long().at(self.rows.first().unwrap_or(&row).number, None),
            );
        }
        self.has_white |= has_white;
        self.has_sum |= has_sum;
        (self.width, self.has_gap) = (width, false);
    }

    /// Gives up a grid that an empty line has ended, as no more input is at hand.
    pub(super) fn pause(&mut self, queue: &mut Queue) {
        if self.has_gap {
            self.finish(queue);
        }
    }

    pub(super) fn finish(&mut self, queue: &mut Queue) {
        let Self { rows, bytes, has_white, has_sum, .. } = std::mem::take(self);
        if (has_white || has_sum) && bytes <= limits::RECORD_BYTES {
            queue.push(Piece::Kakuro(rows));
        }
    }
}
