//! How long a puzzle resists trial and error, as a job for the lanes.
//!
//! A pass tries every wrong candidate, and removes those that singles, pointing and claiming refute.
//! That is what the forcing chains of the rating do, but it need not find the shortest.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::board::{Board, Spot};
use super::exchange::Neighbour;
use super::lanes::{self, End, Job, MAX_LANES};
use super::sweep::Boards;
use super::symbols::digits_of;
use crate::Budget;
use crate::sudoku::search::Path;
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
    path: Path,
    Neighbour { puzzle, solution }: &Neighbour,
    budget: &Budget,
) -> Result<Resistance, Halt> {
    let (clues, right) = (digits_of(&puzzle.grid), digits_of(&solution.grid));
    let board = dispatch!(path.level, simd => Board::from_symbols(simd, &clues, 0));
    let board = board.without_peers_of(&clues);
    let candidates = (0..81).flat_map(|cell| (0..9).map(move |digit| (cell, digit)));
    let wrong = candidates.filter(|&(cell, digit)| usize::from(right[cell]) != digit + 1);
    let wrong = wrong.map(|(cell, digit)| (Spot::of(cell), digit));
    let untried = wrong.filter(|&(spot, digit)| board.0[spot.word()][digit] & spot.bit() != 0);
    let (untried, in_lane) = (untried.collect(), [Default::default(); MAX_LANES]);
    let mut pass = Pass { board, narrowed: board, untried, survivors: Vec::new(), in_lane };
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
type Candidate = (Spot, usize);

/// All trials of a pass start from the same board, so their order does not matter.
struct Pass {
    board: Board,
    narrowed: Board,
    untried: Vec<Candidate>,
    survivors: Vec<Candidate>,
    in_lane: [Candidate; MAX_LANES],
}

impl<S: Simd> Job<S> for Pass {
    const HASTY: bool = false;
    const GUESSES: bool = false;

    #[inline(always)]
    fn start(&mut self, _: S, lane: usize, boards: &mut Boards<S>) -> bool {
        let Some((spot, digit)) = self.untried.pop() else { return false };
        self.in_lane[lane] = (spot, digit);
        boards.set(lane, &self.board);
        boards.rule_out(lane, spot.word(), digit, spot.rest_of_row());
        true
    }

    /// A wrong candidate is in no solution.
    #[inline(always)]
    fn solved(&mut self, _: S, _: usize, _: &Boards<S>, _: u32) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn end(&mut self, lane: usize, end: End, _: u32) {
        let (spot, digit) = self.in_lane[lane];
        match end {
            End::Exhausted => self.narrowed.0[spot.word()][digit] &= !spot.bit(),
            _ => self.survivors.push((spot, digit)),
        }
    }
}
