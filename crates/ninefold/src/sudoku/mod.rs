//! Sudoku: the puzzle, the exact searches, the rules and what is built on them.

mod effort;
mod explain;
mod generate;
mod lessons;
mod line;
mod puzzle;
mod rating;
mod rules;
mod search;
pub(crate) mod shape;
mod variant;

use std::ops::ControlFlow;

pub use generate::Fill;
pub(crate) use lessons::LESSONS;
pub(crate) use line::PlainCells;
pub use line::PlainLine;
pub use puzzle::Sudoku;
pub use search::lines as solve_lines;
pub use variant::{Family, Variant};

use crate::constraint::Ruleset;
use crate::puzzle::engine::{Aim, Engine, Found, OnSolution, Start};
use crate::{Budget, Effort, Error, Grade, Grid, Repertoire, Step, Technique};

impl Engine for Sudoku {
    #[inline]
    fn with_fitting_grid(&self, grid: Grid) -> Self {
        Self { grid, rules: self.rules.clone() }
    }

    fn transposed(&self) -> Self {
        self.with_fitting_grid(self.grid.transposed())
    }

    #[inline]
    fn ruleset(&self) -> Option<&Ruleset> {
        self.rules.as_deref()
    }

    fn search(&self, limit: u64, budget: &Budget) -> Result<Found, Error> {
        search::one(self, limit, budget)
    }

    fn search_all(puzzles: &[&Self], limit: u64, budget: &Budget) -> Vec<Result<Found, Error>> {
        search::all(puzzles, limit, budget)
    }

    fn each_solution(&self, budget: &Budget, on_solution: OnSolution<'_>) -> Result<(), Error> {
        search::each_solution(self, budget, on_solution)
    }

    fn grade(&self, budget: &Budget) -> Result<Grade, Error> {
        match self.variant() {
            Some(variant) => variant.grade(budget),
            None => rating::grade(self, budget),
        }
    }

    fn effort(&self, solution: &Grid, grade: Grade) -> Effort {
        match self.variant() {
            Some(variant) => variant.effort(),
            None => effort::effort(self, solution, grade.er),
        }
    }

    fn hardest(&self, repertoire: Repertoire, budget: &Budget) -> Result<Option<Technique>, Error> {
        match self.variant() {
            Some(variant) => variant.hardest(budget),
            None => explain::hardest(self, repertoire, budget),
        }
    }

    fn every_step(
        &self,
        start: &Start<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        match self.variant() {
            Some(variant) => variant.every_step(start, limit, budget),
            None => explain::every_step(self, start, limit, budget),
        }
    }

    fn shorten(
        &self,
        start: &Start<'_>,
        steps: Vec<Step>,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        match self.variant() {
            Some(variant) => variant.shorten(start, steps, budget),
            None => explain::shorten(self, start, steps, aim, budget),
        }
    }

    fn walk(
        &self,
        start: &Start<'_>,
        budget: &Budget,
        on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        match self.variant() {
            Some(variant) => variant.walk(start, budget, on_step),
            None => explain::walk(self, start, budget, on_step),
        }
    }
}
