//! The digits and pencil marks of a variant in the course of solving.

use smallvec::SmallVec;

use super::RuleTables;
use crate::grid::CellIndex;
use crate::model::{CellSet, LocalMarks, Primitive};
use crate::puzzle::engine::Start;
use crate::{Candidate, Digit, DigitSet, Grid, Step};

/// What one step changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct VariantEffects {
    pub(super) placed: Option<(CellIndex, Digit)>,
    /// In reading order, each cell once.
    pub(super) removed: SmallVec<[(CellIndex, DigitSet); 8]>,
}

impl VariantEffects {
    pub(super) fn placing(cell: CellIndex, digit: Digit) -> Self {
        Self { placed: Some((cell, digit)), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placed.is_none() && self.removed.is_empty()
    }

    /// What they remove from `cell`.
    pub(super) fn lost_in(&self, cell: CellIndex) -> DigitSet {
        self.removed.iter().find(|(own, _)| *own == cell).map_or(DigitSet::EMPTY, |&(_, lost)| lost)
    }
}

#[derive(Clone)]
pub(super) struct VariantBoard<'a> {
    pub(super) tables: &'a RuleTables<'a>,
    pub(super) givens: &'a Grid,
    /// For the whole canvas. A filled cell has its digit.
    pub(super) marks: Vec<DigitSet>,
    /// The cells without a digit.
    pub(super) open: CellSet,
    /// Counts the steps, so that a technique can skip what has not changed since it last looked.
    pub(super) clock: u32,
    /// When each cell last changed, and when a digit was last placed.
    changed_at: Vec<u32>,
    pub(super) placed_at: u32,
}

impl<'a> VariantBoard<'a> {
    pub(super) fn new(tables: &'a RuleTables<'a>, givens: &'a Grid, start: &Start<'_>) -> Self {
        let (model, layout) = (tables.model, &tables.model.layout);
        let mut marks = vec![model.all_digits(); layout.cell_count()];
        for (marks, &own) in marks.iter_mut().zip(start.marks.unwrap_or_default()) {
            *marks = if own.is_empty() { *marks } else { own };
        }
        let open = model.set_of(layout.cells().map(|cell| layout.index(cell)));
        let changed_at = vec![1; marks.len()];
        let mut board = Self { tables, givens, marks, open, clock: 1, changed_at, placed_at: 1 };
        start.digits.filled().for_each(|one| board.place(layout.index(one.cell()), one.digit()));
        board
    }

    #[inline]
    pub(super) fn marks(&self, cell: CellIndex) -> DigitSet {
        self.marks[usize::from(cell)]
    }

    #[inline]
    pub(super) fn is_open(&self, cell: CellIndex) -> bool {
        self.open.contains(cell)
    }

    /// The digit of a filled cell.
    #[inline]
    pub(super) fn digit(&self, cell: CellIndex) -> Option<Digit> {
        self.marks(cell).single().filter(|_| !self.is_open(cell))
    }

    /// The candidates of an open cell. A filled one has none.
    #[inline]
    pub(super) fn candidates(&self, cell: CellIndex) -> DigitSet {
        if self.is_open(cell) { self.marks(cell) } else { DigitSet::EMPTY }
    }

    /// The candidates of all open cells.
    pub(super) fn all_candidates(&self) -> impl Iterator<Item = (CellIndex, Digit)> {
        self.open.iter().flat_map(|cell| self.marks(cell).iter().map(move |digit| (cell, digit)))
    }

