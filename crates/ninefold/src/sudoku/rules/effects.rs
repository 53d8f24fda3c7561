//! What a step changes.

use super::{Board, Cells, Geometry};
use crate::{Candidate, Digit, DigitSet, Step};

/// A set of candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CandidateSet<const W: usize> {
    /// The digits whose entry in `cells` is not empty.
    digits: DigitSet,
    cells: [Cells<W>; 16],
}

impl<const W: usize> CandidateSet<W> {
    pub(crate) const EMPTY: Self = Self { digits: DigitSet::EMPTY, cells: [Cells::EMPTY; 16] };

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize, digit: Digit) {
        self.digits.insert(digit);
        self.cells[digit.index() % 16].insert(cell);
    }

    #[inline]
    pub(crate) fn insert_all(&mut self, cells: Cells<W>, digit: Digit) {
        if !cells.is_empty() {
            self.digits.insert(digit);
            self.cells[digit.index() % 16] |= cells;
        }
    }

    /// The cells in which it has `digit`.
    #[inline]
    pub(crate) fn cells(&self, digit: Digit) -> Cells<W> {
        self.cells[digit.index() % 16]
    }

    fn covers(&self, other: &Self) -> bool {
        other.by_digit().all(|(digit, cells)| cells.within(self.cells[digit.index()]))
    }

    /// Each digit that occurs, with its cells.
    #[inline]
    pub(crate) fn by_digit(&self) -> impl Iterator<Item = (Digit, Cells<W>)> {
        self.digits.iter().map(|digit| (digit, self.cells[digit.index()]))
    }

    /// Its candidates in reading order, digits upward.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Digit)> {
        let cells = self.by_digit().fold(Cells::EMPTY, |all, (_, cells)| all | cells);
        cells.iter().flat_map(move |cell| {
            let here = self.by_digit().filter(move |(_, cells)| cells.contains(cell));
            here.map(move |(digit, _)| (cell, digit))
        })
    }

    pub(crate) fn candidates(&self, geometry: &Geometry<W>) -> impl Iterator<Item = Candidate> {
        self.iter().map(|(cell, digit)| Candidate::new(geometry.cell(cell), digit))
    }
}

/// The digits that one or more instances place, and the candidates that they remove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effects<const W: usize> {
    pub(crate) placed: CandidateSet<W>,
    pub(crate) removed: CandidateSet<W>,
}

impl<const W: usize> Effects<W> {
    pub(crate) const NONE: Self =
        Self { placed: CandidateSet::EMPTY, removed: CandidateSet::EMPTY };

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.removed.is_empty()
    }

    /// What `step` still changes on `board`.
    pub(crate) fn of(step: &Step, board: &Board<W>) -> Self {
        let on_board = |candidates: &[Candidate]| {
            let mut set = CandidateSet::EMPTY;
            for candidate in candidates {
                let cell = Cells::of(board.geometry().index(candidate.cell()));
                set.insert_all(cell & board.places(candidate.digit()), candidate.digit());
            }
            set
        };
        Self { placed: on_board(&step.placements), removed: on_board(&step.eliminations) }
    }

    /// Whether they include all of `other`.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.placed.covers(&other.placed) && self.removed.covers(&other.removed)
    }

    /// Removes each of `digits` from those of `cells` that have it on `board`.
    #[inline]
    pub(crate) fn remove(&mut self, board: &Board<W>, cells: Cells<W>, digits: DigitSet) {
        for digit in digits.iter() {
            self.removed.insert_all(cells & board.places(digit), digit);
        }
    }

    /// Lists them in `step`, in reading order.
    pub(crate) fn write_to(&self, step: &mut Step, geometry: &Geometry<W>) {
        step.placements.extend(self.placed.candidates(geometry));
        step.eliminations.extend(self.removed.candidates(geometry));
    }
}

impl<const W: usize> Board<'_, W> {
    pub(crate) fn apply(&mut self, effects: &Effects<W>) {
        for (digit, cells) in effects.removed.by_digit() {
            self.remove_from(cells, digit);
        }
        self.place_all(effects.placed.by_digit());
    }
}
