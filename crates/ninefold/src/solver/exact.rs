//! The questions that an exact search answers.

use std::ops::ControlFlow;

use super::{Conflict, Solver};
use crate::puzzle::engine::Found;
use crate::support::words;
use crate::{Candidate, Cell, Error, ErrorKind, Grid, Puzzle};

/// Whether a puzzle has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict<P> {
    /// It has this solution and no other.
    Unique(P),
    /// It has these two solutions, and perhaps more.
    Multiple(P, P),
    /// It has none.
    NoSolution(Conflict),
}

impl<P: Puzzle> Verdict<P> {
    /// The only solution.
    ///
    /// # Errors
    /// [`ErrorKind::NoSolution`] or [`ErrorKind::MultipleSolutions`], with the reason.
    #[inline]
    pub fn into_unique(self) -> Result<P, Error> {
        match self {
            Self::Unique(solution) => Ok(solution),
            Self::Multiple(first, second) => Err(ambiguity(first.grid(), second.grid())),
            Self::NoSolution(conflict) => Err(conflict.into()),
        }
    }
}

fn ambiguity(first: &Grid, second: &Grid) -> Error {
    let cells = first.cells().filter(|&cell| first[cell] != second[cell]);
    let reason = format!("two solutions differ in {}", words::and(cells));
    Error::new(ErrorKind::MultipleSolutions, reason)
}

/// What a search with a limit found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions<P> {
    count: u64,
    first: Option<P>,
}

impl<P> Solutions<P> {
    /// The number of solutions, or the limit if that is lower.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// One solution, which is the same on every machine.
    pub fn into_first(self) -> Option<P> {
        self.first
    }
}

impl Solver {
    /// The solution, once it is proved to be the only one.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
    /// assert_eq!(Solver::default().solve(&puzzle)?.to_string(), "2143431234211234");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::NoSolution`] or [`ErrorKind::MultipleSolutions`], with the reason.
    pub fn solve<P: Puzzle>(&self, puzzle: &P) -> Result<P, Error> {
        only_solution(puzzle, puzzle.search(2, &self.budget)?)
    }

