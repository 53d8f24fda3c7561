//! XY-wing and XYZ-wing: whichever digit a pivot takes, one of a few cells gets the same digit.

use std::fmt;
use std::sync::Arc;

use super::{Board, Cells, Effects, Flow, Instance, Sink, conclusion, tally};
use crate::step::{Evidence, Wording};
use crate::{Digit, DigitSet, Step, Technique, words};

/// A pivot with the candidates x and y, and perhaps z, that sees the wings xz and yz.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing<const W: usize> {
    pub(crate) pivot: usize,
    pub(crate) wings: [usize; 2],
    /// The z, which leaves the cells that see all its places in the pattern.
    pub(crate) digit: Digit,
    pub(crate) victims: Cells<W>,
}

impl<const W: usize> Wing<W> {
    /// The wings whose pivot has two candidates.
    pub(crate) fn xy(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        Self::find(board, 2, found)
    }

    /// The wings whose pivot has three candidates.
    pub(crate) fn xyz(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        Self::find(board, 3, found)
    }

    fn find(board: &Board<W>, pivot_size: usize, found: Sink<'_, Self>) -> Flow {
        let geometry = board.geometry();
        let more_than: [_; 4] = board.cells_with_more_than();
        let bivalue = more_than[1] - more_than[2];
        for pivot in (more_than[pivot_size - 1] - more_than[pivot_size]).iter() {
            // A wing has x or y and z: one digit of an xy pivot, or two of an xyz pivot.
            let places = board.candidates(pivot).iter().map(|digit| board.places(digit));
            let [one, two] = tally(Cells::EMPTY, places);
            let fitting = if pivot_size == 2 { one - two } else { two };
            let mut later = (geometry.peers(pivot) & bivalue & fitting).iter();
            while let Some(first) = later.next() {
                for second in later.clone() {
                    if let Some(wing) = Self::of(board, pivot, [first, second]) {
                        found(&wing)?;
                    }
                }
            }
        }
        Flow::Continue(())
    }

    fn of(board: &Board<W>, pivot: usize, wings: [usize; 2]) -> Option<Self> {
        let (first, second) = (board.candidates(wings[0]), board.candidates(wings[1]));
        let shared = first & second;
        if (board.candidates(pivot) | shared != first | second) | (first == second) {
            return None;
        }
        let digit = shared.lowest()?;
        let pattern: Cells<W> = [pivot, wings[0], wings[1]].into_iter().collect();
        let places = board.places(digit);
        let victims = places & board.geometry().common_peers(pattern & places);
        (!victims.is_empty()).then_some(Self { pivot, wings, digit, victims })
    }
}

impl<const W: usize> Instance<W> for Wing<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let has_z = board.candidates(self.pivot).contains(self.digit);
        let technique = if has_z { Technique::XyzWing } else { Technique::XyWing };
        let triggers = self.wings.map(|wing| board.candidates(wing) - self.digit.into());
        let cases = Cases { triggers, shared: self.digit };
        let mut step = Step::new(technique, Wording::Evidence(Arc::new(cases)));
        let cells = [self.pivot, self.wings[0], self.wings[1]];
        step.cells.extend(cells.map(|cell| board.geometry().cell(cell)));
        step.digits = triggers[0] | triggers[1] | self.digit.into();
        step
    }
}

/// For each wing, the pivot's digit that leaves it only the shared one.
struct Cases {
    triggers: [DigitSet; 2],
    shared: Digit,
}

impl Evidence for Cases {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { triggers: [x, y], shared: z } = *self;
        let (pivot, first, second) = (step.cells[0], step.cells[1], step.cells[2]);
        let (options, holders, all) = match step.technique {
            Technique::XyzWing => (step.digits, &step.cells[..], "all three"),
            _ => (x | y, &step.cells[1..], "both"),
        };
        write!(
            f,
            "The pivot {pivot} is {}. If it is {x}, then {first} is {z}; if it is {y}, then \
             {second} is {z}. So {} is {z}, and no cell that sees {all} can be: {}.",
            words::or(options.iter()),
            words::or(holders),
            conclusion(step),
        )
    }
}
