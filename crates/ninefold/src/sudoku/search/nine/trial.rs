//! How long a puzzle resists trial and error (failed literal probing), as a job for the lanes.
//!
//! A pass tries every wrong candidate, and removes those that singles, pointing and claiming refute.
//! That is what the forcing chains of the rating do, but it need not find the shortest.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::bitboard::{Bitboard, CellBit};
use super::exchange::Neighbour;
use super::lanes::{self, Job, MAX_LANES, SearchEnd};
use super::sweep::LaneBoards;
use super::symbols::digits_of;
use crate::Budget;
use crate::sudoku::search::VectorPath;
use crate::support::budget::Halt;

/// The greater, the harder.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sudoku) struct Resistance {
    /// The wrong candidates that no pass refutes. Only nested chains remove those.
    pub(in crate::sudoku) unrefuted: usize,
    /// Those that are left after each pass, times the number of passes before it. The first pass does not
    /// count, since a puzzle that resists only that one is a dead end for a search.
    lasting: usize,
}

pub(in crate::sudoku) fn resistance(
    path: VectorPath,
    Neighbour { puzzle, solution }: &Neighbour,
    budget: &Budget,
) -> Result<Resistance, Halt> {
    let (clues, right) = (digits_of(&puzzle.grid), digits_of(&solution.grid));
    let board = dispatch!(path.level, simd => Bitboard::from_symbols(simd, &clues, 0));
    let board = board.without_peers_of(&clues);
    let candidates = (0..81).flat_map(|cell| (0..9).map(move |digit| (cell, digit)));
    let wrong = candidates.filter(|&(cell, digit)| usize::from(right[cell]) != digit + 1);
    let wrong = wrong.map(|(cell, digit)| (CellBit::of(cell), digit));
    let untried =
        wrong.filter(|&(cell_bit, digit)| board.0[cell_bit.word()][digit] & cell_bit.bit() != 0);
    let (untried, in_lane) = (untried.collect(), [Default::default(); MAX_LANES]);
    let mut pass = TrialPass { board, narrowed: board, untried, survivors: Vec::new(), in_lane };
    let (mut lasting, mut passes) = (0, 0);
    while !pass.untried.is_empty() {
        dispatch!(path.level, simd => lanes::run(simd, &mut pass, budget))?;
        if pass.narrowed == pass.board {
            break;
        }
        lasting += passes * pass.survivors.len();
        passes += 1;
        pass.board = pass.narrowed;
        std::mem::swap(&mut pass.untried, &mut pass.survivors);
    }
    Ok(Resistance { unrefuted: pass.survivors.len(), lasting })
}

/// A cell, and a digit counted from 0.
type CandidateBit = (CellBit, usize);

/// All trials of a pass start from the same board, so their order does not matter.
struct TrialPass {
    board: Bitboard,
    narrowed: Bitboard,
    untried: Vec<CandidateBit>,
    survivors: Vec<CandidateBit>,
    in_lane: [CandidateBit; MAX_LANES],
}

impl<S: Simd> Job<S> for TrialPass {
    const GUESSES_EARLY: bool = false;
    const GUESSES: bool = false;

    #[inline(always)]
    fn start(&mut self, _: S, lane: usize, boards: &mut LaneBoards<S>) -> bool {
        let Some((cell_bit, digit)) = self.untried.pop() else { return false };
        self.in_lane[lane] = (cell_bit, digit);
        boards.set(lane, &self.board);
        boards.rule_out(lane, cell_bit.word(), digit, cell_bit.rest_of_row());
        true
    }

    /// A wrong candidate is in no solution.
    #[inline(always)]
    fn solved(&mut self, _: S, _: usize, _: &LaneBoards<S>, _: u32) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: SearchEnd, _: u32) {
        let (cell_bit, digit) = self.in_lane[lane];
        match end {
            SearchEnd::Exhausted => self.narrowed.0[cell_bit.word()][digit] &= !cell_bit.bit(),
            _ => self.survivors.push((cell_bit, digit)),
        }
    }
}
