//! A quick test that spares most searches for patterns on one digit.
//!
//! Fish, turbots, colours and X-chains only remove a place that is part of no complete layout of
//! its digit. Most digits have no such place, and most steps leave most digits as they were.

use crate::sudoku::rules::{Board, Cells, Geometry};
use crate::{Digit, DigitSet};

/// How many cells the search may try for one digit. The places left untested count as suspects,
/// so this limit changes no result.
const TRIES: u32 = 600;

pub(super) struct Screen<const W: usize> {
    /// For each digit, its places when it was last tested, and the suspects among them.
    tested: [Cells<W>; 16],
    suspects: [Cells<W>; 16],
    digits: DigitSet,
}

impl<const W: usize> Screen<W> {
    pub(super) const NEW: Self =
        Self { tested: [Cells::EMPTY; 16], suspects: [Cells::EMPTY; 16], digits: DigitSet::EMPTY };

    /// Brings the suspects up to date, and returns the digits that have any.
    pub(super) fn update(&mut self, board: &Board<W>) -> DigitSet {
        for digit in board.geometry().all_digits.iter() {
            let places = board.places(digit);
            if std::mem::replace(&mut self.tested[digit.index()], places) != places {
                let suspects = suspects(board.geometry(), places);
                self.suspects[digit.index()] = suspects;
                match suspects.is_empty() {
                    true => self.digits.remove(digit),
                    false => self.digits.insert(digit),
                }
            }
        }
        self.digits
    }

    /// The places that a pattern on `digit` alone might remove.
    pub(super) fn suspects(&self, digit: Digit) -> Cells<W> {
        self.suspects[digit.index()]
    }
}

fn suspects<const W: usize>(geometry: &Geometry<W>, places: Cells<W>) -> Cells<W> {
    let houses = places.iter().fold(0, |houses, cell| houses | geometry.house_bits(cell));
    let mut search = Layouts { geometry, suspects: places, tries: TRIES };
    for cell in places.iter() {
        if search.suspects.contains(cell) {
            search.lay_out(cell, places, houses);
        }
    }
    search.suspects
}

struct Layouts<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    /// The places that are in none of the layouts found so far.
    suspects: Cells<W>,
    tries: u32,
}

impl<const W: usize> Layouts<'_, W> {
    /// Whether `cell` and further `places` can give each of `houses` the digit once.
    fn lay_out(&mut self, cell: usize, places: Cells<W>, houses: u64) -> bool {
        if self.tries == 0 {
            return false;
        }
        self.tries -= 1;
        let places = places - self.geometry.peers(cell);
        let houses = houses & !self.geometry.house_bits(cell);
        let is_complete = houses == 0 || {
            let options = places & self.geometry.house(houses.trailing_zeros() as usize);
            // Trying suspects first clears several with one layout.
            [options & self.suspects, options - self.suspects]
                .into_iter()
                .any(|cells| cells.iter().any(|next| self.lay_out(next, places, houses)))
        };
        if is_complete {
            self.suspects.remove(cell);
        }
        is_complete
    }
}
