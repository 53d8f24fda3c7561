//! Patterns of blocks and white cells that look like published ones.
//!
//! A pattern starts all white and gains blocks, in symmetric groups, until its share of white cells
//! is right. Blocks first break up the shapes that cannot have one solution. Then they break up
//! white 3×3 squares and crossings of long runs, which are hard to fill.

use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Cell, Symmetry};

/// The limits of a side, clue row included.
pub(super) const MIN_SIDE: usize = 5;
pub(super) const MAX_SIDE: usize = 50;
/// The longest side at which a grid is too small to do without 3×3 squares.
const SMALL_SIDE: usize = 7;
/// After so many blocks in a row were turned down, the pattern is taken as it is or given up.
const PATIENCE: usize = 150;

/// What to draw.
#[derive(Clone, Copy)]
pub(super) struct PatternSpec {
    /// With the clue row and clue column.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) symmetry: Symmetry,
}

/// A word for each row, with bit `col` set for a white cell. Row 0 and bit 0 are the clue
/// border, and an empty row follows the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BlockPattern {
    pub(super) lines: [u64; MAX_SIDE + 1],
    rows: usize,
    cols: usize,
}

impl PatternSpec {
    /// The white cells of a new pattern in reading order, or `None` if this try led nowhere.
    /// Each block goes to the longest runs among `samples` random cells.
    pub(super) fn draw(
        self,
        samples: usize,
        stream: &mut Stream,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Cell>>, Halt> {
        let is_small = self.rows.max(self.cols) <= SMALL_SIDE;
        let (samples, permille) = if is_small { (1, 700..880) } else { (samples, 700..740) };
        let area = (self.rows - 1) * (self.cols - 1);
        let wanted = area * (permille.start + stream.below(permille.len())) / 1000;
        // The images of a cell that lies on no axis.
        let images = self.symmetry.group(Cell::new(0, 1), 9, 9).len();
        let mut pattern = BlockPattern::white(self.rows, self.cols);
        let (mut whites, mut refusals) = (area, 0);
        while refusals < PATIENCE {
            meter.spend(self.rows as u64)?;
            // Early blocks mend most flaws in passing.
            let is_late = whites <= wanted + area / 10 || refusals > PATIENCE / 2;
            let flaw = is_late.then(|| pattern.flaw(!is_small, stream)).flatten();
            let cell = match flaw {
                Some(cell) => cell,
                None if whites <= wanted => break,
                None => pattern.crowded_cell(samples, stream),
            };
            let blocked = self.block(pattern, cell);
            // A block that takes other cells with it makes a clump, so it is a last resort.
            let may_lose = images * (1 + (refusals / 4).isqrt());
            if whites - blocked.count() <= may_lose && blocked.is_whole() {
                (pattern, whites, refusals) = (blocked, blocked.count(), 0);
            } else {
                refusals += 1;
            }
        }
        Ok(pattern.flaw(false, stream).is_none().then(|| pattern.cells()))
    }

    /// `cell` and its images. The symmetry is that of the cells inside the clue border.
    pub(super) fn images(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let inner = Cell::new(cell.row() - 1, cell.col() - 1);
        let group = self.symmetry.group(inner, self.rows - 1, self.cols - 1);
        group.into_iter().map(|image| Cell::new(image.row() + 1, image.col() + 1))
    }

    /// `pattern` with blocks on `cell`, its images, and every cell that is left alone in a run.
    fn block(self, mut pattern: BlockPattern, cell: Cell) -> BlockPattern {
        for image in self.images(cell) {
            pattern.lines[image.row()] &= !(1 << image.col());
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for row in 1..self.rows {
                let [above, line, below] = [row - 1, row, row + 1].map(|row| pattern.lines[row]);
                pattern.lines[row] &= (line << 1 | line >> 1) & (above | below);
                changed |= pattern.lines[row] != line;
            }
        }
        pattern
    }
}

impl BlockPattern {
    pub(super) fn white(rows: usize, cols: usize) -> Self {
        let mut lines = [0; MAX_SIDE + 1];
        lines[1..rows].fill((1 << cols) - 2);
        Self { lines, rows, cols }
    }

    fn inner(&self) -> &[u64] {
        &self.lines[1..self.rows]
    }

    fn is_white(&self, row: usize, col: usize) -> bool {
        self.lines[row] >> col & 1 == 1
    }

