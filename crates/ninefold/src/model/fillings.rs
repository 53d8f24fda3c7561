//! Generalised arc consistency for any one primitive, by backtracking over the ways to fill it.

use std::ops::ControlFlow;

use super::{LocalMarks, Model, Primitive};
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::{Digit, DigitSet};

/// The most partial fillings that one question may try, times the cells in each.
const MOST_WORK: usize = 40_000;

/// A backtracking search with a limit on its work, which hands each filling to `found`.
struct FillingSearch<'a> {
    model: &'a Model,
    primitive: &'a Primitive,
    work_left: usize,
    found: &'a mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
}

impl Model {
    /// Like [`Model::narrow`], but repeated, and with the digits of filled cells taken from the
    /// cells that see them.
    pub(crate) fn narrow_repeatedly(&self, primitive: &Primitive, marks: &mut [DigitSet]) -> bool {
        if primitive.condition.is_complete(self.size()) {
            return self.narrow(primitive, marks);
        }
        let mut before: LocalMarks = LocalMarks::from_elem(self.all_digits(), marks.len());
        loop {
            for (place, &cell) in primitive.cells.iter().enumerate() {
                let own = marks[place];
                if !is_open(own) && is_open(before[place]) {
                    let others = marks.iter_mut().zip(&primitive.cells);
                    others.filter(|(_, at)| self.sees(cell, **at)).for_each(|(it, _)| *it -= own);
                    before[place] = own;
                }
            }
            let start = LocalMarks::from_slice(marks);
            if marks.contains(&DigitSet::EMPTY) || !self.narrow(primitive, marks) {
                return false;
            }
            let is_applied =
                |(own, applied): (&DigitSet, &DigitSet)| is_open(*own) || !is_open(*applied);
            if *start == *marks && marks.iter().zip(&before).all(is_applied) {
                return true;
            }
        }
    }

    /// What `clue` leaves its cells if only the placed `digits` are known, and no candidates.
    /// `None` if those digits already break it.
    pub(crate) fn allowed_by_digits(
        &self,
        clue: &Primitive,
        digits: impl Fn(CellIndex) -> Option<Digit>,
    ) -> Option<LocalMarks> {
        let own = |&cell| digits(cell).map_or(self.all_digits(), DigitSet::from);
        let mut marks: LocalMarks = clue.cells.iter().map(own).collect();
        self.narrow_repeatedly(clue, &mut marks).then_some(marks)
    }

    /// Leaves only the candidates that are part of some filling, as far as that is quick to tell.
    pub(crate) fn narrow_completely(&self, primitive: &Primitive, marks: &mut [DigitSet]) -> bool {
        if !self.narrow_repeatedly(primitive, marks) {
            return false;
        }
        if primitive.condition.is_complete(self.size()) {
            return true;
        }
        let mut supported = LocalMarks::from_elem(DigitSet::EMPTY, marks.len());
        let mut work_left = MOST_WORK;
        for place in 0..marks.len() {
            while let Some(digit) = (marks[place] - supported[place]).lowest() {
                let mut trial = LocalMarks::from_slice(marks);
                trial[place] = digit.into();
                let found = &mut |filling: &[DigitSet]| {
                    supported.iter_mut().zip(filling).for_each(|(all, &own)| *all |= own);
                    ControlFlow::Break(())
                };
                let mut search = FillingSearch { model: self, primitive, work_left, found };
                let is_refuted = search.fill(trial).is_continue();
                work_left = search.work_left;
                if is_refuted {
                    marks[place].remove(digit);
                } else if work_left == 0 {
                    return true;
                }
            }
            if marks[place].is_empty() {
                return false;
            }
        }
        true
    }

    /// Whether its cells have a filling. It also says yes if that is slow to tell.
    pub(crate) fn may_be_filled(&self, primitive: &Primitive, mut marks: LocalMarks) -> bool {
        if primitive.condition.is_complete(self.size()) {
            return !marks.contains(&DigitSet::EMPTY) && self.narrow(primitive, &mut marks);
        }
        self.fillings(primitive, &marks, 0).is_none()
    }

    /// The ways to fill its cells, lowest first, unless they are more than `most` or slow to list.
    pub(crate) fn fillings(
        &self,
        primitive: &Primitive,
        marks: &[DigitSet],
        most: usize,
    ) -> Option<Vec<LocalMarks>> {
        let mut all = Vec::new();
        let found = &mut |filling: &[DigitSet]| {
            all.push(LocalMarks::from_slice(filling));
            if all.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut search = FillingSearch { model: self, primitive, work_left: MOST_WORK, found };
        search.fill(LocalMarks::from_slice(marks)).is_continue().then_some(all)
    }
}

impl FillingSearch<'_> {
    fn fill(&mut self, mut marks: LocalMarks) -> ControlFlow<()> {
        self.work_left = self.work_left.saturating_sub(marks.len().max(1));
        if self.work_left == 0 {
            return ControlFlow::Break(());
        }
        if !self.model.narrow_repeatedly(self.primitive, &mut marks) {
            return ControlFlow::Continue(());
        }
        let Some(place) = marks.iter().position(|&own| is_open(own)) else {
            return (self.found)(&marks);
        };
        marks[place].iter().try_for_each(|digit| {
            marks[place] = digit.into();
            self.fill(marks.clone())
        })
    }
}
