//! X-wing, swordfish and jellyfish: some lines hold a digit to as many crossing lines.

use std::fmt;

use smallvec::SmallVec;

use super::locked::{transpose, with_two_to};
use super::{Board, Cells, Effects, Flow, Instance, Scope, Sink, bits, conclusion, locked_sets};
use crate::step::Wording;
use crate::{Digit, Step, Technique, words};

/// The places of `digit` in the base lines lie in as many cover lines, whose rest it leaves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish<const W: usize> {
    pub(crate) digit: Digit,
    /// A bit for each house.
    pub(crate) bases: u64,
    pub(crate) covers: u64,
    pub(crate) victims: Cells<W>,
}

impl<const W: usize> Fish<W> {
    /// The fish on `size` lines, from 2 to 4.
    pub(crate) fn find(board: &Board<W>, size: usize, scope: Scope, found: Sink<'_, Self>) -> Flow {
        let geometry = board.geometry();
        let (lines, fewest) = (geometry.size, scope.fewest_open(size, false));
        // The order is by base lines and then by digit, but the search is much faster by digit.
        let mut all: SmallVec<[Self; 8]> = SmallVec::new();
        for digit in geometry.all_digits.iter().filter(|&digit| board.unplaced(digit) >= fewest) {
            let mut in_rows = [0; 16];
            for (row, spots) in in_rows[..lines].iter_mut().enumerate() {
                *spots = board.places(digit).run(row * lines, lines);
            }
            let in_columns = transpose(&in_rows);
            let (rows, columns) = (geometry.rows().start, geometry.columns().start);
            for (spots, first_base, first_cover) in
                [(&in_columns, columns, rows), (&in_rows, rows, columns)]
            {
                locked_sets(
                    spots,
                    with_two_to(&spots[..lines], size),
                    size,
                    &mut |bases, covers| {
                        let (bases, covers) =
                            (u64::from(bases) << first_base, u64::from(covers) << first_cover);
                        all.extend(Self::on(board, digit, bases, covers));
                        Flow::Continue(())
                    },
                )?;
            }
        }
        // Columns come before rows as the base, and their bits are the higher ones.
        let rank = |fish: &Self| (fish.bases < fish.covers, fish.bases, fish.digit);
        while let Some(next) = (0..all.len()).min_by_key(|&index| rank(&all[index])) {
            found(&all.swap_remove(next))?;
        }
        Flow::Continue(())
    }

    fn on(board: &Board<W>, digit: Digit, bases: u64, covers: u64) -> Option<Self> {
        let cells = |houses| board.geometry().cells_of_houses(houses);
        let victims = board.places(digit) & (cells(covers) - cells(bases));
        (!victims.is_empty()).then_some(Self { digit, bases, covers, victims })
    }
}

impl<const W: usize> Instance<W> for Fish<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let techniques = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
        let technique = techniques[self.bases.count_ones() as usize - 2];
        let mut step = Step::new(technique, Wording::Plain(describe));
        let corners = board.places(self.digit) & geometry.cells_of_houses(self.bases);
        step.cells.extend(geometry.cells(corners));
        step.digits = self.digit.into();
        let lines = bits(self.bases).chain(bits(self.covers));
        step.regions.extend(lines.map(|line| geometry.region(line)));
        step
    }
}

fn describe(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (bases, covers) = step.regions.split_at(step.regions.len() / 2);
    let digit = step.digits;
    write!(
        f,
        "In {}, {digit} can only go in {}. These cells must supply the {digit} of {}, so {}.",
        words::and(bases),
        words::and(&step.cells),
        words::and(covers),
        conclusion(step),
    )
}
