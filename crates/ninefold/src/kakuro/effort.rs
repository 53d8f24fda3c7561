//! A Kakuro's effort: each cell takes the longer, the more it needs before it is known.
//!
//! No times of people are at hand for Kakuro, so the seconds are estimates.

use super::Kakuro;
use super::propagate::{Propagator, Strength};
use crate::{Effort, Puzzle};

/// For a cell that the reasoning of an easy, a medium and a hard puzzle fills.
const SECONDS: [u64; Strength::OF_LEVELS.len()] = [8, 14, 24];
/// For a cell that is left until runs are reasoned about together.
const SECONDS_ACROSS_RUNS: u64 = 40;

pub(super) fn effort(puzzle: &Kakuro) -> Effort {
    let board = puzzle.board();
    let mut state = Propagator::with_givens(board, puzzle.grid());
    let (mut left, mut seconds) = (board.whites().len() - puzzle.grid().filled().count(), 0);
    for ((_, strength), each) in Strength::OF_LEVELS.into_iter().zip(SECONDS) {
        state.revisit_all(board);
        state.settle(board, strength).expect("a puzzle with a solution breaks no rule");
        seconds += each * (left - state.open_count()) as u64;
        left = state.open_count();
    }
    Effort::from_milliseconds(1000 * (seconds + SECONDS_ACROSS_RUNS * left as u64))
}
