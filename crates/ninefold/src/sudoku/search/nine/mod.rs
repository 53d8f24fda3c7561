//! The fast searches for 9×9: backtracking on bitboards, each written once for all instruction sets.
//!
//! A *lane* is one element of a SIMD vector. Most of these searches keep a board in each.
//!
//! Whatever touches vectors is `#[inline(always)]`: only then is it compiled for the instruction
//! set that `dispatch!` chose.

mod batch;
mod bitboard;
mod branch;
mod deduce;
mod dig;
mod enumerate;
mod exchange;
mod guess;
mod lanes;
mod lines;
mod lone;
mod rank;
mod stack;
mod sweep;
mod symbols;
mod trial;

use fearless_simd::dispatch;

pub(in crate::sudoku) use batch::all;
pub(in crate::sudoku) use dig::{DigTask, dig};
pub(in crate::sudoku) use enumerate::each_solution;
pub(in crate::sudoku) use exchange::{Neighbour, Placing, neighbours};
pub(in crate::sudoku) use lines::solve as lines;
pub(in crate::sudoku) use trial::{Resistance, resistance};

use super::VectorPath;
use crate::puzzle::engine::Found;
use crate::{Budget, Error, Sudoku};

/// The default budget, in guesses of the batch search.
const DEFAULT_GUESSES: u64 = 1 << 24;

/// Whether these searches know the puzzle's shape.
#[inline]
pub(super) fn serves(puzzle: &Sudoku) -> bool {
    !puzzle.is_variant() && puzzle.size() == 9
}

/// Only the batch search can tell whether a reduced budget is enough for it, so no other search
/// may answer under one.
fn has_full_budget(budget: &Budget) -> bool {
    budget.steps(DEFAULT_GUESSES) >= DEFAULT_GUESSES
}

/// The answer that [`all`] gives for this puzzle.
pub(in crate::sudoku) fn one(
    path: VectorPath,
    puzzle: &Sudoku,
    limit: u64,
    budget: &Budget,
) -> Result<Found, Error> {
    if has_full_budget(budget)
        && let Some(found) = dispatch!(path.level, simd => lone::search(simd, &puzzle.grid))
    {
        return Ok(found);
    }
    all(path, &[puzzle], limit, budget).swap_remove(0)
}

/// A 9×9 puzzle that has a solution, with the digits that singles give.
pub(in crate::sudoku) fn after_singles(path: VectorPath, puzzle: &Sudoku) -> Sudoku {
    let mut ahead = puzzle.clone();
    dispatch!(path.level, simd => lone::fill_singles(simd, &mut ahead.grid));
    ahead
}

/// A 9×9 puzzle that has a solution, with digits that singles, pointing and claiming give.
pub(in crate::sudoku) fn head_start(path: VectorPath, puzzle: &Sudoku) -> Sudoku {
    let mut ahead = puzzle.clone();
    dispatch!(path.level, simd => lone::fill_forced(simd, &mut ahead.grid));
    ahead
}
