//! Diagonal Sudoku: no digit repeats on a marked diagonal.

use crate::Cell;
use crate::constraint::decoration::{DARK, Decoration, THIN, centre, toward};
use crate::constraint::{Constraint, ConstraintType, Rule};
use crate::grid::layout::Layout;

pub(super) const DIAGONAL: Rule = Rule {
    holds: |clue, grid| grid.differ(&clue.cells),
    lower: |clue, model| model.distinct(&clue.cells),
    draw: |clue, _| {
        // It runs on into the corners of its first and last cell.
        let [first, last] = [clue.cells[0], clue.cells[clue.cells.len() - 1]].map(centre);
        let ends = [(first, last), (last, first)].map(|(end, far)| toward(end, far, -0.68));
        let points = [ends[0]].into_iter().chain(clue.cells.iter().copied().map(centre));
        vec![Decoration::line(points.chain([ends[1]]), THIN * 0.8, DARK)]
    },
    ..Rule::PLAIN
};

impl Constraint {
    /// The long diagonals of the first grid: the one from its top left corner, and the other.
    pub(crate) fn diagonals(layout: &Layout) -> [Self; 2] {
        Self::diagonals_from(layout.grids[0], layout.size)
    }

    /// Those of the grid with this top left cell.
    pub(crate) fn diagonals_from(corner: Cell, size: usize) -> [Self; 2] {
        let last = size - 1;
        let cell = |row, col| Cell::new(corner.row() + row, corner.col() + col);
        [
            Self::new(ConstraintType::Diagonal, (0..=last).map(|row| cell(row, row))),
            Self::new(ConstraintType::Diagonal, (0..=last).map(|row| cell(row, last - row))),
        ]
    }
}
