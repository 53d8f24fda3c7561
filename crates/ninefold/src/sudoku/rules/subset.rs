//! Naked and hidden subsets: as many cells of a house as digits, which belong to each other.

use super::argument::{Argument, Premises};
use super::locked::with_two_to;
use super::{Board, Cells, Effects, Flow, Instance, Scope, Sink, locked_sets};
use crate::{DigitSet, Message, Step, Technique};

/// In `house`, `cells` take `digits`, in some order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset<const W: usize> {
    /// Whether the digits have no other place. Otherwise the cells have no other candidate.
    pub(crate) hidden: bool,
    pub(crate) house: usize,
    pub(crate) cells: Cells<W>,
    pub(crate) digits: DigitSet,
}

impl<const W: usize> Subset<W> {
    /// `size` cells, from 2 to 4, with `size` candidates between them, which leave the rest of
    /// the house. It may skip those that have none of the cells `near`.
    pub(crate) fn naked(
        board: &Board<W>,
        near: Cells<W>,
        size: usize,
        scope: Scope,
        found: Sink<'_, Self>,
    ) -> Flow {
        let more_than: [_; 5] = board.cells_with_more_than();
        let suitable = more_than[1] - more_than[size];
        Self::among(board, [suitable, suitable & near], false, size, scope, found)
    }

    /// `size` digits, from 2 to 4, with `size` places between them, which lose their other
    /// candidates, in a house that meets the cells `near`.
    pub(crate) fn hidden(
        board: &Board<W>,
        near: Cells<W>,
        size: usize,
        scope: Scope,
        found: Sink<'_, Self>,
    ) -> Flow {
        Self::among(board, [board.empty(), near], true, size, scope, found)
    }

    /// The subsets of one kind, which can only lie in the `suitable` cells.
    #[inline(always)]
    fn among(
        board: &Board<W>,
        [suitable, near]: [Cells<W>; 2],
        hidden: bool,
        size: usize,
        scope: Scope,
        found: Sink<'_, Self>,
    ) -> Flow {
        let (geometry, fewest) = (board.geometry(), scope.fewest_open(size, hidden));
        for &house in &geometry.boxes_columns_rows {
            let members = geometry.house(house);
            if !members.meets(near)
                || !(members & suitable).has_several()
                || (members & board.empty()).len() < fewest
            {
                continue;
            }
            let sets = if hidden { board.spots_in(house) } else { board.candidates_in(house) };
            let eligible = with_two_to(&sets[..geometry.size], size);
            locked_sets(&sets, eligible, size, &mut |chosen, union| {
                let (spots, digits) = if hidden { (union, chosen) } else { (chosen, union) };
                let cells = geometry.cells_at(house, spots);
                Self { hidden, house, cells, digits: DigitSet::from_bits(digits) }
                    .offer(board, found)
            })?;
        }
        Flow::Continue(())
    }

    /// The cells that lose candidates, and the digits that they lose.
    fn losses(&self, board: &Board<W>) -> (Cells<W>, DigitSet) {
        if self.hidden {
            (self.cells, board.digits_in(self.cells) - self.digits)
        } else {
            (board.geometry().house(self.house) - self.cells, self.digits)
        }
    }

    fn offer(&self, board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let (cells, digits) = self.losses(board);
        if board.places_of_any(digits).meets(cells) { found(self) } else { Flow::Continue(()) }
    }
}

impl<const W: usize> Instance<W> for Subset<W> {
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        let (cells, digits) = self.losses(board);
        effects.remove(board, cells, digits);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        use Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};
        let techniques = match self.hidden {
            true => [HiddenPair, HiddenTriple, HiddenQuad],
            false => [NakedPair, NakedTriple, NakedQuad],
        };
        let mut step = self.begin_step(techniques[self.digits.len() - 2], board);
        step.cells.extend(board.geometry().cells(self.cells));
        step.digits = self.digits;
        step.regions.push(board.geometry().region(self.house));
        step
    }
}

impl<const W: usize> Argument<W> for Subset<W> {
    fn message(&self, board: &Board<W>, _: &Step) -> Message {
        Message::new(if self.hidden { "hidden-subset" } else { "naked-subset" })
            .digit_set("digits", self.digits)
            .cell_set("cells", board, self.cells)
            .houses("house", board, 1 << self.house)
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        if self.hidden {
            self.digits.iter().for_each(|digit| premises.houses(board, 1 << self.house, digit));
        } else {
            premises.cells(board, self.cells);
        }
    }
}
