//! X-wing, swordfish and jellyfish: some lines hold a digit to as many crossing lines.

use std::fmt;

use super::locked::has_more_than;
use super::{Board, Cells, Effects, Flow, Instance, Sink, bits, conclusion, locked_sets};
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
    /// The fish on `size` lines, from 2 to 4. Only the digits that are still missing from at
    /// least `min_open` lines are examined.
    pub(crate) fn find(
        board: &Board<W>,
        size: usize,
        min_open: usize,
        found: Sink<'_, Self>,
    ) -> Flow {
        let geometry = board.geometry();
        let (rows, columns) = (geometry.rows().start, geometry.columns().start);
        // For each digit, the spots in each column and in each row.
        let (mut in_columns, mut in_rows) = ([[0; 16]; 16], [[0; 16]; 16]);
        for row in 0..geometry.size {
            for (column, &cell) in geometry.members(rows + row).iter().enumerate() {
                for digit in board.candidates(cell.into()).iter() {
                    in_columns[digit.index()][column % 16] |= 1 << row;
                    in_rows[digit.index()][row % 16] |= 1 << column;
                }
            }
        }
        for (spots, first_base, first_cover) in
            [(&in_columns, columns, rows), (&in_rows, rows, columns)]
        {
            let on_lines = |digit: Digit, bases: u16, covers: u16| {
                let (bases, covers) =
                    (u64::from(bases) << first_base, u64::from(covers) << first_cover);
                let cells = |houses| geometry.cells_of_houses(houses);
                let victims = board.places(digit) & (cells(covers) - cells(bases));
                Self { digit, bases, covers, victims }
            };
            // The order is by base lines and then by digit, but the search is much faster by
            // digit. So each round searches all digits for the next fish in the order.
            let mut digits = geometry.all_digits;
            let mut last = None;
            loop {
                let mut next: Option<Self> = None;
                for digit in digits.iter() {
                    let spots = &spots[digit.index()];
                    let eligible = short_lines(&spots[..geometry.size], size);
                    let mut first = None;
                    let _ = locked_sets(spots, eligible, size, &mut |bases, covers| {
                        let fish = on_lines(digit, bases, covers);
                        if fish.victims.is_empty() || Some(fish.rank()) <= last {
                            return Flow::Continue(());
                        }
                        first = Some(fish);
                        Flow::Break(())
                    });
                    match first.filter(|_| board.unplaced(digit) >= min_open) {
                        Some(fish) if next.is_none_or(|next| fish.rank() < next.rank()) => {
                            next = first
                        }
                        Some(_) => {}
                        None => digits.remove(digit),
                    }
                }
                let Some(fish) = next else { break };
                found(&fish)?;
                last = Some(fish.rank());
            }
        }
        Flow::Continue(())
    }

    fn rank(&self) -> (u64, Digit) {
        (self.bases, self.digit)
    }
}

/// A bit for each line with two to `size` places.
fn short_lines(spots: &[u16], size: usize) -> u16 {
    let is_short = |spots| has_more_than(spots, 1) && !has_more_than(spots, size);
    spots.iter().rev().fold(0, |lines, &spots| lines << 1 | u16::from(is_short(spots)))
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
