//! Windoku and extra regions: no digit repeats in a shaded area.

use crate::Cell;
use crate::constraint::decoration::{Decoration, PALE};
use crate::constraint::{Constraint, ConstraintType, Rule};
use crate::grid::layout::{Layout, Regions};

pub(super) const WINDOW: Rule = Rule {
    holds: |clue, grid| grid.differ(&clue.cells),
    lower: |clue, model| {
        model.distinct(&clue.cells);
        let windows = Constraint::windows(model.layout);
        let is_there = |window| model.constraints.binary_search(window).is_ok();
        if windows.last() == Some(clue)
            && model.layout.is_one_grid()
            && windows.iter().all(is_there)
        {
            hidden_windows(model.size()).iter().for_each(|cells| model.hidden_house(cells));
        }
    },
    draw: |clue, _| vec![Decoration::Shade { cells: clue.cells.to_vec(), ink: PALE }],
    ..Rule::PLAIN
};

pub(super) const EXTRA_REGION: Rule = Rule {
    // Unlike windows, two of them may touch, so each has an outline.
    draw: |clue, _| {
        let cells = clue.cells.to_vec();
        let shade = Decoration::Shade { cells: cells.clone(), ink: [0xd9, 0xe4, 0xd2] };
        vec![shade, Decoration::Cage { cells, label: String::new() }]
    },
    ..WINDOW
};

/// The three rows through two windows hold each digit three times, and those windows twice. So the
/// rest of those rows is a house too. The same goes for columns, and for the cells that are then
/// left.
fn hidden_windows(size: usize) -> Vec<Vec<Cell>> {
    let side = size.isqrt();
    // 0 for a line between the windows.
    let band = |line: usize| if line.is_multiple_of(side + 1) { 0 } else { 1 + line / (side + 1) };
    let house = |bands: (usize, usize)| {
        let cells = (0..size * size).map(|at| Cell::new(at / size, at % size));
        cells.filter(|cell| (band(cell.row()), band(cell.col())) == bands).collect()
    };
    let hidden = (0..side).map(|cols| (0, cols)).chain((1..side).map(|rows| (rows, 0)));
    hidden.filter(|_| side * side == size).map(house).collect()
}

impl Constraint {
    /// The windows of a windoku: boxes that stand one cell from the border and from each other.
    pub(crate) fn windows(layout: &Layout) -> Vec<Self> {
        let (height, width) = Regions::squarest(layout.size);
        let starts = |side: usize| (1..layout.size - side).step_by(side + 1);
        let window = |(top, left): (usize, usize)| {
            let cells = (0..layout.size).map(|at| Cell::new(top + at / width, left + at % width));
            Self::new(ConstraintType::Window, cells)
        };
        starts(height)
            .flat_map(|top| starts(width).map(move |left| (top, left)))
            .map(window)
            .collect()
    }
}
