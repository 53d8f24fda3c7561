//! Exact solving and counting.

pub(super) mod reference;

use super::Sudoku;
use crate::budget::Halt;
use crate::engine::Found;
use crate::{Budget, Error, Grid};

pub(super) fn one(puzzle: &Sudoku, limit: u64, budget: &Budget) -> Result<Found, Error> {
    reference::search(puzzle.shape(), &puzzle.grid, limit, budget)
}

pub(super) fn all(puzzles: &[&Sudoku], limit: u64, budget: &Budget) -> Vec<Result<Found, Error>> {
    puzzles.iter().map(|puzzle| one(puzzle, limit, budget)).collect()
}

/// Counts a solution, and builds it if it is one of the first two.
#[inline(always)]
fn record(found: &mut Found, solution: impl FnOnce() -> Grid) {
    match found.count {
        0 => found.first = Some(solution()),
        1 => found.second = Some(Box::new(solution())),
        _ => {}
    }
    found.count += 1;
}

/// The error for a search that was cut short after finding `count` solutions.
fn unfinished(halt: Halt, count: u64) -> Error {
    match count {
        0 => Error::from(halt).noting("no solution was found so far"),
        1 => Error::from(halt).noting("one solution was found so far"),
        _ => Error::from(halt).noting(format_args!("{count} solutions were found so far")),
    }
}