    fn count(&self) -> usize {
        self.inner().iter().map(|line| line.count_ones() as usize).sum()
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        let all = (1..self.rows).flat_map(|row| (1..self.cols).map(move |col| Cell::new(row, col)));
        all.filter(|cell| self.is_white(cell.row(), cell.col())).collect()
    }

    /// Whether every row and column has a white cell, and all white cells are connected.
    pub(super) fn is_whole(&self) -> bool {
        let columns = self.inner().iter().fold(0, |columns, line| columns | line);
        if self.inner().contains(&0) || columns != (1 << self.cols) - 2 {
            return false;
        }
        let mut reached = [0; MAX_SIDE + 1];
        reached[1] = 1 << self.lines[1].trailing_zeros();
        let mut grew = true;
        while std::mem::take(&mut grew) && reached != self.lines {
            for row in (1..self.rows).chain((1..self.rows).rev()) {
                let touched = reached[row - 1] | reached[row] | reached[row + 1];
                let runs = whole_runs(self.lines[row], touched);
                grew |= std::mem::replace(&mut reached[row], runs) != runs;
            }
        }
        reached == self.lines
    }

    /// A cell in a random white rectangle that must go; middles are likelier. Those are runs of
    /// ten, two runs of nine side by side, whose digits could change places, and with `squares`
    /// 3×3 squares.
    fn flaw(&self, squares: bool, stream: &mut Stream) -> Option<Cell> {
        let shapes = &[(1, 10), (10, 1), (2, 9), (9, 2), (3, 3)][..4 + usize::from(squares)];
        let mut corners = Vec::new();
        for &(height, width) in shapes {
            for (top, lines) in self.lines[..self.rows].windows(height).enumerate() {
                let lefts = white_rectangles(lines, width);
                if lefts != 0 {
                    corners.push((top, lefts, height, width));
                }
            }
        }
        let &(top, mut lefts, height, width) = corners.get(stream.below(corners.len()))?;
        (0..stream.below(lefts.count_ones() as usize)).for_each(|_| lefts &= lefts - 1);
        let mut middling = |len| (stream.below(len) + stream.below(len) + stream.below(2)) / 2;
        Some(Cell::new(top + middling(height), lefts.trailing_zeros() as usize + middling(width)))
    }

    /// Of `samples` random white cells, the one where the longest runs cross.
    fn crowded_cell(&self, samples: usize, stream: &mut Stream) -> Cell {
        let mut random = || (1 + stream.below(self.rows - 1), 1 + stream.below(self.cols - 1));
        let cells =
            std::iter::repeat_with(&mut random).filter(|&(row, col)| self.is_white(row, col));
        let crowding = |&(row, col): &(usize, usize)| {
            let across = whole_runs(self.lines[row], 1 << col).count_ones() as usize;
            let up = (0..row).rev().take_while(|&row| self.is_white(row, col)).count();
            let down = (row..self.rows).take_while(|&row| self.is_white(row, col)).count();
            across.min(10) * (up + down).min(10)
        };
        let (row, col) = cells.take(samples).max_by_key(crowding).unwrap_or((1, 1));
        Cell::new(row, col)
    }
}

/// A bit for the left edge of each white rectangle that is `width` wide and spans all of `lines`.
pub(super) fn white_rectangles(lines: &[u64], width: usize) -> u64 {
    let tall = lines.iter().fold(u64::MAX, |tall, line| tall & line);
    (1..width).fold(tall, |lefts, col| lefts & tall >> col)
}

/// The runs of set bits in `line` that have a bit in `touched`.
fn whole_runs(line: u64, touched: u64) -> u64 {
    // A carry spreads each touched bit to the top of its run, and doubling steps back down.
    let mut runs = line & touched;
    runs |= line & !line.wrapping_add(runs);
    let mut path = line;
    for step in [1, 2, 4, 8, 16, 32] {
        runs |= path & runs >> step;
        path &= path >> step;
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Key;

    #[test]
    fn two_runs_of_nine_side_by_side_are_a_flaw() {
        let stream = &mut Key::new("flaws").stream("layout");
        let has_flaw = |(rows, cols)| BlockPattern::white(rows, cols).flaw(true, stream).is_some();
        assert_eq!([(3, 9), (9, 3), (3, 10), (10, 3)].map(has_flaw), [false, false, true, true]);
    }
}
