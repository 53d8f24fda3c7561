//! What the search has learnt from its dead ends.

use crate::DigitSet;
use crate::kakuro::board::{Board, White};
use crate::kakuro::propagate::{Change, Propagator};

/// The claim that a cell takes one of some digits.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) white: White,
    pub(super) digits: DigitSet,
}

impl Claim {
    /// Whether `change` is on its cell, which until then still had one of its digits.
    pub(super) fn survived_until(self, change: &Change) -> bool {
        self.white == change.white && !(self.digits & change.before).is_empty()
    }

    #[inline]
    fn fails(self, state: &Propagator) -> bool {
        (state.marks(self.white) & self.digits).is_empty()
    }

    #[inline]
    fn holds(self, state: &Propagator) -> bool {
        (state.marks(self.white) - self.digits).is_empty()
    }
}

pub(super) type ClauseIndex = usize;

/// Lists of claims, each on a different cell, of which at least one is true in every solution.
///
/// Only the first two claims of a clause are watched: while neither fails it says nothing.
pub(super) struct Clauses {
    clauses: Vec<Vec<Claim>>,
    /// For each cell, the clauses that watch it and the digits of their claims on it.
    watchers: Vec<Vec<(ClauseIndex, DigitSet)>>,
    /// For each change that a clause caused, oldest first: its place in the trail, and the clause.
    causes: Vec<(usize, ClauseIndex)>,
    work: u64,
}

impl Clauses {
    pub(super) fn new(board: &Board) -> Self {
        let watchers = vec![Vec::new(); board.whites().len()];
        Self { clauses: Vec::new(), watchers, causes: Vec::new(), work: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.clauses.len()
    }

    pub(super) fn claims(&self, clause: ClauseIndex) -> &[Claim] {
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

    /// Adds a clause whose first claim is the only one left, and makes that claim true.
    /// The second must be the one that failed last.
    pub(super) fn learn(&mut self, claims: Vec<Claim>, board: &Board, state: &mut Propagator) {
        self.add(claims);
        self.enforce(self.clauses.len() - 1, board, state);
    }

    fn add(&mut self, claims: Vec<Claim>) {
        if let [first, second, ..] = claims[..] {
            self.watch(self.clauses.len(), first);
            self.watch(self.clauses.len(), second);
        }
        self.clauses.push(claims);
    }

    /// Forgets all clauses but the `count` shortest, and all causes.
    pub(super) fn keep_shortest(&mut self, count: usize) {
        let mut clauses = std::mem::take(&mut self.clauses);
        for claim in clauses.iter().flat_map(|claims| claims.iter().take(2)) {
            self.watchers[usize::from(claim.white)].clear();
        }
        self.causes.clear();
        clauses.reverse();
        clauses.sort_by_key(Vec::len);
        clauses.into_iter().take(count).rev().for_each(|claims| self.add(claims));
    }

    fn watch(&mut self, clause: ClauseIndex, claim: Claim) {
        self.watchers[usize::from(claim.white)].push((clause, claim.digits));
    }

    fn enforce(&mut self, clause: ClauseIndex, board: &Board, state: &mut Propagator) {
        let Claim { white, digits } = self.clauses[clause][0];
        self.causes.push((state.trail().len(), clause));
        state.set(board, white, state.marks(white) & digits);
    }

    /// Draws the conclusions from `white` having lost candidates.
    ///
    /// # Errors
    /// A clause all of whose claims fail.
    pub(super) fn revisit(
        &mut self,
        white: White,
        board: &Board,
        state: &mut Propagator,
    ) -> Result<(), ClauseIndex> {
        let mut next = 0;
        while let Some(&(clause, digits)) = self.watchers[usize::from(white)].get(next) {
            next += 1;
            self.work += 1;
            if !(Claim { white, digits }).fails(state) {
                continue;
            }
            let claims = &mut self.clauses[clause];
            if claims[0].white == white {
                claims.swap(0, 1);
            }
            if claims[0].holds(state) {
                continue;
            }
            self.work += claims.len() as u64 / 4;
            if let Some(other) = (2..claims.len()).find(|&other| !claims[other].fails(state)) {
                claims.swap(1, other);
                let watched = claims[1];
                next -= 1;
                self.watchers[usize::from(white)].swap_remove(next);
                self.watch(clause, watched);
            } else if claims[0].fails(state) {
                return Err(clause);
            } else {
                self.enforce(clause, board, state);
            }
        }
        Ok(())
    }
}
