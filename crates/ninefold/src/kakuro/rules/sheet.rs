//! A grid as a player has it, where a cell stays empty until a step fills it.

use crate::grid::combinations::ALL;
use crate::kakuro::board::{Board, RunIndex, White};
use crate::language::Namer;
use crate::sum::Rest;
use crate::{Candidate, Digit, DigitSet, Grid, RegionName};

/// Digits and pencil marks that agree with some solution.
#[derive(Clone)]
pub(in crate::kakuro) struct Sheet<'a> {
    pub(in crate::kakuro) board: &'a Board,
    /// An empty cell's candidates, or a filled cell's digit.
    marks: Vec<DigitSet>,
    empty: Vec<bool>,
    namer: Namer,
}

impl<'a> Sheet<'a> {
    /// `marks` are in the grid's reading order, and an empty set stands for all digits.
    pub(in crate::kakuro) fn new(
        board: &'a Board,
        digits: &Grid,
        marks: Option<&[DigitSet]>,
    ) -> Self {
        let own = |white| marks.map(|marks| marks[digits.offset(board.cell(white))]);
        let marks =
            board.whites().map(|white| own(white).filter(|own| !own.is_empty()).unwrap_or(ALL));
        let clues =
            board.run_indices().filter_map(|run| Some((board.name(run), board.run(run).sum?)));
        let (empty, namer) = (vec![true; board.whites().len()], Namer::new(clues));
        let mut sheet = Self { board, marks: marks.collect(), empty, namer };
        for white in board.whites() {
            if let Some(digit) = digits[board.cell(white)] {
                sheet.place(white, digit);
            }
        }
        sheet
    }

    pub(in crate::kakuro) fn marks(&self, white: White) -> DigitSet {
        self.marks[usize::from(white)]
    }

    pub(in crate::kakuro) fn is_empty(&self, white: White) -> bool {
        self.empty[usize::from(white)]
    }

    /// Those of `digits` that are candidates in `white`.
    pub(in crate::kakuro) fn candidates(
        &self,
        white: White,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let cell = self.board.cell(white);
        (self.marks(white) & digits).iter().map(move |digit| Candidate::new(cell, digit))
    }

    /// Those of `digits` that `white` has lost although no digit in its runs rules them out.
    pub(super) fn removed(
        &self,
        white: White,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let filled = self.board.neighbours(white).filter(|&peer| !self.is_empty(peer));
        let open = filled.fold(digits, |open, peer| open - self.marks(peer));
        let removed = if self.is_empty(white) { open - self.marks(white) } else { DigitSet::EMPTY };
        let cell = self.board.cell(white);
        removed.iter().map(move |digit| Candidate::new(cell, digit))
    }

    pub(super) fn name(&self, run: RunIndex) -> RegionName {
        self.namer.name(self.board.name(run), self.board.run(run).sum)
    }

    pub(in crate::kakuro) fn rest(&self, run: RunIndex) -> Rest {
        self.board
            .run(run)
            .rest(|white| (self.marks(white), self.is_empty(white)))
            .expect("digits that agree with a solution break no rule")
    }

    pub(in crate::kakuro) fn remove(&mut self, white: White, digits: DigitSet) {
        self.marks[usize::from(white)] -= digits;
    }

    /// Fills `white`, and takes its digit from the other cells of its runs.
    pub(in crate::kakuro) fn place(&mut self, white: White, digit: Digit) {
        let board = self.board;
        board.neighbours(white).for_each(|peer| self.remove(peer, digit.into()));
        self.marks[usize::from(white)] = digit.into();
        self.empty[usize::from(white)] = false;
    }
}
