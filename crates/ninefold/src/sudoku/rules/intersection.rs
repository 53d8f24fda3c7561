//! Pointing and claiming: one house holds a digit to the cells that it shares with another.

use super::argument::{Argument, Premises};
use super::geometry::Crossing;
use super::{Board, Cells, Effects, Flow, Instance, Sink};
use crate::{Digit, Message, Step, Technique};

/// All places of `digit` in `base`, two or more, lie in `cover`. So it leaves the rest of `cover`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection<const W: usize> {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    pub(crate) digit: Digit,
    pub(crate) victims: Cells<W>,
}

impl<const W: usize> Intersection<W> {
    /// A box that meets the cells `near` holds a digit to one line.
    pub(crate) fn pointing(board: &Board<W>, near: Cells<W>, found: Sink<'_, Self>) -> Flow {
        Self::find(board, &board.geometry().box_crossings, near, found)
    }

    /// A line that meets the cells `near` holds a digit to one box.
    pub(crate) fn claiming(board: &Board<W>, near: Cells<W>, found: Sink<'_, Self>) -> Flow {
        Self::find(board, &board.geometry().line_crossings, near, found)
    }

    fn find(
        board: &Board<W>,
        crossings: &[Crossing],
        near: Cells<W>,
        found: Sink<'_, Self>,
    ) -> Flow {
        for &Crossing { base, cover, ref shared, ref base_only, ref cover_only } in crossings {
            if !board.geometry().house(base).meets(near) {
                continue;
            }
            // Looking at all three parts costs less than a branch that skips some.
            let [_, several] = board.digits_with_more_than(shared);
            let [in_base] = board.digits_with_more_than(base_only);
            let [in_cover] = board.digits_with_more_than(cover_only);
            for digit in ((several & in_cover) - in_base).iter() {
                let victims = board.places_in(cover, digit) - board.geometry().house(base);
                found(&Self { base, cover, digit, victims })?;
            }
        }
        Flow::Continue(())
    }
}

impl<const W: usize> Instance<W> for Intersection<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let from_box = geometry.boxes().contains(&self.base);
        let technique = if from_box { Technique::Pointing } else { Technique::Claiming };
        let mut step = self.begin_step(technique, board);
        step.cells.extend(geometry.cells(board.places_in(self.base, self.digit)));
        step.digits = self.digit.into();
        step.regions.extend([self.base, self.cover].map(|house| geometry.region(house)));
        step
    }
}

impl<const W: usize> Argument<W> for Intersection<W> {
    fn message(&self, board: &Board<W>, _: &Step) -> Message {
        Message::new("intersection")
            .digit(self.digit)
            .cell_set("cells", board, board.places_in(self.base, self.digit))
            .houses("base", board, 1 << self.base)
            .houses("cover", board, 1 << self.cover)
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        premises.houses(board, 1 << self.base, self.digit);
    }
}
