//! Solving and counting as a job for the lanes.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::bitboard::Bitboard;
use super::lanes::{self, Job, MAX_LANES, SearchEnd};
use super::sweep::LaneBoards;
use super::{DEFAULT_GUESSES, enumerate, has_full_budget};
use crate::puzzle::engine::Found;
use crate::sudoku::search::{VectorPath, record, reference, unfinished};
use crate::support::budget::Halt;
use crate::{Budget, Error, Sudoku};

/// A puzzle with this many solutions is counted again with all lanes to itself.
const MANY: u64 = 1024;

/// Looks for up to `limit` solutions of each 9×9 puzzle.
pub(in crate::sudoku) fn all(
    path: VectorPath,
    puzzles: &[&Sudoku],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<Found, Error>> {
    if limit <= 2 * MANY || !has_full_budget(budget) {
        return in_lanes(path, puzzles, limit, budget);
    }
    let count_on = |(found, &puzzle): (Result<Found, Error>, &&Sudoku)| match found? {
        found if found.count < MANY => Ok(found),
        found => match enumerate::count(path, &puzzle.grid, limit, budget) {
            Ok(Some(count)) => Ok(Found { count, ..found }),
            Ok(None) => in_lanes(path, &[puzzle], limit, budget).swap_remove(0),
            Err((halt, count)) => Err(unfinished(halt, count)),
        },
    };
    in_lanes(path, puzzles, MANY, budget).into_iter().zip(puzzles).map(count_on).collect()
}

/// Gives each puzzle one lane.
fn in_lanes(
    path: VectorPath,
    puzzles: &[&Sudoku],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<Found, Error>> {
    let mut batch = BatchJob {
        puzzles,
        limit,
        budget,
        allowed_guesses: budget.steps(DEFAULT_GUESSES),
        answers: Vec::with_capacity(puzzles.len()),
        tasks: [None; MAX_LANES],
    };
    if let Err(halt) = dispatch!(path.level, simd => lanes::run(simd, &mut batch, budget)) {
        for task in batch.tasks.into_iter().flatten() {
            batch.cut_short(task.index, halt);
        }
        batch.answers.resize(puzzles.len(), Err(halt.into()));
    }
    batch.answers
}

struct BatchJob<'a> {
    puzzles: &'a [&'a Sudoku],
    limit: u64,
    budget: &'a Budget,
    allowed_guesses: u64,
    /// One for each puzzle that was started.
    answers: Vec<Result<Found, Error>>,
    tasks: [Option<LanePuzzle>; MAX_LANES],
}

/// The puzzle in one lane.
#[derive(Clone, Copy)]
struct LanePuzzle {
    index: usize,
    guesses: u64,
}

impl BatchJob<'_> {
    #[cold]
    fn cut_short(&mut self, index: usize, halt: Halt) {
        let count = self.answers[index].as_ref().map_or(0, |found| found.count);
        self.answers[index] = Err(unfinished(halt, count));
    }

    #[cold]
    fn hand_over(&mut self, index: usize) {
        let puzzle = self.puzzles[index];
        self.answers[index] =
            reference::search(puzzle.shape(), &puzzle.grid, self.limit, self.budget);
    }
}

impl<S: Simd> Job<S> for BatchJob<'_> {
    const GUESSES_EARLY: bool = false;

    #[inline(always)]
    fn start(&mut self, simd: S, lane: usize, boards: &mut LaneBoards<S>) -> bool {
        let index = self.answers.len();
        let Some(puzzle) = self.puzzles.get(index) else { return false };
        self.answers.push(Ok(Found::default()));
        self.tasks[lane] = Some(LanePuzzle { index, guesses: 0 });
        boards.set(lane, &Bitboard::from_grid(simd, &puzzle.grid));
        true
    }

    #[inline(always)]
    fn solved(
        &mut self,
        simd: S,
        lane: usize,
        boards: &LaneBoards<S>,
        guesses: u32,
    ) -> ControlFlow<()> {
        if let Some(task) = &mut self.tasks[lane]
            && let Ok(found) = &mut self.answers[task.index]
        {
            task.guesses += u64::from(guesses);
            if let Some(solution) = record(found, 9) {
                boards.get(lane).write_grid(simd, solution);
            }
            if found.count < self.limit && task.guesses <= self.allowed_guesses {
                return ControlFlow::Continue(());
            }
        }
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: SearchEnd, guesses: u32) {
        let Some(task) = self.tasks[lane].take() else { return };
        if task.guesses + u64::from(guesses) > self.allowed_guesses {
            self.cut_short(task.index, Halt::OutOfBudget);
        } else if end == SearchEnd::GaveUp {
            self.hand_over(task.index);
        }
    }
}
