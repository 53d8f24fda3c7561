//! A Kakuro's level and effort. Both come from how far the reasoning of each level gets.
//!
//! No times of people are at hand for Kakuro, so the seconds are estimates.

use super::Kakuro;
use super::propagate::{RunPropagator, Strength};
use crate::{Effort, Level, Puzzle};

/// For a cell that the reasoning of an easy, a medium and a hard puzzle fills.
const SECONDS: [u64; Strength::OF_LEVELS.len()] = [8, 14, 24];
/// For a cell that is left until runs are reasoned about together.
const SECONDS_ACROSS_RUNS: u64 = 40;

pub(super) fn level(puzzle: &Kakuro) -> Level {
    open_after_levels(puzzle).find(|&(_, open)| open == 0).map_or(Level::Expert, |(level, _)| level)
}

pub(super) fn effort(puzzle: &Kakuro) -> Effort {
    let (mut left, mut seconds) =
        (puzzle.graph().whites().len() - puzzle.grid().filled().count(), 0);
    for ((_, open), each) in open_after_levels(puzzle).zip(SECONDS) {
        seconds += each * (left - open) as u64;
        left = open;
    }
    Effort::from_milliseconds(1000 * (seconds + SECONDS_ACROSS_RUNS * left as u64))
}

/// Each level with the number of cells that it leaves open. A contradiction ends the list.
fn open_after_levels(puzzle: &Kakuro) -> impl Iterator<Item = (Level, usize)> {
    let graph = puzzle.graph();
    let mut state = RunPropagator::with_givens(graph, puzzle.grid());
    Strength::OF_LEVELS.into_iter().map_while(move |(level, strength)| {
        state.revisit_all(graph);
        state.propagate(graph, strength).ok().map(|()| (level, state.open_count()))
    })
}
