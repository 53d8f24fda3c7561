//! Naked and hidden subsets: as many cells of a house as digits, which belong to each other.

use std::fmt;

use super::locked::with_two_to;
use super::{Board, Cells, Effects, Flow, Instance, Sink, conclusion, locked_sets};
use crate::step::Wording;
use crate::{DigitSet, Step, Technique, words};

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
    /// the house. Only houses with at least `min_empty` empty cells are examined.
    pub(crate) fn naked(
        board: &Board<W>,
        size: usize,
        min_empty: usize,
        found: Sink<'_, Self>,
    ) -> Flow {
        let geometry = board.geometry();
        let more_than: [_; 5] = board.cells_with_more_than();
        let small = more_than[1] - more_than[size];
        for &house in &geometry.boxes_columns_rows {
            let members = geometry.house(house);
            if !(members & small).has_several() || (members & board.empty()).len() < min_empty {
                continue;
            }
            let candidates = board.candidates_in(house);
            let eligible = with_two_to(&candidates[..geometry.size], size);
            locked_sets(&candidates, eligible, size, &mut |spots, digits| {
                let (cells, digits) =
                    (geometry.cells_at(house, spots), DigitSet::from_bits(digits));
                Self { hidden: false, house, cells, digits }.offer(board, found)
            })?;
        }
        Flow::Continue(())
    }

    /// `size` digits, from 2 to 4, with `size` places between them, which lose their other
    /// candidates. Only houses with at least `min_empty` empty cells are examined.
    pub(crate) fn hidden(
        board: &Board<W>,
        size: usize,
        min_empty: usize,
        found: Sink<'_, Self>,
    ) -> Flow {
        let geometry = board.geometry();
        for &house in &geometry.boxes_columns_rows {
            if (geometry.house(house) & board.empty()).len() < min_empty {
                continue;
            }
            let spots = board.spots_in(house);
            locked_sets(
                &spots,
                with_two_to(&spots[..geometry.size], size),
                size,
                &mut |digits, spots| {
                    let (cells, digits) =
                        (geometry.cells_at(house, spots), DigitSet::from_bits(digits));
                    Self { hidden: true, house, cells, digits }.offer(board, found)
                },
            )?;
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
        let (techniques, wording) = if self.hidden {
            ([HiddenPair, HiddenTriple, HiddenQuad], Wording::Plain(describe_hidden))
        } else {
            ([NakedPair, NakedTriple, NakedQuad], Wording::Plain(describe_naked))
        };
        let mut step = Step::new(techniques[self.digits.len() - 2], wording);
        step.cells.extend(board.geometry().cells(self.cells));
        step.digits = self.digits;
        step.regions.push(board.geometry().region(self.house));
        step
    }
}

fn describe_naked(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(
        f,
        "In {}, {} have only the candidates {} between them. They use those digits up, so {}.",
        step.regions[0],
        words::and(&step.cells),
        words::and(step.digits.iter()),
        conclusion(step),
    )
}

fn describe_hidden(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(
        f,
        "In {}, {} can only go in {}. They fill those cells, so {}.",
        step.regions[0],
        words::and(step.digits.iter()),
        words::and(&step.cells),
        conclusion(step),
    )
}