    /// [`Solver::solve`] for each puzzle, in order. For 9×9 Sudoku this is several times
    /// faster than one call a puzzle, because each vector lane works on a puzzle of its own.
    ///
    /// ```
    /// # use ninefold::{ErrorKind, Solver, Sudoku};
    /// let puzzles: [Sudoku; 2] = [".1.....23.....3.".parse()?, "11..............".parse()?];
    /// let solved = Solver::default().solve_all(&puzzles);
    /// assert!(solved[0].is_ok());
    /// assert_eq!(solved[1].as_ref().map_err(|error| error.kind()), Err(ErrorKind::NoSolution));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn solve_all<'a, P: Puzzle>(
        &self,
        puzzles: impl IntoIterator<Item = &'a P>,
    ) -> Vec<Result<P, Error>> {
        self.for_all(puzzles, 2, only_solution)
    }

    /// Whether the puzzle has one solution, several or none.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku, Verdict};
    /// let puzzle: Sudoku = ".....1..1.43.31.".parse()?;
    /// assert!(matches!(Solver::default().check(&puzzle)?, Verdict::Multiple(..)));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn check<P: Puzzle>(&self, puzzle: &P) -> Result<Verdict<P>, Error> {
        Ok(verdict(puzzle, puzzle.search(2, &self.budget)?))
    }

    /// The number of solutions, or `limit` if that is lower.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let empty: Sudoku = "................".parse()?;
    /// assert_eq!(Solver::default().count(&empty, 1000)?, 288);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn count<P: Puzzle>(&self, puzzle: &P, limit: u64) -> Result<u64, Error> {
        Ok(puzzle.search(limit.max(1), &self.budget)?.count.min(limit))
    }

    /// Hands each solution to `on_solution` as it is found, until that breaks. The order is the same
    /// on every machine.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use ninefold::{Solver, Sudoku};
    /// let (puzzle, mut solutions) = (".....1..1.43.31.".parse::<Sudoku>()?, Vec::new());
    /// Solver::default().each_solution(&puzzle, |solution| {
    ///     solutions.push(solution);
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(solutions.len(), 2);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn each_solution<P: Puzzle>(
        &self,
        puzzle: &P,
        mut on_solution: impl FnMut(P) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let mut hand_over = |grid| on_solution(puzzle.with_fitting_grid(grid));
        // The search that proves is much better than the one that lists at puzzles with one or none.
        match puzzle.search(2, &self.budget)? {
            Found { second: Some(_), .. } => puzzle.each_solution(&self.budget, &mut hand_over)?,
            Found { first, .. } => _ = first.map(hand_over),
        }
        Ok(())
    }

    /// Searches each puzzle until it has found `limit` solutions, with the speed of
    /// [`Solver::solve_all`]. A limit of 1 finds a solution without proving it the only one.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let empty: Sudoku = "................".parse()?;
    /// for solutions in Solver::default().search_all([&empty], 10) {
    ///     assert_eq!(solutions?.count(), 10);
    /// }
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn search_all<'a, P: Puzzle>(
        &self,
        puzzles: impl IntoIterator<Item = &'a P>,
        limit: u64,
    ) -> Vec<Result<Solutions<P>, Error>> {
        self.for_all(puzzles, limit.max(1), |puzzle, found| {
            let first = found.first.map(|grid| puzzle.with_fitting_grid(grid));
            Ok(Solutions { count: found.count.min(limit), first })
        })
    }

    /// The clues that could each go, alone, and leave the solution the only one. A minimal
    /// puzzle has none.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let puzzle: Sudoku = "21.....23.....3.".parse()?;
    /// assert_eq!(Solver::default().spare_clues(&puzzle)?[0].to_string(), "2 in r1c1");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    pub fn spare_clues<P: Puzzle>(&self, puzzle: &P) -> Result<Vec<Candidate>, Error> {
        self.solve(puzzle)?;
        self.clues_whose_removal_leaves(puzzle, 2, 1)
    }

    /// For a puzzle without a solution: the clues whose removal, alone, gives it one or more.
    /// If a single digit was mistyped, it is among these.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let mistyped: Sudoku = "2143431234211134".parse()?;
    /// assert_eq!(Solver::default().suspect_clues(&mistyped)?[0].to_string(), "1 in r4c2");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn suspect_clues<P: Puzzle>(&self, puzzle: &P) -> Result<Vec<Candidate>, Error> {
        if self.count(puzzle, 1)? > 0 {
            return Ok(Vec::new());
        }
        self.clues_whose_removal_leaves(puzzle, 1, 1)
    }

    /// The clues without which a search up to `limit` finds `count` solutions.
    fn clues_whose_removal_leaves<P: Puzzle>(
        &self,
        puzzle: &P,
        limit: u64,
        count: u64,
    ) -> Result<Vec<Candidate>, Error> {
        let without = |cell: Cell| {
            let mut grid = puzzle.grid().clone();
            grid[cell] = None;
            puzzle.with_fitting_grid(grid)
        };
        let clues: Vec<Candidate> = puzzle.grid().filled().collect();
        let mut matching = Vec::new();
        // In chunks, so that a large grid is not copied once for every clue at the same time.
        for clues in clues.chunks(96) {
            self.budget.check_stop()?;
            let variants: Vec<P> = clues.iter().map(|clue| without(clue.cell())).collect();
            let counts = self.for_all(&variants, limit, |_, found| Ok(found.count));
            for (&clue, found) in clues.iter().zip(counts) {
                if found? == count {
                    matching.push(clue);
                }
            }
        }
        Ok(matching)
    }

    fn for_all<'a, P: Puzzle, T>(
        &self,
        puzzles: impl IntoIterator<Item = &'a P>,
        limit: u64,
        answer: impl Fn(&P, Found) -> Result<T, Error>,
    ) -> Vec<Result<T, Error>> {
        let puzzles: Vec<&P> = puzzles.into_iter().collect();
        let found = P::search_all(&puzzles, limit, &self.budget);
        found.into_iter().zip(puzzles).map(|(found, puzzle)| answer(puzzle, found?)).collect()
    }
}

/// The same as by way of a [`Verdict`], which would copy the grid twice more.
#[inline(always)]
fn only_solution<P: Puzzle>(puzzle: &P, found: Found) -> Result<P, Error> {
    match found {
        Found { first: Some(grid), second: None, .. } => Ok(puzzle.with_fitting_grid(grid)),
        _ => verdict(puzzle, found).into_unique(),
    }
}

fn verdict<P: Puzzle>(puzzle: &P, found: Found) -> Verdict<P> {
    let solution = |grid| puzzle.with_fitting_grid(grid);
    match (found.first, found.second) {
        (Some(first), None) => Verdict::Unique(solution(first)),
        (Some(first), Some(second)) => Verdict::Multiple(solution(first), solution(*second)),
        (None, _) => Verdict::NoSolution(Conflict::of(puzzle)),
    }
}
