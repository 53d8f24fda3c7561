//! Solving lines of text into lines of text, as a job for the lanes.
//!
//! On easy puzzles, building a grid and an answer for each costs more than the search. This job
//! builds nothing, and lets idle lanes help with the last puzzles. That changes the order of the
//! guesses, so it answers only where the order cannot show: when there is one solution.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::board::Board;
use super::has_full_budget;
use super::lanes::{self, End, Job, MAX_LANES};
use super::sweep::Boards;
use crate::Budget;
use crate::sudoku::PlainLine;
use crate::sudoku::search::Path;

/// Appends the solutions of `puzzles` to `out`, up to the first puzzle that is not proved to have
/// exactly one. Returns how many those are.
pub(in crate::sudoku) fn solve(
    path: Path,
    puzzles: &[PlainLine],
    budget: &Budget,
    out: &mut Vec<u8>,
) -> usize {
    if !has_full_budget(budget) {
        return 0;
    }
    let start = out.len();
    out.resize(start + size_of_val(puzzles), 0);
    let solutions = out[start..].as_chunks_mut().0;
    let mut lines = Lines { puzzles, solutions, started: 0, in_lane: [0; MAX_LANES] };
    let run = dispatch!(path.level, simd => lanes::run(simd, &mut lines, budget));
    let searched = &lines.solutions[..run.map_or(0, |()| lines.puzzles.len())];
    let proved = searched.iter().take_while(|solution| is_written(solution)).count();
    out.truncate(start + size_of_val(&puzzles[..proved]));
    proved
}

fn is_written([.., end]: &PlainLine) -> bool {
    *end == b'\n'
}

struct Lines<'a> {
    /// Cut off before any puzzle that has a second solution or takes too long.
    puzzles: &'a [PlainLine],
    solutions: &'a mut [PlainLine],
    started: usize,
    /// The index of each lane's puzzle.
    in_lane: [usize; MAX_LANES],
}

impl<S: Simd> Job<S> for Lines<'_> {
    const HASTY: bool = false;

    #[inline(always)]
    fn start(&mut self, simd: S, lane: usize, boards: &mut Boards<S>) -> bool {
        let Some([cells @ .., _]) = self.puzzles.get(self.started) else { return false };
        boards.set(lane, &Board::from_symbols(simd, cells, b'0'));
        self.in_lane[lane] = self.started;
        self.started += 1;
        true
    }

    #[inline(always)]
    fn share(&mut self, from: usize, to: usize) -> bool {
        self.in_lane[to] = self.in_lane[from];
        self.in_lane[from] < self.puzzles.len()
    }

    #[inline(always)]
    fn solved(&mut self, simd: S, lane: usize, boards: &Boards<S>, _: u32) -> ControlFlow<()> {
        let solution = &mut self.solutions[self.in_lane[lane]];
        if is_written(solution) {
            return ControlFlow::Break(());
        }
        let [cells @ .., end] = solution;
        boards.get(lane).write_symbols(simd, cells, b'0');
        *end = b'\n';
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: End, _: u32) {
        if end != End::Exhausted {
            self.puzzles = self.puzzles.get(..self.in_lane[lane]).unwrap_or(self.puzzles);
        }
    }
}
