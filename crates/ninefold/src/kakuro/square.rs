//! The cells of a Kakuro.

use super::board::Way;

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

    pub(super) fn sum(self, way: Way) -> Option<u32> {
        match (self, way) {
            (Self::Block { across, .. }, Way::Across) => across,
            (Self::Block { down, .. }, Way::Down) => down,
            (Self::White, _) => None,
        }
    }
}
