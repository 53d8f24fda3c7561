//! Franken fish: a fish, with or without fins, that has boxes among its bases or covers.
//!
//! The search starts from a place that might be removed. That place sees the fins and one cover,
//! so without the places that it sees, the bases are left with one cover too few.

use std::ops::Range;

use super::{Board, Cells, Effects, Fish, Flow, Instance, Sink, bits};
use crate::{Digit, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FrankenFish<const W: usize>(Fish<W>);

impl<const W: usize> FrankenFish<W> {
    /// The fish with `size` bases that remove `digit` from one of `suspects`.
    pub(crate) fn find(
        board: &Board<W>,
        digit: Digit,
        suspects: Cells<W>,
        size: usize,
        found: Sink<'_, Self>,
    ) -> Flow {
        let geometry = board.geometry();
        let with_boxes = |lines| mask(lines) | mask(geometry.boxes());
        let (rows, columns) = (with_boxes(geometry.rows()), with_boxes(geometry.columns()));
        let places = board.places(digit);
        let open = places.iter().fold(0, |houses, cell| houses | geometry.house_bits(cell));
        for suspect in suspects.iter() {
            let unseen = places - geometry.peers(suspect);
            for [bases, covers] in [[rows, columns], [columns, rows]] {
                let search = FishSearch { board, digit, size, suspect, unseen, covers };
                search.add_base(0, bases & open & !geometry.house_bits(suspect), found)?;
            }
        }
        Flow::Continue(())
    }
}

/// A bit for each of the houses.
fn mask(houses: Range<usize>) -> u64 {
    houses.fold(0, |mask, house| mask | 1 << house)
}

struct FishSearch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    digit: Digit,
    size: usize,
    suspect: usize,
    /// The places that the suspect does not see.
    unseen: Cells<W>,
    /// A bit for each house that may be a cover.
    covers: u64,
}

impl<const W: usize> FishSearch<'_, W> {
    /// Goes on from `bases` with each of the `further` ones.
    fn add_base(&self, bases: u64, further: u64, found: Sink<'_, FrankenFish<W>>) -> Flow {
        let geometry = self.board.geometry();
        let body = self.unseen & geometry.cells_of_houses(bases);
        if bases.count_ones() as usize == self.size {
            return self.cover(bases, body, 0, &mut |covers| self.offer(bases, covers, found));
        }
        if self.cover(bases, body, 0, &mut |_| Flow::Break(())).is_continue() {
            return Flow::Continue(());
        }
        // A place in two bases could serve both, so it must be a fin.
        let mut apart = bits(further).filter(|&house| !geometry.house(house).meets(body));
        apart.try_for_each(|house| {
            self.add_base(bases | 1 << house, further & ((1 << house) - 1), found)
        })
    }

    /// Hands over each way to add to `covers` until they hold `cells`, and are still one too few.
    fn cover(
        &self,
        bases: u64,
        cells: Cells<W>,
        covers: u64,
        visit: &mut dyn FnMut(u64) -> Flow,
    ) -> Flow {
        let geometry = self.board.geometry();
        let Some(cell) = cells.first() else { return visit(covers) };
        if covers.count_ones() as usize + 1 == self.size {
            return Flow::Continue(());
        }
        bits(geometry.house_bits(cell) & self.covers & !bases).try_for_each(|house| {
            self.cover(bases, cells - geometry.house(house), covers | 1 << house, visit)
        })
    }

    /// Completes the covers with a house of the suspect.
    fn offer(&self, bases: u64, others: u64, found: Sink<'_, FrankenFish<W>>) -> Flow {
        let (geometry, digit) = (self.board.geometry(), self.digit);
        let own = bits(bases).map(|house| self.board.places_in(house, digit));
        let [in_bases, in_two] = super::tally(Cells::EMPTY, own);
        for last in bits(geometry.house_bits(self.suspect) & self.covers) {
            let covers = others | 1 << last;
            let in_covers = self.board.places(digit) & geometry.cells_of_houses(covers);
            let fins = (in_bases - in_covers) | in_two;
            let is_franken = covers.count_ones() == bases.count_ones()
                && (bases | covers) & mask(geometry.boxes()) != 0
                && bits(bases | covers).all(|house| (in_bases - fins).meets(geometry.house(house)));
            if is_franken {
                let victims = (in_covers - in_bases) & geometry.common_peers(fins);
                found(&FrankenFish(Fish { digit, bases, covers, fins, victims }))?;
            }
        }
        Flow::Continue(())
    }
}

impl<const W: usize> Instance<W> for FrankenFish<W> {
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        self.0.add_effects(board, effects);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        self.0.evidence_as(Technique::FrankenFish, board)
    }
}
