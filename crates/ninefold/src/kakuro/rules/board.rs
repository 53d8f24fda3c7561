//! A grid as a player has it, where a cell stays empty until a step fills it.

use crate::grid::combinations::ALL;
use crate::kakuro::graph::{RunGraph, RunIndex, White};
use crate::language::Namer;
use crate::sum::Rest;
use crate::{Candidate, Digit, DigitSet, Grid, RegionName};

/// Digits and pencil marks that agree with some solution.
#[derive(Clone)]
pub(in crate::kakuro) struct KakuroBoard<'a> {
    pub(in crate::kakuro) graph: &'a RunGraph,
    /// An empty cell's candidates, or a filled cell's digit.
    marks: Vec<DigitSet>,
    empty: Vec<bool>,
    namer: Namer,
}

impl<'a> KakuroBoard<'a> {
    /// `marks` are in the grid's reading order, and an empty set stands for all digits.
    pub(in crate::kakuro) fn new(
        graph: &'a RunGraph,
        digits: &Grid,
        marks: Option<&[DigitSet]>,
    ) -> Self {
        let own = |white| marks.map(|marks| marks[digits.offset(graph.cell(white))]);
        let marks =
            graph.whites().map(|white| own(white).filter(|own| !own.is_empty()).unwrap_or(ALL));
        let clues =
            graph.run_indices().filter_map(|run| Some((graph.name(run), graph.run(run).sum?)));
        let (empty, namer) = (vec![true; graph.whites().len()], Namer::new(clues));
        let mut board = Self { graph, marks: marks.collect(), empty, namer };
        for white in graph.whites() {
            if let Some(digit) = digits[graph.cell(white)] {
                board.place(white, digit);
            }
        }
        board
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
        let cell = self.graph.cell(white);
        (self.marks(white) & digits).iter().map(move |digit| Candidate::new(cell, digit))
    }

    /// Those of `digits` that `white` has lost although no digit in its runs rules them out.
    pub(super) fn removed(
        &self,
        white: White,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let filled = self.graph.neighbours(white).filter(|&peer| !self.is_empty(peer));
        let open = filled.fold(digits, |open, peer| open - self.marks(peer));
        let removed = if self.is_empty(white) { open - self.marks(white) } else { DigitSet::EMPTY };
        let cell = self.graph.cell(white);
        removed.iter().map(move |digit| Candidate::new(cell, digit))
    }

    pub(super) fn name(&self, run: RunIndex) -> RegionName {
        self.namer.name(self.graph.name(run), self.graph.run(run).sum)
    }

    pub(in crate::kakuro) fn rest(&self, run: RunIndex) -> Rest {
        self.graph
            .run(run)
            .rest(|white| (self.marks(white), self.is_empty(white)))
            .expect("digits that agree with a solution break no rule")
    }

    pub(in crate::kakuro) fn remove(&mut self, white: White, digits: DigitSet) {
        self.marks[usize::from(white)] -= digits;
    }

    /// Fills `white`, and takes its digit from the other cells of its runs.
    pub(in crate::kakuro) fn place(&mut self, white: White, digit: Digit) {
        let graph = self.graph;
        graph.neighbours(white).for_each(|peer| self.remove(peer, digit.into()));
        self.marks[usize::from(white)] = digit.into();
        self.empty[usize::from(white)] = false;
    }
}