    pub(super) fn open_cells<'b>(
        &'b self,
        cells: &'b [CellIndex],
    ) -> impl Iterator<Item = CellIndex> + Clone + 'b {
        cells.iter().copied().filter(|&cell| self.is_open(cell))
    }

    /// Those of `cells` that have `digit` as a candidate.
    pub(super) fn places<'b>(
        &'b self,
        cells: &'b [CellIndex],
        digit: Digit,
    ) -> impl Iterator<Item = CellIndex> + Clone + 'b {
        cells.iter().copied().filter(move |&cell| self.candidates(cell).contains(digit))
    }

    /// When any of `cells` last changed.
    #[inline]
    pub(super) fn changed_at(&self, cells: impl IntoIterator<Item = CellIndex>) -> u32 {
        cells.into_iter().fold(0, |latest, cell| latest.max(self.changed_at[usize::from(cell)]))
    }

    /// The effects of taking some digits from each of some cells, as far as those have them.
    pub(super) fn removing(
        &self,
        losses: impl IntoIterator<Item = (CellIndex, DigitSet)>,
    ) -> VariantEffects {
        let losses = losses.into_iter().map(|(cell, lost)| (cell, lost & self.candidates(cell)));
        let mut removed: SmallVec<[_; 8]> = losses.filter(|(_, lost)| !lost.is_empty()).collect();
        removed.sort_unstable_by_key(|&(cell, _)| cell);
        removed.dedup_by(|next, kept| {
            kept.1 |= if next.0 == kept.0 { next.1 } else { DigitSet::EMPTY };
            next.0 == kept.0
        });
        VariantEffects { placed: None, removed }
    }

    /// The effects of leaving the cells of `primitive` only these candidates.
    pub(super) fn leaving(&self, primitive: &Primitive, left: &LocalMarks) -> VariantEffects {
        let lost = |(&cell, &left): (&CellIndex, &DigitSet)| (cell, self.marks(cell) - left);
        self.removing(primitive.cells.iter().zip(left).map(lost))
    }

    /// The effects of taking `digit` from the cells that see all of `places`.
    pub(super) fn clearing(
        &self,
        places: impl Iterator<Item = CellIndex>,
        digit: Digit,
    ) -> VariantEffects {
        let seeing = self.tables.model.common_peers(places);
        self.removing(seeing.iter().map(|cell| (cell, digit.into())))
    }

    /// What `step` still changes. It places at most one digit.
    pub(super) fn effects_of(&self, step: &Step) -> VariantEffects {
        let index = |one: &Candidate| self.tables.model.layout.index(one.cell());
        let placed = step.placements.first().map(|one| (index(one), one.digit()));
        let removed = step.eliminations.iter().map(|one| (index(one), one.digit().into()));
        VariantEffects {
            placed: placed.filter(|&(cell, _)| self.is_open(cell)),
            ..self.removing(removed)
        }
    }

    pub(super) fn apply(&mut self, effects: &VariantEffects) {
        self.clock += 1;
        effects.removed.iter().for_each(|&(cell, lost)| self.remove(cell, lost));
        effects.placed.into_iter().for_each(|(cell, digit)| self.place(cell, digit));
    }

    /// Takes over the candidates that propagation has left some cells. One with a single digit is filled.
    pub(super) fn adopt(&mut self, cells: impl Iterator<Item = (CellIndex, DigitSet)>) {
        self.clock += 1;
        for (cell, marks) in cells {
            (self.marks[usize::from(cell)], self.changed_at[usize::from(cell)]) =
                (marks, self.clock);
            if marks.single().is_some() {
                self.open.take(cell);
                self.placed_at = self.clock;
            }
        }
    }

    fn remove(&mut self, cell: CellIndex, lost: DigitSet) {
        if !(self.candidates(cell) & lost).is_empty() {
            self.marks[usize::from(cell)] -= lost;
            self.changed_at[usize::from(cell)] = self.clock;
        }
    }

    fn place(&mut self, cell: CellIndex, digit: Digit) {
        self.marks[usize::from(cell)] = digit.into();
        (self.changed_at[usize::from(cell)], self.placed_at) = (self.clock, self.clock);
        self.open.take(cell);
        CellSet::cells_in(self.tables.model.peers(cell))
            .for_each(|peer| self.remove(peer, digit.into()));
    }
}
