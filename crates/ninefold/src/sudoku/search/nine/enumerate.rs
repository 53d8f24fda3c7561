//! All solutions of one puzzle, with a part of its search in each lane.
//!
//! The search goes in rounds. Each takes some pending boards, and a lane works on one until it has
//! found its quota of solutions. The guesses that it has not taken back by then leave new pending
//! boards. Nothing of that depends on the vector width, so neither does the order of the solutions.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::DEFAULT_GUESSES;
use super::bitboard::Bitboard;
use super::lanes::{self, Job, MAX_LANES, SearchEnd};
use super::sweep::LaneBoards;
use super::symbols::{Symbols, grid_of};
use crate::puzzle::engine::OnSolution;
use crate::sudoku::search::VectorPath;
use crate::support::budget::Halt;
use crate::{Budget, Grid};

/// The boards in a round, and the solutions of each. Both decide the order of the solutions.
const ROUND: usize = 256;
const QUOTA: u64 = 128;

/// Hasty guesses are cheaper than those of the batch search, and a few more are needed.
const GUESSES: u64 = 4 * DEFAULT_GUESSES;

/// The number of solutions, or `limit` if that is lower. `None` if a lane lost its patience.
pub(super) fn count(
    path: VectorPath,
    clues: &Grid,
    limit: u64,
    budget: &Budget,
) -> Result<Option<u64>, (Halt, u64)> {
    let mut search = Enumeration::new(path, clues, false);
    while search.count < limit && !search.pending.is_empty() {
        search.run_round(path, budget).map_err(|halt| (halt, search.count))?;
        if search.gave_up {
            return Ok(None);
        }
    }
    Ok(Some(search.count.min(limit)))
}

/// Hands over the solutions until `on_solution` breaks.
pub(in crate::sudoku) fn each_solution(
    path: VectorPath,
    clues: &Grid,
    budget: &Budget,
    on_solution: OnSolution<'_>,
) -> Result<(), Halt> {
    let mut search = Enumeration::new(path, clues, true);
    while !search.pending.is_empty() {
        search.run_round(path, budget)?;
        let mut solutions = search.parts.iter_mut().flat_map(|part| part.solutions.drain(..));
        if solutions.try_for_each(|solution| on_solution(grid_of(&solution))).is_break() {
            break;
        }
    }
    Ok(())
}

struct Enumeration {
    /// Disjoint boards that hold all the solutions still to come.
    pending: Vec<Bitboard>,
    keeps_solutions: bool,
    /// What became of each board that this round has started.
    parts: Vec<Subtree>,
    started: usize,
    /// Each lane's place in `parts`, and how many solutions it has found there.
    in_lane: [(usize, u64); MAX_LANES],
    count: u64,
    guesses: u64,
    gave_up: bool,
}

#[derive(Default)]
struct Subtree {
    solutions: Vec<Symbols>,
    left_over: Vec<Bitboard>,
}

impl Enumeration {
    fn new(path: VectorPath, clues: &Grid, keeps_solutions: bool) -> Self {
        Self {
            pending: vec![dispatch!(path.level, simd => Bitboard::from_grid(simd, clues))],
            keeps_solutions,
            parts: std::iter::repeat_with(Subtree::default).take(ROUND).collect(),
            started: 0,
            in_lane: [(0, 0); MAX_LANES],
            count: 0,
            guesses: 0,
            gave_up: false,
        }
    }

    fn run_round(&mut self, path: VectorPath, budget: &Budget) -> Result<(), Halt> {
        budget.check_stop()?;
        if self.guesses > budget.steps(GUESSES) {
            return Err(Halt::OutOfBudget);
        }
        self.started = 0;
        dispatch!(path.level, simd => lanes::run(simd, self, budget))?;
        // The deepest boards come out first again, which keeps the pending few.
        self.parts.iter_mut().rev().for_each(|part| self.pending.append(&mut part.left_over));
        Ok(())
    }
}

impl<S: Simd> Job<S> for Enumeration {
    const GUESSES_EARLY: bool = true;

    #[inline(always)]
    fn start(&mut self, _: S, lane: usize, boards: &mut LaneBoards<S>) -> bool {
        let Some(board) = self.pending.last().filter(|_| self.started < ROUND) else {
            return false;
        };
        boards.set(lane, board);
        self.pending.pop();
        self.in_lane[lane] = (self.started, 0);
        self.started += 1;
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
        let (part, found) = &mut self.in_lane[lane];
        *found += 1;
        self.guesses += u64::from(guesses);
        if self.keeps_solutions {
            boards.get(lane).write_symbols(simd, self.parts[*part].solutions.push_mut([0; 81]), 0);
        }
        if *found < QUOTA { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    #[inline(always)]
    fn leave(&mut self, lane: usize, unsearched: &[Bitboard]) {
        self.parts[self.in_lane[lane].0].left_over.extend_from_slice(unsearched);
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: SearchEnd, guesses: u32) {
        self.count += self.in_lane[lane].1;
        self.guesses += u64::from(guesses);
        self.gave_up |= end == SearchEnd::GaveUp;
    }
}
