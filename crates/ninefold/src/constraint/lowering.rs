//! From constraints to primitives.

use super::{Constraint, Order};
use crate::ConstraintName;
use crate::grid::layout::Layout;
use crate::model::{Condition, Model, Narrow, PrimitiveOrigin, Relation};
use crate::{Cell, DigitSet, RegionId};

/// The houses of `layout`, and the primitives of each constraint.
pub(crate) fn lower_all(layout: &Layout, constraints: &[Constraint]) -> Model {
    let mut model = Model::new(layout);
    for (index, constraint) in constraints.iter().enumerate() {
        let mut lowering = Lowering { model: &mut model, layout, constraints, index };
        (constraint.rule().lower)(constraint, &mut lowering);
    }
    model
}

/// Adds the primitives of one constraint to the model.
pub(crate) struct Lowering<'a> {
    model: &'a mut Model,
    pub(super) layout: &'a Layout,
    /// All of the puzzle's.
    pub(super) constraints: &'a [Constraint],
    index: usize,
}

impl Lowering<'_> {
    /// The name of a primitive that starts in `first`. Where the constraint is spread over the
    /// grid, that cell tells its parts apart.
    fn id(&self, first: Cell) -> RegionId {
        let constraint = &self.constraints[self.index];
        let own =
            constraint.all_cells().next().filter(|_| constraint.rule().order != Order::Together);
        RegionId::Constraint(ConstraintName::new(self.index, constraint, own.unwrap_or(first)))
    }

    pub(super) fn size(&self) -> usize {
        self.layout.size
    }

    pub(super) fn sees(&self, [one, other]: [Cell; 2]) -> bool {
        self.model.sees(self.layout.index(one), self.layout.index(other))
    }

    /// The digits of `cells` differ.
    pub(super) fn distinct(&mut self, cells: &[Cell]) {
        let repeats = |place: usize| cells[..place].contains(&cells[place]);
        if cells.len() > self.size() || (1..cells.len()).any(repeats) {
            return self.impossible(cells[0]);
        }
        self.model.add_distinct(self.id(cells[0]), cells);
    }

    /// `cells` are a house that no clue shows, but that follows from this one and its like.
    pub(super) fn hidden_house(&mut self, cells: &[Cell]) {
        // The language files word a window with a value as a hidden one.
        let hidden = self.constraints[self.index].clone().with_value(1);
        let name = ConstraintName::new(self.index, &hidden, cells[0]);
        self.model.add_distinct(RegionId::Constraint(name), cells);
    }

    /// The constraint, which starts in `first`, can never be kept.
    pub(super) fn impossible(&mut self, first: Cell) {
        self.allow(first, |_| false);
    }

    /// The digit of `cell` passes `test`.
    pub(super) fn allow(&mut self, cell: Cell, test: impl Fn(u32) -> bool) {
        let digits = DigitSet::passing(self.size(), test);
        self.model.add(self.id(cell), &[cell], Condition::Allowed(digits));
    }

    /// The digits of each of `pairs` pass `test`.
    pub(super) fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        test: impl Fn(u32, u32) -> bool,
    ) {
        let relation = Relation::new(self.size(), test);
        pairs.into_iter().for_each(|pair| self.model.add_pair(self.id(pair[0]), pair, relation));
    }

    /// The digits of each of `cells` and the next pass `test`.
    pub(super) fn each_step(&mut self, cells: &[Cell], test: impl Fn(u32, u32) -> bool) {
        self.pairs(cells.array_windows().copied(), test);
    }

    /// The digits of `cells` add up to `total`.
    pub(super) fn sum(&mut self, cells: &[Cell], total: u32) {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)), total);
    }

    /// The digits of both lists add up to the same.
    pub(super) fn equal_sums(&mut self, one: &[Cell], other: &[Cell]) {
        let added = one.iter().map(|&cell| (cell, 1));
        self.weighted_sum(added.chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    /// Any two of `groups` add up to the same. Of many, each is compared with the next few.
    pub(super) fn all_equal_sums(&mut self, groups: &[&[Cell]]) {
        const COMPARED: usize = 8;
        for (place, group) in groups.iter().enumerate() {
            groups[place + 1..].iter().take(COMPARED).for_each(|next| self.equal_sums(group, next));
        }
    }

    /// The digits of the cells, each times its weight, add up to `total`.
    pub(super) fn weighted_sum(&mut self, terms: impl Iterator<Item = (Cell, i32)>, total: u32) {
        let origin = PrimitiveOrigin::Stated(self.id(Cell::new(0, 0)));
        let terms = terms.map(|(cell, weight)| (self.layout.index(cell), weight));
        let sum = self.model.sum(origin, terms, total as i32);
        // Terms may cancel out, but only where the total is 0.
        self.model.primitives.extend((!sum.cells.is_empty()).then_some(sum));
    }

    pub(super) fn custom(&mut self, cells: &[Cell], narrowing: impl Narrow + 'static) {
        self.model.add(self.id(cells[0]), cells, Condition::Custom(Box::new(narrowing)));
    }
}
