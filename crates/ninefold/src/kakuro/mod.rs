//! Kakuro: the puzzle, the exact search, the rules and what is built on them.

mod explain;
mod generate;
mod grade;
mod graph;
mod line;
mod propagate;
mod puzzle;
mod rules;
mod search;
mod square;
#[cfg(test)]
mod tests;
mod validate;

use std::ops::ControlFlow;

pub(crate) use explain::LESSONS;
pub use generate::Design;
pub use puzzle::Kakuro;
pub use square::Square;
pub(crate) use validate::check_size;

use crate::grid::combinations;
use crate::puzzle::engine::{Aim, Engine, Found, OnSolution, Start};
use crate::step::prune;
use crate::{Budget, DigitSet, Effort, Error, Grade, Grid, Repertoire, Step, Technique};

impl Kakuro {
    /// The sets of `length` different digits from 1 to 9 that add up to `sum`, those with
    /// the lowest digits first.
    ///
    /// ```
    /// let sets = ninefold::Kakuro::combinations(9, 3).map(|set| set.to_string());
    /// assert_eq!(sets.collect::<Vec<_>>(), ["126", "135", "234"]);
    /// ```
    pub fn combinations(sum: u32, length: usize) -> impl Iterator<Item = DigitSet> {
        let possible =
            sum <= combinations::MAX_SUM.into() && (1..=combinations::MAX_LEN).contains(&length);
        let sets = if possible { combinations::making(sum as u8, length) } else { &[] };
        combinations::in_table_order(sets.iter().copied()).into_iter()
    }
}

impl Engine for Kakuro {
    fn with_fitting_grid(&self, grid: Grid) -> Self {
        self.holding(grid)
    }

    fn transposed(&self) -> Self {
        self.turned()
    }

    fn search(&self, limit: u64, budget: &Budget) -> Result<Found, Error> {
        Ok(search::solutions(self.graph(), &self.grid, limit, budget)?)
    }

    fn each_solution(&self, budget: &Budget, on_solution: OnSolution<'_>) -> Result<(), Error> {
        Ok(search::each_solution(self.graph(), &self.grid, budget, on_solution)?)
    }

    fn grade(&self, _: &Budget) -> Result<Grade, Error> {
        Ok(Grade::unrated(grade::level(self)))
    }

    fn effort(&self, _: &Grid, _: Grade) -> Effort {
        grade::effort(self)
    }

    fn hardest(&self, _: Repertoire, budget: &Budget) -> Result<Option<Technique>, Error> {
        Ok(explain::hardest(self.graph(), &self.grid, &mut budget.meter(explain::STEPS))?)
    }

    fn every_step(
        &self,
        start: &Start<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        Ok(explain::every_step(self.graph(), start, limit, &mut budget.meter(explain::STEPS))?)
    }

    fn shorten(
        &self,
        _: &Start<'_>,
        steps: Vec<Step>,
        _: Aim,
        _: &Budget,
    ) -> Result<Vec<Step>, Error> {
        let needed = prune::needed(&steps);
        Ok(steps.into_iter().zip(needed).filter_map(|(step, kept)| kept.then_some(step)).collect())
    }

    fn walk(
        &self,
        start: &Start<'_>,
        budget: &Budget,
        on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        Ok(explain::walk(self.graph(), start, &mut budget.meter(explain::STEPS), on_step)?)
    }
}
