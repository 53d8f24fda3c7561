//! What the stages pass on to each other.

use crate::sudoku::search::nine::DigTask;
use crate::support::budget::Meter;
use crate::support::random::Key;
use crate::{Budget, Sudoku};

/// A puzzle on its way through the stages.
#[derive(Clone)]
pub(super) struct Draft {
    /// The source of its random streams.
    pub(super) key: Key,
    pub(super) solution: Sudoku,
    pub(super) puzzle: Sudoku,
    /// The groups of clues that digging will try, by their numbers.
    pub(super) order: Vec<u8>,
}

impl Draft {
    pub(super) fn task(&mut self) -> DigTask<'_> {
        DigTask { puzzle: &mut self.puzzle, order: &self.order }
    }
}

/// What the work on one puzzle may take.
pub(super) struct Work<'a> {
    /// Counts all its drafts together, in the steps of the rating.
    pub(super) meter: Meter<'a>,
    /// For exact searches, which are charged to the meter at a flat rate.
    pub(super) budget: &'a Budget,
}
