//! Sudoku with other regions, further rules or overlapping grids.
//!
//! The constraints are lowered to a [`Model`](crate::model::Model). The search and the techniques
//! here work on that, and borrow the classic techniques for each of its grids.

mod builder;
mod generate;
mod grade;
mod grids;
mod line;
mod search;
mod spare;
mod teach;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use builder::Variant;
pub use generate::Family;
pub(super) use generate::recipe;
pub(super) use teach::LESSONS;

use crate::constraint::Ruleset;
use crate::puzzle::engine::{Found, OnSolution, Start};
use crate::{Budget, Effort, Error, Grade, Grid, Step, Technique};

/// A borrowed Sudoku that is known to be a variant. Its methods are those of
/// [`Engine`](crate::puzzle::engine::Engine).
#[derive(Clone, Copy)]
pub(super) struct VariantRef<'a> {
    pub(super) rules: &'a Ruleset,
    pub(super) givens: &'a Grid,
}

impl VariantRef<'_> {
    pub(super) fn search(self, limit: u64, budget: &Budget) -> Result<Found, Error> {
        Ok(search::solutions(self, limit, budget)?)
    }

    pub(super) fn each_solution(
        self,
        budget: &Budget,
        on_solution: OnSolution<'_>,
    ) -> Result<(), Error> {
        Ok(search::each_solution(self, budget, on_solution)?)
    }

    pub(super) fn grade(self, budget: &Budget) -> Result<Grade, Error> {
        grade::grade(self, &grade::RatedGrids::of(self.rules), budget)
    }

    pub(super) fn effort(self) -> Effort {
        grade::effort(self)
    }

    pub(super) fn hardest(self, budget: &Budget) -> Result<Option<Technique>, Error> {
        Ok(teach::attempt(self, budget, &mut |_, _| {})?)
    }

    pub(super) fn walk(
        self,
        start: &Start<'_>,
        budget: &Budget,
        on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        Ok(teach::walk(self, start, budget, on_step)?)
    }

    pub(super) fn every_step(
        self,
        start: &Start<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        Ok(teach::every_step(self, start, limit, budget)?)
    }

    pub(super) fn shorten(
        self,
        start: &Start<'_>,
        steps: Vec<Step>,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        Ok(teach::shorten(self, start, steps, budget)?)
    }
}
