//! The classic techniques, on the houses of one grid.

use super::{Flow, OnDeduction, VariantBoard};
use crate::model::Condition;
use crate::sudoku::explain;
use crate::sudoku::rules::{Geometry, with_geometry};
use crate::sudoku::variant::grids;
use crate::support::budget::{Halt, Meter};
use crate::{Cell, Technique};

pub(super) fn assumes_one_solution(technique: Technique) -> bool {
    explain::assumes_one_solution(&[technique])
}

pub(super) fn find(
    board: &VariantBoard<'_>,
    grid: usize,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: OnDeduction<'_>,
) -> Result<Flow, Halt> {
    with_geometry!(&board.tables.grids()[grid], |geometry| {
        find_on(board, geometry, technique, meter, found)
    })
}

fn find_on<const W: usize>(
    board: &VariantBoard<'_>,
    geometry: &Geometry<W>,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: OnDeduction<'_>,
) -> Result<Flow, Halt> {
    let index = |cell| board.tables.model.layout.index(cell);
    let mut grid_board = grids::board(geometry, |cell| board.digit(index(cell)));
    // A BUG spans the whole grid, so any further rule spoils it.
    if grid_board.is_full() || technique == Technique::BugPlus1 && !geometry.shape.allows_uniqueness
    {
        return Ok(Flow::Continue(()));
    }
    grid_board
        .empty()
        .iter()
        .for_each(|at| grid_board.keep_only(at, board.marks(index(geometry.cell(at)))));
    if technique == Technique::AvoidableRectangle {
        grid_board = grid_board.solved_from(&grids::digits_of(geometry, |cell| board.givens[cell]));
    }
    let is_rectangle = assumes_one_solution(technique) && technique != Technique::BugPlus1;
    let mut flow = Flow::Continue(());
    explain::find_instances(&grid_board, technique, meter, &mut |instance| {
        let step = instance.step(&grid_board);
        if !is_rectangle || allows_swap(board, &step.cells[..4]) {
            flow = found(&board.effects_of(&step), &|| step.clone());
        }
        flow
    })?;
    Ok(flow)
}

/// Whether no rule can tell if two digits swap places on the `corners`, which are in reading order.
fn allows_swap(board: &VariantBoard<'_>, corners: &[Cell]) -> bool {
    let corners: Vec<_> =
        corners.iter().map(|&cell| board.tables.model.layout.index(cell)).collect();
    // What one diagonal gains by the swap, the other loses.
    let gain =
        |cell| corners.iter().zip([1, -1, -1, 1]).find(|(at, _)| *at == cell).map_or(0, |it| it.1);
    corners.iter().flat_map(|&corner| board.tables.primitives_of(corner)).all(|primitive| {
        let gains = primitive.cells.iter().map(gain);
        match &primitive.condition {
            Condition::Distinct => gains.sum::<i32>() == 0,
            Condition::Sum(sum) => gains.zip(sum.weights()).map(|(a, b)| a * b).sum::<i32>() == 0,
            _ => false,
        }
    })
}
