//! The fourth stage: clues go back in.

use super::groups::Groups;
use super::plan::Plan;
use crate::Sudoku;
use crate::generator::Made;
use crate::support::random::{Key, Stream};

/// A puzzle that meets the plan, with the further clues that make it easier.
pub(super) fn with_extra_clues(plan: &Plan, mut made: Made<Sudoku>, key: Key) -> Made<Sudoku> {
    if plan.extra_clues > 0 {
        let random = &mut key.stream("extra clues");
        put_back(&plan.groups, &mut made.puzzle, &made.solution, plan.extra_clues, random);
    }
    made
}

/// Gives `count` more clues at random: the next number up that whole groups can make, or all
/// that are missing if those are fewer.
pub(super) fn put_back(
    groups: &Groups,
    puzzle: &mut Sudoku,
    solution: &Sudoku,
    count: usize,
    random: &mut Stream,
) {
    let missing = groups.missing(puzzle, random);
    let mut later = groups.stock(missing.iter().copied());
    let mut wanted = later.round_up(count);
    for group in missing {
        let cells = groups.cells(group).len();
        later.remove(cells);
        if cells <= wanted && later.can_make(wanted - cells) {
            groups.put_in(group, puzzle, solution);
            wanted -= cells;
        }
    }
}
