//! Gathering rows into Sudoku grids, so that a faulty grid shifts none of those after it.
//!
//! Counting rows is not enough, since one may be missing or doubled. What lies between two rows
//! is a [`Gap`] of some strength, and a grid can end only at a gap as strong as any inside it.
//! There the rows are counted, and a wrong count is one bad record.

use super::queue::Queue;
use super::stack::Stack;
use crate::Error;
use crate::format::alphabet::is_blank;
use crate::format::batch::Piece;
use crate::format::contents::{box_size, is_size};
use crate::format::row::Row;
use crate::format::text::counted;

/// What stands between two rows, weakest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Border,
    /// An empty line, a comment, or the end of one frame and the start of another.
    Empty,
    Words,
}

#[derive(Default)]
pub(super) struct Rows {
    /// The rows of the grid in hand, each with the gap above it.
    rows: Vec<(Gap, Row)>,
    /// The gap below the last row.
    gap: Gap,
    /// Rows of only a filler above the grid: its empty first rows, if it turns out to lack some.
    above: Vec<Row>,
    stack: Stack,
    /// Whether the input is known to have grids, and so no 4×4 puzzles on single lines.
    has_only_grids: bool,
}

impl Rows {
    pub(super) fn new(has_only_grids: bool) -> Self {
        Self { has_only_grids, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.stack.is_empty()
    }

    pub(super) fn expect_state(&mut self) {
        self.stack.expect_state();
    }

    pub(super) fn gap(&mut self, gap: Gap, queue: &mut Queue) {
        if self.are_lines(gap == Gap::Words && queue.is_in_list) {
            self.queue_lines(queue);
        }
        let is_second_border = (self.gap, gap) == (Gap::Border, Gap::Border);
        self.gap = self.gap.max(if is_second_border { Gap::Empty } else { gap });
        self.settle(queue);
        if gap > Gap::Border && self.rows.is_empty() {
            self.above.clear();
        }
    }

    pub(super) fn push(&mut self, row: Row, queue: &mut Queue) {
        if let Some(filler) = row.filler()
            && !self.takes_filler(filler, row.width())
        {
            self.gap(Gap::Border, queue);
            if self.rows.is_empty() && self.above.len() < row.width() {
                self.above.push(row);
            }
            return;
        }
        if row.width() < 13 && self.are_lines(false) {
            self.queue_lines(queue);
        }
        if queue.is_in_list
            && self.is_empty()
            && !row.is_clean
            && row.is_compact()
            && !self.has_only_grids
        {
            return queue.push(Piece::Line(row.line));
        }
        let gap = std::mem::take(&mut self.gap);
        self.rows.push((if self.rows.is_empty() { Gap::None } else { gap }, row));
        let size = size(&self.rows);
        if self.rows.len() >= size && self.are_lines(false) {
            self.queue_lines(queue);
        } else if self.rows.len() >= 2 * size {
            // Grids may follow each other without any gap.
            let lacks_row = lacks_row(&self.rows, size);
            self.end_grid(size - usize::from(lacks_row), queue);
        }
    }

    /// Whether a row of only `filler` is an empty row of the grid in hand.
    fn takes_filler(&self, filler: &str, width: usize) -> bool {
        let is_used = self.rows.iter().any(|(_, row)| row.texts().any(|cell| cell == filler));
        is_used && width == size(&self.rows) && self.rows.len() < width
    }

    /// Whether the rows are better read as a record each: 4×4 puzzles, or damaged lines.
    fn are_lines(&self, expects_lines: bool) -> bool {
        let rows = || self.rows.iter().map(|(_, row)| row);
        let small = || rows().filter(|row| row.is_small_puzzle()).count();
        !self.rows.is_empty()
            && rows().all(Row::is_compact)
            && ((expects_lines && self.rows.len() <= 3)
                || (!self.has_only_grids && 2 * small() >= self.rows.len()))
    }

    fn queue_lines(&mut self, queue: &mut Queue) {
        self.stack.finish(queue);
        self.rows.drain(..).for_each(|(_, row)| queue.push(Piece::Line(row.line)));
    }

    /// Ends a grid at the gap below the last row, if that gap and the count of rows allow it.
    fn settle(&mut self, queue: &mut Queue) {
        if self.last_part().is_none_or(|(inner, _)| self.gap < inner) {
            return;
        }
        self.drop_spare_rows();
        let Some((strongest, last_part)) = self.last_part() else { return };
        let (count, size) = (self.rows.len(), size(&self.rows));
        let band = box_size(size).map_or(size, |(rows, _)| rows);
        let last_is_whole = last_part > 0 && is_whole(&self.rows[last_part..]);
        if count == size && !last_is_whole {
            self.end_grid(count, queue);
        } else if last_is_whole || (last_part > 0 && count > size + 1) {
            // Two bands in one part are the end of one grid and the start of the next.
            let joins_grids = !last_is_whole && count - last_part == 2 * band;
            self.end_grid(if joins_grids { count - band } else { last_part }, queue);
            self.settle(queue);
        } else if count > size && (self.gap > Gap::Border || strongest == Gap::None) {
            self.end_rest(queue);
        }
    }

    /// The strongest gap among the rows, and the last row that has it above itself. Words may
    /// be a mistyped row, so they count as no more than an empty line.
    fn last_part(&self) -> Option<(Gap, usize)> {
        let (gap, start) = self.rows.iter().map(|&(gap, _)| gap.min(Gap::Empty)).zip(0..).max()?;
        Some((gap, if gap == Gap::None { 0 } else { start }))
    }

    /// Leaves out a heading or the filler rows, if the grid is whole without them.
    fn drop_spare_rows(&mut self) {
        if let [(_, first), rest @ ..] = &self.rows[..]
            && is_whole(rest)
            && first.is_heading_of(&rest[0].1)
        {
            self.rows.remove(0);
            self.rows[0].0 = Gap::None;
        }
        let filled = self.rows.iter().filter(|(_, row)| row.filler().is_none()).count();
        if filled == size(&self.rows) {
            self.rows.retain(|(_, row)| row.filler().is_none());
        }
    }

    /// Ends all rows. Far too many are two grids, and either could have lost the missing ones.
    fn end_rest(&mut self, queue: &mut Queue) {
        let (count, size) = (self.rows.len(), size(&self.rows));
        if count > size + size / 2 {
            self.stack.finish(queue);
            let message = format!("{count} rows without a gap, expected {size} for each grid");
            for (_, row) in [&self.rows[0], &self.rows[size]] {
                queue.fault(Error::invalid(&*message).at(row.line.number, None));
            }
            self.rows.clear();
        } else if count > 0 {
            self.end_grid(count, queue);
        }
    }

    /// Makes a record of the first `count` rows.
    fn end_grid(&mut self, count: usize, queue: &mut Queue) {
        let size = size(&self.rows[..count]);
        let has_words = self.rows[..count].iter().any(|&(gap, _)| gap == Gap::Words);
        let rows: Vec<Row> = self.rows.drain(..count).map(|(_, row)| row).collect();
        if let Some((gap, _)) = self.rows.first_mut() {
            *gap = Gap::None;
        }
        let line = rows[0].line.number;
        let rows = self.with_empty_top(rows, size).and_then(|rows| match rows.len() {
            count if count != size => Err(format!("{}, expected {size}", counted(count, "row"))),
            _ if has_words => Err("other text stands between the grid's rows".to_owned()),
            _ => Ok(rows),
        });
        match rows {
            Ok(rows) => self.stack.push(rows, queue),
            Err(message) => {
                self.stack.finish(queue);
                queue.fault(Error::invalid(message).at(line, None));
                queue.is_in_list = false;
            }
        }
    }

    /// Adds the filler rows above the grid that it lacks.
    fn with_empty_top(&mut self, rows: Vec<Row>, size: usize) -> Result<Vec<Row>, String> {
        let mut above = std::mem::take(&mut self.above);
        let is_used = |filler: &str| rows.iter().any(|row| row.texts().any(|cell| cell == filler));
        above.retain(|row| row.width() == size && row.filler().is_some_and(is_used));
        let lacking = size.saturating_sub(rows.len());
        if above.len() > lacking && rows.last().is_some_and(|last| last.filler().is_some()) {
            return Err(
                "empty rows stand both above and below the grid, so its own cannot be told \
                        apart; write 0 into a cell of each"
                    .to_owned(),
            );
        }
        Ok(match above.len().checked_sub(lacking) {
            Some(spare) => above.into_iter().skip(spare).chain(rows).collect(),
            None => rows,
        })
    }

    /// Notes the frame that `border` belongs to.
    pub(super) fn frame(&mut self, border: &str) {
        if self.rows.is_empty() {
            self.stack.expect_frame(border);
        }
    }

    /// Gives up what is whole, as no more input is at hand.
    pub(super) fn pause(&mut self, queue: &mut Queue) {
        if self.are_lines(false) {
            self.queue_lines(queue);
        }
        let last_part = self.last_part().map_or(0, |(_, start)| start);
        if is_whole(&self.rows) || is_whole(&self.rows[last_part..]) {
            let gap = std::mem::replace(&mut self.gap, Gap::Words);
            self.settle(queue);
            self.gap = gap;
        }
        if self.rows.is_empty() {
            self.stack.finish(queue);
        }
    }

    pub(super) fn finish(&mut self, queue: &mut Queue) {
        self.gap(Gap::Words, queue);
        if self.rows.len() == 1 && !self.has_only_grids && self.are_lines(true) {
            self.queue_lines(queue);
        }
        self.end_rest(queue);
        self.stack.finish(queue);
        self.above.clear();
    }
}

/// The size that most of the rows fit.
fn size(rows: &[(Gap, Row)]) -> usize {
    let widths = || rows.iter().map(|(_, row)| row.width());
    let votes = |&size: &usize| (widths().filter(|&width| width == size).count(), size == 9);
    widths().filter(|&width| is_size(width)).max_by_key(votes).unwrap_or(9)
}

fn is_whole(rows: &[(Gap, Row)]) -> bool {
    rows.len() == size(rows)
}

/// Whether the first of two grids without a gap has lost a row. Only the digits can tell: the
/// second grid clashes as it is counted, and does not if it starts a row earlier.
fn lacks_row(rows: &[(Gap, Row)], size: usize) -> bool {
    let clashes_from = |first: usize| has_clash(&rows[first..first + size], size);
    clashes_from(size) && !clashes_from(size - 1)
}

/// Whether a symbol stands twice in a column or a box.
fn has_clash(rows: &[(Gap, Row)], size: usize) -> bool {
    let Some((height, width)) = box_size(size) else { return false };
    let mut seen: Vec<(usize, usize, &str)> = Vec::new();
    for (band, (_, row)) in (0..).map(|index| index / height).zip(rows) {
        for (col, symbol) in row.texts().enumerate() {
            if symbol.chars().all(|symbol| symbol == '0' || is_blank(symbol)) {
                continue;
            }
            let block = band * height + col / width;
            if seen.iter().any(|&(c, b, other)| other == symbol && (c == col || b == block)) {
                return true;
            }
            seen.push((col, block, symbol));
        }
    }
    false
}
