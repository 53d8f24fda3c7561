//! Sums outside the grid: a little killer's along a diagonal, and a frame's over the first cells.

use super::sum::SUM;
use crate::Technique;
use crate::constraint::decoration::{BLACK, Decoration, THIN, centre, outside, toward};
use crate::constraint::{Constraint, Order, Rule};
use crate::grid::layout::Layout;

pub(super) const LITTLE_KILLER: Rule =
    Rule { order: Order::Path, technique: Technique::Bounds, draw: little_killer, ..SUM };

pub(super) const FRAME: Rule = Rule {
    order: Order::Path,
    cells: 2..=usize::MAX,
    draw: |clue, _| {
        // The bar tells it from the other numbers outside a grid.
        let ([x, y], [ux, uy]) = (outside(&clue.cells, 0.62), outside(&clue.cells, 0.92));
        let [right, down] = [uy - y, ux - x];
        let bar = Decoration::line([[x - right, y - down], [x + right, y + down]], THIN, BLACK);
        vec![Decoration::label(outside(&clue.cells, 1.0), clue.number(), 0.42), bar]
    },
    ..SUM
};

/// The sum, and an arrow from it that points along the diagonal.
fn little_killer(clue: &Constraint, layout: &Layout) -> Vec<Decoration> {
    let first = centre(clue.cells[0]);
    let from = match clue.cells.get(1).map(|&second| centre(second)) {
        Some(second) => [0, 1].map(|axis| first[axis] - (second[axis] - first[axis]).signum()),
        // A corner cell is its own diagonal, which runs across that corner.
        None => {
            let is_left = 2 * clue.cells[0].col() < layout.cols;
            let is_top = 2 * clue.cells[0].row() < layout.rows;
            [
                first[0] + if is_left { -1.0 } else { 1.0 },
                first[1] + if is_top { 1.0 } else { -1.0 },
            ]
        }
    };
    let [tail, tip] = [0.32, 0.62].map(|far| toward(from, first, far));
    vec![
        Decoration::label(toward(from, first, -0.04), clue.number(), 0.4),
        Decoration::line([tail, tip], THIN, BLACK),
        Decoration::chevron(tail, tip, 0.15, BLACK),
    ]
}
