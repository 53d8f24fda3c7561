//! The classic techniques, on the houses of one grid.

use super::{Flow, Sheet, Sink};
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
    sheet: &Sheet<'_>,
    grid: usize,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: Sink<'_>,
) -> Result<Flow, Halt> {
    with_geometry!(&sheet.tables.grids()[grid], |geometry| {
        find_on(sheet, geometry, technique, meter, found)
    })
}

fn find_on<const W: usize>(
    sheet: &Sheet<'_>,
    geometry: &Geometry<W>,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: Sink<'_>,
) -> Result<Flow, Halt> {
    let index = |cell| sheet.tables.model.layout.index(cell);
    let mut board = grids::board(geometry, |cell| sheet.digit(index(cell)));
    // A grave takes up the whole grid, and any further rule spoils it.
    if board.is_full() || technique == Technique::BugPlus1 && !geometry.shape.allows_uniqueness {
        return Ok(Flow::Continue(()));
    }
    board.empty().iter().for_each(|at| board.keep_only(at, sheet.marks(index(geometry.cell(at)))));
    if technique == Technique::AvoidableRectangle {
        board = board.solved_from(&grids::digits_of(geometry, |cell| sheet.givens[cell]));
    }
    let is_rectangle = assumes_one_solution(technique) && technique != Technique::BugPlus1;
    let mut flow = Flow::Continue(());
    explain::find_instances(&board, technique, meter, &mut |instance| {
        let step = instance.step(&board);
        if !is_rectangle || allows_swap(sheet, &step.cells[..4]) {
            flow = found(&sheet.effects_of(&step), &|| step.clone());
        }
        flow
    })?;
    Ok(flow)
}

/// Whether no rule can tell if two digits swap places on the `corners`, which are in reading order.
fn allows_swap(sheet: &Sheet<'_>, corners: &[Cell]) -> bool {
    let corners: Vec<_> =
        corners.iter().map(|&cell| sheet.tables.model.layout.index(cell)).collect();
    // What one diagonal gains by the swap, the other loses.
    let gain =
        |cell| corners.iter().zip([1, -1, -1, 1]).find(|(at, _)| *at == cell).map_or(0, |it| it.1);
    corners.iter().flat_map(|&corner| sheet.tables.primitives_of(corner)).all(|primitive| {
        let gains = primitive.cells.iter().map(gain);
        match &primitive.condition {
            Condition::Distinct => gains.sum::<i32>() == 0,
            Condition::Sum(sum) => gains.zip(sum.weights()).map(|(a, b)| a * b).sum::<i32>() == 0,
            _ => false,
        }
    })
}
