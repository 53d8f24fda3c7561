//! The teaching order over the rules.
//!
//! Each step is the first instance of the earliest technique that applies. [`walk`] builds the
//! steps; [`attempt`] and [`finishes`] take the same way and only say where it ends.

mod course;
mod lessons;
mod walker;

use std::ops::ControlFlow;

use super::rules::{Board, with_geometry};
use super::{Sudoku, search};
use crate::engine::Start;
use crate::{Budget, Error, Step, Technique};
use course::Course;
use walker::Walker;

/// How far some techniques got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attempt {
    /// The latest technique of the teaching order that was used.
    pub(super) hardest: Option<Technique>,
    /// The cells that were left: none if the techniques finished the puzzle.
    pub(super) empty: usize,
}

/// Explains a puzzle with one solution, without building steps, until it is finished or would
/// need a technique that comes after `last`.
pub(super) fn attempt(puzzle: &Sudoku, last: Technique, budget: &Budget) -> Result<Attempt, Error> {
    if last != Technique::ForcingChain {
        return run(puzzle, Course::up_to(last), budget);
    }
    // Forcing chains finish whatever the others leave, so there is no need to look for them.
    let before = run(puzzle, Course::ALL.without(last), budget)?;
    Ok(if before.empty == 0 { before } else { Attempt { hardest: Some(last), empty: 0 } })
}

/// Whether `rules` alone finish a puzzle that has one solution or more.
pub(super) fn finishes(
    puzzle: &Sudoku,
    rules: &[Technique],
    budget: &Budget,
) -> Result<bool, Error> {
    let course = Course::of(rules);
    // The other techniques prove that there is one solution by finding it.
    if course != course.without_uniqueness() && search::one(puzzle, 2, budget)?.count != 1 {
        return Ok(false);
    }
    Ok(run(puzzle, course, budget)?.empty == 0)
}

pub(super) fn hardest(puzzle: &Sudoku, budget: &Budget) -> Result<Option<Technique>, Error> {
    Ok(attempt(puzzle, Technique::ForcingChain, budget)?.hardest)
}

pub(super) fn walk(
    puzzle: &Sudoku,
    start: &Start<'_>,
    budget: &Budget,
    on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Error> {
    let chosen = start.rules.map_or(Course::ALL, Course::of);
    let course = if start.unique { chosen } else { chosen.without_uniqueness() };
    with_geometry!(puzzle.size(), |geometry| {
        let mut board = Board::new(geometry, start.digits.as_slice());
        let marked = start.marks.into_iter().flatten().enumerate();
        for (cell, &marks) in marked.filter(|(_, marks)| !marks.is_empty()) {
            board.keep_only(cell, marks);
        }
        Ok(Walker::new(board, course, budget).walk(on_step)?)
    })
}

fn run(puzzle: &Sudoku, course: Course, budget: &Budget) -> Result<Attempt, Error> {
    with_geometry!(puzzle.size(), |geometry| {
        let board = Board::new(geometry, puzzle.grid.as_slice());
        Ok(Walker::new(board, course, budget).run()?)
    })
}
