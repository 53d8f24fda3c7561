//! Grading without a second proof that there is one solution.

use super::Solver;
use crate::{Effort, Error, Grade, Puzzle, Technique};

/// A puzzle whose only solution is known, and the solver that grades it.
#[derive(Debug)]
pub struct Grader<'a, P> {
    solver: &'a Solver,
    puzzle: &'a P,
    solution: &'a P,
}

impl<'a, P: Puzzle> Grader<'a, P> {
    /// `solution` must come from [`Solver::solve`] or from a generator. It is not checked.
    pub fn new(solver: &'a Solver, puzzle: &'a P, solution: &'a P) -> Self {
        Self { solver, puzzle, solution }
    }

    /// See [`Solver::rate`].
    pub fn grade(&self) -> Result<Grade, Error> {
        self.puzzle.grade(&self.solver.budget)
    }

    /// See [`Solver::rate_with_effort`].
    pub fn effort(&self, grade: Grade) -> Effort {
        self.puzzle.effort(self.solution.grid(), grade)
    }

    /// See [`Solver::hardest_technique`].
    pub fn hardest_technique(&self) -> Result<Option<Technique>, Error> {
        let Solver { repertoire, rules, budget, .. } = self.solver;
        self.puzzle.hardest(repertoire.with(rules.iter().flatten()), budget)
    }
}
