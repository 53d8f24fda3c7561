//! Singles: a cell or a digit with one choice left.

use std::cmp::Reverse;

use super::argument::{Argument, Premises};
use super::{Board, Cells, Effects, Flow, Instance, Sink, bits};
use crate::step::conclusion;
use crate::{Candidate, Cell, Digit, DigitSet, Message, Step, Technique};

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

    /// A digit with one place in one of the `houses` that meet the cells `near`.
    #[inline]
    pub(crate) fn hidden<const W: usize>(
        board: &Board<W>,
        near: Cells<W>,
        houses: &[usize],
        found: Sink<'_, Self>,
    ) -> Flow {
        let technique = Technique::HiddenSingle;
        for &house in houses.iter().filter(|&&house| board.geometry().house(house).meets(near)) {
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

    /// Why the other empty cells of `house` cannot take the digit: a few of its placed copies
    /// block them, the one that blocks most first, and earlier steps have cleared the rest.
    fn obstacles<const W: usize>(&self, board: &Board<W>, house: usize) -> Vec<Message> {
        let (geometry, copies) = (board.geometry(), board.holding(self.digit));
        let mut open = (geometry.house(house) & board.empty()) - Cells::of(self.cell);
        let mut obstacles = Vec::new();
        while let Some(blocker) =
            copies.iter().min_by_key(|&copy| Reverse((geometry.peers(copy) & open).len()))
            && geometry.peers(blocker).meets(open)
        {
            let blocked = geometry.peers(blocker) & open;
            let from = geometry.cell(blocker);
            let is_in_line = |to: Cell| to.row() == from.row() || to.col() == from.col();
            let (in_line, in_box): (Vec<_>, _) =
                geometry.cells(blocked).partition(|&to| is_in_line(to));
            for (id, cells) in [("blocks", in_line), ("blocks-in-box", in_box)] {
                let blocks = Message::new(id).digit(self.digit).cells("blockers", [from]);
                obstacles.extend((!cells.is_empty()).then(|| blocks.cells("blocked", cells)));
            }
            open -= geometry.peers(blocker);
        }
        let cleared = Message::new("cleared").digit(self.digit).cell_set("cleared", board, open);
        obstacles.extend((!open.is_empty()).then_some(cleared));
        obstacles
    }

    /// Why the cell can take no other digit: its houses hold them, the one that holds most first,
    /// and earlier steps have removed the rest.
    fn exclusions<const W: usize>(&self, board: &Board<W>) -> Vec<Message> {
        let geometry = board.geometry();
        let mut others = geometry.all_digits - self.digit.into();
        let held = |house, digits: DigitSet| -> Vec<Candidate> {
            let copies = |digit| geometry.cells(board.holding(digit) & geometry.house(house));
            digits
                .iter()
                .flat_map(|digit| copies(digit).map(move |at| Candidate::new(at, digit)))
                .collect()
        };
        let mut reasons = Vec::new();
        while let Some((house, filled)) = bits(geometry.house_bits(self.cell))
            .map(|house| (house, held(house, others)))
            .min_by_key(|(_, filled)| Reverse(filled.len()))
            && !filled.is_empty()
        {
            let placed: DigitSet = filled.iter().map(|one| one.digit()).collect();
            let holds = Message::new("holds").houses("house", board, 1 << house);
            reasons.push(holds.digit_set("placed", placed).candidates("filled", filled));
            others -= placed;
        }
        reasons.extend(conclusion::has_lost(geometry.cell(self.cell), others));
        reasons
    }
}

impl<const W: usize> Instance<W> for Single {
    #[inline]
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.placed.insert(self.cell, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = self.begin_step(self.technique, board);
        step.cells.push(geometry.cell(self.cell));
        step.digits = self.digit.into();
        step.regions.extend(self.house.map(|house| geometry.region(house)));
        step
    }
}

impl<const W: usize> Argument<W> for Single {
    fn message(&self, board: &Board<W>, step: &Step) -> Message {
        let message =
            Message::new(self.technique.name()).cells("cell", [step.cells[0]]).digit(self.digit);
        match (self.technique, self.house) {
            (Technique::HiddenSingle, Some(house)) => message
                .houses("house", board, 1 << house)
                .parts("obstacles", self.obstacles(board, house)),
            (_, Some(house)) => message.houses("house", board, 1 << house),
            (_, None) => message.parts("reasons", self.exclusions(board)),
        }
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        match self.house {
            Some(house) => premises.houses(board, 1 << house, self.digit),
            None => premises.cells(board, Cells::of(self.cell)),
        }
    }
}
