//! The pattern overlay method, as a quick test that spares most searches for patterns on one digit.
//!
//! A *template* is a way to give each house the digit once. Fish, turbots, colours, X-chains and
//! Nishio only remove a *suspect*: a place that is in no template. Most digits have none, and most
//! steps leave most digits as they were.

use super::{Board, Cells, Geometry};
use crate::{Digit, DigitSet};

/// How many cells the search may try for one digit. The places left untested count as suspects,
/// so this limit changes no result.
const TRIES: u32 = 600;

#[derive(Clone)]
pub(crate) struct Templates<const W: usize> {
    /// For each digit, its places when it was last tested, and the suspects among them.
    tested: [Cells<W>; 16],
    suspects: [Cells<W>; 16],
    digits: DigitSet,
}

impl<const W: usize> Templates<W> {
    pub(crate) const NEW: Self =
        Self { tested: [Cells::EMPTY; 16], suspects: [Cells::EMPTY; 16], digits: DigitSet::EMPTY };

    /// Brings the suspects up to date, and returns the digits that have any.
    pub(crate) fn update(&mut self, board: &Board<W>) -> DigitSet {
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

    /// The digits that have suspects.
    pub(crate) fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The places that a pattern on `digit` alone might remove.
    pub(crate) fn suspects(&self, digit: Digit) -> Cells<W> {
        self.suspects[digit.index()]
    }
}

fn suspects<const W: usize>(geometry: &Geometry<W>, places: Cells<W>) -> Cells<W> {
    let houses = places.iter().fold(0, |houses, cell| houses | geometry.house_bits(cell));
    let mut search = TemplateSearch { geometry, suspects: places, tries: TRIES };
    for cell in places.iter() {
        if search.suspects.contains(cell) {
            search.complete(cell, places, houses);
        }
    }
    search.suspects
}

struct TemplateSearch<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    /// The places that are in none of the templates found so far.
    suspects: Cells<W>,
    tries: u32,
}

impl<const W: usize> TemplateSearch<'_, W> {
    /// Whether `cell` and further `places` can give each of `houses` the digit once.
    fn complete(&mut self, cell: usize, places: Cells<W>, houses: u64) -> bool {
        if self.tries == 0 {
            return false;
        }
        self.tries -= 1;
        let places = places - self.geometry.peers(cell);
        let houses = houses & !self.geometry.house_bits(cell);
        let is_complete = houses == 0 || {
            let options = places & self.geometry.house(houses.trailing_zeros() as usize);
            // Trying suspects first clears several with one template.
            [options & self.suspects, options - self.suspects]
                .into_iter()
                .any(|cells| cells.iter().any(|next| self.complete(next, places, houses)))
        };
        if is_complete {
            self.suspects.remove(cell);
        }
        is_complete
    }
}
