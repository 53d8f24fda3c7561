//! Conflict analysis: tracing a dead end back to its causes.

use super::{CellIndex, CellList, Change, Literal, Propagate};
use crate::DigitSet;

/// The removals that are *blamed* for a dead end. No solution lacks all of these candidates.
pub(crate) struct ConflictSet {
    /// The candidates before any guess. What was lost by then is never blamed.
    pub(super) at_root: Vec<DigitSet>,
    digits: Vec<DigitSet>,
    /// Includes every cell with blamed digits.
    cells: CellList,
    /// For each cell, what it lost since the latest guess.
    recent: Vec<DigitSet>,
    /// How many cells have blamed digits among those.
    pub(super) recent_cells: usize,
}

impl ConflictSet {
    pub(super) fn new(cell_count: usize) -> Self {
        let none = vec![DigitSet::EMPTY; cell_count];
        let cells = CellList::new(cell_count);
        Self { at_root: none.clone(), digits: none.clone(), cells, recent: none, recent_cells: 0 }
    }

    /// Notes what was lost in the changes from `at` on as recent.
    pub(super) fn begin(&mut self, state: &impl Propagate, at: usize) {
        for &Change { cell, before, .. } in &state.trail()[at..] {
            self.cells.insert(cell);
            self.recent[usize::from(cell)] |= before - state.marks(cell);
        }
    }

    /// The blamed digits that `change` removed, if all later changes to its cell are undone.
    pub(super) fn share_of<Cause>(&self, change: &Change<Cause>) -> DigitSet {
        self.digits[usize::from(change.cell)] & change.before
    }

    /// The candidates of `cell` before any guess.
    #[inline]
    pub(crate) fn at_root(&self, cell: CellIndex) -> DigitSet {
        self.at_root[usize::from(cell)]
    }

    /// Those of them whose loss is not blamed yet. A reason is sought among these, since a loss
    /// that is already blamed makes the clause no longer.
    #[inline]
    pub(crate) fn unblamed(&self, cell: CellIndex) -> DigitSet {
        self.at_root(cell) - self.digits[usize::from(cell)]
    }

    pub(crate) fn add(&mut self, cell: CellIndex, digits: DigitSet) {
        self.set(cell, (self.digits[usize::from(cell)] | digits) & self.at_root[usize::from(cell)]);
    }

    pub(super) fn remove(&mut self, cell: CellIndex, digits: DigitSet) {
        self.set(cell, self.digits[usize::from(cell)] - digits);
    }

    fn set(&mut self, cell: CellIndex, digits: DigitSet) {
        let is_recent = |digits| !(self.recent[usize::from(cell)] & digits).is_empty();
        let old = std::mem::replace(&mut self.digits[usize::from(cell)], digits);
        self.recent_cells =
            self.recent_cells + usize::from(is_recent(digits)) - usize::from(is_recent(old));
        self.cells.insert(cell);
    }

    /// Ends the analysis. The clause says that some blamed candidate is true, and starts with the
    /// cell `first`.
    pub(super) fn finish(&mut self, first: CellIndex) -> Vec<Literal> {
        let mut literals = Vec::new();
        for cell in std::iter::once(first).chain(self.cells.members().iter().copied()) {
            self.recent[usize::from(cell)] = DigitSet::EMPTY;
            let digits = std::mem::take(&mut self.digits[usize::from(cell)]);
            literals.extend((!digits.is_empty()).then_some(Literal { cell, digits }));
        }
        self.cells.clear();
        self.recent_cells = 0;
        literals
    }
}

/// Finds a small set of removals that makes a rule fail, by undoing them cell by cell.
///
/// `left` comes with the fewer candidates that break the rule, and ends with the answer. `possible`
/// narrows some candidates by the rule, and gives those that remain at one place.
#[inline]
pub(crate) fn find_reason(
    all: &[DigitSet],
    left: &mut [DigitSet],
    mut possible: impl FnMut(&[DigitSet], usize) -> DigitSet,
) {
    for (place, &whole) in all.iter().enumerate() {
        // One cell gets all its candidates back, but for those that would then keep the rule.
        let own = std::mem::replace(&mut left[place], whole);
        if own != whole {
            let possible = possible(left, place);
            // A rule that is narrowed only roughly may no longer show what it did.
            left[place] = if (possible & own).is_empty() { whole - possible } else { own };
        }
    }
    left.iter_mut().zip(all).for_each(|(left, &whole)| *left = whole - *left);
}
