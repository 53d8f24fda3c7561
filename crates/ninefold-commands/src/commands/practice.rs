//! The point in a puzzle at which a technique is the next thing to see.

use ninefold::{AnyPuzzle, Hint, Position, Puzzle, Solver, Technique};

use crate::Failure;

/// The position, with a mark for every candidate, at which a hint starts with `technique`, which must
/// be the puzzle's hardest.
pub(super) fn position(
    puzzle: &AnyPuzzle,
    technique: Technique,
    solver: &Solver,
) -> Result<Position<AnyPuzzle>, Failure> {
    let mut position = Position::new(puzzle.clone());
    for step in solver.explain(&position)? {
        if step.technique() == technique
            && let Some(found) = follow_hints(position.clone(), technique, solver)?
        {
            return Ok(found);
        }
        position.apply(&step)?;
    }
    Err(Failure::refused(format!("no hint in this puzzle starts with {technique}")))
}

/// A Kakuro's hint may take another way than its explanation, and come to `technique` later.
fn follow_hints(
    mut position: Position<AnyPuzzle>,
    technique: Technique,
    solver: &Solver,
) -> Result<Option<Position<AnyPuzzle>>, Failure> {
    loop {
        pencil_in(&mut position)?;
        match solver.hint(&position)? {
            Hint::Steps(steps) if steps[0].technique() == technique => return Ok(Some(position)),
            Hint::Steps(steps) => position.apply(&steps[0])?,
            _ => return Ok(None),
        }
    }
}

/// Gives every empty cell its candidates as marks.
pub(super) fn pencil_in(position: &mut Position<AnyPuzzle>) -> Result<(), Failure> {
    for cell in position.puzzle().grid().cells() {
        if position.puzzle().takes_digit(cell) {
            position.mark(cell, position.candidates(cell))?;
        }
    }
    Ok(())
}
