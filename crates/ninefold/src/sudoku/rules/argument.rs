//! Why an instance holds. A step keeps the instance and its board, and works this out on demand.

use super::board::Snapshot;
use super::{Board, CandidateSet, Cells, bits};
use crate::step::{Evidence, RESULT, conclusion};
use crate::{Candidate, Digit, DigitSet, Message, Step, Technique};

pub(super) trait Argument<const W: usize>: Clone + Send + Sync + 'static {
    /// The reasoning. The conclusion is added to it.
    fn message(&self, board: &Board<W>, step: &Step) -> Message;

    /// Notes where it relies on there being no further candidates.
    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>);

    /// See [`Step::notation`].
    fn notation(&self, _board: &Board<W>, _step: &Step) -> Option<String> {
        None
    }

    /// A step that argues so, without a pattern or effects yet.
    fn begin_step(&self, technique: Technique, board: &Board<W>) -> Step {
        Step::new(technique, FoundInstance { instance: self.clone(), snapshot: board.snapshot() })
    }
}

/// The candidates that an argument has looked at, whether they were there or not.
pub(super) struct Premises<const W: usize>(CandidateSet<W>);

impl<const W: usize> Premises<W> {
    /// `cells` have no other candidates.
    pub(super) fn cells(&mut self, board: &Board<W>, cells: Cells<W>) {
        board.geometry().all_digits.iter().for_each(|digit| self.0.insert_all(cells, digit));
    }

    /// `digit` has no other places in the `houses`, of which each has a bit.
    pub(super) fn houses(&mut self, board: &Board<W>, houses: u64, digit: Digit) {
        self.0.insert_all(board.geometry().cells_of_houses(houses), digit);
    }
}

struct FoundInstance<T, const W: usize> {
    instance: T,
    snapshot: Snapshot<W>,
}

impl<T: Argument<W>, const W: usize> Evidence for FoundInstance<T, W> {
    fn message(&self, step: &Step) -> Message {
        let result = conclusion::clauses(&step.placements, &step.eliminations);
        self.instance.message(&self.snapshot.board(), step).parts(RESULT, result)
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        let (board, mut premises) = (&self.snapshot.board(), Premises(CandidateSet::EMPTY));
        self.instance.premises(board, &mut premises);
        let mut removed = CandidateSet::EMPTY;
        for (digit, cells) in premises.0.by_digit() {
            let blocked = board.geometry().sight(board.holding(digit));
            removed.insert_all((cells & board.empty()) - board.places(digit) - blocked, digit);
        }
        removed.candidates(board.geometry()).collect()
    }

    fn notation(&self, step: &Step) -> Option<String> {
        self.instance.notation(&self.snapshot.board(), step)
    }
}

/// Arguments in the terms of a board.
impl Message {
    pub(super) fn digit(self, digit: Digit) -> Self {
        self.digits("digit", [digit])
    }

    pub(super) fn digit_set(self, name: &'static str, digits: DigitSet) -> Self {
        self.digits(name, digits.iter())
    }

    pub(super) fn cell_set<const W: usize>(
        self,
        name: &'static str,
        board: &Board<W>,
        cells: Cells<W>,
    ) -> Self {
        self.cells(name, board.geometry().cells(cells))
    }

    /// `houses` has a bit for each.
    pub(super) fn houses<const W: usize>(
        self,
        name: &'static str,
        board: &Board<W>,
        houses: u64,
    ) -> Self {
        self.regions(name, bits(houses).map(|house| board.geometry().region(house)))
    }
}
