//! Exact solving and counting.

use super::Sudoku;
use crate::engine::Found;
use crate::{Budget, Error};

pub(super) fn one(_: &Sudoku, _limit: u64, _: &Budget) -> Result<Found, Error> {
    Err(Error::impossible("the search is not written yet"))
}

pub(super) fn all(puzzles: &[&Sudoku], limit: u64, budget: &Budget) -> Vec<Result<Found, Error>> {
    puzzles.iter().map(|puzzle| one(puzzle, limit, budget)).collect()
}
