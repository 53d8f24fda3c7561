//! The teaching order over the rules.
//!
//! Each step is the first instance of the earliest technique that applies. [`walk`] builds the
//! steps; [`attempt`] and [`finishes`] take the same way and only say where it ends.

mod finder;
mod hint;
mod lessons;
mod prune;
mod technique_set;
#[cfg(test)]
mod tests;
mod walker;

use std::ops::ControlFlow;

use super::Sudoku;
use super::rules::{AnySink, Board, Geometry, with_geometry};
use crate::puzzle::engine::{Aim, Start};
use crate::support::budget::{Halt, Meter};
use crate::{Budget, Error, Repertoire, Step, Technique};
use finder::Finder;
pub(crate) use lessons::LESSONS;
use technique_set::TechniqueSet;
use walker::Walker;

/// A step of the budget is about the work of looking at one cell or link.
const DEFAULT_STEPS: u64 = 1 << 30;

/// A hard minimal 16×16 puzzle takes hundreds of forcing chains, and more than [`DEFAULT_STEPS`].
const LARGE_GRID_STEPS: u64 = 16 * DEFAULT_STEPS;

/// How far some techniques got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attempt {
    /// The latest technique of the teaching order that was used.
    pub(super) hardest: Option<Technique>,
    /// The cells that were left: none if the techniques finished the puzzle.
    pub(super) empty: usize,
}

/// Explains a puzzle with one solution, without building steps, until it is finished or would
/// need a technique that comes after `last`. It starts from `reached`, which has the clues and
/// perhaps some digits that singles give.
pub(super) fn attempt(
    puzzle: &Sudoku,
    reached: &Sudoku,
    (repertoire, last): (Repertoire, Technique),
    meter: &mut Meter<'_>,
) -> Result<Attempt, Error> {
    let techniques = TechniqueSet::up_to(last).and(TechniqueSet::whole(repertoire));
    if last != Technique::ForcingChain {
        return run(puzzle, reached, techniques, meter);
    }
    // Forcing chains finish whatever the others leave, so there is no need to look for them.
    let before = run(puzzle, reached, techniques.without(last), meter)?;
    Ok(if before.empty == 0 { before } else { Attempt { hardest: Some(last), empty: 0 } })
}

/// Whether any of `rules` holds only for a puzzle with one solution. The others, when they finish
/// a puzzle, prove that it has one.
pub(super) fn assumes_one_solution(rules: &[Technique]) -> bool {
    TechniqueSet::of(rules) != TechniqueSet::of(rules).without_uniqueness()
}

/// Whether `rules` alone finish a puzzle, which has one solution if they
/// [assume](assumes_one_solution) so, and else one or more.
pub(super) fn finishes(
    puzzle: &Sudoku,
    rules: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<bool, Error> {
    Ok(run(puzzle, puzzle, TechniqueSet::of(rules), meter)?.empty == 0)
}

/// Hands the instances of one `technique` to `found`, the easiest first, until that breaks.
pub(super) fn find_instances<const W: usize>(
    board: &Board<W>,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: AnySink<'_, W>,
) -> Result<(), Halt> {
    Finder::new(TechniqueSet::NONE, meter).find(technique, board, found)
}

pub(super) fn hardest(
    puzzle: &Sudoku,
    repertoire: Repertoire,
    budget: &Budget,
) -> Result<Option<Technique>, Error> {
    let everything = (repertoire, Technique::ForcingChain);
    Ok(attempt(puzzle, puzzle, everything, &mut meter(puzzle, budget))?.hardest)
}

pub(super) fn walk(
    puzzle: &Sudoku,
    start: &Start<'_>,
    budget: &Budget,
    on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Error> {
    with_geometry!(puzzle.geometry(), |geometry| {
        let (board, techniques) = open(geometry, puzzle, start);
        Ok(Walker::new(board, techniques, &mut meter(puzzle, budget)).walk(on_step)?)
    })
}

pub(super) fn every_step(
    puzzle: &Sudoku,
    start: &Start<'_>,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<Step>, Error> {
    with_geometry!(puzzle.geometry(), |geometry| {
        let (board, techniques) = open(geometry, puzzle, start);
        Ok(hint::every_step(&board, techniques, limit, &mut meter(puzzle, budget))?)
    })
}

pub(super) fn shorten(
    puzzle: &Sudoku,
    start: &Start<'_>,
    steps: Vec<Step>,
    aim: Aim,
    budget: &Budget,
) -> Result<Vec<Step>, Error> {
    with_geometry!(puzzle.geometry(), |geometry| {
        let ((board, techniques), meter) =
            (open(geometry, puzzle, start), &mut meter(puzzle, budget));
        Ok(match aim {
            Aim::SameDigits => prune::prune(board, steps, techniques, meter)?,
            Aim::EasiestDigit => hint::easiest_digit(&board, steps, techniques, meter)?,
        })
    })
}

/// The board at `start`, and the techniques to use on it.
fn open<'g, const W: usize>(
    geometry: &'g Geometry<W>,
    puzzle: &Sudoku,
    start: &Start<'_>,
) -> (Board<'g, W>, TechniqueSet) {
    let mut board =
        Board::new(geometry, start.digits.as_slice()).solved_from(puzzle.grid.as_slice());
    let marked = start.marks.into_iter().flatten().enumerate();
    for (cell, &marks) in marked.filter(|(_, marks)| !marks.is_empty()) {
        board.keep_only(cell, marks);
    }
    let chosen = start
        .rules
        .map_or(TechniqueSet::whole(start.repertoire), TechniqueSet::of)
        .on(&geometry.shape);
    (board, if start.unique { chosen } else { chosen.without_uniqueness() })
}

fn meter<'a>(puzzle: &Sudoku, budget: &'a Budget) -> Meter<'a> {
    budget.meter(if puzzle.size() > 9 { LARGE_GRID_STEPS } else { DEFAULT_STEPS })
}

fn run(
    puzzle: &Sudoku,
    reached: &Sudoku,
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<Attempt, Error> {
    with_geometry!(puzzle.geometry(), |geometry| {
        let board =
            Board::new(geometry, reached.grid.as_slice()).solved_from(puzzle.grid.as_slice());
        Ok(Walker::new(board, techniques, meter).run()?)
    })
}
