//! Singles: a cell or a digit with one choice left.

use std::fmt;

use super::{Board, Effects, Flow, Instance, Sink};
use crate::step::Wording;
use crate::{Digit, Step, Technique};

/// A digit that must go in a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Single {
    pub(crate) technique: Technique,
    pub(crate) cell: usize,
    pub(crate) digit: Digit,
    /// The house that forces it; a naked single has none.
    pub(crate) house: Option<usize>,
}

impl Single {
    /// The last empty cell of a house.
    pub(crate) fn last_cell<const W: usize>(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let geometry = board.geometry();
        for &house in &geometry.boxes_columns_rows {
            if let Some(cell) = (geometry.house(house) & board.empty()).single()
                && let Some(digit) = board.candidates(cell).single()
            {
                found(&Self { technique: Technique::LastCell, cell, digit, house: Some(house) })?;
            }
        }
        Flow::Continue(())
    }

    /// A digit with one place in one of `houses`.
    #[inline]
    pub(crate) fn hidden<const W: usize>(
        board: &Board<W>,
        houses: &[usize],
        found: Sink<'_, Self>,
    ) -> Flow {
        let technique = Technique::HiddenSingle;
        for &house in houses {
            let [some, several] = board.digits_with_more_than(board.geometry().members(house));
            for digit in (some - several).iter() {
                if let Some(cell) = board.places_in(house, digit).first() {
                    found(&Self { technique, cell, digit, house: Some(house) })?;
                }
            }
        }
        Flow::Continue(())
    }

    /// A cell with one candidate.
    #[inline]
    pub(crate) fn naked<const W: usize>(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let [some, several] = board.cells_with_more_than();
        for cell in (some - several).iter() {
            if let Some(digit) = board.candidates(cell).lowest() {
                found(&Self { technique: Technique::NakedSingle, cell, digit, house: None })?;
            }
        }
        Flow::Continue(())
    }
}

impl<const W: usize> Instance<W> for Single {
    #[inline]
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.placed.insert(self.cell, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = Step::new(self.technique, Wording::Plain(describe));
        step.cells.push(geometry.cell(self.cell));
        step.digits = self.digit.into();
        step.regions.extend(self.house.map(|house| geometry.region(house)));
        step
    }
}

fn describe(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (cell, digit) = (step.cells[0], step.digits);
    match (step.technique, step.regions.first()) {
        (Technique::LastCell, Some(house)) => {
            write!(f, "The last empty cell of {house} is {cell}, so it takes the missing {digit}.")
        }
        (_, Some(house)) => {
            write!(
                f,
                "In {house}, the only place left for {digit} is {cell}, so {cell} is {digit}."
            )
        }
        (_, None) => {
            write!(f, "The only candidate left in {cell} is {digit}, so {cell} is {digit}.")
        }
    }
}
