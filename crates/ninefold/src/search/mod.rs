//! Conflict-driven search with clause learning, for Kakuro and for the variants of Sudoku.
//!
//! It knows no rule. A puzzle's [`Propagation`] narrows the candidates and says why; the search
//! guesses where that ends, and learns a clause from each dead end (first UIP).

mod blame;
mod cell_list;
mod clauses;
mod descent;

pub(crate) use blame::{Blame, obstacles};
pub(crate) use cell_list::CellList;
pub(crate) use clauses::Claim;
pub(crate) use descent::{Fillings, Search, Weights};

use crate::DigitSet;
use crate::grid::CellIndex;

/// A cell lost candidates.
#[derive(Clone, Copy)]
pub(crate) struct Change<Cause> {
    pub(crate) cell: CellIndex,
    pub(crate) before: DigitSet,
    /// The rule that showed it; `None` if the caller made the change.
    pub(crate) cause: Option<Cause>,
}

/// The candidates of a puzzle, its rules for narrowing them, and a trail to undo that.
///
/// A cell with one candidate counts as filled.
pub(crate) trait Propagation {
    /// Names a rule.
    type Cause: Copy;

    fn marks(&self, cell: CellIndex) -> DigitSet;

    /// The changes so far, oldest first.
    fn trail(&self) -> &[Change<Self::Cause>];

    /// Leaves `cell` these candidates.
    fn set(&mut self, cell: CellIndex, marks: DigitSet);

    /// Takes back all but the first `len` changes.
    fn undo_to(&mut self, len: usize);

    /// Draws all conclusions from the changes so far.
    ///
    /// # Errors
    /// A rule that can no longer be kept.
    fn settle(&mut self) -> Result<(), Self::Cause>;

    /// The steps of work since the last call.
    fn take_work(&mut self) -> u64;

    /// The open one of `cells` that is best guessed at.
    fn most_urgent(&self, weights: &[u64], cells: &[CellIndex]) -> Option<CellIndex>;

    /// Blames the lost candidates because of which `cause` cannot be kept, or not with the
    /// `supposed` claim, and raises the weights of what took part. Returns the work.
    fn blame(
        &self,
        cause: Self::Cause,
        supposed: Option<Claim>,
        blame: &mut Blame,
        weights: &mut Weights,
    ) -> u64;
}

/// The dom/wdeg heuristic: the first of the open `cells` with the most weight for each of its
/// candidates. Each comes with its weight and its number of candidates.
#[inline]
pub(crate) fn dom_wdeg(cells: impl Iterator<Item = (CellIndex, u64, usize)>) -> Option<CellIndex> {
    let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
    for (cell, weight, count) in cells {
        if weight * best_count > best_weight * count as u64 {
            (best, best_weight, best_count) = (Some(cell), weight, count as u64);
        }
    }
    best
}
