//! The learnt clauses, with unit propagation by two watched literals.

use super::{CellIndex, Change, Propagate};
use crate::DigitSet;

/// The statement that a cell takes one of some digits.
#[derive(Clone, Copy)]
pub(crate) struct Literal {
    pub(crate) cell: CellIndex,
    pub(crate) digits: DigitSet,
}

impl Literal {
    /// Its digits, if it is about `cell`.
    #[inline]
    pub(crate) fn digits_in(self, cell: CellIndex) -> Option<DigitSet> {
        (self.cell == cell).then_some(self.digits)
    }

    /// Whether `change` is on its cell, and the literal had not failed before that change.
    pub(super) fn survived_until<Cause>(self, change: &Change<Cause>) -> bool {
        self.cell == change.cell && !(self.digits & change.before).is_empty()
    }

    #[inline]
    fn fails(self, state: &impl Propagate) -> bool {
        (state.marks(self.cell) & self.digits).is_empty()
    }

    #[inline]
    fn holds(self, state: &impl Propagate) -> bool {
        (state.marks(self.cell) - self.digits).is_empty()
    }
}

pub(super) type ClauseIndex = usize;

/// Lists of literals, each on a different cell, of which at least one is true in every solution.
///
/// Only the first two literals of a clause are watched: while neither fails it says nothing.
pub(super) struct Clauses {
    clauses: Vec<Vec<Literal>>,
    /// For each cell, the clauses that watch it and the digits of their literals on it.
    watchers: Vec<Vec<(ClauseIndex, DigitSet)>>,
    /// For each change that a clause caused, oldest first: its place in the trail, and the clause.
    causes: Vec<(usize, ClauseIndex)>,
    work: u64,
}

impl Clauses {
    pub(super) fn new(cell_count: usize) -> Self {
        let watchers = vec![Vec::new(); cell_count];
        Self { clauses: Vec::new(), watchers, causes: Vec::new(), work: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.clauses.len()
    }

    pub(super) fn literals(&self, clause: ClauseIndex) -> &[Literal] {
        &self.clauses[clause]
    }

    /// The clause that caused the change at this place in the trail.
    pub(super) fn cause(&self, at: usize) -> ClauseIndex {
        self.causes[self.causes.partition_point(|&(place, _)| place < at)].1
    }

    /// Forgets the causes of the changes from `at` on.
    pub(super) fn undo_to(&mut self, at: usize) {
        self.causes.truncate(self.causes.partition_point(|&(place, _)| place < at));
    }

    /// The steps of work since the last call.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work) / 4
    }

    /// Adds a clause in which all literals but the first have failed, and makes the first true. The
    /// second must be the one that failed last, since it is watched.
    pub(super) fn learn(&mut self, literals: Vec<Literal>, state: &mut impl Propagate) {
        self.add(literals);
        self.enforce(self.clauses.len() - 1, state);
    }

    fn add(&mut self, literals: Vec<Literal>) {
        if let [first, second, ..] = literals[..] {
            self.watch(self.clauses.len(), first);
            self.watch(self.clauses.len(), second);
        }
        self.clauses.push(literals);
    }

    /// Forgets all clauses but the `count` shortest, and all causes.
    pub(super) fn keep_shortest(&mut self, count: usize) {
        let mut clauses = std::mem::take(&mut self.clauses);
        for literal in clauses.iter().flat_map(|literals| literals.iter().take(2)) {
            self.watchers[usize::from(literal.cell)].clear();
        }
        self.causes.clear();
        clauses.reverse();
        clauses.sort_by_key(Vec::len);
        clauses.into_iter().take(count).rev().for_each(|literals| self.add(literals));
    }

    fn watch(&mut self, clause: ClauseIndex, literal: Literal) {
        self.watchers[usize::from(literal.cell)].push((clause, literal.digits));
    }

    fn enforce(&mut self, clause: ClauseIndex, state: &mut impl Propagate) {
        let Literal { cell, digits } = self.clauses[clause][0];
        self.causes.push((state.trail().len(), clause));
        state.set(cell, state.marks(cell) & digits);
    }

    /// Draws the conclusions from `cell` having lost candidates.
    ///
    /// # Errors
    /// A clause all of whose literals fail.
    pub(super) fn revisit(
        &mut self,
        cell: CellIndex,
        state: &mut impl Propagate,
    ) -> Result<(), ClauseIndex> {
        let mut next = 0;
        while let Some(&(clause, digits)) = self.watchers[usize::from(cell)].get(next) {
            next += 1;
            self.work += 1;
            if !(Literal { cell, digits }).fails(state) {
                continue;
            }
            let literals = &mut self.clauses[clause];
            if literals[0].cell == cell {
                literals.swap(0, 1);
            }
            if literals[0].holds(state) {
                continue;
            }
            self.work += literals.len() as u64 / 4;
            if let Some(other) = (2..literals.len()).find(|&other| !literals[other].fails(state)) {
                literals.swap(1, other);
                let watched = literals[1];
                next -= 1;
                self.watchers[usize::from(cell)].swap_remove(next);
                self.watch(clause, watched);
            } else if literals[0].fails(state) {
                return Err(clause);
            } else {
                self.enforce(clause, state);
            }
        }
        Ok(())
    }
}
