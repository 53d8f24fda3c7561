//! A puzzle of whichever kind the input held.

mod lessons;

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use crate::constraint::Ruleset;
use crate::puzzle::engine::{Aim, Engine, Found, OnSolution, Start, with_the_rest};
use crate::{
    Budget, Cell, DigitSet, Effort, Error, Grade, Grid, Kakuro, Kind, Puzzle, Region, Repertoire,
    Step, Sudoku, Technique,
};

/// A puzzle of any kind. It is a [`Puzzle`] itself, so code for all kinds is written once.
///
/// ```
/// use ninefold::{AnyPuzzle, Kind, Puzzle};
///
/// let puzzle: AnyPuzzle = r"# 3\ 4\ / \3 . . / \4 . .".parse()?;
/// assert_eq!(puzzle.kind(), Kind::Kakuro);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A Sudoku.
    Sudoku(Sudoku),
    /// A Kakuro.
    Kakuro(Kakuro),
}

/// Evaluates `$body` with the puzzle inside.
macro_rules! inner {
    ($any:expr, |$puzzle:ident| $body:expr) => {
        match $any {
            AnyPuzzle::Sudoku($puzzle) => $body,
            AnyPuzzle::Kakuro($puzzle) => $body,
        }
    };
}

impl AnyPuzzle {
    /// The Sudoku, if it is one.
    #[inline]
    pub fn as_sudoku(&self) -> Option<&Sudoku> {
        if let Self::Sudoku(sudoku) = self { Some(sudoku) } else { None }
    }

    /// The Kakuro, if it is one.
    #[inline]
    pub fn as_kakuro(&self) -> Option<&Kakuro> {
        if let Self::Kakuro(kakuro) = self { Some(kakuro) } else { None }
    }
}

impl From<Sudoku> for AnyPuzzle {
    #[inline]
    fn from(sudoku: Sudoku) -> Self {
        Self::Sudoku(sudoku)
    }
}

impl From<Kakuro> for AnyPuzzle {
    #[inline]
    fn from(kakuro: Kakuro) -> Self {
        Self::Kakuro(kakuro)
    }
}

impl FromStr for AnyPuzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.contains(['\\', '/', '#']) && !text.contains('+') {
            text.parse().map(Self::Kakuro)
        } else {
            text.parse().map(Self::Sudoku)
        }
    }
}

impl fmt::Display for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        inner!(self, |puzzle| puzzle.fmt(f))
    }
}

impl Puzzle for AnyPuzzle {
    #[inline]
    fn kind(&self) -> Kind {
        inner!(self, |puzzle| puzzle.kind())
    }

    #[inline]
    fn grid(&self) -> &Grid {
        inner!(self, |puzzle| puzzle.grid())
    }

    #[inline]
    fn digits(&self) -> DigitSet {
        inner!(self, |puzzle| puzzle.digits())
    }

    #[inline]
    fn takes_digit(&self, cell: Cell) -> bool {
        inner!(self, |puzzle| puzzle.takes_digit(cell))
    }

    fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        let houses = self.as_sudoku().into_iter().flat_map(Puzzle::regions);
        houses.chain(self.as_kakuro().into_iter().flat_map(Puzzle::regions))
    }

    fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>> {
        let houses = self.as_sudoku().map(|sudoku| sudoku.regions_of(cell));
        let runs = self.as_kakuro().map(|kakuro| kakuro.regions_of(cell));
        houses.into_iter().flatten().chain(runs.into_iter().flatten())
    }
}

impl Engine for AnyPuzzle {
    #[inline]
    fn with_fitting_grid(&self, grid: Grid) -> Self {
        inner!(self, |puzzle| puzzle.with_fitting_grid(grid).into())
    }

    fn transposed(&self) -> Self {
        inner!(self, |puzzle| puzzle.transposed().into())
    }

    #[inline]
    fn ruleset(&self) -> Option<&Ruleset> {
        self.as_sudoku()?.ruleset()
    }

    fn search(&self, limit: u64, budget: &Budget) -> Result<Found, Error> {
        inner!(self, |puzzle| puzzle.search(limit, budget))
    }

    fn search_all(puzzles: &[&Self], limit: u64, budget: &Budget) -> Vec<Result<Found, Error>> {
        let sudokus: Vec<&Sudoku> = puzzles.iter().filter_map(|any| any.as_sudoku()).collect();
        let batched = Sudoku::search_all(&sudokus, limit, budget);
        let is_sudoku = |puzzle: &&Self| puzzle.as_sudoku().is_some();
        with_the_rest(batched, puzzles, is_sudoku, |puzzle| puzzle.search(limit, budget))
    }

    fn each_solution(&self, budget: &Budget, on_solution: OnSolution<'_>) -> Result<(), Error> {
        inner!(self, |puzzle| puzzle.each_solution(budget, on_solution))
    }

    fn grade(&self, budget: &Budget) -> Result<Grade, Error> {
        inner!(self, |puzzle| puzzle.grade(budget))
    }

    fn effort(&self, solution: &Grid, grade: Grade) -> Effort {
        inner!(self, |puzzle| puzzle.effort(solution, grade))
    }

    fn hardest(&self, repertoire: Repertoire, budget: &Budget) -> Result<Option<Technique>, Error> {
        inner!(self, |puzzle| puzzle.hardest(repertoire, budget))
    }

    fn every_step(
        &self,
        start: &Start<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        inner!(self, |puzzle| puzzle.every_step(start, limit, budget))
    }

    fn shorten(
        &self,
        start: &Start<'_>,
        steps: Vec<Step>,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error> {
        inner!(self, |puzzle| puzzle.shorten(start, steps, aim, budget))
    }

    fn walk(
        &self,
        start: &Start<'_>,
        budget: &Budget,
        on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        inner!(self, |puzzle| puzzle.walk(start, budget, on_step))
    }
}
