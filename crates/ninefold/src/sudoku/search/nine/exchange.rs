//! The puzzles that come from exchanging one clue for any other, as a job for the lanes. The forums
//! call this {-1+1}.
//!
//! A lane takes the puzzle without one clue, and tries each candidate in its place. Two solutions
//! rule out every candidate that they share, so most need no search of their own.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::bitboard::{Bitboard, CellBit};
use super::lanes::{self, Job, MAX_LANES, SearchEnd};
use super::sweep::LaneBoards;
use super::symbols::{Symbols, digits_of, grid_of};
use crate::sudoku::search::VectorPath;
use crate::support::budget::Halt;
use crate::{Budget, Grid, Sudoku};

/// A puzzle with one solution, and that solution.
pub(in crate::sudoku) struct Neighbour {
    pub(in crate::sudoku) puzzle: Sudoku,
    pub(in crate::sudoku) solution: Sudoku,
}

/// Where a clue may go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sudoku) enum Placing {
    Anywhere,
    /// In its own cell, or where its box has no other clue in its row or column. Two clues there give
    /// easy steps, and the hardest puzzles have few such pairs.
    Apart,
}

fn is_crowded(clues: &Symbols, cell: usize) -> bool {
    let (row, col) = (cell / 9, cell % 9);
    (0..3).any(|at| clues[row * 9 + col / 3 * 3 + at] | clues[(row / 3 * 3 + at) * 9 + col] != 0)
}

/// The neighbours of 9×9 `puzzles`, in an order that does not depend on the vector width.
pub(in crate::sudoku) fn neighbours(
    path: VectorPath,
    puzzles: &[Sudoku],
    placing: Placing,
    budget: &Budget,
) -> Result<Vec<Neighbour>, Halt> {
    let mut removals = Vec::new();
    for clues in puzzles.iter().map(|puzzle| digits_of(&puzzle.grid)) {
        removals.extend((0..81).filter(|&cell| clues[cell] != 0).map(|cell| (clues, cell)));
    }
    let mut job = Exchanging { removals, placing, tasks: Default::default(), found: Vec::new() };
    dispatch!(path.level, simd => lanes::run(simd, &mut job, budget))?;
    Ok(job.found.into_iter().flatten().collect())
}

struct Exchanging {
    placing: Placing,
    /// The clues of a puzzle, and the cell that is to lose its own.
    removals: Vec<(Symbols, usize)>,
    tasks: [Option<LaneRemoval>; MAX_LANES],
    /// For each removal that was started.
    found: Vec<Vec<Neighbour>>,
}

/// The removal in one lane.
struct LaneRemoval {
    index: usize,
    clues: Symbols,
    board: Bitboard,
    untried: Bitboard,
    /// The candidate on trial, with its digit counted from 0, and its first solution.
    cell: usize,
    digit: usize,
    solution: Option<Bitboard>,
    is_unique: bool,
}

impl LaneRemoval {
    #[inline(always)]
    fn new<S: Simd>(
        simd: S,
        index: usize,
        (mut clues, cell): (Symbols, usize),
        placing: Placing,
    ) -> Self {
        let removed = usize::from(std::mem::take(&mut clues[cell]) - 1);
        let board = Bitboard::from_symbols(simd, &clues, 0).without_peers_of(&clues);
        let mut untried = board;
        untried.0[CellBit::of(cell).word()][removed] &= !CellBit::of(cell).bit();
        for crowded in
            (0..81).filter(|&it| placing == Placing::Apart && it != cell && is_crowded(&clues, it))
        {
            let cell_bit = CellBit::of(crowded);
            untried.0[cell_bit.word()].iter_mut().for_each(|places| *places &= !cell_bit.bit());
        }
        Self { index, clues, board, untried, cell: 0, digit: 0, solution: None, is_unique: false }
    }

    /// Moves on to the next candidate, and tells whether there is one.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.solution = None;
        while self.cell < 81 {
            let cell_bit = CellBit::of(self.cell);
            let places = &mut self.untried.0[cell_bit.word()];
            if self.clues[self.cell] == 0
                && let Some(digit) = places.iter().position(|places| places & cell_bit.bit() != 0)
            {
                places[digit] &= !cell_bit.bit();
                self.digit = digit;
                return true;
            }
            self.cell += 1;
        }
        false
    }

    /// The puzzle with the candidate on trial, which has this one solution.
    #[inline(always)]
    fn neighbour<S: Simd>(&self, simd: S, solution: Bitboard) -> Neighbour {
        let mut clues = self.clues;
        clues[self.cell] = self.digit as u8 + 1;
        let mut digits = Grid::new(9, 9);
        solution.write_grid(simd, &mut digits);
        Neighbour { puzzle: Sudoku::classic(grid_of(&clues)), solution: Sudoku::classic(digits) }
    }
}

impl<S: Simd> Job<S> for Exchanging {
    const GUESSES_EARLY: bool = true;

    #[inline(always)]
    fn start(&mut self, simd: S, lane: usize, boards: &mut LaneBoards<S>) -> bool {
        if let Some(task @ LaneRemoval { solution: Some(solution), is_unique: true, .. }) =
            &self.tasks[lane]
        {
            self.found[task.index].push(task.neighbour(simd, *solution));
        }
        loop {
            if let Some(task) = &mut self.tasks[lane]
                && task.advance()
            {
                let cell_bit = CellBit::of(task.cell);
                boards.set(lane, &task.board);
                boards.rule_out(lane, cell_bit.word(), task.digit, cell_bit.rest_of_row());
                return true;
            }
            let index = self.found.len();
            let Some(&removal) = self.removals.get(index) else { return false };
            self.tasks[lane] = Some(LaneRemoval::new(simd, index, removal, self.placing));
            self.found.push(Vec::new());
        }
    }

    #[inline(always)]
    fn solved(&mut self, _: S, lane: usize, boards: &LaneBoards<S>, _: u32) -> ControlFlow<()> {
        let Some(task) = &mut self.tasks[lane] else { return ControlFlow::Break(()) };
        let second = boards.get(lane);
        let Some(first) = task.solution.replace(second) else { return ControlFlow::Continue(()) };
        let shared = first.0.as_flattened().iter().zip(second.0.as_flattened());
        for (untried, (first, second)) in task.untried.0.as_flattened_mut().iter_mut().zip(shared) {
            *untried &= !(first & second);
        }
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: SearchEnd, _: u32) {
        if let Some(task) = &mut self.tasks[lane] {
            task.is_unique = end == SearchEnd::Exhausted;
        }
    }
}
