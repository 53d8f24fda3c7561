//! The fourth stage: clues go back in.

use super::groups::Groups;
use crate::Sudoku;
use crate::random::Stream;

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
