//! Making puzzles: fill, dig, sweep, put back.

mod fill;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Sudoku;
use super::search;
use crate::generator::{Generate, LevelChoice, Made, Recipe, Request};
use crate::names::named_enum;
use crate::random::Key;
use crate::{Budget, Error, Grid, Options, Rating, Technique};

named_enum! {
    /// Where a Sudoku's solution comes from.
    pub enum Fill as "fill" {
        /// A fresh random solution.
        Random = "random",
        /// One fixed grid with rows swapped within bands and columns within stacks. At 9×9
        /// that reaches only 46,656 grids.
        Shuffle = "shuffle",
    }
}

/// The options that only Sudoku has.
#[derive(Clone, Debug, Default)]
pub(crate) struct SudokuOptions {
    size: Option<usize>,
    rating: Option<RangeInclusive<Rating>>,
    clues: Option<RangeInclusive<usize>>,
    rules: Option<Vec<Technique>>,
    fill: Option<Fill>,
}

impl Options<Sudoku> {
    /// Sets the size: 4, 6, 9, 12 or 16. The default is 9.
    #[must_use]
    pub fn size(mut self, size: usize) -> Self {
        self.own.size = Some(size);
        self
    }

    /// Asks for a rating (ER) in this range.
    #[must_use]
    pub fn rating(mut self, rating: RangeInclusive<Rating>) -> Self {
        self.own.rating = Some(rating);
        self
    }

    /// Asks for a number of clues in this range.
    #[must_use]
    pub fn clues(mut self, clues: RangeInclusive<usize>) -> Self {
        self.own.clues = Some(clues);
        self
    }

    /// Asks that these techniques alone solve the puzzle, and with any clue less do not.
    #[must_use]
    pub fn rules(mut self, rules: &[Technique]) -> Self {
        self.own.rules = Some(rules.to_vec());
        self
    }

    /// Sets where the solution comes from. The default is [`Fill::Random`].
    #[must_use]
    pub fn fill(mut self, fill: Fill) -> Self {
        self.own.fill = Some(fill);
        self
    }
}

impl Generate for Sudoku {
    type Own = SudokuOptions;

    fn recipe(request: &Request, own: &SudokuOptions) -> Result<Arc<dyn Recipe<Self>>, Error> {
        if request.level != LevelChoice::Any {
            return Err(Error::impossible("levels are not written yet"));
        }
        let size = own.size.unwrap_or(9);
        let box_size = Self::new(Grid::new(size, size))?.box_size();
        Ok(Arc::new(Plain { box_size, fill: own.fill.unwrap_or(Fill::Random) }))
    }
}

struct Plain {
    box_size: (usize, usize),
    fill: Fill,
}

impl Recipe<Sudoku> for Plain {
    fn fingerprint(&self) -> String {
        format!("sudoku {:?} {}", self.box_size, self.fill)
    }

    fn make(&self, keys: &[Key], _: &Budget) -> Vec<Result<Made<Sudoku>, Error>> {
        let question = Budget::default().times(0.0001);
        let make = |key: &Key| {
            let grid = fill::fill(self.fill, self.box_size, &mut key.stream("fill"));
            let solution = Sudoku { grid };
            let mut puzzle = solution.clone();
            let mut order: Vec<_> = puzzle.grid.cells().collect();
            key.stream("dig").shuffle(&mut order);
            for cell in order {
                let clue = puzzle.grid[cell].take();
                if !search::one(&puzzle, 2, &question).is_ok_and(|found| found.count == 1) {
                    puzzle.grid[cell] = clue;
                }
            }
            Ok(Made { puzzle, solution })
        };
        keys.iter().map(make).collect()
    }
}
