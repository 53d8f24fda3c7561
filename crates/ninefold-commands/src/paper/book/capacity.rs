//! The limits on a book's size. They exist because all its puzzles are in memory at once.

use crate::Failure;
use crate::paper::setting::MOST_PUZZLES;

/// Each Kakuro has a layout of its own, so its cells take many times the memory of a Sudoku's.
const MOST_KAKURO_CELLS: usize = 1_500_000;

/// What is left of a book's limits.
pub(super) struct Capacity {
    puzzles: usize,
    kakuro_cells: usize,
}

impl Capacity {
    pub(super) const WHOLE: Self = Self { puzzles: MOST_PUZZLES, kakuro_cells: MOST_KAKURO_CELLS };

    /// Takes the room for `count` puzzles of `kakuro_cells` each, which is 0 for a Sudoku.
    pub(super) fn take(&mut self, count: usize, kakuro_cells: usize) -> Result<(), Failure> {
        let refusal = |limit| Failure::refused(format!("the limit for a book is {limit}"));
        self.puzzles = (self.puzzles.checked_sub(count))
            .ok_or_else(|| refusal(format!("{MOST_PUZZLES} puzzles")))?;
        self.kakuro_cells = (self.kakuro_cells.checked_sub(count.saturating_mul(kakuro_cells)))
            .ok_or_else(|| refusal(format!("{MOST_KAKURO_CELLS} cells of Kakuro")))?;
        Ok(())
    }
}
