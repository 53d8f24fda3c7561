//! Where each technique needs to look again.
//!
//! A step changes few cells, and a pattern that was not there before it must be near them.

use super::{Board, Cells};

/// For each of `N` techniques, the cells that have lost candidates since it last found nothing.
pub(crate) struct Changes<const W: usize, const N: usize> {
    /// The places of each digit at the last update.
    places: [Cells<W>; 16],
    unseen: [Cells<W>; N],
}

impl<const W: usize, const N: usize> Changes<W, N> {
    pub(crate) fn new(board: &Board<W>) -> Self {
        Self { places: [Cells::EMPTY; 16], unseen: [board.empty(); N] }
    }

    /// Notes what `board` has lost since the last update.
    #[inline]
    pub(crate) fn update(&mut self, board: &Board<W>) {
        let mut changed = Cells::EMPTY;
        for (known, &now) in self.places.iter_mut().zip(board.all_places()) {
            changed |= std::mem::replace(known, now) - now;
        }
        self.unseen.iter_mut().for_each(|unseen| *unseen |= changed);
    }

    #[inline]
    pub(crate) fn unseen(&self, technique: usize) -> Cells<W> {
        self.unseen[technique]
    }

    #[inline]
    pub(crate) fn found_nothing(&mut self, technique: usize) {
        self.unseen[technique] = Cells::EMPTY;
    }
}
