//! Conflict-driven clause learning (CDCL) with lazy explanations, for Kakuro and the variants.
//!
//! The search knows no rule. A puzzle's [`Propagate`] narrows the candidates and, when asked, says
//! why. The search guesses where that ends, and learns a first-UIP clause from each dead end.

mod cdcl;
mod cell_list;
mod clauses;
mod conflict;

pub(crate) use cdcl::{Fillings, LearningSearch, Weights};
pub(crate) use cell_list::CellList;
pub(crate) use clauses::Literal;
pub(crate) use conflict::{ConflictSet, find_reason};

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
pub(crate) trait Propagate {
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
    fn propagate(&mut self) -> Result<(), Self::Cause>;

    /// The work done since the last call, for the budget.
    fn take_work(&mut self) -> u64;

    /// The open one of `cells` to guess in next. See [`dom_wdeg`].
    fn branching_cell(&self, weights: &[u64], cells: &[CellIndex]) -> Option<CellIndex>;

    /// Adds to `conflict` the lost candidates because of which `cause` fails, or would fail if the
    /// `supposed` literal were true. Raises the weights of what took part, and returns the work.
    fn explain(
        &self,
        cause: Self::Cause,
        supposed: Option<Literal>,
        conflict: &mut ConflictSet,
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
