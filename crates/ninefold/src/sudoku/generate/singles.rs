//! Quick questions about what hidden and naked singles can do.

use crate::Sudoku;
use crate::sudoku::rules::{Board, Cells, Effects, Flow, Instance, Single, with_geometry};

/// Whether singles fill these cells of a puzzle that has a solution.
pub(super) fn singles_fill(puzzle: &Sudoku, cells: &[u8]) -> bool {
    with_geometry!(puzzle.geometry(), |geometry| {
        let wanted = cells.iter().fold(Cells::EMPTY, |set, &cell| set | Cells::of(cell.into()));
        !place_singles(Board::new(geometry, puzzle.grid.as_slice()), wanted).meets(wanted)
    })
}

/// The cells that are still empty when singles run out.
pub(super) fn left_by_singles(puzzle: &Sudoku) -> Vec<u8> {
    with_geometry!(puzzle.geometry(), |geometry| {
        let board = Board::new(geometry, puzzle.grid.as_slice());
        let empty = board.empty();
        place_singles(board, empty).iter().map(|cell| cell as u8).collect()
    })
}

/// Places singles until the `wanted` cells are filled or none is left, and returns the empty cells.
fn place_singles<const W: usize>(mut board: Board<W>, wanted: Cells<W>) -> Cells<W> {
    while board.empty().meets(wanted) {
        let mut effects = Effects::NONE;
        let mut place = |single: &Single| {
            single.add_effects(&board, &mut effects);
            Flow::Continue(())
        };
        let _ = Single::naked(&board, &mut place);
        let _ =
            Single::hidden(&board, board.empty(), &board.geometry().boxes_rows_columns, &mut place);
        if effects.is_empty() {
            break;
        }
        board.apply(&effects);
    }
    board.empty()
}
