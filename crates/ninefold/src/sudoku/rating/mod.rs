//! The rating of Sudoku Explainer 1.2.1: its techniques, in its order, with its quirks.
//!
//! Inside this module a rating is a number of tenths.

mod aligned;
mod basic;
mod chain;
mod direct;
mod early_end;
mod grave;
mod order;
mod overlap;
mod scale;
#[cfg(test)]
mod tests;
mod unique_loop;

use std::ops::RangeInclusive;

use order::Rater;
pub(super) use scale::{
    WHOLE_SCALE, band, beginner_clues, highest_with, is_on_scale, level, lowest_without,
};

use super::Sudoku;
use super::rules::{Board, Cells, Effects, with_geometry};
use crate::support::budget::{Halt, Meter};
use crate::{Budget, DigitSet, Error, Grade, Level, Rating};

/// The default budget, in steps of a few dozen machine instructions. A 9×9 puzzle rated up to 10.0
/// takes less than a hundredth of it.
const DEFAULT_STEPS: u64 = 2_000_000_000;

/// A hard minimal 16×16 puzzle is rated about 11, and takes more than [`DEFAULT_STEPS`].
const LARGE_GRID_STEPS: u64 = 8 * DEFAULT_STEPS;

/// The rating of a puzzle that no technique advances.
const UNSOLVED: u16 = 200;

/// The highest rating that singles give.
pub(super) const NAKED_SINGLE: Rating = Rating::from_tenths(23);

/// The ratings of the two intersections, which are the easiest steps that only remove.
pub(super) const POINTING: Rating = Rating::from_tenths(26);
pub(super) const CLAIMING: Rating = Rating::from_tenths(28);

/// Grades a puzzle that has one solution.
pub(super) fn grade(puzzle: &Sudoku, budget: &Budget) -> Result<Grade, Error> {
    let cells = puzzle.grid.as_slice();
    if puzzle.clue_count() == cells.len() {
        return Ok(Grade::unrated(Level::Beginner));
    }
    let [er, ep, ed] =
        with_geometry!(puzzle.geometry(), |on| ratings(Board::new(on, cells), budget))?;
    let level = level(er, puzzle.clue_count(), cells.len());
    Ok(Grade { level, er: Some(er), ep: Some(ep), ed: Some(ed) })
}

/// ER, EP and ED of a variant's grids, if the scale can finish them one grid at a time.
pub(super) fn ratings_of_grids<const W: usize>(
    mut boards: Vec<Board<W>>,
    budget: &Budget,
) -> Result<Option<[Rating; 3]>, Error> {
    match boards.len() {
        1 => ratings(boards.swap_remove(0), budget).map(Some),
        _ => Ok(overlap::ratings(boards, &mut budget.meter(LARGE_GRID_STEPS))?),
    }
}

/// ER, EP and ED.
fn ratings<const W: usize>(board: Board<W>, budget: &Budget) -> Result<[Rating; 3], Error> {
    let steps = if board.geometry().size > 9 { LARGE_GRID_STEPS } else { DEFAULT_STEPS };
    let mut rater = Rater::new(board, 0, UNSOLVED);
    let er = match rater.finish(&mut budget.meter(steps)) {
        Ok(true) => rater.er,
        Ok(false) => UNSOLVED,
        Err(halt) => {
            let so_far = Rating::from_tenths(rater.er.max(rater.tried));
            return Err(Error::from(halt).with_rating_at_least(so_far));
        }
    };
    Ok([er, rater.ep.unwrap_or(er), rater.ed.unwrap_or(er)].map(Rating::from_tenths))
}

/// How far the scale gets with steps up to some rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    /// The highest rating of the steps taken, or the lowest that was asked about.
    pub(super) highest: Rating,
    /// The cells left empty.
    pub(super) empty: usize,
    /// Whether those have lost a candidate other than by a digit that they see. No technique below
    /// [`POINTING`] leaves that.
    pub(super) has_removals: bool,
}

/// Rates a puzzle with one solution until a step would be above the `ratings`. Those below them
/// are not told apart, which is faster.
///
/// Up to 4.4, any grid that has a solution will do, and filling it proves that it has
/// no other.
pub(super) fn reach(
    puzzle: &Sudoku,
    ratings: RangeInclusive<Rating>,
    meter: &mut Meter<'_>,
) -> Result<Progress, Halt> {
    let (floor, cap) = (ratings.start().tenths(), ratings.end().tenths());
    with_geometry!(puzzle.geometry(), |geometry| {
        let mut rater = Rater::new(Board::new(geometry, puzzle.grid.as_slice()), floor, cap);
        rater.finish(meter)?;
        let (highest, empty) = (Rating::from_tenths(rater.er), rater.board.empty().len());
        Ok(Progress { highest, empty, has_removals: empty > 0 && rater.board.has_removals() })
    })
}

/// Whether steps up to `cap` fill the grid.
pub(super) fn is_within(puzzle: &Sudoku, cap: Rating, meter: &mut Meter<'_>) -> Result<bool, Halt> {
    with_geometry!(puzzle.geometry(), |geometry| {
        let board = Board::new(geometry, puzzle.grid.as_slice());
        Rater::new(board, cap.tenths(), cap.tenths()).finish(meter)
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
        board.places_of_any(digits).meets(cells).then(|| {
            let mut effects = Effects::NONE;
            effects.remove(board, cells, digits);
            Self { rating, effects }
        })
    }
}
