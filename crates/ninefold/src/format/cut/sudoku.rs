//! Gathering rows into Sudoku grids, so that a faulty grid shifts none of those after it.
//!
//! Counting rows is not enough, since one may be missing or doubled. What lies between two rows
//! is a [`Gap`] of some strength, and a grid can end only at a gap as strong as any inside it.
//! There the rows are counted, and a wrong count is one bad record. Grids without any gap
//! between them are a [`run`], which their digits divide.

use super::gap::Gap;
use super::queue::Queue;
use super::run;
use super::stack::Stack;
use crate::Error;
use crate::format::batch::Piece;
use crate::format::labels;
use crate::format::row::Row;
use crate::format::text::counted;
use crate::sudoku::shape::SIZES;

#[derive(Default)]
pub(super) struct Rows {
    /// The rows of the grid in hand, each with the gap above it.
    rows: Vec<(Gap, Row)>,
    /// The gap below the last row.
    gap: Gap,
    /// Rows of only a filler above the grid: its empty first rows, if it turns out to lack some.
    above: Vec<Row>,
    /// The labels of the last grid's columns, which may stand again below it.
    heading: Option<Row>,
    /// The size of the grids, while the rows are a run of several.
    run: Option<usize>,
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
        let is_second_border = (self.gap, gap) == (Gap::Border, Gap::Border);
        if self.run.is_some() && gap == Gap::Border && !is_second_border {
            self.gap = gap;
            return;
        }
        self.end_run(queue);
        if self.are_lines(gap == Gap::Words && queue.is_in_list) {
            self.queue_lines(queue);
        }
        self.gap = self.gap.max(if is_second_border { Gap::Empty } else { gap });
        self.settle(queue);
        if gap > Gap::Border && self.rows.is_empty() {
            self.above.clear();
            self.heading = None;
        }
    }

    pub(super) fn push(&mut self, row: Row, queue: &mut Queue) {
        let heading = self.heading.take().filter(|_| self.rows.is_empty());
        if heading.is_some_and(|heading| heading.has_cells_of(&row)) {
            return;
        }
        if let Some(filler) = row.filler()
            && !self.takes_filler(filler, row.width())
        {
            self.gap(Gap::Border, queue);
            if self.rows.is_empty() && self.above.len() < row.width() {
                self.above.push(row);
            }
            return;
        }
        match self.run {
            Some(size) if row.is_clean && row.width() != size => self.gap(Gap::Empty, queue),
            Some(size) => return self.extend_run(row, size, queue),
            None => {}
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
            self.run = Some(size);
        }
    }

    /// Adds a row to the run, and cuts the grids that have enough others below them.
    fn extend_run(&mut self, row: Row, size: usize, queue: &mut Queue) {
        self.rows.push((std::mem::take(&mut self.gap), row));
        if self.rows.iter().rev().take(size).all(|(_, row)| row.filler().is_some()) {
            return self.end_run(queue);
        }
        // With half a grid to spare, a division gains nothing by leaving rows over.
        if self.rows.len() < 2 * run::AHEAD * size + size / 2 {
            return;
        }
        for part in run::divide(&self.rows, size, false) {
            self.end_part(part, queue);
            if self.rows.len() < (run::AHEAD + 1) * size && part.rows == size {
                break;
            }
        }
    }

    /// Cuts all of the run but a last grid that is not whole yet.
    fn end_run(&mut self, queue: &mut Queue) {
        let Some(size) = self.run.take() else { return };
        // Empty rows that complete no grid only pad a table.
        let filled = self.rows.iter().rposition(|(_, row)| row.filler().is_none());
        self.rows.truncate(filled.map_or(0, |last| last + 1).next_multiple_of(size));
        let mut parts = run::divide(&self.rows, size, true);
        parts.pop_if(|last| last.rows < size);
        parts.into_iter().for_each(|part| self.end_part(part, queue));
    }

    fn end_part(&mut self, part: run::Part, queue: &mut Queue) {
        if !part.is_doubtful {
            return self.end_grid(part.rows, queue);
        }
        let line = self.take_rows(part.rows)[0].line.number;
        let message = "a row is missing or one too many, in this grid or the one next to it";
        self.refuse(message.to_owned(), line, queue);
    }

    /// Whether a row of only `filler` is an empty row of the grid in hand.
    fn takes_filler(&self, filler: &str, width: usize) -> bool {
        let is_used = self.rows.iter().any(|(_, row)| row.texts().any(|cell| cell == filler));
        // Below a whole grid, or one with a spare row, it rather stands between two.
        let has_room = self.run.is_some() || !(width..=width + 1).contains(&self.rows.len());
        is_used && width == size(&self.rows) && has_room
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
        for (_, row) in self.rows.drain(..) {
            queue.push(Piece::Line(row.labelled.unwrap_or(row.line)));
        }
    }

    /// Ends a grid at the gap below the last row, if that gap and the count of rows allow it.
    fn settle(&mut self, queue: &mut Queue) {
        if self.last_part().is_none_or(|(inner, _)| self.gap < inner) {
            return;
        }
        self.drop_spare_rows();
        let Some((strongest, last_part)) = self.last_part() else { return };
        let (count, size) = (self.rows.len(), size(&self.rows));
        let last_is_whole = last_part > 0 && is_whole(&self.rows[last_part..]);
        if count == size && !last_is_whole {
            // Within a frame, a further row may yet show that the first one labels the columns.
            if self.gap > Gap::Border || !has_heading(&self.rows) {
                self.end_grid(count, queue);
            }
        } else if count - last_part > size && count > size + size / 2 {
            self.run = Some(size);
            self.end_run(queue);
        } else if !last_is_whole && count > size + 1 && strongest == Gap::Border {
            // The borders lie within the grids, and nothing lies between them.
            self.run = Some(size);
            if self.gap > Gap::Border {
                self.end_run(queue);
            }
        } else if last_is_whole || (last_part > 0 && count > size + 1) {
            self.end_grid(last_part, queue);
            self.settle(queue);
        } else if count > size && (self.gap > Gap::Border || strongest == Gap::None) {
            self.end_grid(count, queue);
        }
    }

    /// The strongest gap among the rows, and the last row that has it above itself. Words may
    /// be a mistyped row, so they count as no more than an empty line.
    fn last_part(&self) -> Option<(Gap, usize)> {
        let (gap, start) = self.rows.iter().map(|&(gap, _)| gap.min(Gap::Empty)).zip(0..).max()?;
        Some((gap, if gap == Gap::None { 0 } else { start }))
    }

    /// Leaves out the columns' labels or the filler rows, if the grid is whole without them.
    fn drop_spare_rows(&mut self) {
        if let [(_, first), rest @ ..] = &self.rows[..]
            && has_heading(&self.rows)
        {
            let has_footer = matches!(rest, [grid @ .., (_, last)]
                if is_whole(grid) && last.has_cells_of(first));
            if has_footer || is_whole(rest) {
                self.rows.pop_if(|_| has_footer);
                self.heading = self.take_rows(1).pop();
            }
        }
        let filled = self.rows.iter().filter(|(_, row)| row.filler().is_none()).count();
        if filled == size(&self.rows) {
            self.rows.retain(|(_, row)| row.filler().is_none());
        }
    }

    fn take_rows(&mut self, count: usize) -> Vec<Row> {
        let rows = self.rows.drain(..count).map(|(_, row)| row).collect();
        if let Some((gap, _)) = self.rows.first_mut() {
            *gap = Gap::None;
        }
        rows
    }

    /// Makes a record of the first `count` rows.
    fn end_grid(&mut self, count: usize, queue: &mut Queue) {
        let size = size(&self.rows[..count]);
        let has_words = self.rows[..count].iter().any(|&(gap, _)| gap == Gap::Words);
        let rows = self.take_rows(count);
        let line = rows[0].line.number;
        let rows = self.with_empty_top(rows, size).and_then(|rows| match rows.len() {
            count if count != size => Err(format!("{}, expected {size}", counted(count, "row"))),
            _ if has_words => Err("other text stands between the grid's rows".to_owned()),
            _ => Ok(rows),
        });
        match rows {
            Ok(rows) => self.stack.push(labels::settle(rows), queue),
            Err(message) => self.refuse(message, line, queue),
        }
    }

    fn refuse(&mut self, message: String, line: u64, queue: &mut Queue) {
        self.stack.finish(queue);
        queue.fault(Error::invalid(message).at(line, None));
        queue.is_in_list = false;
    }

    /// Adds the filler rows above the grid that it lacks.
    fn with_empty_top(&mut self, rows: Vec<Row>, size: usize) -> Result<Vec<Row>, String> {
        let mut above = std::mem::take(&mut self.above);
        let is_used = |filler: &str| rows.iter().any(|row| row.texts().any(|cell| cell == filler));
        above.retain(|row| row.width() == size && row.filler().is_some_and(is_used));
        let lacking = size.saturating_sub(rows.len());
        if above.len() > lacking && rows.last().is_some_and(|last| last.filler().is_some()) {
            let message = "empty rows stand both above and below the grid, so its own cannot be \
                           told apart; write 0 into a cell of each";
            return Err(message.to_owned());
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
        if self.run.is_some_and(|size| !self.rows.len().is_multiple_of(size)) {
            return;
        }
        self.end_run(queue);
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
        if !self.rows.is_empty() {
            self.end_grid(self.rows.len(), queue);
        }
        self.stack.finish(queue);
        self.above.clear();
    }
}

/// The size that most of the rows fit.
fn size(rows: &[(Gap, Row)]) -> usize {
    let votes = |size| (rows.iter().filter(|(_, row)| row.width() == size).count(), size == 9);
    SIZES.into_iter().map(|(size, _)| size).max_by_key(|&size| votes(size)).unwrap_or(9)
}

fn has_heading(rows: &[(Gap, Row)]) -> bool {
    matches!(rows, [(_, first), (_, second), ..] if labels::is_heading(first, second))
}

fn is_whole(rows: &[(Gap, Row)]) -> bool {
    rows.len() == size(rows)
}
