//! The cells of a Kakuro.

use super::graph::Direction;

/// What a cell of a Kakuro is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// It takes a digit.
    White,
    /// It takes none, and may hold the sums of the runs that start beside it.
    Block {
        /// The sum of the run below.
        down: Option<u32>,
        /// The sum of the run to the right.
        across: Option<u32>,
    },
}

impl Square {
    pub(super) const BLANK: Self = Self::Block { down: None, across: None };

    pub(super) fn sum(self, direction: Direction) -> Option<u32> {
        match (self, direction) {
            (Self::Block { across, .. }, Direction::Across) => across,
            (Self::Block { down, .. }, Direction::Down) => down,
            (Self::White, _) => None,
        }
    }
}
