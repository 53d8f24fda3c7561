//! Gathering rows into Kakuro grids, whose height nothing states.
//!
//! A grid's first row has no white cell, so below an empty line such a row starts the next grid.
//! An empty line above any other row of the same width is passed over.
//!
//! Without an empty line, a row of blocks with sums may start the next of two joined files, or
//! lie inside one grid. The two look alike, so only the shapes of the parts can tell.

use super::queue::Queue;
use crate::Error;
use crate::format::batch::Piece;
use crate::format::kakuro::Cells;
use crate::format::limits;
use crate::format::text::{Line, is_bar};

/// Hardly any puzzle has fewer rows, unless it is as narrow.
const FEWEST_ROWS: usize = 5;

#[derive(Default)]
pub(super) struct Rows {
    /// Whether the input is known not to join grids without an empty line.
    are_apart: bool,
    rows: Vec<Line>,
    /// The rows of blocks with sums that may each start a grid.
    seams: Vec<usize>,
    bytes: usize,
    /// Of the last row.
    width: usize,
    has_white: bool,
    has_sum: bool,
    /// Whether an empty line or a comment follows the last row.
    has_gap: bool,
}

impl Rows {
    pub(super) fn new(are_apart: bool) -> Self {
        Self { are_apart, ..Self::default() }
    }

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
        if follows_banner || follows_gap || (is_block_row && is_other_width) {
            self.finish(queue);
        } else if is_block_row && has_sum && !self.are_apart {
            // Fewer rows than columns may yet add up to one square grid.
            if self.rows.len() >= width && (self.rows.len() == width || ends_white(&self.rows)) {
                self.finish(queue);
                self.seams.push(0);
            } else if self.bytes <= limits::RECORD_BYTES {
                self.seams.push(self.rows.len());
            }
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
        let Self { mut rows, seams, bytes, width, has_white, has_sum, .. } =
            std::mem::replace(self, Self::new(self.are_apart));
        if !(has_white || has_sum) || bytes > limits::RECORD_BYTES {
            return;
        }
        if seams.is_empty() || rows.len() == width {
            return queue.push(Piece::Kakuro(rows));
        }
        let line = rows[seams[seams.len() - 1]].number;
        let mut parts: Vec<Vec<Line>> =
            seams.iter().rev().map(|&seam| rows.split_off(seam)).collect();
        parts.extend((!rows.is_empty()).then_some(rows));
        if parts.iter().all(|part| looks_whole(part, width)) {
            return parts.into_iter().rev().for_each(|part| queue.push(Piece::Kakuro(part)));
        }
        let message = "this row of blocks could start a grid or lie inside one; put an empty line \
                       between grids, or say with --from kakuro that only such a line ends one";
        queue.fault(Error::invalid(message).at(line, None));
        queue.is_in_list = false;
    }
}

/// Whether `rows` have a shape that puzzles usually have.
fn looks_whole(rows: &[Line], width: usize) -> bool {
    let is_tall = rows.len() >= width.min(FEWEST_ROWS).max(width.div_ceil(2));
    rows.len() == width || (is_tall && ends_white(rows))
}

fn ends_white(rows: &[Line]) -> bool {
    rows.last().is_some_and(|last| Cells::of(&last.text).has_white())
}
