//! Exact solving and counting, which know nothing of techniques.
//!
//! | Search | Serves |
//! |---|---|
//! | [`reference`](mod@reference) | any classic size, and the rare 9×9 grid on which the others give up |
//! | [`nine::all`] | batches of 9×9 puzzles; it defines which of several solutions comes first |
//! | [`nine::one`] | a lone 9×9 puzzle with one solution or none |
//! | [`nine::each_solution`] | the solutions of a 9×9 puzzle that has many |
//! | [`nine::lines()`] | 9×9 puzzles with one solution, from text to text |

pub(super) mod nine;
pub(super) mod reference;
#[cfg(test)]
mod tests;
mod vector_path;

pub(super) use vector_path::VectorPath;

use super::{PlainLine, Sudoku};
use crate::puzzle::engine::{Found, OnSolution, with_the_rest};
use crate::support::budget::Halt;
use crate::{Budget, Error, Grid};

/// Up to this many puzzles are faster one by one than in mostly idle lanes.
const FEW: usize = 3;

/// Looks for up to `limit` solutions.
pub(super) fn one(puzzle: &Sudoku, limit: u64, budget: &Budget) -> Result<Found, Error> {
    if nine::serves(puzzle) {
        nine::one(VectorPath::in_use()?, puzzle, limit, budget)
    } else if let Some(variant) = puzzle.variant() {
        variant.search(limit, budget)
    } else {
        reference::search(puzzle.shape(), &puzzle.grid, limit, budget)
    }
}

/// The answers of [`one`] for each puzzle.
pub(super) fn all(puzzles: &[&Sudoku], limit: u64, budget: &Budget) -> Vec<Result<Found, Error>> {
    let one_alone = |puzzle: &&Sudoku| {
        budget.check_stop()?;
        one(puzzle, limit, budget)
    };
    let nines: Vec<&Sudoku> =
        puzzles.iter().copied().filter(|puzzle| nine::serves(puzzle)).collect();
    let answers = match VectorPath::in_use() {
        Ok(path) if nines.len() > FEW => nine::all(path, &nines, limit, budget),
        _ => return puzzles.iter().map(one_alone).collect(),
    };
    with_the_rest(answers, puzzles, |puzzle| nine::serves(puzzle), one_alone)
}

/// Hands over the solutions of a puzzle that has several.
pub(super) fn each_solution(
    puzzle: &Sudoku,
    budget: &Budget,
    on_solution: OnSolution<'_>,
) -> Result<(), Error> {
    if nine::serves(puzzle) {
        Ok(nine::each_solution(VectorPath::in_use()?, &puzzle.grid, budget, on_solution)?)
    } else if let Some(variant) = puzzle.variant() {
        variant.each_solution(budget, on_solution)
    } else {
        let hand_over = &mut |solution: &Grid| on_solution(solution.clone());
        Ok(reference::each_solution(puzzle.shape(), &puzzle.grid, budget, hand_over)?)
    }
}

/// Solves plain lines in the vector lanes where that pays. Returns how many of the leading `puzzles`
/// it solved.
pub fn lines(puzzles: &[PlainLine], budget: &Budget, out: &mut Vec<u8>) -> usize {
    match VectorPath::in_use() {
        Ok(path) if puzzles.len() > FEW => nine::lines(path, puzzles, budget, out),
        _ => 0,
    }
}

/// Counts a solution. If it is one of the first two, returns the empty grid to write it in.
#[inline(always)]
fn record(found: &mut Found, size: usize) -> Option<&mut Grid> {
    found.count += 1;
    match found.count {
        1 => Some(found.first.insert(Grid::new(size, size))),
        2 => Some(found.second.insert(Box::new(Grid::new(size, size)))),
        _ => None,
    }
}

/// The error for a search that was cut short after finding `count` solutions.
fn unfinished(halt: Halt, count: u64) -> Error {
    match count {
        0 => Error::from(halt).noting("no solution was found so far"),
        1 => Error::from(halt).noting("one solution was found so far"),
        _ => Error::from(halt).noting(format_args!("{count} solutions were found so far")),
    }
}
