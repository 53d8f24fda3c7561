//! The rating of Sudoku Explainer 1.2.1: its techniques, in its order, with its quirks.
//!
//! Inside this module a rating is a number of tenths.

mod aligned;
mod basic;
mod chain;
mod direct;
mod grave;
mod order;
mod scale;
mod unique_loop;

use order::Rater;
pub(super) use scale::{band, beginner_clues, is_on_scale, level};

use super::Sudoku;
use super::rules::{Board, Cells, Effects, with_geometry};
use crate::budget::Halt;
use crate::{Budget, DigitSet, Error, Grade, Grid, Level, Rating};

/// The default budget. A step is about 25 machine instructions.
const DEFAULT_STEPS: u64 = 2_000_000_000;

/// The rating of a puzzle that no technique advances.
const UNSOLVED: u16 = 200;

/// Grades a puzzle that has one solution.
pub(super) fn grade(puzzle: &Sudoku, budget: &Budget) -> Result<Grade, Error> {
    let cells = puzzle.grid.as_slice();
    if puzzle.clues() == cells.len() {
        return Ok(Grade::unrated(Level::Beginner));
    }
    let [er, ep, ed] =
        with_geometry!(puzzle.size(), |geometry| { ratings(Board::new(geometry, cells), budget) })?;
    let level = level(er, puzzle.clues(), cells.len());
    Ok(Grade { level, er: Some(er), ep: Some(ep), ed: Some(ed) })
}

/// ER, EP and ED.
fn ratings<const W: usize>(board: Board<W>, budget: &Budget) -> Result<[Rating; 3], Error> {
    let mut rater = Rater::new(board, 0, UNSOLVED);
    let er = match rater.finish(&mut budget.meter(DEFAULT_STEPS)) {
        Ok(true) => rater.er,
        Ok(false) => UNSOLVED,
        Err(halt) => {
            let so_far = Rating::from_tenths(rater.er).max(*band(Level::Beginner).start());
            return Err(Error::from(halt).with_rating_at_least(so_far));
        }
    };
    Ok([er, rater.ep.unwrap_or(er), rater.ed.unwrap_or(er)].map(Rating::from_tenths))
}

/// The ER of a puzzle with one solution, unless it is above `cap`; 0.0 for a full grid.
///
/// With a cap up to 4.4, any grid that has a solution will do, and a rating proves that it has no
/// other.
pub(super) fn er_at_most(
    grid: &Grid,
    cap: Rating,
    budget: &Budget,
) -> Result<Option<Rating>, Halt> {
    er_between(grid, 0, cap.tenths(), budget)
}

/// Whether [`er_at_most`] gives a rating, which is faster to tell.
pub(super) fn is_within(grid: &Grid, cap: Rating, budget: &Budget) -> Result<bool, Halt> {
    Ok(er_between(grid, cap.tenths(), cap.tenths(), budget)?.is_some())
}

fn er_between(grid: &Grid, floor: u16, cap: u16, budget: &Budget) -> Result<Option<Rating>, Halt> {
    with_geometry!(grid.rows(), |geometry| {
        let mut rater = Rater::new(Board::new(geometry, grid.as_slice()), floor, cap);
        let er = if rater.finish(&mut budget.meter(DEFAULT_STEPS))? { rater.er } else { UNSOLVED };
        Ok((er <= cap).then_some(Rating::from_tenths(er)))
    })
}

/// One step of the scale.
struct Move<const W: usize> {
    rating: u16,
    effects: Effects<W>,
}

impl<const W: usize> Move<W> {
    /// The step that removes `digits` from `cells`, unless that changes nothing.
    fn removing(rating: u16, board: &Board<W>, cells: Cells<W>, digits: DigitSet) -> Option<Self> {
        let mut effects = Effects::NONE;
        effects.remove(board, cells, digits);
        (!effects.is_empty()).then_some(Self { rating, effects })
    }
}
